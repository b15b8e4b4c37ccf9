tables:
  Station:
    names: place
    columns:
      Draws from: {holds: [River, Borehole, Lake, Canal, Spring], called: [water source, source]}
      Flow l/s: {holds: number, range: [10, 1500], called: [flow rate, output]}
      Bar: {holds: number, range: [2, 18], called: [pressure]}
      Duty op: {holds: person, called: [duty operator, day operator]}
      On call: {holds: person, called: [out-of-hours contact, standby person]}
      Built: {holds: date, called: [construction date]}
      Overhauled: {holds: date, called: [last overhaul date]}
      Elec pcm: {holds: money, range: [300, 24000], called: [monthly power bill, electricity cost]}
      Alarms: {holds: [Intruder, Flood, Power cut, Blockage, Chlorine, Fire], several: true, called: [active alarms, alerts]}
      Feeds: {holds: Reservoir, called: [reservoir, destination]}
      Standby gen: {holds: yesno}
  Reservoir:
    names: invented
    columns:
      Serves: {holds: place, called: [town served, supply area]}
      Level %: {holds: number, range: [10, 99], called: [water level, level]}
      Sampler: {holds: person, called: [sampler, water tester]}
      Sampled at: {holds: time, called: [sampling time]}
questions:
  ask Draws from: |
    Where's {x} get its water?
    What's {x} sucking out of?
  ask Flow l/s: |
    How much is {x} shifting?
    litres a second through {x}
  ask Bar: |
    What's the gauge showing at {x}?
    Main's burst downstream. What pressure's {x} pushing?
  ask Duty op: |
    Who's on days at {x}?
    Who works {x} in normal hours?
  ask On call: |
    It's 3am and {x} has tripped. Who do I wake up?
    Who's got the out-of-hours phone for {x}?
  ask Built: |
    When did {x} go up?
    {x} dates from:
  ask Overhauled: |
    When was {x} last stripped and rebuilt?
    Bearings are screaming at {x}. When was its last big refit?
  ask Elec pcm: |
    What's the leccy bill for {x}?
    How much a month to power {x}?
  ask Alarms: |
    What's flashing for {x}?
    What's {x} complaining about on the panel?
  ask Feeds: |
    Where does {x} pump to?
    What's {x} filling?
  ask Serves: |
    Which town drinks from {x}?
    If {x} runs dry, where loses water?
  ask Level %: |
    How full's {x}?
    No rain for weeks. What's {x} down to?
  ask Sampler: |
    Who tests the water at {x}?
  ask Sampled at: |
    What time do the test bottles get filled at {x}?
  ask ~Duty op: |
    Where's {x} on days?
  ask ~On call: |
    Which works is {x} covering overnight?
  ask ~Overhauled: |
    Which got its refit on {x}?
  ask ~Serves: |
    Where's the tap water in {x} stored?
    Which reservoir supplies {x}?
  ask ~Sampler: |
    Where does {x} go to take samples?
  ask ~Feeds: |
    What pumps into {x}?
  ask ~Alarms: |
    Where's the {x} alert coming from?
  ask Feeds > Serves: |
    What town ends up with the water from {x}?
    Shut {x} down and which place is affected?
  ask Feeds > Level %: |
    How full is the reservoir {x} pumps to?
  ask Feeds > Sampler: |
    Who tests the water downstream of {x}?
  ask ~Serves > Sampler: |
    Brown water in {x}. Who samples their supply?
  ask ~Serves > Level %: |
    How's the stored water looking for {x}, percent-wise?
  ask ~Duty op > On call: |
    Who picks up the calls once {x} has gone home?
  ask ~On call > Draws from: |
    What's the source at the station {x} is on call for?
  ask ~Sampler > Sampled at: |
    When in the day does {x} take the sample?
  ask ~Duty op > Feeds > Serves: |
    Which town relies on the pumps {x} runs by day?
  ask ~On call > Feeds > Sampler: |
    {x} is standby for a station. Who samples the reservoir it fills?
  not Alarms: |
    Which alert isn't showing at {x}?
  not ~Feeds: |
    Which sends nothing to {x}?
  not ~Draws from: |
    Which one doesn't take {x} water?
  lacks Standby gen: |
    Which stops dead if the mains go?
    Where's there no backup power?
  lacks Alarms = Intruder: |
    Where's there no break-in alert?
  check Feeds: |
    Does {x} go into {y}?
  check Standby gen: |
    Can {x} keep going in a blackout?
  check On call: |
    Is {y} the one to ring out of hours for {x}?
  check Feeds > Serves: |
    Water from {x} reaches {y}, true?
  check-not Alarms: |
    There's no {y} alert at {x}. Can you confirm?
  check Draws from = Borehole: |
    Does {x} pull from a drilled well?
  check-under Level %: |
    Has {x} sunk below {n} percent?
  check-over Bar: |
    Is {x} over {n} bar?
  has Alarms = Intruder: |
    Where might somebody have got over the fence?
  has Alarms = Blockage: |
    Which is clogged?
  has Alarms = Fire: |
    Where've the smoke detectors gone off?
  has Draws from = Canal: |
    Which takes from where the narrowboats go?
  has Standby gen: |
    Which has its own emergency diesel?
  most Flow l/s: |
    Which moves most water?
  least Bar: |
    Where's the pressure weakest?
  most Elec pcm: |
    Which is the worst on electric?
  least Built: |
    Oldest pump house we've got?
  most Overhauled: |
    Which is freshest from a refit?
  least Level %: |
    Which is nearest empty?
  least Sampled at: |
    Where's the first sample of the day taken?
  most Feeds > Level %: |
    Which station pumps into the fullest reservoir?
  under Flow l/s: |
    Which is doing less than {n} litres a second?
  at-least Level %: |
    Which is {n} percent full or better?
  over Built: |
    Which was put up later than {n}?
  count ~Feeds: |
    How many stations top up {x}?
  count-under Level %: |
    How many reservoirs are under {n} percent?
  unknown Duty op: |
    Who cuts the grass at {x}?
  unknown On call: |
    Who designed {x}?
  unknown Overhauled: |
    When's the next refit at {x}?
    When did {x} last trip?
  unknown Bar: |
    How many pumps are there in {x}?
  unknown Flow l/s: |
    How much is {x} losing to leaks?
  unknown Elec pcm: |
    What did the overhaul at {x} cost?
  unknown Level %: |
    What was {x} at this time last year?
    What's the pH in {x}?
  unknown Sampler: |
    Who runs the angling club at {x}?
  unknown Sampled at: |
    What time do the lab results for {x} come back?
  unknown ~Draws from: |
    Which station's furthest from the depot?
