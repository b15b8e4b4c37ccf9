tables:
  Bike:
    names: code
    columns:
      frame_type: {holds: [Electric, Cargo, Tandem, Folding, Step-through, Tricycle, Junior], called: [type, style]}
      mfr: {holds: company, called: [manufacturer, maker]}
      odo_km: {holds: number, range: [30, 19000], called: [distance ridden, mileage]}
      trips: {holds: number, range: [5, 4200], called: [rides, hires, journeys]}
      in_fleet_since: {holds: date, called: [launch date, date added]}
      svc_due: {holds: date, called: [next service, service date]}
      last_rider: {holds: person, called: [last rider, most recent user]}
      fixed by: {holds: person, called: [mechanic, repairer]}
      gps: {holds: yesno}
      faults: {holds: [Puncture, Worn brakes, Loose chain, Dead lamp, Torn saddle, Missing bell], several: true, called: [faults, defects, problems]}
      docked at: {holds: Station, called: [station, dock]}
  Station:
    names: place
    columns:
      slots: {holds: number, range: [6, 60], called: [capacity, spaces]}
      ad_partner: {holds: company, called: [advertiser, sponsor]}
      restock: {holds: time, called: [restocking time, refill time]}
      covered: {holds: yesno}
      zone: {holds: Zone, called: [zone, district]}
  Zone:
    names: invented
    columns:
      ops lead: {holds: person, called: [operations lead, area supervisor]}
      day pass: {holds: money, range: [3, 25], called: [day ticket price, daily rate]}
      overtime fine: {holds: money, range: [5, 80], called: [late penalty, overdue charge]}
