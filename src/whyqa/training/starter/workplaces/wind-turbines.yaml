tables:
  Turbine:
    names: code
    columns:
      Farm: {holds: Wind farm, called: [wind farm, site]}
      OEM: {holds: company, called: [manufacturer, maker]}
      kW: {holds: number, range: [500, 9000], called: [rated power, rating]}
      Hub ht (m): {holds: number, range: [45, 160], called: [hub height, height]}
      Downtime h: {holds: number, range: [1, 700], called: [downtime, lost hours]}
      Tech: {holds: person, called: [technician, lead tech]}
      Energised: {holds: date, called: [commissioning date, switch-on date]}
      Blade insp: {holds: date, called: [last blade inspection]}
      Faults: {holds: [Icing, Oil leak, Vibration, Overheating, Corrosion, Lightning damage], several: true, called: [faults, defects]}
      Lift fitted: {holds: yesno}
  Wind farm:
    names: place
    columns:
      Ops mgr: {holds: person, called: [operations manager, site boss]}
      Landowner: {holds: person, called: [landowner]}
      Offtaker: {holds: company, called: [power buyer, offtaker]}
      Rent pa: {holds: money, range: [9000, 300000], called: [annual rent, ground rent]}
questions:
  ask Farm: |
    Where's {x} stood?
    Got a callout for {x}, where am I driving?
  ask OEM: |
    Who made {x}?
    Gearbox claim on {x}. Which builder do we go after?
  ask kW: |
    What'll {x} put out flat out?
    How powerful is {x}?
    nameplate on {x}
  ask Hub ht (m): |
    How far up is the nacelle on {x}?
    I'm not great with heights. How tall's {x}?
  ask Downtime h: |
    How long has {x} been stopped, all told?
    Hours lost on {x}?
  ask Tech: |
    Who does the spannering on {x}?
    {x} has tripped again. Who goes up?
  ask Energised: |
    When did {x} first make power?
    {x} went live on:
  ask Blade insp: |
    When did anyone last look at the blades on {x}?
    rotor on {x} was checked when
  ask Faults: |
    What's up with {x}?
    What's been flagged on {x}?
  ask Ops mgr: |
    Who's in charge day to day at {x}?
    Who manages {x}?
  ask Landowner: |
    Whose ground is {x} on?
    We've churned up the field at {x}. Who owns it?
  ask Offtaker: |
    Who buys the juice from {x}?
    Electricity from {x} is sold to:
  ask Rent pa: |
    What's the lease at {x} cost us a year?
  ask ~Tech: |
    Which tower's {x} looking after?
    What does {x} maintain?
  ask ~OEM: |
    Which one came out of the {x} factory?
  ask ~Energised: |
    Which was switched on {x}?
  ask ~Blade insp: |
    Whose blades got looked at on {x}?
  ask ~Landowner: |
    Which site is on {x}'s land?
  ask ~Offtaker: |
    Where do {x} get their power from?
  ask ~Ops mgr: |
    Which site does {x} head up?
  ask Farm > Landowner: |
    Need to get a crane to {x}. Whose land are we crossing?
  ask Farm > Ops mgr: |
    Which manager answers for {x}?
  ask Farm > Offtaker: |
    Who ends up buying what {x} generates?
  ask Farm > Rent pa: |
    What's the yearly rent on the site where {x} stands?
  ask ~Tech > Farm: |
    What site's the technician {x} working at?
  ask ~Tech > Hub ht (m): |
    How high does {x} have to climb?
  ask ~Landowner > Rent pa: |
    What do we pay {x} each year?
  ask ~OEM > Tech: |
    Who fixes the one {x} built?
  ask ~Offtaker > Ops mgr: |
    {x} want a word with whoever manages the site they buy from. Who?
  ask ~Tech > Farm > Ops mgr: |
    Who's the boss at the site where {x}'s turbine is?
  not Faults: |
    Which problem hasn't {x} got?
  not ~Farm: |
    Which of these is not one of the {x} machines?
  not ~Faults: |
    Which one's clear of {x}?
  lacks Lift fitted: |
    Which one's ladders all the way up?
    Where's there no lift?
  lacks Faults = Corrosion: |
    Which has no rust reported?
  check Farm: |
    {x} is one of the {y} ones, isn't it?
  check OEM: |
    Did {y} build {x}?
  check Lift fitted: |
    Can I ride up {x} instead of climbing?
  check Farm > Landowner: |
    {x} stands on land belonging to {y}. True or false?
  check-not Faults: |
    {x} has no {y} logged. Confirm?
  check Faults = Overheating: |
    Is {x} running too hot?
  check-over Hub ht (m): |
    Is {x} taller than {n} metres at the hub?
  check-under Energised: |
    Was {x} already generating before {n}?
  has Faults = Vibration: |
    Which one's shaking itself to bits?
  has Faults = Icing: |
    Which keeps freezing up?
  has Faults = Lightning damage: |
    Which got struck in a thunderstorm?
  has Faults = Oil leak: |
    Which is dripping lubricant?
  has Lift fitted: |
    My knees are shot. Which has an elevator?
  most kW: |
    Which has the most grunt?
  least kW: |
    Puniest generator of these?
  most Hub ht (m): |
    Which is the longest climb?
  most Downtime h: |
    Which has spent most time stood still?
  least Downtime h: |
    Which has lost the fewest hours?
  least Energised: |
    Oldest one in the fleet?
  least Blade insp: |
    Whose blades have gone unchecked longest?
  most Rent pa: |
    Where's the ground costing us most?
  over Downtime h: |
    Which has been off more than {n} hours?
  at-most Hub ht (m): |
    Crane only reaches {n} metres. Which hub can it get to?
  at-least kW: |
    Find me one rated {n} or better.
  count ~Farm: |
    How many have we got up at {x}?
  count Faults: |
    How many things are wrong with {x}?
  unknown Tech: |
    Who drove the crane when {x} went up?
    Who complained about the noise from {x}?
  unknown Hub ht (m): |
    How long are the blades on {x}?
  unknown kW: |
    How much did {x} actually generate yesterday?
  unknown Downtime h: |
    What's the wind speed at {x}?
  unknown Blade insp: |
    When was the gearbox oil changed on {x}?
  unknown Energised: |
    When's {x} being taken down?
  unknown OEM: |
    Who poured the foundation for {x}?
  unknown Landowner: |
    Who does the bird surveys at {x}?
  unknown Rent pa: |
    What did {x} cost to build?
  unknown Offtaker: |
    Which bank financed {x}?
  unknown ~Farm: |
    Which turbine at {x} is nearest the road?
