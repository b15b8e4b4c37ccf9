tables:
  Park:
    names: place
    columns:
      Ranger: {holds: person, called: [ranger, warden]}
      Designer: {holds: person, called: [designer, landscape architect]}
      Area (ha): {holds: number, range: [1, 220], called: [area, size]}
      Trees: {holds: number, range: [20, 4000], called: [tree count]}
      Opened: {holds: date, called: [opening date]}
      Last insp.: {holds: date, called: [last inspection date]}
      Locks at: {holds: time, called: [locking time, closing time]}
      Facilities: {holds: [Toilets, Cafe, Playground, Boating lake, Skate ramp, Bandstand, Tennis courts], several: true, called: [facilities, amenities]}
      Dogs OK: {holds: yesno}
      District: {holds: District, called: [district, borough]}
  District:
    names: invented
    columns:
      Cllr: {holds: person, called: [councillor, elected member]}
      Grounds contractor: {holds: company, called: [grounds contractor, maintenance firm]}
      Budget: {holds: money, range: [40000, 900000], called: [budget, allocation]}
questions:
  ask Ranger: |
    who patrols {x}
    kids lighting fires at {x}, whos our person on the ground
    Name the warden assigned to {x}.
  ask Designer: |
    who laid out {x}
    The original plans for {x} are attributed to:
    for the plaque - who landscaped {x}
  ask Area (ha): |
    how big is {x}
    State the extent of the land comprising {x}.
    hectares for {x} pls
  ask Trees: |
    how many oaks, limes etc in total at {x}
    What is the size of the tree stock at {x}?
  ask Opened: |
    when did the public first get into {x}
    On what date was {x} inaugurated?
  ask Last insp.: |
    when did anyone last check over {x}
    The most recent examination of {x} is dated:
    insurers asking when {x} was inspected
  ask Locks at: |
    when do the gates shut at {x}
    dont want to get shut in, how late can i stay in {x}
    From what hour is {x} secured for the night?
  ask Facilities: |
    whats there at {x} apart from grass
    Specify an amenity provided at {x}.
  ask District: |
    what bit of the city is {x} in
    Within whose administrative boundary does {x} fall?
  ask Cllr: |
    who got elected for {x}
    {x} is represented in the chamber by:
  ask Grounds contractor: |
    who does the mowing in {x}
    To which firm is upkeep in {x} outsourced?
  ask Budget: |
    how much has {x} got to spend
    What funds are allocated to {x}?
  ask ~Ranger: |
    wheres {x}'s patch
    Which open space is patrolled by {x}?
  ask ~Designer: |
    which one did {x} draw up
    Identify the site landscaped to plans by {x}.
  ask ~Opened: |
    which had its ribbon cut on {x}
  ask ~Last insp.: |
    Which site was examined on {x}?
  ask ~Cllr: |
    where does {x} represent
  ask ~Grounds contractor: |
    invoice in from {x}, which borough is that for
  ask ~Facilities: |
    where can i find {x}
  ask ~District: |
    Name a green space lying within {x}.
  ask District > Cllr: |
    want to moan to a politician about {x}, who
    Which elected member represents the area containing {x}?
  ask District > Grounds contractor: |
    grass at {x} is knee high, which firm should be cutting it
    Who holds the maintenance contract covering {x}?
  ask District > Budget: |
    What allocation is made to the borough in which {x} lies?
  ask ~Ranger > Locks at: |
    what time does {x}'s park shut
  ask ~Ranger > Designer: |
    who designed the place {x} patrols
  ask ~Designer > Opened: |
    When did the gardens planned by {x} first admit visitors?
  ask ~Cllr > Grounds contractor: |
    cllr {x} wants to know who does the hedges on their turf
  ask ~Ranger > District > Cllr: |
    Name the councillor for the district of the park wardened by {x}.
  ask ~Designer > District: |
    which borough has the park {x} laid out
  not Facilities: |
    what wont i find at {x}
    The asset register for {x} omits which of these?
  not ~District: |
    which of these is outside {x}
  not ~Facilities: |
    At which site is there no {x}?
  lacks Dogs OK: |
    where cant i take the spaniel
    From which site are canines excluded?
  lacks Facilities = Toilets: |
    which has no loos
  check Ranger: |
    {y} still patrolling {x}?
  check District: |
    The schedule places {x} within {y}. Is the schedule correct?
  check Dogs OK: |
    ok to bring my puppy to {x}?
  check-not Dogs OK: |
    {x} bans dogs, true?
  check-not Facilities: |
    True or false: {x} is without {y}.
  check Facilities = Cafe: |
    can i buy a latte at {x}
  check District > Grounds contractor: |
    is it {y} who mow {x}
  check-over Area (ha): |
    Does {x} extend to more than {n} hectares?
  has Facilities = Playground: |
    toddler needs swings, where
  has Facilities = Boating lake: |
    where can we take a pedalo out
  has Facilities = Bandstand: |
    Which site has a covered platform for brass concerts?
  has Facilities = Tennis courts: |
    got rackets, where do we go
  has Dogs OK: |
    where can i walk the lab
  most Area (ha): |
    biggest one?
  least Area (ha): |
    Which site occupies the least land?
  most Trees: |
    which is most wooded
  least Opened: |
    Which has been in public use the longest?
  least Last insp.: |
    which has gone longest without a check
  most Locks at: |
    not out of work till late, which stays open latest
  least Budget: |
    Which borough is the most poorly funded?
  most District > Budget: |
    which park sits in the borough with the biggest pot
  over Area (ha): |
    festival needs more than {n} ha
  under Last insp.: |
    Identify the site not examined since before {n}.
  at-least Trees: |
    which has {n}+ trees
  count ~District: |
    how many parks in {x}
  count Facilities: |
    State the number of amenities listed for {x}.
  unknown Ranger: |
    who runs the friends group at {x}
    Who carried out the last inspection of {x}?
  unknown Designer: |
    who donated the land for {x}
  unknown Locks at: |
    what time is {x} unlocked
    when do the sprinklers come on at {x}
  unknown Trees: |
    how many benches at {x}
    How many trees were felled at {x} last winter?
  unknown Last insp.: |
    When is {x} next to be inspected?
  unknown Budget: |
    By how much did {x} overspend?
  unknown Grounds contractor: |
    who does the street lights in {x}
  unknown ~District: |
    which park gets most visitors
    Which site is prone to flooding?
