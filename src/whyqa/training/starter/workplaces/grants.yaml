tables:
  Grant:
    names: invented
    columns:
      PI: {holds: person, called: [principal investigator, lead researcher, grant holder]}
      Finance officer: {holds: person, called: [finance contact, accountant]}
      Funded by: {holds: Funder, called: [funder, sponsor, backer]}
      Field: {holds: [Oceanography, Astronomy, Archaeology, Linguistics, Genetics, Volcanology, Nutrition], called: [field, discipline]}
      Awarded: {holds: money, range: [100000, 2500000], called: [award, value]}
      Spent to date: {holds: money, range: [1000, 99000], called: [expenditure, spending]}
      Term (mo): {holds: number, range: [6, 72], called: [duration, term]}
      Began: {holds: date, called: [start date]}
      Report due: {holds: date, called: [reporting deadline, report date]}
      Covers: {holds: [Salaries, Travel, Equipment, Publication fees, Childcare, Tuition], several: true, called: [eligible costs, allowed expenses]}
      Renewable: {holds: yesno}
  Funder:
    names: company
    columns:
      Prog officer: {holds: person, called: [programme officer, liaison]}
      Seat: {holds: place, called: [headquarters, home city]}
      Success %: {holds: number, range: [4, 60], called: [success rate, acceptance rate]}
      Next call: {holds: date, called: [next application round, next call date]}
questions:
  ask PI: |
    Who leads the research on {x}?
    Which academic won {x}?
    {x} is held by:
  ask Finance officer: |
    Who does the sums for {x}?
    I have receipts to claim against {x}. Who processes them?
  ask Funded by: |
    Who's paying for {x}?
    Which body do I thank in a paper arising from {x}?
    where's the {x} money from
  ask Field: |
    What branch of study is {x} in?
    {x} supports work in:
  ask Awarded: |
    How much did we get for {x}?
    State the full value of {x}.
  ask Spent to date: |
    How much of {x} has been used up?
    drawn down so far on {x}?
  ask Term (mo): |
    How many months does {x} last?
    For how long is {x} funded?
  ask Began: |
    When did {x} commence?
    The clock on {x} started when?
  ask Report due: |
    When do we owe a write-up on {x}?
    Not panicking yet, but when's the progress update for {x} wanted?
  ask Covers: |
    What may I charge to {x}?
    {x} can be spent on:
  ask Prog officer: |
    Who's our liaison at {x}?
  ask Seat: |
    Where are {x}'s offices?
  ask Success %: |
    What are the odds with {x}?
    What share of bids does {x} accept?
  ask Next call: |
    When can we next apply to {x}?
  ask ~PI: |
    Which award does {x} hold?
  ask ~Finance officer: |
    Whose accounts does {x} keep? Name the grant.
  ask ~Funded by: |
    What is {x} bankrolling?
  ask ~Field: |
    Have we anything funded in {x}?
  ask ~Covers: |
    Which pot can I use for {x}?
  ask ~Report due: |
    Which write-up is wanted on {x}?
  ask ~Awarded: |
    The press release mentions an award of {x}. Which?
  ask ~Prog officer: |
    {x} wrote to me. From which funding body?
  ask Funded by > Prog officer: |
    Who at the sponsor do I ask for an extension to {x}?
  ask Funded by > Seat: |
    In what city is the backer of {x}?
  ask Funded by > Next call: |
    When do the people who paid for {x} open their next round?
  ask ~PI > Funded by: |
    Who funds {x}'s research?
  ask ~PI > Field: |
    What does {x} research?
  ask ~PI > Awarded: |
    How much did {x} win?
  ask ~PI > Finance officer: |
    Who keeps track of {x}'s research spending?
  ask ~Funded by > PI: |
    Name a researcher backed by {x}.
  ask ~Finance officer > Report due: |
    When's the report for the award {x} does the accounts on?
  ask ~PI > Funded by > Prog officer: |
    Which programme officer does {x} deal with?
  not Covers: |
    Which cost would be disallowed on {x}?
  not ~Covers: |
    Which can't be used for {x}?
  not ~Funded by: |
    Which owes nothing to {x}'s money?
  not ~Field: |
    Identify the award that lies outside {x}.
  lacks Renewable: |
    Which is strictly a one-off?
  check Renewable: |
    Can {x} be taken for a second term?
  check Covers: |
    OK to put {y} on {x}?
  check-not Covers: |
    True or false: {y} is ineligible under {x}.
  check PI: |
    {y} leads {x}, I believe?
  check ~PI > Funded by: |
    Is {x} supported by {y}?
  check Field = Astronomy: |
    Is {x} about stars and planets?
  check-over Spent to date: |
    Have we got through more than {n} of {x}?
  check-under Term (mo): |
    Is {x} shorter than {n} months?
  has Renewable: |
    Which could be continued when it ends?
  has Field = Oceanography: |
    Which studies the sea?
  has Field = Archaeology: |
    Which involves digging up ancient remains?
  has Field = Genetics: |
    Which is the DNA one?
  has Covers = Travel: |
    Which would pay for my flights?
  has Covers = Childcare: |
    Which will reimburse a babysitter?
  most Awarded: |
    Which is the most generous?
  least Awarded: |
    Our most modest award is:
  most Spent to date: |
    Which has got through the most cash?
  most Term (mo): |
    Which has the longest funding period?
  least Report due: |
    Which write-up should I tackle first, by deadline?
  most Began: |
    Which started last?
  least Success %: |
    Who's hardest to get money out of?
  most ~PI > Awarded: |
    Which researcher landed the largest sum?
  over Awarded: |
    Which is worth over {n}?
  at-least Term (mo): |
    I need funding lasting {n} months at minimum.
  under Next call: |
    Who opens a round before {n}?
  count ~Funded by: |
    How many awards do we hold from {x}?
  count-over Term (mo): |
    How many run past {n} months?
  unknown PI: |
    Who peer-reviewed the bid for {x}?
    Which PhD student works on {x}?
  unknown Awarded: |
    How much did we originally request for {x}?
  unknown Spent to date: |
    How much of {x} went on flights alone?
  unknown Began: |
    When was the proposal for {x} submitted?
  unknown Term (mo): |
    How many papers has {x} produced?
  unknown Prog officer: |
    Who chairs the trustees of {x}?
  unknown Next call: |
    When was {x} established?
  unknown Success %: |
    What overhead percentage does {x} allow?
  unknown ~Field: |
    Which has had the most press coverage?
