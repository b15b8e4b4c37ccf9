tables:
  Store:
    names: place
    columns:
      GM: {holds: person, called: [manager, general manager]}
      Deputy: {holds: person, called: [assistant manager, deputy]}
      Supplied by: {holds: Depot, called: [depot, distribution centre]}
      Setting: {holds: [Airport, Shopping mall, High street, Railway station, Retail park, Hospital, University campus], called: [setting, site type]}
      Sq ft: {holds: number, range: [600, 40000], called: [floor space, size]}
      FTE: {holds: number, range: [3, 140], called: [headcount, staffing]}
      Footfall/wk: {holds: number, range: [800, 60000], called: [weekly footfall, visitor count]}
      Wkly sales: {holds: money, range: [6000, 500000], called: [weekly takings, turnover]}
      Shrink: {holds: money, range: [100, 5000], called: [stock loss, shrinkage]}
      Est: {holds: date, called: [opening date, first trading day]}
      Counters: {holds: [Bakery, Pharmacy, Florist, Butcher, Optician, Fishmonger, Cafe], several: true, called: [counters, in-store departments]}
      24h: {holds: yesno}
  Depot:
    names: invented
    columns:
      Dispatcher: {holds: person, called: [dispatcher, transport planner]}
      Trucks leave: {holds: time, called: [departure time, dispatch time]}
      Haulier: {holds: company, called: [haulier, trucking company]}
questions:
  ask GM: |
    Who's the gaffer at {x}?
    Who has overall charge of the {x} shop?
    {x} store mgr
  ask Deputy: |
    Who's second in command at {x}?
    Who steps up at {x} when the boss is not in?
  ask Supplied by: |
    Where does {x} get its stock from?
    Deliveries to {x} come out of:
  ask Setting: |
    What sort of spot is {x} in?
    Describe the surroundings of {x}.
  ask Sq ft: |
    How large is the shop floor at {x}?
    square footage, {x}
  ask FTE: |
    How many work at {x}?
    Ordering name badges for {x}. How big's the team?
  ask Footfall/wk: |
    How many shoppers come through {x} in a week?
    How busy does {x} get, in visitors?
  ask Wkly sales: |
    What does {x} take in a week?
    How much goes through the tills at {x}?
  ask Shrink: |
    How much stock goes missing at {x}?
    Theft and wastage cost {x}:
  ask Est: |
    When did {x} first open its doors?
    {x} has traded since:
  ask Counters: |
    Which specialist section does {x} have?
  ask Dispatcher: |
    Who plans the runs out of {x}?
  ask Trucks leave: |
    When do the wagons roll from {x}?
    Loading at {x} has to finish for departure at:
  ask Haulier: |
    Whose lorries does {x} use?
  ask ~GM: |
    Which shop is {x} the boss of?
  ask ~Deputy: |
    Where's {x} the number two?
  ask ~Supplied by: |
    Name a shop on {x}'s delivery round.
  ask ~Counters: |
    Customer's after one with a {x}. Where do I send her?
  ask ~Est: |
    Which had its grand opening on {x}?
  ask ~Setting: |
    Which of ours is at a {x}?
  ask ~FTE: |
    Where do we employ {x} people?
  ask ~Haulier: |
    Which warehouse does {x} drive for?
  ask Supplied by > Dispatcher: |
    No delivery at {x} this morning. Who do I call at the warehouse?
  ask Supplied by > Trucks leave: |
    What time does the lorry for {x} set out?
  ask Supplied by > Haulier: |
    Which firm trucks goods to {x}?
    Name the carrier used by the depot serving {x}.
  ask ~GM > Deputy: |
    Who's {x}'s right hand?
  ask ~Deputy > GM: |
    Who does {x} deputise for?
  ask ~GM > Wkly sales: |
    What are takings like at {x}'s shop?
  ask ~GM > FTE: |
    How many staff are there where {x} is manager?
  ask ~Dispatcher > ~Supplied by: |
    Which shop relies on {x} to schedule its deliveries?
  ask ~GM > Supplied by > Haulier: |
    Which trucking company delivers to the place {x} runs?
  not Counters: |
    You won't find which of these at {x}?
  not ~Counters: |
    Which shop does without a {x}?
  not ~Supplied by: |
    Which gets nothing from {x}?
  lacks 24h: |
    Which closes overnight?
  lacks Counters = Pharmacy: |
    Where couldn't I fill a prescription?
  check 24h: |
    Is {x} open round the clock?
  check Counters: |
    {x} has its own {y}, hasn't it?
  check-not Counters: |
    There's no {y} at {x}. True or false?
  check Deputy: |
    Is {y} assistant manager at {x}?
  check Supplied by > Haulier: |
    Do {y} deliver to {x}?
  check Counters = Florist: |
    Can I get a bouquet made up at {x}?
  check-over Wkly sales: |
    Does {x} clear {n} a week?
  check-under Est: |
    Was {x} trading before {n}?
  has 24h: |
    Which one never shuts?
  has Counters = Bakery: |
    Where can I get a loaf fresh from the oven?
  has Counters = Optician: |
    Where do they test eyes?
  has Counters = Butcher: |
    Where will they cut me a steak?
  has Setting = Airport: |
    Which would I pass on the way to my flight?
  has Setting = University campus: |
    Which is right by the lecture halls?
  most Sq ft: |
    Which is physically the largest?
  least Footfall/wk: |
    Which sees the fewest shoppers?
  most Wkly sales: |
    Star performer on takings?
  most Shrink: |
    Where's stock loss worst?
  least Shrink: |
    Which is best at keeping stock loss down?
  least Est: |
    Which of these is the oldest shop?
  most Est: |
    Which opened most recently?
  least Supplied by > Trucks leave: |
    Whose delivery sets off earliest?
  under Wkly sales: |
    Shops taking less than {n} a week are under review. Which is?
  at-least Sq ft: |
    The new display needs a shop of {n} square feet or bigger.
  at-most FTE: |
    Which gets by on {n} staff or fewer?
  count ~Supplied by: |
    How many shops does {x} feed?
  count Counters: |
    How many specialist counters are there at {x}?
  unknown GM: |
    Who was employee of the month at {x}?
    Who's the landlord of {x}?
  unknown Wkly sales: |
    What's the wage bill at {x}?
    What did {x} take on Black Friday?
  unknown FTE: |
    How many checkouts does {x} have?
  unknown Est: |
    When does the lease on {x} end?
    When did the mystery shopper visit {x}?
  unknown Trucks leave: |
    What time do the lorries get back to {x}?
  unknown Haulier: |
    Which contractor built {x}?
  unknown ~Setting: |
    Which shop has the friendliest staff?
