tables:
  Parcel:
    names: code
    columns:
      Shipper: {holds: person, called: [sender]}
      Cnee: {holds: person, called: [recipient, addressee]}
      Orig: {holds: place, called: [origin, pickup point]}
      Dest: {holds: place, called: [destination, drop-off point]}
      PU date: {holds: date, called: [collection date]}
      ETA: {holds: date, called: [delivery date, arrival date]}
      Decl value: {holds: money, range: [10, 4000], called: [worth, declared value]}
      Postage: {holds: money, range: [4, 140], called: [shipping charge, carriage]}
      Wt (g): {holds: number, range: [80, 28000], called: [weight]}
      Labels: {holds: [Fragile, Perishable, Flammable, This way up, Keep dry, Urgent], several: true, called: [stickers, markings]}
      Sig req: {holds: yesno}
      Rte: {holds: Round, called: [round, route]}
  Round:
    names: invented
    columns:
      Drv: {holds: person, called: [driver, courier]}
      Dep: {holds: time, called: [departure time]}
      Stops: {holds: number, range: [20, 180], called: [drops, calls]}
questions:
  ask Shipper: |
    who sent {x}
    Who's {x} from?
    {x} was posted by:
  ask Cnee: |
    Who's expecting {x}?
    Who's {x} for?
    Hand {x} to ____
  ask Orig: |
    Where did {x} set off from?
    where'd we collect {x}
  ask Dest: |
    Where do I drop {x}?
    Where's {x} headed?
    {x} is bound for:
  ask PU date: |
    {x} came into our hands on:
    When did we collect {x}?
  ask ETA: |
    {x} should turn up on ____
    When will {x} get there?
    Customer's chasing {x}, what day do I tell them?
  ask Decl value: |
    How much did they say the goods in {x} were worth?
    What are the contents of {x} worth?
  ask Postage: |
    carriage on {x}
    What did it cost to send {x}?
  ask Wt (g): |
    How heavy's {x}?
  ask Labels: |
    What warning is stuck on {x}?
  ask Rte: |
    Which run is {x} on?
  ask Drv: |
    Who's behind the wheel on {x}?
  ask Dep: |
    When does {x} pull out?
  ask ~Shipper: |
    What did {x} post?
  ask ~Cnee: |
    What's {x} waiting for?
  ask ~Dest: |
    Anything going to {x}?
  ask ~Orig: |
    What came out of {x}?
  ask Rte > Drv: |
    Who's bringing {x}?
    {x} is in whose van?
  ask Rte > Dep: |
    What time does the van with {x} leave?
  ask Rte > Stops: |
    How many drops has the van carrying {x} got?
  ask ~Shipper > Cnee: |
    Who did {x} send something to?
  ask ~Cnee > Shipper: |
    Who sent something to {x}?
  ask ~Cnee > ETA: |
    When should {x} expect their package?
  ask ~Shipper > Postage: |
    What did {x} pay us to send it?
  ask ~Orig > Dest: |
    The box collected at {x} ends up where?
  ask ~Drv > ~Rte: |
    What's in the back of {x}'s van?
  ask ~Drv > Dep: |
    What time does {x} hit the road?
  ask ~Cnee > Rte > Drv: |
    Who'll be knocking on {x}'s door?
  not Labels: |
    Which sticker is missing from {x}?
  not ~Rte: |
    Which shouldn't be loaded for {x}?
  check Cnee: |
    Is {x} meant for {y}?
  check Orig: |
    Did {x} start out at {y}?
  check Sig req: |
    Does someone have to sign for {x}?
  check Rte > Drv: |
    {y} is delivering {x}, yeah?
  check-not Shipper: |
    {x} didn't come from {y}. True?
  check-under Wt (g): |
    Is {x} lighter than {n} grams?
  has Labels = Fragile: |
    Which might break?
  has Labels = Perishable: |
    Which will go off if it sits around?
  has Sig req: |
    Which has to be signed for?
  lacks Sig req: |
    Which can be left with nobody signing?
  most Decl value: |
    Most precious box?
  least Postage: |
    Which was cheapest to send?
  most Wt (g): |
    the heaviest one:
  least ETA: |
    Which should land first?
  most PU date: |
    Which did we collect most recently?
  least Dep: |
    First run out of the gate?
  most Stops: |
    Which run is busiest?
  most Rte > Dep: |
    Which box leaves latest in the day?
  over Decl value: |
    Which is worth upwards of {n}?
  at-most Wt (g): |
    The bike takes {n} grams max. What can go?
  count ~Rte: |
    How many boxes go out on {x}?
  unknown Shipper: |
    Who packed {x}?
  unknown Cnee: |
    Which neighbour took {x} in?
  unknown Postage: |
    How much customs duty is owed on {x}?
  unknown Wt (g): |
    How long is the box for {x}?
  unknown Dest: |
    Where was {x} last scanned?
  unknown PU date: |
    When was the label for {x} printed?
  unknown Dep: |
    What time does {x} get back?
  unknown Stops: |
    How many miles is {x}?
  unknown Drv: |
    Who loads the van for {x}?
  ask Stops: |
    How many doors on {x}?
  ask ~ETA: |
    What's landing on {x}?
  ask ~PU date: |
    What did we collect on {x}?
  ask ~Drv: |
    Which run does {x} do?
  ask ~Rte: |
    Name a box going out on {x}.
  ask ~Dest > Orig: |
    Where did the box bound for {x} start?
  ask ~Cnee > Decl value: |
    What's the package addressed to {x} worth?
  ask ~Shipper > Dest: |
    Where's the thing {x} posted going?
  ask ~ETA > Cnee: |
    Who gets a delivery on {x}?
  ask ~Drv > Stops: |
    How many calls does {x} make?
  ask ~Shipper > Rte > Drv: |
    Who's delivering what {x} posted?
  not ~Shipper: |
    Which wasn't posted by {x}?
  check Dest: |
    {x} is going to {y}, right?
  check Labels = Fragile: |
    Is {x} breakable?
  has Labels = Flammable: |
    Which could catch fire?
  least Wt (g): |
    Lightest?
  most Postage: |
    Which cost most to send?
  least PU date: |
    Which did we pick up longest ago?
  most ETA: |
    The last to arrive will be ____
  under ETA: |
    Which gets there before {n}?
  at-least Stops: |
    Which run has {n} drops or more?
