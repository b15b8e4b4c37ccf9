tables:
  Bridge:
    names: invented
    columns:
      Insp by: {holds: person, called: [inspector, examiner]}
      EoR: {holds: person, called: [designer, engineer of record]}
      Carries: {holds: place, called: [road carried, route on top]}
      Crosses: {holds: place, called: [obstacle, feature beneath]}
      Yr opened: {holds: number, range: [1820, 2022], called: [opening year]}
      Last PI: {holds: date, called: [last inspection, previous exam date]}
      Next PI: {holds: date, called: [next inspection, exam due date]}
      Wt limit (t): {holds: number, range: [3, 44], called: [weight limit, load rating]}
      Span (m): {holds: number, range: [6, 480], called: [length, span]}
      Defects: {holds: [Corrosion, Cracking, Scour, Graffiti, Potholes, Leaks], several: true, called: [faults, problems]}
      Tolled: {holds: yesno}
      Maint depot: {holds: Depot, called: [depot, maintenance base]}
  Depot:
    names: place
    columns:
      Supt: {holds: person, called: [superintendent, depot chief]}
      Term contractor: {holds: company, called: [contractor, repair firm]}
      Budget: {holds: money, range: [80000, 950000], called: [annual funding, allocation]}
questions:
  ask Insp by: |
    who surveys {x}
    Who checks {x} over?
    The condition survey of {x} is done by:
  ask EoR: |
    Whose design is {x}?
    Who drew up the plans for {x}?
    {x} was designed by ____
  ask Carries: |
    What runs over {x}?
    If we shut {x}, which road on top is cut?
  ask Crosses: |
    Drop a stone off {x} and it lands in:
    What's underneath {x}?
    {x} goes over what?
  ask Yr opened: |
    When did traffic first use {x}?
    {x} dates from:
  ask Last PI: |
    {x} had its latest once-over on ____
    When did anyone last examine {x}?
  ask Next PI: |
    When's {x} due another look?
    upcoming exam on {x}?
  ask Wt limit (t): |
    max tonnage on {x}
    How heavy a lorry can {x} take?
  ask Span (m): |
    End to end, {x} measures:
    How far is it across {x}?
  ask Defects: |
    Anything nasty found on {x}?
    What's wrong with {x}?
  ask Maint depot: |
    Which yard looks after {x}?
  ask Supt: |
    Who's in charge at {x}?
  ask Budget: |
    How much has {x} got to spend?
  ask ~EoR: |
    What did {x} design?
  ask ~Insp by: |
    Which structure does {x} examine?
  ask ~Crosses: |
    What gets you over {x}?
  ask ~Carries: |
    {x} runs on top of which structure?
  ask ~Next PI: |
    What's booked for examination on {x}?
  ask Maint depot > Supt: |
    Who heads the yard responsible for {x}?
    A truck hit {x}. Which depot chief do I wake?
  ask Maint depot > Term contractor: |
    Which firm would patch up {x}?
  ask Maint depot > Budget: |
    How well funded is the yard that keeps up {x}?
  ask ~EoR > Insp by: |
    Who examines the one {x} designed?
  ask ~Insp by > EoR: |
    Who designed the structure {x} examines?
  ask ~Carries > Crosses: |
    What does {x} pass over?
  ask ~Crosses > Wt limit (t): |
    max tonnage on the bridge above {x}
  ask ~Supt > ~Maint depot: |
    Which crossing does {x}'s yard maintain?
  ask ~Term contractor > Supt: |
    Which depot chief does {x} work for?
  ask ~EoR > Maint depot > Term contractor: |
    Which firm repairs what {x} designed?
  not Defects: |
    What has {x} been spared?
  not ~Maint depot: |
    Which isn't {x}'s to look after?
  check EoR: |
    Did {y} design {x}?
  check Crosses: |
    Is {y} below {x}?
  check Tolled: |
    Do I pay to drive over {x}?
  check Defects = Corrosion: |
    Is {x} rusty?
  check-not Insp by: |
    {y} isn't the one who examines {x}, correct?
  check-under Span (m): |
    Is {x} shorter than {n} metres?
  has Defects = Graffiti: |
    Which has been tagged with spray paint?
  has Defects = Scour: |
    Where is the river washing out the foundations?
  has Tolled: |
    Which charges drivers?
  lacks Tolled: |
    Which is free to use?
  least Yr opened: |
    Which has stood the longest?
  most Yr opened: |
    most modern crossing
  least Last PI: |
    Which has gone longest unchecked?
  most Last PI: |
    Which was looked at most recently?
  least Next PI: |
    Whose exam comes up soonest?
  most Span (m): |
    The longest of these is:
  least Wt limit (t): |
    Which is the weakest?
  least Budget: |
    Poorest yard?
  at-least Wt limit (t): |
    My rig is {n} tonnes. Which will bear it?
  under Last PI: |
    Which hasn't been examined since before {n}?
  count ~Maint depot: |
    How many structures are on {x}'s books?
  unknown EoR: |
    Who cut the ribbon on {x}?
    Who is {x} named after?
  unknown Span (m): |
    How wide is the deck of {x}?
    What's the headroom under {x}?
  unknown Last PI: |
    When was {x} last painted?
  unknown Wt limit (t): |
    What's the speed limit on {x}?
  unknown Budget: |
    How much did {x} overspend?
  unknown Carries: |
    Where's the diversion when {x} is shut?
  unknown Supt: |
    Who drives the gritter at {x}?
  ask Term contractor: |
    Which firm does repairs for {x}?
  ask ~Last PI: |
    What did we examine back on {x}?
  ask ~Supt: |
    Which yard does {x} head?
  ask ~Defects: |
    Which suffers from {x}?
  ask ~Maint depot: |
    Name one that {x} keeps up.
  ask ~EoR > Yr opened: |
    When did {x}'s design first take traffic?
  ask ~Insp by > Next PI: |
    When is examiner {x} next due out?
  ask ~Crosses > Carries: |
    Which road goes over {x}?
  ask ~Carries > Defects: |
    What's wrong with the structure holding up {x}?
  ask ~Supt > Budget: |
    How much money does {x} control?
  ask ~Next PI > Insp by: |
    Who's examining on {x}?
  not ~EoR: |
    Which was not designed by {x}?
  check Carries: |
    {y} runs on top of {x}, right?
  check Maint depot > Supt: |
    Does {x} come under {y}'s yard?
  has Defects = Leaks: |
    Where's water dripping through?
  most Wt limit (t): |
    Which bears the heaviest loads?
  least Span (m): |
    shortest crossing
  most Next PI: |
    Which can wait longest for its exam?
  most Maint depot > Budget: |
    Which is kept by the richest yard?
  over Span (m): |
    Which stretches beyond {n} metres?
  under Next PI: |
    Which must be examined ahead of {n}?
