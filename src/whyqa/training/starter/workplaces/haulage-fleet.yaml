tables:
  Truck:
    names: code
    columns:
      Day drv: {holds: person, called: [day driver]}
      Night drv: {holds: person, called: [night driver]}
      Body: {holds: [Tipper, Tanker, Flatbed, Refrigerated, Car transporter, Livestock], called: [body type]}
      1st reg: {holds: date, called: [registration date]}
      MOT exp: {holds: date, called: [test expiry, roadworthiness deadline]}
      Odo (km): {holds: number, range: [8000, 990000], called: [mileage]}
      L/100km: {holds: number, range: [22, 48], called: [fuel consumption]}
      Lease pm: {holds: money, range: [800, 3400], called: [monthly payment]}
      Kit: {holds: [Tail lift, Crane, Dashcam, Bunk, Snow chains, Satnav], several: true, called: [equipment, extras]}
      VOR: {holds: yesno}
      Op centre: {holds: Yard, called: [base, home yard]}
  Yard:
    names: place
    columns:
      TM: {holds: person, called: [transport manager]}
      Fuel supp: {holds: company, called: [diesel supplier]}
      Garage: {holds: company, called: [repairer, workshop]}
      Gates shut: {holds: time, called: [closing time]}
questions:
  ask Day drv: |
    daytime driver of {x}
    Who has {x} on days?
    {x} was seen speeding at noon. Who was at the wheel?
  ask Night drv: |
    Who'd be in the cab of {x} at 2am?
    Who takes {x} out after dark?
    Overnight, {x} is driven by:
  ask Body: |
    What sort of wagon is {x}?
  ask 1st reg: |
    {x} got its plates on:
    When was {x} new on the road?
  ask MOT exp: |
    When does the annual test on {x} run out?
    {x} is road legal until ____
  ask Odo (km): |
    Distance covered by {x}:
    What's on the clock of {x}?
    how far has {x} been
  ask L/100km: |
    How much diesel does {x} burn?
    How thirsty is {x}?
  ask Lease pm: |
    monthly rental on {x}
    What does {x} cost us a month?
  ask Kit: |
    What's {x} fitted with?
  ask Op centre: |
    {x} works out of ____
    Where does {x} live?
  ask TM: |
    Who's in charge at {x}?
  ask Gates shut: |
    How late can I get into {x}?
  ask ~Day drv: |
    What does {x} drive in daylight?
  ask ~Night drv: |
    Which lorry does {x} have on nights?
  ask ~MOT exp: |
    Whose test lapses on {x}?
  ask ~Op centre: |
    What's based at {x}?
  ask Op centre > TM: |
    Which manager answers for {x}?
  ask Op centre > Garage: |
    The clutch has gone on {x}. Which firm mends it?
  ask Op centre > Fuel supp: |
    Whose diesel goes in {x}?
  ask Op centre > Gates shut: |
    {x} has to be back before they lock up at:
  ask ~Day drv > Night drv: |
    Who does {x} hand the keys to in the evening?
  ask ~Night drv > Day drv: |
    Who takes over from {x} in the morning?
  ask ~Day drv > Op centre: |
    Where does {x} pick up the lorry for the day shift?
  ask ~TM > ~Op centre: |
    Name a lorry that {x} manages.
  ask ~TM > Garage: |
    Where does {x} send lorries for repair?
  ask ~Night drv > Op centre > TM: |
    Who manages night driver {x}?
  not Kit: |
    What does {x} come without?
  not ~Op centre: |
    Which isn't kept at {x}?
  check Night drv: |
    Does {y} have {x} overnight?
  check VOR: |
    Is {x} off the road?
  check Kit = Bunk: |
    Can you sleep in {x}?
  check Op centre > Garage: |
    {y} fixes {x}, yeah?
  check-not Op centre: |
    True or false: {x} isn't based at {y}.
  check-under Odo (km): |
    Has {x} done less than {n} km?
  has Body = Refrigerated: |
    Which can take ice cream?
  has Body = Livestock: |
    got forty sheep to move, which one
  has VOR: |
    Which is laid up?
  lacks VOR: |
    Which is fit to go out?
  least 1st reg: |
    Oldest wagon we run?
  most 1st reg: |
    The newest lorry is ____
  least MOT exp: |
    Which needs testing soonest?
  most Odo (km): |
    Which has travelled furthest?
  least L/100km: |
    Most economical on diesel?
  most Lease pm: |
    Which is dearest each month?
  most Gates shut: |
    Which base stays open latest?
  least Op centre > Gates shut: |
    Which lorry's base locks up earliest?
  under Lease pm: |
    Which costs below {n} a month?
  at-least Odo (km): |
    We sell them once they hit {n} km. Which has?
  count ~Op centre: |
    How many lorries run out of {x}?
  unknown Day drv: |
    Who washes {x}?
  unknown Night drv: |
    Who reversed into {x}?
  unknown MOT exp: |
    When does the insurance on {x} run out?
  unknown 1st reg: |
    When did {x} get new tyres?
  unknown L/100km: |
    How big is the tank on {x}?
  unknown Lease pm: |
    What's the road tax on {x}?
  unknown Gates shut: |
    What time does {x} open?
  unknown Garage: |
    Which firm guards {x}?
  unknown Op centre: |
    Where is {x} delivering tomorrow?
  ask Fuel supp: |
    Who fills the pumps at {x}?
  ask Garage: |
    Who does the repairs for {x}?
  ask ~TM: |
    Which base does {x} run?
  ask ~Kit: |
    I need one with {x}. Which?
  ask ~Body: |
    Have we a {x}?
  ask ~Day drv > MOT exp: |
    When's the test up on the lorry {x} has on days?
  ask ~Night drv > Body: |
    What sort of wagon does {x} take out at night?
  ask ~Day drv > Odo (km): |
    How far has {x}'s daytime lorry been?
  ask ~MOT exp > Op centre: |
    Where's the one whose test lapses {x} based?
  ask ~TM > Fuel supp: |
    Who does {x} buy diesel from?
  ask ~Garage > ~Op centre: |
    Which lorry would go to {x} for repair?
  not ~Body: |
    Which of these is no {x}?
  check Day drv: |
    {y} has {x} on days, right?
  check Op centre > TM: |
    Is {y} the manager over {x}?
  has Body = Tanker: |
    Which carries liquids in bulk?
  has Kit = Dashcam: |
    Which films the road ahead?
  most L/100km: |
    worst gas guzzler
  least Odo (km): |
    Which has the least on the clock?
  least Lease pm: |
    The cheapest to rent is ____
  most MOT exp: |
    Which has longest left on its test?
  under MOT exp: |
    Whose test runs out before {n}?
