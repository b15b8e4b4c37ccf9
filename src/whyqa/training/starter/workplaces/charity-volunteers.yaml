tables:
  Volunteer:
    names: person
    columns:
      Project: {holds: Project, called: [project, placement]}
      Recruited by: {holds: person, called: [recruiter]}
      Joined: {holds: date, called: [joining date]}
      DBS expiry: {holds: date, called: [background check expiry date]}
      Hours YTD: {holds: number, range: [3, 480], called: [hours this year]}
      Exp. claimed: {holds: money, range: [5, 600], called: [expenses total, claim]}
      Skills: {holds: [First aid, Bookkeeping, Cooking, Carpentry, Photography, Translation], several: true, called: [skills]}
      Own car: {holds: yesno}
  Project:
    names: invented
    columns:
      Coord: {holds: person, called: [coordinator, organiser]}
      Funder: {holds: company, called: [funder, backer]}
      Grant: {holds: money, range: [2000, 90000], called: [grant, award]}
      Cause: {holds: [Homelessness, Literacy, Wildlife, Refugees, Elderly, Addiction], called: [cause, focus]}
      Base: {holds: place, called: [base, location]}
questions:
  ask Project: |
    what have we got {x} helping on
    To which initiative has {x} been assigned?
    {x} just turned up, first time ive met them, which scheme are they with
  ask Recruited by: |
    who brought {x} on board
    {x} was enlisted by:
  ask Joined: |
    whens {x} been with us from
    State when the service of {x} began.
  ask DBS expiry: |
    when does {x}'s police check run out
    Until what date does the vetting of {x} remain valid?
  ask Hours YTD: |
    how much time has {x} put in this yr
    Quantify the time donated by {x} since January.
  ask Exp. claimed: |
    how much has {x} asked to be paid back
    What reimbursement has been sought by {x}?
  ask Skills: |
    whats {x} good at
    List a competence recorded against {x}.
  ask Coord: |
    who runs {x}
    Day-to-day oversight of {x} is exercised by whom?
  ask Funder: |
    whos paying for {x}
    Identify the source of the money behind {x}.
  ask Grant: |
    how much did we get for {x}
    The sum awarded to {x} amounts to:
  ask Cause: |
    whats {x} in aid of
  ask Base: |
    wheres {x} run out of
    sat nav needs a town for {x}
  ask ~Coord: |
    which scheme is {x} heading up
  ask ~Funder: |
    thank you letter to {x}, what did they pay for
    To which programme are monies from {x} restricted?
  ask ~Recruited by: |
    who did {x} rope in
  ask ~DBS expiry: |
    Whose clearance lapses on {x}?
  ask ~Base: |
    what have we got going in {x}
  ask ~Skills: |
    anyone do {x}?
  ask Project > Coord: |
    {x} cant make it today, which organiser needs telling
    Who coordinates the initiative on which {x} serves?
  ask Project > Base: |
    what town does {x} help out in
  ask Project > Funder: |
    Which body finances the work that {x} undertakes?
  ask ~Funder > Coord: |
    {x} want an update on the thing they fund, who runs it
  ask ~Coord > Grant: |
    How large is the award administered by {x}?
  ask ~Recruited by > Project > Cause: |
    the person {x} signed up, what cause is their project for
  not Skills: |
    which of these has {x} not got down as a skill
  not ~Project: |
    Which of the following is wrongly shown as serving on {x}?
    who here is nothing to do with {x}
  lacks Own car: |
    who hasnt got their own wheels
  lacks Skills = Cooking: |
    Who has not listed any ability to prepare meals?
  check Project: |
    is {x} on {y} or am i going mad
  check Funder: |
    Verify: {x} is financed by {y}.
  check Own car: |
    has {x} got a motor
  check-not Recruited by: |
    True or false: it was not {y} who enlisted {x}.
  check Cause = Wildlife: |
    is {x} the badgers and birds one
  check-over Exp. claimed: |
    Do the claims of {x} exceed {n}?
  has Skills = Photography: |
    need someone to take pics at the gala
  has Skills = Bookkeeping: |
    Who is equipped to maintain the ledgers?
  has Cause = Homelessness: |
    which one helps rough sleepers
  has Cause = Literacy: |
    Which programme teaches people to read?
  has Own car: |
    vans broken, whos got a vehicle
  most Hours YTD: |
    whos given the most time
  least Joined: |
    long service award goes to?
  least DBS expiry: |
    Whose vetting falls due for renewal first?
  least Exp. claimed: |
    whos asked for the least back
  most Project > Grant: |
    Who serves on the most generously funded scheme?
  at-least Hours YTD: |
    certificates are for {n} hrs and up, who gets one
  at-most Grant: |
    Which award is no greater than {n}?
  count ~Project: |
    headcount of helpers on {x}?
  count-over Exp. claimed: |
    How many individuals have claimed in excess of {n}?
  unknown Recruited by: |
    who wrote {x}'s reference
    Who authorised the expenses of {x}?
  unknown Exp. claimed: |
    how much did {x} raise on the fun run
  unknown Grant: |
    How much of the award for {x} remains unspent?
    what did we originally bid for on {x}
  unknown Joined: |
    when was {x}'s last shift
  unknown Funder: |
    Which firm insures {x}?
  unknown Base: |
    wheres {x} expanding to next
  unknown Hours YTD: |
    how many hrs did {x} do two years ago
  unknown ~Project: |
    who cancels most often
  ask ~Joined: |
    who started with us on {x}
  ask ~Project: |
    Name one person serving on {x}.
  ask ~Cause: |
    donor only cares about {x}, which scheme
  ask Project > Cause: |
    what cause is {x} giving their time to
  ask Project > Grant: |
    What award supports the scheme to which {x} is attached?
  ask ~Base > Coord: |
    who runs our thing in {x}
  ask ~Coord > Funder: |
    To which backer must {x} account for their scheme?
  ask ~Recruited by > DBS expiry: |
    when does the check run out for {x}'s recruit
  not ~Skills: |
    who hasnt put down {x}
  check Skills: |
    can {x} do {y}
  check Project > Base: |
    Is the scheme on which {x} serves located in {y}?
  check-not Own car: |
    {x} has no vehicle, right?
  has Skills = Carpentry: |
    shelves need building, whos handy with wood
  most Joined: |
    Identify the most recent recruit.
  least Grant: |
    which scheme got the least money
  under DBS expiry: |
    whose check lapses before {n}
  unknown Coord: |
    whose idea was {x}
  unknown DBS expiry: |
    When did {x} complete safeguarding training?
  unknown Project: |
    which scheme did {x} turn down
