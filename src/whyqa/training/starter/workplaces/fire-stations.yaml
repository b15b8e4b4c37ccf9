tables:
  Appliance:
    names: code
    columns:
      Stn: {holds: Station, called: [station, home station]}
      Type: {holds: [Pump, Turntable ladder, Rescue boat, Hazmat unit, Water carrier, Command unit], called: [type, vehicle type]}
      Driver: {holds: person, called: [driver]}
      OIC: {holds: person, called: [officer in charge, crew commander]}
      Odo: {holds: number, range: [2000, 160000], called: [mileage, odometer reading]}
      In service: {holds: date, called: [commissioning date]}
      Svc due: {holds: date, called: [next service date]}
      Kit: {holds: [Defibrillator, Thermal camera, Cutters, Foam, Winch, Drone], several: true, called: [kit, equipment]}
  Station:
    names: place
    columns:
      Chief: {holds: person, called: [chief, station commander]}
      Callouts: {holds: number, range: [80, 3200], called: [callout total, number of incidents]}
      Avg resp (min): {holds: number, range: [4, 19], called: [average response time]}
      Handover: {holds: time, called: [handover time, change of watch]}
      Staffed 24h: {holds: yesno}
questions:
  ask Stn: |
    where does {x} live
    {x} is done in the workshop, where do i drop it back
    At which premises is {x} garaged?
  ask Type: |
    what sort of truck is {x}
    Under what vehicle class is {x} registered?
  ask Driver: |
    whos behind the wheel of {x}
    {x} clipped a wall, no injuries. who drives it
    The designated driver of {x} is:
  ask OIC: |
    whos in charge on {x}
    From whom does the crew of {x} take its orders?
  ask Odo: |
    whats on the clock for {x}
    Report the cumulative distance travelled by {x}.
  ask In service: |
    when did {x} join the fleet
    Since what date has {x} been operational?
  ask Svc due: |
    whens {x} next in the garage
    By what date must {x} be presented for maintenance?
  ask Kit: |
    whats {x} carrying
    Name an item stowed aboard {x}.
  ask Chief: |
    whos the guvnor at {x}
    Command of {x} is vested in:
    first day at {x} tmrw, who's top dog there
  ask Callouts: |
    how many shouts has {x} had
    To how many incidents was {x} mobilised?
  ask Avg resp (min): |
    how quick do {x} usually get there
    State the mean attendance time achieved by {x}.
  ask Handover: |
    when do the watches swap at {x}
    At what hour is the outgoing shift at {x} relieved?
  ask ~Driver: |
    whats {x} driving
    Which vehicle is driven by {x}?
  ask ~OIC: |
    which rig is {x} commanding
  ask ~Chief: |
    which firehouse does {x} head
    Over which premises does {x} preside?
  ask ~Svc due: |
    whats booked in for maintenance {x}
  ask ~In service: |
    Which asset was commissioned on {x}?
  ask ~Kit: |
    need {x} on scene now, whats got it
  ask ~Stn: |
    what can {x} send
  ask Stn > Chief: |
    whos the boss where {x} is kept
    Identify the commander of the station housing {x}.
  ask Stn > Handover: |
    what time does the watch change at {x}'s base
  ask Stn > Callouts: |
    How many incidents were logged by the home station of {x}?
  ask ~Driver > OIC: |
    who commands the truck {x} drives
  ask ~Driver > Stn: |
    where does driver {x} work out of
  ask ~OIC > Driver: |
    who drives for {x}
  ask ~OIC > Svc due: |
    When does the vehicle commanded by {x} next require maintenance?
  ask ~Chief > Avg resp (min): |
    how fast on average is chief {x}'s lot
  ask ~Driver > Stn > Chief: |
    Which station chief is ultimately answerable for driver {x}?
  not Kit: |
    what isnt on {x}
    An inventory of {x} would find all but which item?
  not ~Stn: |
    which of these doesnt belong to {x}
  not ~Kit: |
    Which vehicle is not equipped with {x}?
  lacks Staffed 24h: |
    which one isnt crewed round the clock
  lacks Kit = Defibrillator: |
    which has nothing to shock a heart with
  check Stn: |
    {x} runs out of {y} doesnt it
  check OIC: |
    The log names {y} as commanding {x}. Do the records agree?
  check Kit: |
    has {x} got {y} on
  check Staffed 24h: |
    is there always someone at {x}, day and night
  check-not Driver: |
    Confirm that {y} is not the driver of {x}.
  check Type = Rescue boat: |
    is {x} the one that floats
  check-under Avg resp (min): |
    Does {x} attend in under {n} minutes on average?
  check-over Odo: |
    {x} past {n} miles yet?
  has Type = Turntable ladder: |
    person stuck 8th floor, what reaches
  has Type = Hazmat unit: |
    chemical spill on the bypass which do we send
  has Kit = Thermal camera: |
    Which vehicle can image heat through smoke?
  has Kit = Drone: |
    need eyes in the sky, whos carrying
  has Staffed 24h: |
    Which premises are permanently crewed?
  most Callouts: |
    busiest stn?
  least Callouts: |
    wheres quietest
  least Avg resp (min): |
    whos quickest to a job
  most Avg resp (min): |
    Which station is slowest to attend?
  most Odo: |
    which truck has been driven furthest
  most In service: |
    Identify the latest addition to the fleet.
  least Svc due: |
    which needs the mechanic soonest
  most Stn > Callouts: |
    Which vehicle is based at the busiest station?
  over Avg resp (min): |
    The standard is {n} minutes. Which station takes longer?
  at-most Odo: |
    want one with {n} miles tops
  under In service: |
    Which asset predates {n}?
  count ~Stn: |
    how many trucks at {x}
  count-over Callouts: |
    How many stations handled more than {n} incidents?
  unknown Driver: |
    who washed {x} last
    Which mechanic maintains {x}?
  unknown Odo: |
    how many litres does {x} hold
  unknown Svc due: |
    whens {x} being scrapped
    On what date did {x} last break down?
  unknown Chief: |
    whos the union rep at {x}
    Who was the previous commander of {x}?
  unknown Callouts: |
    how many of {x}'s shouts were hoaxes
    How many firefighters are employed at {x}?
  unknown Handover: |
    what time is drill at {x}
  unknown ~Type: |
    which truck got to the mill fire first