questions:
  ask frame_type: |
    What kind of cycle is {x}?
    {x} is which style of bike?
  ask mfr: |
    Who built {x}?
    What make is {x}?
  ask odo_km: |
    How far has {x} been ridden?
    What's on the clock for {x}?
  ask trips: |
    How many times has {x} been hired?
    How often has {x} gone out?
  ask in_fleet_since: |
    When did {x} first hit the streets?
    How long have we had {x}?
  ask svc_due: |
    When does {x} next go into the workshop?
  ask last_rider: |
    Who had {x} most recently?
    A wallet turned up in the basket of {x}. Who used it last?
  ask fixed by: |
    Which mechanic works on {x}?
    Who repairs {x}?
  ask faults: |
    What's wrong with {x}?
  ask docked at: |
    Where is {x} right now?
    {x} is parked at:
  ask slots: |
    How many bikes can {x} hold?
  ask ad_partner: |
    Whose adverts are up at {x}?
  ask restock: |
    When does the van top up {x}?
  ask zone: |
    Which district is {x} in?
  ask ops lead: |
    Who's in charge of {x}?
  ask day pass: |
    How much to ride all day in {x}?
  ask overtime fine: |
    What's the penalty for a late return in {x}?
  ask ~last_rider: |
    Which bike did {x} just bring back?
  ask ~fixed by: |
    Which cycle does {x} maintain?
  ask ~docked at: |
    I'm at {x}. What can I take?
  ask ~svc_due: |
    What's booked into the workshop for {x}?
  ask ~ad_partner: |
    Which stand carries {x} branding?
  ask ~ops lead: |
    What's {x}'s patch?
  ask docked at > slots: |
    How big is the rack {x} is parked in?
  ask docked at > zone: |
    In which district is {x} at the moment?
    Which zone has {x} ended up in?
  ask docked at > ad_partner: |
    Who sponsors the stand where {x} is?
  ask docked at > restock: |
    What time is the dock holding {x} refilled?
  ask zone > ops lead: |
    {x} has been vandalised. Who supervises that area?
  ask zone > day pass: |
    What does a day ticket cost if I start from {x}?
  ask zone > overtime fine: |
    What's the overdue charge in the district around {x}?
  ask ~last_rider > docked at: |
    Where did {x} leave the bike?
    At which station did {x} finish their ride?
  ask ~last_rider > faults: |
    What's the matter with the cycle {x} returned?
  ask ~last_rider > fixed by: |
    Who repairs the bike {x} last used?
  ask ~fixed by > mfr: |
    Which brand does {x} work on?
  ask ~fixed by > svc_due: |
    When is the bike {x} maintains next due in?
  ask ~docked at > frame_type: |
    What sort of bike is waiting at {x}?
  ask ~ops lead > ~zone: |
    Name a station on {x}'s patch.
  ask ~mfr > odo_km: |
    What distance has the one built by {x} covered?
  ask docked at > zone > ops lead: |
    Who runs the area where {x} is parked?
  ask docked at > zone > day pass: |
    What's the all-day price in the district {x} is sitting in?
  ask ~last_rider > docked at > zone: |
    Which district did {x} drop the bike in?
  ask ~last_rider > docked at > slots: |
    How many spaces has the rack where {x} ended their ride?
  ask ~ops lead > ~zone > ad_partner: |
    Who advertises at a station in {x}'s area?
  ask ~ad_partner > ~docked at > fixed by: |
    Who maintains the bike at the stand sponsored by {x}?
  not faults: |
    Which problem does {x} not have?
    {x} needs attention for all of these except:
  not ~docked at: |
    Which one isn't parked at {x}?
  not ~zone: |
    Which station lies outside {x}?
  not ~mfr: |
    Which didn't come from {x}'s factory?
  lacks gps: |
    Which couldn't we trace if it were stolen?
  lacks covered: |
    Which stand is open to the rain?
  lacks frame_type = Electric: |
    Which of these has no motor?
  check gps: |
    Has {x} got a tracker?
  check covered: |
    Is there a roof over {x}?
  check docked at: |
    Will I find {x} at {y}?
  check last_rider: |
    Was {y} the last person on {x}?
  check faults = Puncture: |
    Does {x} have a flat tyre?
  check zone > ops lead: |
    Does {x} fall in {y}'s area?
  check-not mfr: |
    True or false: {x} wasn't built by {y}.
  check-not gps: |
    We can't track {x}, is that right?
  check-over odo_km: |
    Has {x} done more than {n} km?
  check-under slots: |
    Does {x} take fewer than {n} bikes?
  has frame_type = Tandem: |
    Which one is built for two?
  has frame_type = Cargo: |
    Which is meant for hauling heavy loads?
  has frame_type = Tricycle: |
    Which has three wheels?
  has faults = Dead lamp: |
    Whose light is out?
  has covered: |
    Where are the bikes kept under shelter?
  most odo_km: |
    Which has travelled furthest?
  most trips: |
    Which gets hired most?
  least trips: |
    Which is least popular with riders?
  most in_fleet_since: |
    Which is the newest?
  least svc_due: |
    Which needs servicing soonest?
  most slots: |
    Our biggest station is:
  least restock: |
    Which dock does the van refill first?
  least day pass: |
    Where is a day's riding cheapest?
  most zone > overtime fine: |
    Which station is in the district with the harshest late penalty?
  over odo_km: |
    We retire bikes past {n} km. Which one goes?
  under trips: |
    Which has had fewer than {n} outings?
  at-least slots: |
    Where is there racking for at least {n}?
  count ~docked at: |
    How many cycles are sitting at {x}?
  count faults: |
    How many things are wrong with {x}?
  unknown odo_km: |
    How heavy is {x}?
    What's the top speed of {x}?
  unknown trips: |
    How old do you have to be to hire a bike?
  unknown last_rider: |
    Who has reserved {x} for tomorrow?
  unknown ops lead: |
    Who hears appeals against fines?
  unknown docked at: |
    Where did the last ride on {x} begin?
    Where is lost property handed in?
  unknown day pass: |
    What did we pay for {x}?
  unknown svc_due: |
    When was {x} last washed?
  unknown ad_partner: |
    Which contractor installed {x}?
  unknown restock: |
    What time is {x} busiest?
