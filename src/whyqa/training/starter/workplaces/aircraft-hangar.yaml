tables:
  Aircraft:
    names: code
    columns:
      Lead mech: {holds: person, called: [lead mechanic, crew chief]}
      RTS signatory: {holds: person, called: [certifier, release signatory]}
      Operator: {holds: company, called: [airline, carrier]}
      Lessor: {holds: company, called: [leasing company, legal owner]}
      YOM: {holds: number, range: [1984, 2024], called: [build year, year of manufacture]}
      Inducted: {holds: date, called: [induction date, input date]}
      Redelivery: {holds: date, called: [handback date, promised date]}
      TT (hrs): {holds: number, range: [900, 70000], called: [flight hours, total time]}
      Cycles: {holds: number, range: [400, 40000], called: [landings, cycle count]}
      Workscope: {holds: [Engines, Landing gear, Avionics, Paint, Cabin, Fuel tanks], several: true, called: [work areas, job list]}
      On jacks: {holds: yesno}
      Dock: {holds: Hangar, called: [hangar, shed]}
  Hangar:
    names: place
    columns:
      Hgr mgr: {holds: person, called: [hangar manager, boss]}
      Door span (m): {holds: number, range: [30, 110], called: [door width]}
      Rate/day: {holds: money, range: [900, 9000], called: [daily rent, day rate]}
questions:
  ask Lead mech: |
    Who heads the crew working on {x}?
    top spanner on {x}?
    The repairs to {x} are led by ____
  ask RTS signatory: |
    Who signs {x} off as fit to fly?
    Work's done on {x}. Whose stamp do we need?
  ask Operator: |
    Which airline's colours is {x} in?
    who uses {x}
    Who flies {x}?
    {x} carries passengers for:
  ask Lessor: |
    Title to {x} is held by ____
    Who is {x} rented from?
    Not the airline, who actually owns {x}?
  ask YOM: |
    {x} was built in:
    When did {x} leave the factory?
    what vintage is {x}
  ask Inducted: |
    What day did {x} show up?
    When was {x} towed in?
    {x} has been with us since:
  ask Redelivery: |
    Airline's chasing {x}. What date did we promise?
    When do they get {x} back?
    {x} must be finished by ____
  ask TT (hrs): |
    airborne time on {x}
    How long has {x} spent in the air?
  ask Cycles: |
    Number of take-offs {x} has made:
    How many times has {x} touched down?
  ask Workscope: |
    What are we fixing on {x}?
  ask Dock: |
    Got parts for {x}, which building?
    Where's {x} parked?
  ask Hgr mgr: |
    Who runs {x}?
  ask Door span (m): |
    How wide does {x} open?
  ask ~Lead mech: |
    Which jet is {x} crew chief on?
  ask ~RTS signatory: |
    Which tail will {x} certify?
  ask ~Lessor: |
    What does {x} lease out?
  ask ~Redelivery: |
    What rolls out on {x}?
  ask ~Dock: |
    What's sitting in {x}?
  ask Dock > Hgr mgr: |
    Who's boss of the shed {x} is in?
    I want {x} moved. Which manager has that building?
  ask Dock > Rate/day: |
    What does a day under cover cost for {x}?
  ask Dock > Door span (m): |
    How wide is the opening {x} has to go out through?
  ask ~Operator > Redelivery: |
    {x} rang, when's their plane ready?
  ask ~Operator > Lessor: |
    Who does {x} rent its jet from?
  ask ~Lessor > Operator: |
    Who flies the plane owned by {x}?
  ask ~Lead mech > RTS signatory: |
    Who certifies the work of {x}'s crew?
  ask ~Lead mech > Dock: |
    Which building is crew chief {x} working in?
  ask ~Hgr mgr > ~Dock: |
    Name a plane under {x}'s roof.
  ask ~Operator > Dock > Hgr mgr: |
    Who manages the place housing the jet {x} flies?
  not Workscope: |
    What are we leaving alone on {x}?
  not ~Dock: |
    All of these are inside {x} except:
  check Lessor: |
    Is {x} rented from {y}?
  check On jacks: |
    Is {x} lifted off its wheels?
  check Dock > Hgr mgr: |
    {x} is in {y}'s shed, right?
  check-not Operator: |
    True or false: {y} doesn't fly {x}.
  check-over Cycles: |
    Has {x} landed more than {n} times?
  has Workscope = Paint: |
    Which is getting a new livery?
  has Workscope = Landing gear: |
    Which is having its undercarriage done?
  has On jacks: |
    Which one's propped up off the floor?
  lacks On jacks: |
    Which is still standing on its own wheels?
  least YOM: |
    Oldest airframe?
  most YOM: |
    Which is the youngest plane?
  least Inducted: |
    Which has been with us longest?
  most Inducted: |
    our latest arrival:
  least Redelivery: |
    Which is due out first?
  most TT (hrs): |
    Which has spent longest aloft?
  least Rate/day: |
    cheapest shed to rent
  most Dock > Rate/day: |
    Which plane has the priciest parking?
  under Redelivery: |
    Which has to be handed back before {n}?
  at-least Door span (m): |
    I need an opening of {n} metres minimum. Where?
  count ~Dock: |
    How many planes are squeezed into {x}?
  unknown Lead mech: |
    Who piloted {x} here?
    Who towed {x} in?
  unknown Lessor: |
    Who insures {x}?
    Who manufactured {x}?
  unknown Redelivery: |
    When does the lease on {x} end?
  unknown Cycles: |
    How many seats has {x} got?
  unknown Door span (m): |
    How high is the roof of {x}?
  unknown Dock: |
    Where does {x} fly to next?
  unknown Rate/day: |
    What did {x} cost to build?
  ask Rate/day: |
    What's 24 hours in {x} cost?
  ask ~Operator: |
    Which one's in {x}'s fleet?
  ask ~Inducted: |
    What came in on {x}?
  ask ~Hgr mgr: |
    Which shed does {x} run?
  ask ~Lessor > YOM: |
    When was the jet that {x} owns built?
  ask ~Operator > Lead mech: |
    Who leads the work on the jet {x} flies?
  ask ~RTS signatory > Lead mech: |
    Whose crew's work does {x} sign off?
  ask ~Redelivery > Operator: |
    Which airline gets a plane back on {x}?
  ask ~Inducted > Dock: |
    Where did we put the one that arrived {x}?
  ask ~Operator > Workscope: |
    What are we fixing for {x}?
  not ~Operator: |
    {x} flies all but one. Which?
  check RTS signatory: |
    Is it {y} who certifies {x}?
  check Workscope = Paint: |
    Is {x} being resprayed?
  has Workscope = Cabin: |
    Which is having its seats and galleys redone?
  least Cycles: |
    fewest landings
  most Redelivery: |
    Which will be last to leave?
  most Door span (m): |
    Widest entrance?
  least TT (hrs): |
    The least flown is ____
  over Inducted: |
    Which turned up after {n}?
  at-most TT (hrs): |
    Buyer wants {n} flying hours tops. Which?
