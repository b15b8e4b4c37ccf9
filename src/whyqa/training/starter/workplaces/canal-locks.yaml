tables:
  Lock:
    names: place
    columns:
      Lockie: {holds: person, called: [lock keeper, attendant]}
      Surveyed by: {holds: person, called: [surveyor, inspecting engineer]}
      Rise in: {holds: number, range: [12, 230], called: [rise, drop, change in level]}
      Max beam cm: {holds: number, range: [208, 640], called: [width limit, widest boat]}
      Passages/yr: {holds: number, range: [200, 11000], called: [traffic, yearly boat count]}
      Regated: {holds: date, called: [gate replacement date, date of new gates]}
      Next stoppage: {holds: date, called: [next closure, planned shutdown]}
      Last entry: {holds: time, called: [last entry, cut-off time]}
      Repair est: {holds: money, range: [2000, 400000], called: [repair estimate, cost of works]}
      Powered: {holds: yesno}
      Facilities: {holds: [Water point, Pump-out, Toilets, Bins, Pub, Slipway, Showers], several: true, called: [amenities, services]}
      Waterway: {holds: Canal, called: [canal, navigation]}
  Canal:
    names: invented
    columns:
      Run by: {holds: company, called: [navigation authority, operator]}
      Dredger: {holds: company, called: [dredging contractor, silt clearer]}
      Miles: {holds: number, range: [4, 130], called: [length, distance end to end]}
      Day licence: {holds: money, range: [5, 60], called: [daily permit price, toll]}
      Fed from: {holds: place, called: [reservoir, water source]}
