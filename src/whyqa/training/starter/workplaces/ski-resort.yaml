tables:
  Piste:
    names: invented
    columns:
      Terrain: {holds: [Nursery slope, Moguls, Glades, Halfpipe, Slalom course, Glacier], called: [terrain, type of run]}
      Length m: {holds: number, range: [200, 9000], called: [length]}
      Vert m: {holds: number, range: [30, 1400], called: [vertical drop, descent]}
      Base cm: {holds: number, range: [10, 320], called: [snow depth]}
      Groomed: {holds: date, called: [last grooming date]}
      Patroller: {holds: person, called: [patroller, rescuer on duty]}
      Ends at: {holds: place, called: [finishing village, end point]}
      Floodlit: {holds: yesno}
      Served by: {holds: Lift, called: [lift, access lift]}
  Lift:
    names: invented
    columns:
      Operator: {holds: person, called: [operator, attendant]}
      Mfr: {holds: company, called: [manufacturer, maker]}
      First up: {holds: time, called: [opening time]}
      Last up: {holds: time, called: [closing time, last ride]}
      Single fare: {holds: money, range: [3, 45], called: [single fare, price of one ride]}
      At the top: {holds: [Restaurant, Toilets, First aid, Viewpoint, Ski hire, Lockers], several: true, called: [summit facilities]}
questions:
  ask Terrain: |
    My boyfriend swears I'll be fine on {x}. What sort of run is it really?
    {x} is best described as:
  ask Length m: |
    My legs are nearly gone. How far is it from start to finish on {x}?
    For how many metres does {x} wind on?
  ask Vert m: |
    How much altitude do you lose skiing {x}?
    The top and bottom of {x} differ in height by:
  ask Base cm: |
    I don't want to scratch my new skis. How deep is the cover on {x}?
    how much snow on {x}
  ask Groomed: |
    {x} was all ruts today. When did the snowcat last go over it?
    When was {x} most recently bashed?
  ask Patroller: |
    My friend's twisted her knee on {x}. Who's on rescue there?
    Who is charged with keeping skiers safe on {x}?
  ask Ends at: |
    I'm collecting the kids by car after they come down {x}. Where do they come out?
    Follow {x} to the bottom and you arrive in:
  ask Served by: |
    It's our first day and the map's baffling. What do we ride to reach {x}?
    How do I get up to {x}?
  ask Operator: |
    Who's at the controls of {x}?
    Someone working {x} stopped it for my little boy and I'd like to say thanks. Who?
  ask Mfr: |
    Which engineering firm built {x}?
  ask First up: |
    We want fresh tracks. When does {x} start turning?
    {x} takes its earliest passengers at:
  ask Last up: |
    We'd like to squeeze in one more. When does {x} stop?
    How late can I board {x}?
  ask Single fare: |
    I don't ski and have no pass. What's one trip on {x}?
  ask At the top: |
    What will we find when we step off {x}?
  ask ~Patroller: |
    Which slope is {x} watching over?
    {x} does the safety sweep of:
  ask ~Ends at: |
    Our chalet is in {x}. Which run takes us home?
  ask ~Groomed: |
    What got groomed on {x}?
  ask ~Served by: |
    We're halfway up {x} already. What can we ski from it?
  ask ~Operator: |
    Where's {x} stationed?
  ask ~Mfr: |
    Which installation was supplied by {x}?
  ask ~Last up: |
    Which lift shuts at {x}?
  ask Served by > Last up: |
    I've promised myself {x} before we fly home. What's the latest I can get a ride up to it?
    The lift feeding {x} closes at:
  ask Served by > First up: |
    How early can I be carried up to {x}?
  ask Served by > Operator: |
    Who works the lift for {x}?
  ask Served by > Single fare: |
    I only want to do {x} once. What's the ride up cost?
  ask Served by > Mfr: |
    Who manufactured the machinery that hauls skiers to {x}?
  ask ~Ends at > Length m: |
    How long is the run down to {x}?
  ask ~Ends at > Served by: |
    We've lunch booked in {x} and want to ski there. Which lift first?
  ask ~Patroller > Ends at: |
    In which village does {x} finish a patrol?
  ask ~Operator > Last up: |
    When does {x} load the final passengers?
  ask ~Ends at > Served by > Last up: |
    We must ski back to {x} tonight. By when do we need to catch the lift?
  ask ~Patroller > Served by > Operator: |
    Name the attendant of the lift serving the slope that {x} patrols.
  not ~Served by: |
    Which of these can't be reached from {x}?
    {x} gives access to all but:
  not At the top: |
    What is there no sign of at the summit of {x}?
  not ~Terrain: |
    Which is anything other than {x}?
  lacks Floodlit: |
    Which goes dark at sunset?
  lacks Terrain = Moguls: |
    My knees can't take bumps. Which has none?
  check Ends at: |
    If I take {x}, will I wind up in {y}?
  check Served by: |
    We're in the queue for {y}. Is this the right one for {x}?
  check Floodlit: |
    Is {x} lit up for night skiing?
  check-not Floodlit: |
    True or false: {x} has no lighting.
  check-not Mfr: |
    {y} did not make {x}. Correct?
  check At the top = Restaurant: |
    We're starving. Can we get a meal at the top of {x}?
  check Served by > Operator: |
    Is the lift to {x} run by {y}?
  check-over Base cm: |
    Has {x} got more than {n} cm of snow?
  has Floodlit: |
    We don't arrive till evening. What can we ski after dark?
  has Terrain = Nursery slope: |
    My four-year-old has never been on skis. Where should she begin?
  has Terrain = Glades: |
    Which weaves between the trees?
  has Terrain = Slalom course: |
    On which do racers zigzag through gates?
  has Terrain = Glacier: |
    Which lies on a river of ice?
  has At the top = Lockers: |
    Which lift has somewhere secure up top to leave my rucksack?
  most Length m: |
    Which run goes on furthest?
  least Length m: |
    Just a quick one before lunch: which is shortest?
  most Vert m: |
    Which loses the most height?
  least Base cm: |
    Where is the cover thinnest?
  most Groomed: |
    I love fresh corduroy. Which was prepared most recently?
  least First up: |
    Which lift gets going before the others?
  most Last up: |
    Which keeps running latest?
  least Single fare: |
    Gran just wants a ride for the view. Which costs least?
  over Vert m: |
    Which descends by more than {n} metres?
  at-least Base cm: |
    We need {n} cm minimum to hold the race. Where has it?
  under First up: |
    Which is already moving before {n}?
  count ~Served by: |
    How many runs fan out from {x}?
  count-under Base cm: |
    How many pistes have under {n} cm?
  unknown Patroller: |
    Who holds the speed record on {x}?
    Who drove the snowcat on {x} last night?
  unknown Length m: |
    I make big turns. How wide is {x}?
  unknown Base cm: |
    How much snow is forecast for {x} tomorrow?
  unknown Groomed: |
    When does {x} close for the season?
  unknown Operator: |
    Who carried out the safety inspection of {x}?
  unknown Mfr: |
    Which company insures {x}?
  unknown Last up: |
    At what time is the queue for {x} shortest?
  unknown Single fare: |
    How much did {x} cost to install?
  unknown ~Terrain: |
    Which run has the most accidents?
  unknown ~Ends at: |
    I feel the cold. Which slope gets the afternoon sun?
