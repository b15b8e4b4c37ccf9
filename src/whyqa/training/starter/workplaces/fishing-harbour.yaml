tables:
  Vessel:
    names: invented
    columns:
      PLN: {holds: code, called: [registration, port number]}
      Master: {holds: person, called: [skipper, master]}
      Owner: {holds: person, called: [owner]}
      Gear: {holds: [Trawl, Pots, Longline, Dredge, Gillnet], called: [gear, fishing method]}
      Hands: {holds: number, range: [2, 16], called: [crew size, crew]}
      Sails: {holds: time, called: [sailing time, departure time]}
      Dues paid: {holds: yesno}
  Landing:
    names: code
    columns:
      Boat: {holds: Vessel, called: [boat, vessel]}
      Species: {holds: [Cod, Mackerel, Crab, Scallops, Plaice, Squid, Prawns], called: [species, catch]}
      Kg: {holds: number, range: [30, 6000], called: [weight]}
      Fetched: {holds: money, range: [100, 25000], called: [sale price, value]}
      Buyer: {holds: company, called: [buyer, merchant]}
      Ashore: {holds: date, called: [landing date]}
      Ground: {holds: place, called: [fishing ground, catch area]}
      Iced: {holds: yesno}
questions:
  ask PLN: |
    What number's painted on the bow of {x}?
    Coastguard want the reg for {x}.
  ask Master: |
    Who's in the wheelhouse on {x}?
    who skippers {x}
  ask Owner: |
    Who does {x} belong to?
    Never mind who drives her, whose boat is {x}?
  ask Gear: |
    What does {x} fish with?
    How's {x} rigged?
  ask Hands: |
    How many aboard {x}?
    {x} carries a crew of:
  ask Sails: |
    When's {x} away?
    I don't want to miss her. What time does {x} cast off?
  ask Boat: |
    Who brought {x} in, which boat?
    {x} came off what?
  ask Species: |
    What's in the boxes marked {x}?
    What sort of catch is {x}?
  ask Kg: |
    What did {x} weigh in at?
    kilos on {x}
  ask Fetched: |
    What did {x} make at auction?
    How much did {x} go for?
  ask Buyer: |
    Who had {x}?
    {x} is sold. Whose lorry does it go on?
  ask Ashore: |
    When did {x} hit the quay?
    What day was {x} unloaded?
  ask Ground: |
    Where was {x} caught?
    Which waters is {x} out of?
  ask ~PLN: |
    {x} is blocking the slip. What's she called?
  ask ~Master: |
    What's {x} skipper of?
  ask ~Owner: |
    Which one belongs to {x}?
  ask ~Sails: |
    Who's that going out at {x}, which boat?
  ask ~Buyer: |
    Which lot did {x} buy?
  ask ~Ashore: |
    What was put ashore on {x}?
  ask ~Ground: |
    Which haul came from {x}?
  ask ~Boat: |
    Give me a ticket number for something {x} landed.
  ask Boat > Master: |
    Undersize fish in {x}. Who was skipper?
  ask Boat > Owner: |
    Cheque for {x} goes to the boat's owner. Who's that?
  ask Boat > Gear: |
    How was {x} caught?
  ask Boat > PLN: |
    Reg of the boat that landed {x}?
  ask ~Master > Hands: |
    How many crew has skipper {x} got?
  ask ~Owner > Master: |
    Who takes {x}'s boat to sea?
  ask ~Master > Owner: |
    Whose boat does {x} skipper?
  ask ~Buyer > Species: |
    What kind of seafood did {x} take?
  ask ~PLN > Sails: |
    what time does {x} leave
  ask ~Buyer > Boat > Master: |
    Which skipper caught what {x} bought?
  ask ~Ground > Boat > Owner: |
    Who owns the boat that was fishing {x}?
  not ~Boat: |
    Which of these didn't come off {x}?
  not ~Species: |
    Which lot's anything but {x}?
  not ~Gear: |
    Which boat doesn't work {x} gear?
  lacks Dues paid: |
    Who's behind on harbour fees?
    Which boat hasn't coughed up?
  lacks Iced: |
    Which lot's sat there warm with nothing chilling it?
  check Master: |
    {y} still skippering {x}?
  check Dues paid: |
    Is {x} square with the harbour office?
  check-not Dues paid: |
    Does {x} still owe her fees?
  check Iced: |
    Was {x} packed on ice?
  check Boat > Owner: |
    {x} came off a boat {y} owns, aye?
  check-not Buyer: |
    {x} went to someone other than {y}. True or false?
  check Species = Plaice: |
    Is {x} flatfish?
  check-over Kg: |
    Did {x} top {n} kilos?
  has Species = Crab: |
    Which lot's got claws and walks sideways?
  has Species = Squid: |
    Chef wants calamari. Which lot?
  has Gear = Pots: |
    Which boat works creels?
  has Gear = Longline: |
    Which fishes with miles of baited hooks?
  has Dues paid: |
    Which boat's settled up?
  most Kg: |
    Heaviest haul?
  least Fetched: |
    Which lot made the poorest money?
  most Fetched: |
    What sold for most?
  most Ashore: |
    Which was landed most recently?
  least Ashore: |
    Which has been off the boat longest?
  least Sails: |
    Who's first out past the breakwater?
  least Hands: |
    Which boat's shortest-handed?
  most Boat > Hands: |
    Which lot came off the boat with the biggest crew?
  over Fetched: |
    Which made better than {n}?
  at-most Kg: |
    Van takes {n} kilos at most. Which lot will go in?
  over Hands: |
    Which carries more than {n} crew?
  count ~Boat: |
    How many landings has {x} made?
  count-over Kg: |
    How many lots were above {n} kilos?
  unknown Master: |
    Who's the engineer on {x}?
    Who cooks aboard {x}?
  unknown Owner: |
    Who had {x} before the present owner?
  unknown Sails: |
    What time's {x} back in?
  unknown Hands: |
    How many knots does {x} do?
  unknown PLN: |
    What's the radio call sign of {x}?
  unknown Kg: |
    How deep was {x} caught?
    How much was thrown back from {x}?
  unknown Fetched: |
    What did the fuel cost for trip {x}?
  unknown Buyer: |
    Who was underbidder on {x}?
  unknown Ground: |
    Where's {x} being trucked to?
  unknown ~Gear: |
    Which boat's the oldest?