questions:
  ask Lockie: |
    Who works the gates at {x}?
    Who'll see us through {x}?
  ask Surveyed by: |
    Which engineer examined {x}?
    Who assessed the state of the brickwork at {x}?
  ask Rise in: |
    How far does {x} lift a boat?
    What's the drop at {x}?
  ask Max beam cm: |
    How wide a boat will {x} take?
  ask Passages/yr: |
    How busy is {x} over a year?
    How many craft use {x} annually?
  ask Regated: |
    When did {x} get its new gates?
  ask Next stoppage: |
    When is {x} closing for works?
    We're planning a winter cruise. On what date will {x} be shut?
  ask Last entry: |
    How late can we go through {x}?
  ask Repair est: |
    What will it cost to mend {x}?
  ask Facilities: |
    What is there for boaters at {x}?
    If you tie up at {x} you'll find:
  ask Waterway: |
    Which canal is {x} on?
    {x} lies along which cut?
  ask Run by: |
    Who manages {x}?
  ask Dredger: |
    Who clears the silt out of {x}?
  ask Miles: |
    How long is {x}?
  ask Day licence: |
    How much for a day's boating on {x}?
  ask Fed from: |
    Where does {x} get its water?
  ask ~Lockie: |
    Where is {x} stationed?
    Which lock does {x} keep?
  ask ~Surveyed by: |
    Which chamber did {x} inspect?
  ask ~Next stoppage: |
    What shuts on {x}?
  ask ~Waterway: |
    Name a lock you'd pass on {x}.
  ask ~Facilities: |
    Where can we stop for the {x}?
  ask ~Fed from: |
    Which canal does {x} top up?
  ask ~Run by: |
    Which navigation is {x} responsible for?
  ask Waterway > Run by: |
    Which authority controls the stretch {x} is on?
    A paddle's broken at {x}. Which body runs that canal?
  ask Waterway > Fed from: |
    Which reservoir supplies the water passing through {x}?
  ask Waterway > Day licence: |
    What's a day permit for the canal through {x}?
  ask Waterway > Miles: |
    How far does the cut containing {x} stretch?
  ask Waterway > Dredger: |
    We ran aground just below {x}. Who digs out that channel?
  ask ~Lockie > Waterway: |
    Which canal does {x} work on?
  ask ~Lockie > Last entry: |
    When does {x} let the final boat in?
  ask ~Lockie > Passages/yr: |
    How many boats does {x} see through in a year?
  ask ~Lockie > Surveyed by: |
    Who inspected the lock {x} looks after?
  ask ~Surveyed by > Repair est: |
    What's the price of the work needed where {x} did the survey?
  ask ~Surveyed by > Regated: |
    When were the gates renewed at the lock {x} examined?
  ask ~Next stoppage > Waterway: |
    Which route will be blocked on {x}?
  ask ~Waterway > Lockie: |
    Name a keeper on {x}.
  ask ~Run by > Day licence: |
    What does {x} charge boaters per day?
  ask ~Run by > Dredger: |
    Who does the dredging for {x}?
  ask ~Fed from > ~Waterway: |
    Which lock depends on water from {x}?
  ask ~Lockie > Waterway > Run by: |
    Who operates the canal where {x} is keeper?
  ask ~Lockie > Waterway > Fed from: |
    Where does the water for {x}'s lock come from?
  ask ~Surveyed by > Waterway > Miles: |
    How long is the canal on which {x} did an inspection?
  ask ~Next stoppage > Waterway > Run by: |
    Which authority has a closure on {x}?
  ask ~Run by > ~Waterway > Lockie: |
    Who minds a lock on {x}'s network?
  ask ~Dredger > ~Waterway > Next stoppage: |
    When is there a shutdown on the cut that {x} dredges?
  not Facilities: |
    What won't we find at {x}?
    {x} offers all of these except:
  not ~Waterway: |
    Which lock is not on {x}?
    Cruising the whole of {x}, which of these would you never meet?
  not ~Facilities: |
    Which stop has no {x}?
  lacks Powered: |
    Which has to be wound by hand?
    Where will I need my windlass?
  lacks Facilities = Bins: |
    Where can't we leave our rubbish?
  check Lockie: |
    Is {y} the attendant at {x}?
  check Waterway: |
    Would I pass {x} going along {y}?
  check Powered: |
    Does {x} work at the push of a button?
  check Facilities = Pub: |
    Can we get a pint at {x}?
  check Fed from: |
    Does {x} draw its supply from {y}?
  check Waterway > Run by: |
    Does {x} come under {y}?
  check-not Powered: |
    True or false: {x} isn't mechanised.
  check-not Facilities: |
    {x} has no {y}, correct?
  check-over Max beam cm: |
    Will {x} take a boat wider than {n} cm?
  check-under Miles: |
    Is {x} shorter than {n} miles?
  has Powered: |
    Which one is electrically operated?
  has Facilities = Water point: |
    Where can we fill the tank?
  has Facilities = Slipway: |
    Where could I launch from a trailer?
  has Facilities = Toilets: |
    Which has a loo?
  has Facilities = Pump-out: |
    Where do we empty the sewage tank?
  most Rise in: |
    Which lock is the deepest?
  least Max beam cm: |
    Which is the tightest squeeze?
  least Passages/yr: |
    Which is the quietest?
  most Regated: |
    Which has the newest gates?
  least Next stoppage: |
    Which is first to close for maintenance?
  most Last entry: |
    Which lets boats in latest?
  most Repair est: |
    Which needs most spending on it?
  most Miles: |
    The longest of these canals is:
  over Passages/yr: |
    Which handles more than {n} boats a year?
  under Rise in: |
    Where does the level change by less than {n} inches?
  at-least Max beam cm: |
    My barge is {n} cm across. Which will it fit?
  at-most Day licence: |
    Where can I cruise for no more than {n} a day?
  count ~Waterway: |
    How many locks are there on {x}?
  count-over Repair est: |
    How many need works costing above {n}?
  unknown Lockie: |
    Who lives in the cottage beside {x}?
  unknown Surveyed by: |
    Who originally designed {x}?
  unknown Rise in: |
    How many minutes does {x} take to fill?
  unknown Miles: |
    What's the speed limit past moored boats?
    How many bridges cross {x}?
  unknown Regated: |
    When did {x} last flood?
  unknown Last entry: |
    After what hour must generators be switched off?
  unknown Day licence: |
    What's the penalty for overstaying a mooring?
    How much is a fishing ticket on {x}?
  unknown Dredger: |
    Who mows the towpath along {x}?
