tables:
  Crew:
    names: invented
    columns:
      Cls: {holds: [Eight, Coxed four, Coxed quad, Coxed pair, Octuple, Gig], called: [boat class, event]}
      Cox: {holds: person, called: [coxswain, steersman]}
      Coach: {holds: person, called: [trainer]}
      Off at: {holds: time, called: [start time, race time]}
      Weigh-in: {holds: time, called: [weighing time]}
      PB (s): {holds: number, range: [330, 520], called: [personal best, best time]}
      Entry: {holds: money, range: [30, 220], called: [entry fee]}
      Kit: {holds: [Red, Navy, Gold, White, Green, Black], several: true, called: [colours, strip]}
      Novice: {holds: yesno}
      Affil.: {holds: Club, called: [club]}
  Club:
    names: company
    columns:
      Capt: {holds: person, called: [captain]}
      Treas.: {holds: person, called: [treasurer]}
      Boathouse: {holds: place, called: [base, home water]}
      Fdd: {holds: number, range: [1820, 2015], called: [founding year]}
      Subs pa: {holds: money, range: [120, 900], called: [annual subscription, membership fee]}
questions:
  ask Cls: |
    What sort of boat do {x} race in?
    {x} are entered in the:
  ask Cox: |
    Who steers {x}?
    The voice shouting from the stern of {x} is ____.
  ask Coach: |
    Who trains {x}?
    who got {x} ready for today
  ask Off at: |
    When do {x} race?
    My daughter's in {x}, what time does the gun go?
  ask Weigh-in: |
    When are {x} wanted on the scales?
  ask PB (s): |
    Quickest {x} have ever gone?
    {x}'s record, in seconds:
  ask Entry: |
    What did {x} pay to take part?
    cost of putting {x} in the race
  ask Kit: |
    What do {x} wear?
    I'll spot {x} by which colour?
  ask Affil.: |
    Who do {x} row for?
    {x} represent ____.
  ask Capt: |
    Who leads {x}?
  ask Treas.: |
    Who holds the purse strings at {x}?
    {x}'s books are kept by:
  ask Boathouse: |
    Where does {x} keep its shells?
  ask Fdd: |
    {x} dates from what year?
  ask Subs pa: |
    What's it cost to belong to {x}?
  ask ~Cox: |
    Which boat is {x} steering?
  ask ~Coach: |
    Who's trained by {x}?
  ask ~Off at: |
    Who races at {x}?
  ask ~Affil.: |
    Who's flying the flag for {x}?
  ask Affil. > Boathouse: |
    home water of the club behind {x}
    Where are {x} based?
    Back home, {x} launch from:
  ask Affil. > Treas.: |
    Who handles the money at the club {x} row for?
    Refund for {x}: which club officer banks it?
  ask Affil. > Capt: |
    The club {x} belong to is led by ____.
    Who heads the club that sent {x}?
  ask Affil. > Subs pa: |
    Yearly membership at {x}'s club:
    What do the rowers in {x} pay a year?
  ask Affil. > Fdd: |
    When was {x}'s club set up?
  ask ~Cox > Off at: |
    What time is {x} steering a race?
  ask ~Cox > Coach: |
    Who trains the lot {x} steers?
  ask ~Coach > Cox: |
    Who has the rudder for {x}'s trainees?
  ask ~Coach > Affil.: |
    At which club does {x} train people?
  ask ~Off at > Kit: |
    What are they wearing in the {x} race?
  ask ~Boathouse > ~Affil.: |
    Which boat has come over from {x}?
  ask ~Capt > Treas.: |
    Who does the accounts for the club {x} leads?
  ask ~Cox > Weigh-in: |
    When does {x}'s boat get weighed?
    {x} is steering. What time do they hit the scales?
  ask ~Coach > PB (s): |
    Best time of the lot {x} trains:
  ask ~Coach > Off at: |
    When do {x}'s trainees race?
  ask ~Treas. > Capt: |
    Who leads the club whose money {x} handles?
  ask ~Capt > ~Affil.: |
    Which boat is from the club {x} leads?
  ask ~Off at > Cox: |
    Who's steering in the {x} race?
  not Kit: |
    What colour is missing from {x}'s strip?
  not ~Affil.: |
    All of these row for {x} except:
    Who's nothing to do with {x}?
  check Cox: |
    Is {y} steering {x}?
  check Affil.: |
    Do {x} row for {y}?
  check Novice: |
    Are {x} beginners?
  check Affil. > Boathouse: |
    Are {x} based at {y}?
  check Kit: |
    Do {x} wear {y}?
  check Treas.: |
    Does {y} keep the books at {x}?
  check Affil. > Capt: |
    Is {x}'s club led by {y}?
  check-not Coach: |
    {y} doesn't train {x}, correct?
  check-under PB (s): |
    Have {x} ever broken {n} seconds?
  has Novice: |
    Who's new to the sport?
  lacks Novice: |
    Which aren't beginners?
  has Kit = Navy: |
    Who's in dark blue?
  least PB (s): |
    Fastest on paper?
    The quickest best time belongs to:
  least Entry: |
    Who got in for the least money?
  least Affil. > Subs pa: |
    Which boat's rowers pay the lowest membership?
  most PB (s): |
    slowest boat
  most Entry: |
    Who paid most to take part?
    dearest to enter
  most Subs pa: |
    Most expensive club to join:
  most Weigh-in: |
    Last on the scales?
  least Off at: |
    Who races first?
  most Off at: |
    Who closes the day's racing?
  least Weigh-in: |
    Who's due on the scales soonest?
  least Fdd: |
    Oldest club here?
    Which club has the longest history?
  most Fdd: |
    Most recently formed club:
  least Subs pa: |
    Where's it cheapest to be a member?
  least Affil. > Fdd: |
    Which crew comes from the most ancient club?
  over Off at: |
    I can't get there till {n}. Who races later than that?
  under Fdd: |
    Which club predates {n}?
  under PB (s): |
    Who has gone quicker than {n} seconds?
    sub-{n} boats
  under Off at: |
    Who's racing earlier than {n}?
  at-least Entry: |
    Who paid {n} or more to race?
  count ~Affil.: |
    How many boats has {x} sent?
  unknown Cox: |
    Who sits at bow in {x}?
    Who's umpiring {x}'s race?
  unknown Off at: |
    What time did {x} arrive?
  unknown PB (s): |
    What lane are {x} in?
    How heavy are {x}?
  unknown Entry: |
    How much prize money have {x} won?
  unknown Capt: |
    Who repairs the boats at {x}?
  unknown Fdd: |
    What year did {x} last win here?
  unknown Boathouse: |
    Where does {x} hold its annual dinner?
