tables:
  Satellite:
    names: invented
    columns:
      Operator: {holds: company, called: [operator]}
      Prime: {holds: company, called: [manufacturer, builder]}
      Mission: {holds: [Weather, Navigation, Television, Espionage, Astronomy, Broadband], called: [mission, purpose]}
      Launch: {holds: date, called: [launch date]}
      EOL: {holds: date, called: [retirement date, end-of-life date]}
      Alt km: {holds: number, range: [300, 36000], called: [altitude, orbital height]}
      Mass kg: {holds: number, range: [4, 6500], called: [mass, weight]}
      Insured for: {holds: money, range: [100000, 9000000], called: [insured value]}
      Faults: {holds: [Battery, Antenna, Thruster, Gyroscope, Solar array, Heater], several: true, called: [faults, anomalies]}
      Responding: {holds: yesno}
      GS: {holds: Ground station, called: [ground station, downlink site]}
  Ground station:
    names: place
    columns:
      Controller: {holds: person, called: [controller, flight controller]}
      Dish m: {holds: number, range: [3, 70], called: [dish diameter]}
      Shift change: {holds: time, called: [shift change time]}
questions:
  ask Operator: |
    who flies {x}
    Which entity is licensed to operate {x}?
    near miss alert on {x}, which company runs it
  ask Prime: |
    who built {x}
    {x} was assembled by:
  ask Mission: |
    whats {x} for
    State the function served by {x}.
  ask Launch: |
    when did {x} go up
    On what date was {x} placed in orbit?
    liftoff date {x}?
  ask EOL: |
    when are we binning {x}
    Decommissioning of {x} is planned for:
  ask Alt km: |
    how far up is {x}
    At what distance from the surface does {x} circle?
  ask Mass kg: |
    whats {x} weigh
    Declare the mass of spacecraft {x}.
  ask Insured for: |
    if we lose {x} whats the payout
    What level of cover is carried on {x}?
  ask Faults: |
    whats playing up on {x}
    Name a subsystem of {x} with an open anomaly.
  ask GS: |
    where does {x} phone home to
    At which facility is telemetry from {x} received?
  ask Controller: |
    whos on console at {x}
    Operations at {x} are conducted by:
  ask Dish m: |
    how wides the dish at {x}
    State the aperture of the reflector at {x}.
  ask Shift change: |
    when do crews swap at {x}
    Duty at {x} passes to the next team at:
  ask ~Operator: |
    which bird do {x} run
  ask ~Prime: |
    Which spacecraft was manufactured by {x}?
    recall notice from {x}, which one did they make
  ask ~Launch: |
    what went up on {x}
  ask ~EOL: |
    Which asset is to be retired on {x}?
  ask ~Controller: |
    wheres {x} on console
  ask ~Faults: |
    which has the dodgy {x}
  ask ~GS: |
    Name a spacecraft tracked from {x}.
  ask GS > Controller: |
    need a command sent to {x} now, whos on console for it
    Identify the controller at the station tracking {x}.
  ask GS > Dish m: |
    how big a dish listens to {x}
  ask GS > Shift change: |
    When does the team monitoring {x} hand over?
  ask ~Operator > Prime: |
    who made the one {x} fly
  ask ~Operator > EOL: |
    When will the spacecraft operated by {x} be withdrawn?
  ask ~Prime > Mission: |
    whats the one {x} built used for
  ask ~Launch > Operator: |
    Who operates the payload launched on {x}?
  ask ~Controller > Dish m: |
    what size dish has {x} got
  ask ~Prime > GS > Controller: |
    Who is controller at the station that tracks the craft built by {x}?
  not Faults: |
    which of these is fine on {x}
    No anomaly is logged for {x} in which subsystem?
  not ~GS: |
    which one doesnt talk to {x}
  lacks Responding: |
    which ones gone silent
    With which spacecraft has contact been lost?
  check Responding: |
    {x} still answering?
  check Prime: |
    Was {x} constructed by {y}?
  check GS: |
    {x} downlinks at {y} yeah
  check-not Responding: |
    {x} is unresponsive. Confirm or deny.
  check-not Operator: |
    {y} dont operate {x}, correct?
  check Mission = Espionage: |
    is {x} a spy sat
  check-under Alt km: |
    Does {x} orbit below {n} km?
  has Mission = Navigation: |
    which one tells my phone where it is
  has Mission = Weather: |
    Which spacecraft supports storm forecasting?
  has Mission = Broadband: |
    which does internet
  has Faults = Thruster: |
    Which craft has a propulsion defect?
  has Responding: |
    which can we still talk to
  least Launch: |
    whats been up there longest
  least EOL: |
    Which is nearest to retirement?
  most Alt km: |
    furthest out?
  least Alt km: |
    Which passes closest to the Earth?
  most Mass kg: |
    chunkiest sat by weight
  most Insured for: |
    Which loss would cost the underwriters most?
  least GS > Dish m: |
    which sat gets the smallest dish
  under Mass kg: |
    smallsat means below {n} kg, which counts
  at-least Insured for: |
    Cover of {n} or more must be disclosed. Which asset is affected?
  over EOL: |
    which keeps going past {n}
  count Faults: |
    how many things are wrong with {x}
  count ~GS: |
    How many spacecraft does {x} support?
  unknown Prime: |
    whose rocket took {x} up
  unknown Operator: |
    Which underwriter insures {x}?
  unknown Insured for: |
    what did {x} cost to build
  unknown Mass kg: |
    How much propellant remains aboard {x}?
  unknown Launch: |
    when did we last hear from {x}
    When was {x} ordered?
  unknown GS: |
    where did {x} blast off from
  unknown Controller: |
    Who is head of security at {x}?
  unknown Shift change: |
    whens the next pass over {x}
  unknown ~Mission: |
    which sends back most data
