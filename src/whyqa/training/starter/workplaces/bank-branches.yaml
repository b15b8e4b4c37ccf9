tables:
  Branch:
    names: place
    columns:
      Sort code: {holds: code, called: [sort code, routing number]}
      Branch mgr: {holds: person, called: [manager, branch manager]}
      Mortgage adviser: {holds: person, called: [mortgage adviser, home loan specialist]}
      Region: {holds: Area, called: [region, area]}
      Opens: {holds: time, called: [opening time]}
      Shuts: {holds: time, called: [closing time]}
      ATMs: {holds: number, range: [1, 12], called: [number of cash machines, ATM count]}
      Tellers: {holds: number, range: [2, 25], called: [number of cashiers, teller count]}
      Deposits held: {holds: money, range: [500000, 9000000], called: [deposit total, savings balance]}
      Loan book: {holds: money, range: [200000, 8000000], called: [lending total, loan book]}
      Services: {holds: [Foreign currency, Safe deposit boxes, Coin counting, Notary, Drive-through, Business banking], several: true, called: [services]}
      Sat opening: {holds: yesno}
  Area:
    names: invented
    columns:
      Director: {holds: person, called: [director, regional head]}
      Auditor: {holds: person, called: [auditor, inspector]}
      Next review: {holds: date, called: [review date]}
questions:
  ask Sort code: |
    What routing number do I use for {x}?
    I'm wiring money to an account at {x} and it wants the branch identifier.
  ask Branch mgr: |
    Who's in charge at {x}?
    I wish to complain to whoever runs {x}. Their name, please.
    {x} is managed by:
  ask Mortgage adviser: |
    Who do I see at {x} about borrowing for a house?
    First-time buyer here. Who'd help me at {x}?
  ask Region: |
    Which area does {x} come under?
    {x} is grouped in:
  ask Opens: |
    From what time can I pop into {x}?
    when do the shutters go up at {x}
  ask Shuts: |
    What's the latest I can get to {x} and still be served?
    {x} open till?
    Business at {x} ends each day at:
  ask ATMs: |
    How many cashpoints has {x} got?
    holes in the wall at {x}, how many
  ask Tellers: |
    How many people work the counter at {x}?
    Number of cashiers at {x}:
  ask Deposits held: |
    How much have savers put with {x}?
    What do customers keep at {x} in total?
  ask Loan book: |
    How much has {x} lent out?
    What do borrowers owe {x}?
  ask Services: |
    What extras does {x} offer?
    What can I get at {x} besides paying in?
  ask Director: |
    Who heads the {x} area?
    All the managers in {x} look up to which executive?
  ask Auditor: |
    Who inspects the books across {x}?
  ask Next review: |
    When is {x} next being assessed?
  ask ~Sort code: |
    My card says {x}. Which branch is that?
    {x} is the code for where?
  ask ~Branch mgr: |
    Where's {x} the boss?
  ask ~Mortgage adviser: |
    Where does {x} arrange home loans?
  ask ~Services: |
    Where can I go for {x}?
  ask ~Shuts: |
    Which one closes its doors at {x}?
  ask ~Region: |
    Name a location within {x}.
  ask ~Auditor: |
    Which area does {x} inspect?
  ask Region > Director: |
    Which regional chief is over {x}?
  ask Region > Auditor: |
    Who'd come to check the books at {x}?
  ask Region > Next review: |
    When is the area that includes {x} up for review?
  ask ~Sort code > Branch mgr: |
    Who runs the branch coded {x}?
  ask ~Sort code > Shuts: |
    My sort code's {x}, when does my branch close
  ask ~Branch mgr > Tellers: |
    How many cashiers work for {x}?
  ask ~Mortgage adviser > Branch mgr: |
    Who manages the branch where {x} advises?
  ask ~Mortgage adviser > Opens: |
    I want to catch {x} first thing. When does their branch open?
  ask ~Director > ~Region: |
    Name a branch that {x} oversees.
  ask ~Branch mgr > Region > Director: |
    Who is {x}'s regional director?
  not Services: |
    What can't I get at {x}?
  not ~Services: |
    Where would asking for {x} be a wasted trip?
  not ~Region: |
    Which lies outside {x}?
  lacks Sat opening: |
    Which is closed on Saturdays?
  lacks Services = Foreign currency: |
    Where can't I pick up euros?
  check Sat opening: |
    Can I go into {x} on a Saturday?
  check-not Sat opening: |
    {x} stays shut on Saturdays, doesn't it?
  check Services: |
    Do they do {y} at {x}?
  check Branch mgr: |
    Does {y} run {x}?
  check Region > Director: |
    True or false: {x} is in the area {y} directs.
  check Services = Drive-through: |
    Can I bank at {x} without leaving my car?
  check-over Shuts: |
    Does {x} close later than {n}?
  check-under Tellers: |
    Does {x} have under {n} counter staff?
  has Sat opening: |
    I work Monday to Friday. Which can I visit at the weekend?
  has Services = Foreign currency: |
    Where can I get holiday money?
  has Services = Safe deposit boxes: |
    Where could I lock away my gran's jewellery?
  has Services = Coin counting: |
    I've a jar of loose change to total up.
  has Services = Notary: |
    Where can I have a signature officially witnessed?
  least Opens: |
    Which unlocks earliest?
  most Shuts: |
    Which keeps the latest hours?
  least Shuts: |
    Which is first to close?
  most ATMs: |
    Best supplied with cash machines?
  least Tellers: |
    Which has the thinnest counter staffing?
  most Loan book: |
    Who's the biggest lender among these branches?
  least Deposits held: |
    Where have savers put the least?
  least Next review: |
    Which area gets assessed soonest?
  under Opens: |
    I start work at {n}. Which opens before then?
  at-least ATMs: |
    Which has {n} cash machines or more?
  over Loan book: |
    Which has lent beyond {n}?
  count ~Region: |
    {x} is made up of how many branches?
  count-over Tellers: |
    How many branches employ more than {n} cashiers?
  unknown Branch mgr: |
    Who's the security guard at {x}?
    Who cut the ribbon when {x} opened?
  unknown Opens: |
    What time does the cash van call at {x}?
  unknown Shuts: |
    When is {x} busiest?
  unknown Deposits held: |
    How much cash is in the vault at {x} tonight?
  unknown Loan book: |
    How much did {x} lose to fraud?
  unknown Tellers: |
    How many people are queuing at {x}?
    How many parking spots at {x}?
  unknown Next review: |
    When was the {x} area created?
  unknown ~Region: |
    Which branch was robbed?
  unknown Sort code: |
    What's the alarm code for {x}?
