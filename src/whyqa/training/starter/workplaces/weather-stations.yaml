tables:
  Site:
    names: place
    columns:
      Observer: {holds: person, called: [observer]}
      Network: {holds: Network, called: [network]}
      Elev (m): {holds: number, range: [2, 2400], called: [elevation, altitude]}
      Rain mm: {holds: number, range: [180, 3200], called: [annual rainfall]}
      Tmax: {holds: number, range: [14, 46], called: [record high, top temperature]}
      Gust kph: {holds: number, range: [40, 210], called: [peak gust]}
      Installed: {holds: date, called: [installation date]}
      Calibrated: {holds: date, called: [calibration date]}
      Sensors: {holds: [Barometer, Hygrometer, Snow gauge, Lightning detector, UV meter, Webcam], several: true, called: [sensors, instruments]}
      Online: {holds: yesno}
  Network:
    names: invented
    columns:
      Engineer: {holds: person, called: [engineer, technician]}
      Owner: {holds: company, called: [owner]}
      Upload: {holds: time, called: [daily upload time]}
questions:
  ask Observer: |
    who takes the readings at {x}
    Observations at {x} are logged by:
    no numbers from {x} this am, who reads it
  ask Network: |
    what grid is {x} part of
    To which observing system does {x} contribute?
  ask Elev (m): |
    how high up is {x}
    State the height of {x} above sea level.
  ask Rain mm: |
    how wet does {x} get in a year
    What annual precipitation is recorded for {x}?
  ask Tmax: |
    how hot has it ever got at {x}
    The highest temperature observed at {x} is:
  ask Gust kph: |
    how hard has it blown at {x}
    Report the peak wind speed for {x}.
  ask Installed: |
    when did {x} go in
    On what date was {x} established?
  ask Calibrated: |
    when were {x}'s instruments last trued up
    When was the accuracy of {x} verified against a standard?
  ask Sensors: |
    whats on the pole at {x}
    Name a device deployed at {x}.
  ask Engineer: |
    who fixes things on {x}
    Technical upkeep of {x} is assigned to:
  ask Owner: |
    who does {x} belong to
    Name the proprietor of {x}.
  ask Upload: |
    what time does {x} push its data
    At what hour are returns from {x} transmitted?
  ask ~Observer: |
    where does {x} do readings
    Which site is attended by observer {x}?
  ask ~Installed: |
    which went up on {x}
  ask ~Calibrated: |
    A calibration certificate is dated {x}. To which site does it relate?
  ask ~Sensors: |
    wheres got a {x}
  ask ~Engineer: |
    which network does {x} maintain
  ask ~Owner: |
    Which system is the property of {x}?
  ask ~Network: |
    name a site on {x}
  ask Network > Engineer: |
    logger at {x} is dead, which tech covers it
    Who maintains the network that includes {x}?
  ask Network > Owner: |
    Which company owns the system to which {x} reports?
  ask Network > Upload: |
    what time does data from {x} get sent
  ask ~Observer > Rain mm: |
    how much rain does {x}'s site get
  ask ~Observer > Elev (m): |
    At what altitude does {x} make observations?
  ask ~Owner > Engineer: |
    whos the tech for the network {x} own
  ask ~Installed > Observer: |
    Who reads the site that was established on {x}?
  ask ~Observer > Network > Engineer: |
    observer {x} has a broken gauge, which engineer do they call
  not Sensors: |
    whats {x} not got fitted
    Which device is absent from {x}?
  not ~Network: |
    which of these doesnt feed {x}
  lacks Online: |
    which ones down
    Which site is failing to report?
  lacks Sensors = Barometer: |
    where cant we measure air pressure
  check Online: |
    {x} up and running?
  check Observer: |
    Is {y} the person who records observations at {x}?
  check Sensors: |
    theres a {y} at {x}, isnt there
  check-not Online: |
    is {x} offline
  check-not Network: |
    Confirm that {x} forms no part of {y}.
  check Sensors = Hygrometer: |
    can {x} do humidity
  check-over Tmax: |
    has {x} ever topped {n} degrees
  has Sensors = Webcam: |
    where can i see a live picture
  has Sensors = Lightning detector: |
    Which site can register strikes in a thunderstorm?
  has Sensors = UV meter: |
    need sunburn index data, which site
  has Online: |
    which is actually working
  most Rain mm: |
    wettest?
  least Rain mm: |
    Identify the most arid location.
  most Tmax: |
    who holds the heat record
  most Gust kph: |
    where did it blow hardest
  least Elev (m): |
    Which site is nearest sea level?
  least Installed: |
    which has been there longest
  least Calibrated: |
    Which site's calibration is the most stale?
  most Network > Upload: |
    which site's data goes up latest in the day
  over Gust kph: |
    anywhere gusted past {n}
  at-least Elev (m): |
    Upland sites are those at {n} m or higher. Name one.
  under Rain mm: |
    where gets less than {n} mm
  count Sensors: |
    how many gadgets at {x}
  count-over Tmax: |
    At how many sites has the temperature surpassed {n}?
  unknown Tmax: |
    how cold has {x} got
    whats the temp at {x} right now
  unknown Rain mm: |
    How many hours of sunshine does {x} receive?
  unknown Gust kph: |
    whats the average wind at {x}
  unknown Observer: |
    whose field is {x} in
  unknown Calibrated: |
    When was the battery at {x} replaced?
    when was the record high set at {x}
  unknown Owner: |
    Who purchases the data from {x}?
  unknown Upload: |
    what time does {x} reboot
  unknown ~Network: |
    foggiest site?
