tables:
  Employee:
    names: person
    columns:
      reports to: {holds: Employee, called: [manager, boss, line manager, supervisor, superior, gaffer, chief, higher-up, guv]}
      mentors: {holds: Employee, called: [mentee, protege, understudy, apprentice, padawan]}
      was hired by: {holds: Employee, called: [hiring manager, recruiter, hirer]}
      Asst: {holds: Employee, called: [assistant, PA, aide, right hand, secretary, helper]}
      works in: {holds: Unit, called: [team, unit, department, group, crew, division]}
      Title: {holds: [Analyst, Engineer, Designer, Accountant, Solicitor, Buyer, Copywriter], called: [job title, role, position, job, post]}
      Base pay: {holds: money, range: [24000, 180000], called: [salary, pay, wage, earnings]}
      start_dt: {holds: date, called: [start date, joining date, first day]}
      Remote: {holds: yesno}
  Unit:
    names: invented
    columns:
      is part of: {holds: Unit, called: [parent unit, umbrella group, parent department, wider division]}
      led by: {holds: Employee, called: [head, lead, director, leader, head honcho]}
      Office: {holds: place, called: [office, site, base, location]}
      Budget: {holds: money, range: [50000, 4000000], called: [budget, funding, pot]}
questions:
  ask reports to: |
    Whose subordinate is {x}?
    {x} is a direct report of:
    By whom is {x} managed?
    Who does {x} report to?
    Who manages {x}?
    {x} answers to whom?
    Who's directly above {x}?
    {x} works under ____
    Not happy with {x}, I'd like a word with whoever supervises them.
  ask ~reports to: |
    Name one of {x}'s underlings.
    Whose manager is {x}?
    Who is supervised by {x}?
    Who reports to {x}?
    Who does {x} manage?
    Who answers to {x}?
    Name a direct report of {x}.
    {x} is the boss of:
    which of these works under {x}
  ask mentors: |
    {x} is mentor to whom?
    Who is {x} coaching?
    Who has {x} taken under their wing?
    Who is mentored by {x}?
  ask ~mentors: |
    Whose protege is {x}?
    Who coaches {x}?
    Who is {x}'s mentor?
    {x} gets career guidance from whom?
  ask was hired by: |
    {x} was taken on by:
    Who recruited {x}?
    Who gave {x} the job?
  ask ~was hired by: |
    Who was taken on by {x}?
    Whom did {x} recruit?
    Who did {x} bring on board?
  ask Asst: |
    Who keeps {x}'s diary?
    Who assists {x}?
  ask ~Asst: |
    Whose PA is {x}?
    Who does {x} assist?
  ask works in: |
    What team is {x} on?
  ask ~works in: |
    Give me somebody from {x}.
  ask Title: |
    What does {x} do here?
  ask Base pay: |
    What's {x} on a year?
  ask start_dt: |
    When did {x} join us?
  ask is part of: |
    What does {x} roll up into?
    {x} comes under which division?
  ask ~is part of: |
    What rolls up into {x}?
    Name a sub-team of {x}.
  ask led by: |
    Who heads up {x}?
  ask ~led by: |
    Which group is {x} the head of?
  ask reports to > reports to: |
    Who is {x}'s skip-level?
    Who's the boss of {x}'s boss?
  ask ~reports to > ~reports to: |
    Who is two rungs below {x}?
  ask reports to > Asst: |
    Who is the assistant to {x}'s manager?
  ask Asst > reports to: |
    Who is the manager of {x}'s assistant?
  ask ~mentors > reports to: |
    Who does {x}'s mentor answer to?
  ask reports to > ~mentors: |
    Who mentors {x}'s supervisor?
  ask reports to > mentors: |
    Whom does {x}'s supervisor mentor?
  ask was hired by > works in: |
    Which department is the person who recruited {x} in?
  ask works in > Office: |
    Which site is {x}'s team based at?
  ask works in > is part of > led by: |
    Who heads the division that {x}'s team falls under?
  ask reports to > works in > Budget: |
    How much funding does the team of {x}'s boss get?
  not ~reports to: |
    Who isn't managed by {x}?
    {x} supervises all of these people but one:
  not ~works in: |
    Who shouldn't be on the {x} team mailing list?
  check reports to: |
    Is {y} {x}'s boss?
    {x} works under {y}, yeah?
  check ~reports to: |
    Does {x} manage {y}?
  check mentors: |
    {y} is coached by {x}.
  check-not was hired by: |
    True or false: it wasn't {y} who recruited {x}.
  check Remote: |
    Does {x} work from home?
  has Title = Solicitor: |
    Who could give me legal advice?
  lacks Remote: |
    Who has to come into the building?
  most Base pay: |
    Who earns the most?
  least start_dt: |
    Who's been with us longest?
  most start_dt: |
    Who is the newest recruit?
  least reports to > Base pay: |
    Whose manager is the worst paid?
  over Base pay: |
    Who makes north of {n}?
  count ~reports to: |
    How many directs does {x} have?
  unknown reports to: |
    Who sits next to {x}?
    Who was {x}'s previous manager?
  unknown Base pay: |
    What bonus did {x} get?
  unknown start_dt: |
    When was {x} last promoted?
  unknown works in: |
    Which team has {x} applied to move to?
  unknown led by: |
    Who is fire warden for {x}?
  unknown mentors: |
    Who did {x} nominate for the staff award?
  unknown was hired by: |
    Who gave {x} a reference?
  unknown Title: |
    What job did {x} have before joining?
  unknown Budget: |
    How much has {x} spent so far?
  unknown Office: |
    Where is {x} holding its away day?
  ask ~Title: |
    I need our {x}. Who's that?
  ask Office: |
    Where does the {x} lot sit?
  ask ~Office: |
    Which team is based in {x}?
  ask was hired by > reports to: |
    Who manages the person who recruited {x}?
  ask reports to > was hired by: |
    Who recruited the person who manages {x}?
  ask ~reports to > Title: |
    What job does {x}'s subordinate do?
  ask led by > Asst: |
    Who's PA to the head of {x}?
  check is part of: |
    Does {x} sit inside {y}?
  has Title = Accountant: |
    Who's good with ledgers by trade?
  least Budget: |
    Which team has the least to spend?
