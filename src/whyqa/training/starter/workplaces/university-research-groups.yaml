tables:
  Student:
    names: person
    columns:
      Group: {holds: Group, called: [research group, lab]}
      Supervisor: {holds: person, called: [supervisor, adviser]}
      Ext. examiner: {holds: person, called: [external examiner]}
      Enrolled: {holds: date, called: [enrolment date, start date]}
      Thesis due: {holds: date, called: [thesis deadline, submission date]}
      Stipend: {holds: money, range: [14000, 32000], called: [stipend, maintenance award]}
      Pubs: {holds: number, range: [0, 18], called: [publication count]}
      Teaches: {holds: yesno}
  Group:
    names: invented
    columns:
      PI: {holds: person, called: [principal investigator, head]}
      Field: {holds: [Genetics, Astronomy, Linguistics, Robotics, Volcanology, Economics], called: [field, discipline]}
      Sponsor: {holds: company, called: [sponsor, industry funder]}
      Income: {holds: money, range: [50000, 3000000], called: [research income, funding]}
      Instruments: {holds: [Microscope, Centrifuge, 3D printer, Laser, Freezer, GPU cluster], several: true, called: [instruments, equipment]}
questions:
  ask Group: |
    which lab is {x} in
    With which research unit is {x} affiliated?
    new badge for {x}, what team do i put
  ask Supervisor: |
    whos {x} doing their phd with
    The doctoral work of {x} is overseen by:
    no progress report from {x} again, whos their adviser
  ask Ext. examiner: |
    whos coming from outside for {x}'s viva
    Name the independent assessor appointed for the thesis of {x}.
  ask Enrolled: |
    when did {x} start
    State the date of matriculation of {x}.
  ask Thesis due: |
    whens {x} got to hand in
    By what date must the dissertation of {x} be lodged?
    {x} is panicking, whats their deadline
  ask Stipend: |
    what does {x} get to live on
    What maintenance is payable to {x}?
  ask Pubs: |
    how many papers has {x} got out
    Enumerate the published outputs of {x}: how many?
  ask PI: |
    whose lab is {x}
    Academic leadership of {x} is provided by whom?
  ask Field: |
    what do {x} even study
    Under which discipline is {x} returned?
  ask Sponsor: |
    who bankrolls {x}
    Disclose the commercial backer of {x}.
  ask Income: |
    how much does {x} pull in
    Total research funding for {x} stands at:
  ask Instruments: |
    what gear have {x} got
    Name an item of apparatus held by {x}.
  ask ~Supervisor: |
    whos {x}'s student
    Which candidate is advised by {x}?
  ask ~Ext. examiner: |
    {x} is at reception for a viva, whose
  ask ~Thesis due: |
    who hands in on {x}
  ask ~Enrolled: |
    Who matriculated on {x}?
  ask ~PI: |
    whats prof {x}'s lab called
  ask ~Sponsor: |
    Which unit is in receipt of support from {x}?
  ask ~Instruments: |
    who can lend me their {x}
  ask Group > PI: |
    who heads the lab {x} sits in
    Identify the principal investigator of the unit hosting {x}.
  ask Group > Field: |
    what subject is {x} in
  ask Group > Sponsor: |
    which company should {x} thank for funding the lab
  ask Group > Income: |
    What funding is received by the group to which {x} belongs?
  ask ~Supervisor > Thesis due: |
    whens {x}'s student submitting
  ask ~Ext. examiner > Supervisor: |
    Who supervised the candidate whom {x} is to examine?
  ask ~PI > Sponsor: |
    whos funding prof {x}'s lab
  ask ~Sponsor > Field: |
    In what discipline is the research backed by {x}?
  ask ~Ext. examiner > Group > PI: |
    who leads the lab of the student {x} is examining
  not ~Group: |
    who isnt one of the {x} lot
    Which candidate may not be counted among the members of {x}?
  not Instruments: |
    which of these would {x} have to borrow
  lacks Teaches: |
    whos not taking any classes as a tutor
  lacks Instruments = Freezer: |
    Which unit has no means of keeping samples below zero?
  check Supervisor: |
    is {y} advising {x}
  check Group: |
    {x} is stated to be a member of {y}. Accurate?
  check Teaches: |
    does {x} give tutorials
  check-not Sponsor: |
    Confirm that {x} is not sponsored by {y}.
  check Group > PI: |
    {x} is in {y}'s lab, no?
  check Field = Astronomy: |
    are {x} the stars and galaxies people
  check-under Stipend: |
    Is {x} paid below {n}?
  has Field = Volcanology: |
    journalist needs a quote on the eruption, which lab
  has Field = Genetics: |
    Which unit investigates DNA and heredity?
  has Instruments = Centrifuge: |
    need to spin down some tubes, who do i ask
  has Instruments = GPU cluster: |
    which lab has the compute to train a big model
  has Teaches: |
    Which candidate undertakes undergraduate instruction?
  most Pubs: |
    whos most prolific
  least Thesis due: |
    whos up first to submit
  most Thesis due: |
    Who has the most time remaining before submission?
  least Enrolled: |
    whos been here forever, longest i mean
  least Stipend: |
    Which candidate is the lowest paid?
  most Income: |
    richest lab?
  least Group > Income: |
    Who belongs to the worst-funded unit?
  at-least Pubs: |
    prize needs {n} papers or more, who qualifies
  over Income: |
    Units receiving above {n} require an external audit. Which does?
  over Thesis due: |
    whose deadline is after {n}
  count ~Group: |
    how many phds in {x}
  count-under Pubs: |
    How many candidates have published fewer than {n} papers?
  unknown Ext. examiner: |
    whos the internal examiner for {x}
  unknown Supervisor: |
    Who taught {x} as an undergraduate?
  unknown Thesis due: |
    whens {x}'s viva
    On what date will {x} graduate?
  unknown Pubs: |
    how many citations has {x} got
  unknown Stipend: |
    What tuition fee is charged to {x}?
  unknown PI: |
    whos the technician in {x}
  unknown Income: |
    what did {x} spend on travel
  unknown Sponsor: |
    Which firm services the apparatus of {x}?
  unknown ~Group: |
    who won best poster
