tables:
  Property:
    names: place
    columns:
      Vendor: {holds: person, called: [seller, owner]}
      Neg: {holds: Negotiator, called: [negotiator, agent]}
      Style: {holds: [Bungalow, Flat, Terrace, Semi, Detached, Barn conversion, Houseboat], called: [property type, kind of home]}
      Beds: {holds: number, range: [1, 7], called: [bedrooms]}
      Viewings: {holds: number, range: [0, 45], called: [viewings, visits]}
      Asking: {holds: money, range: [90000, 1500000], called: [asking price, list price]}
      Best offer: {holds: money, range: [80000, 1400000], called: [top bid, highest offer]}
      Listed: {holds: date, called: [listing date]}
      Open house: {holds: date, called: [open day]}
      Conveyancer: {holds: company, called: [solicitors, law firm]}
      Selling pts: {holds: [Garage, Garden, Sea view, Log burner, Cellar, Solar panels], several: true, called: [features, selling points]}
      Chain-free: {holds: yesno}
  Negotiator:
    names: person
    columns:
      Branch: {holds: Office, called: [branch, office]}
      Sales YTD: {holds: number, range: [0, 80], called: [homes sold this year, sales tally]}
      Comm. earned: {holds: money, range: [500, 60000], called: [commission]}
      Qualified: {holds: yesno}
  Office:
    names: invented
    columns:
      Run by: {holds: person, called: [branch manager, boss]}
      Opens: {holds: time, called: [opening time]}
      Town: {holds: place, called: [town, location]}
questions:
  ask Vendor: |
    Who's selling {x}?
    Whose house is {x}?
  ask Neg: |
    Which of our agents handles {x}?
    Who do I ring to look round {x}?
  ask Style: |
    What sort of home is {x}?
  ask Beds: |
    How many bedrooms has {x} got?
  ask Viewings: |
    How many times has {x} been shown?
    How many people have been round {x}?
  ask Asking: |
    What's {x} on at?
    How much do they want for {x}?
  ask Best offer: |
    What's the most anyone has bid for {x}?
  ask Listed: |
    When did {x} go on the market?
    {x} has been for sale since:
  ask Open house: |
    Which day can people just drop in to see {x}?
  ask Conveyancer: |
    Who's doing the legal work on {x}?
  ask Selling pts: |
    What should I talk up when showing {x}?
  ask Branch: |
    Which office does {x} work from?
  ask Sales YTD: |
    How many homes has {x} shifted this year?
  ask Comm. earned: |
    What has {x} made in commission?
  ask Run by: |
    Who's the boss at {x}?
  ask Opens: |
    How early can I call in at {x}?
  ask Town: |
    Whereabouts is the {x} office?
  ask ~Vendor: |
    What is {x} selling?
    Which address belongs to {x}?
  ask ~Neg: |
    Name a home on {x}'s books.
  ask ~Listed: |
    What came on the market on {x}?
  ask ~Open house: |
    Which home throws its doors open on {x}?
  ask ~Conveyancer: |
    Which sale is {x} acting on?
  ask ~Asking: |
    Which one is advertised at {x}?
  ask ~Style: |
    I'm after a {x}. What have you got?
  ask ~Branch: |
    Who works at {x}?
  ask ~Run by: |
    Which branch does {x} manage?
  ask Neg > Branch: |
    Which office is marketing {x}?
  ask Neg > Sales YTD: |
    How many sales has the agent for {x} made this year?
  ask Neg > Comm. earned: |
    How much commission has whoever handles {x} taken home?
  ask ~Vendor > Asking: |
    How much does {x} want for their place?
  ask ~Vendor > Best offer: |
    What's the most {x} has been offered?
  ask ~Vendor > Neg: |
    Who's selling the house for {x}?
    {x} wants an update on their sale. Which agent should call back?
  ask ~Vendor > Conveyancer: |
    Which solicitors is {x} using?
  ask ~Vendor > Listed: |
    When did {x} put their home up for sale?
  ask ~Vendor > Viewings: |
    How many buyers have looked round {x}'s home?
  ask ~Neg > Vendor: |
    Which seller does {x} act for?
  ask ~Neg > Open house: |
    When is the open day at {x}'s listing?
  ask ~Conveyancer > Vendor: |
    Which homeowner has instructed {x}?
  ask ~Open house > Neg: |
    Whose listing has its open day on {x}?
  ask Branch > Run by: |
    Who's {x}'s branch manager?
  ask Branch > Town: |
    Which town does {x} work in?
  ask Branch > Opens: |
    When does {x}'s office open its doors?
  ask ~Branch > ~Neg: |
    Which home is being sold through {x}?
  ask Neg > Branch > Run by: |
    I want to complain about the agent for {x}. Who manages their office?
  ask Neg > Branch > Opens: |
    What time does the branch marketing {x} open?
  ask Neg > Branch > Town: |
    In which town is the office that's handling {x}?
  ask ~Vendor > Neg > Branch: |
    Which branch is {x} selling through?
  ask ~Run by > ~Branch > ~Neg: |
    Name a property handled by someone in the office {x} runs.
  ask ~Branch > ~Neg > Vendor: |
    Who is selling their home with an agent from {x}?
  not Selling pts: |
    What doesn't {x} have?
    Which of these has no place in the brochure for {x}?
  not ~Neg: |
    Which isn't one of {x}'s listings?
  not ~Branch: |
    Who doesn't work at {x}?
  not ~Style: |
    Which of these is not a {x}?
  lacks Chain-free: |
    Which sale depends on the owners buying somewhere else?
  lacks Qualified: |
    Who has yet to pass their exams?
  lacks Selling pts = Garden: |
    Which home has no lawn or flower beds?
  check Vendor: |
    Is {y} the owner of {x}?
  check Neg: |
    Am I right that {y} is marketing {x}?
  check Selling pts: |
    Does {x} come with {y}?
  check Chain-free: |
    Is {x} being sold with no onward purchase?
  check Style = Bungalow: |
    Is {x} a single-storey house?
  check Qualified: |
    Has {x} got their professional certificate?
  check-not Conveyancer: |
    True or false: {y} isn't doing the legals for {x}.
  check Neg > Branch: |
    Is {x} on with the {y} office?
  check-over Best offer: |
    Has anyone bid more than {n} for {x}?
  check-under Asking: |
    Is {x} priced below {n}?
  check-over Viewings: |
    Has {x} been shown more than {n} times?
  has Chain-free: |
    Which has no chain?
  has Style = Houseboat: |
    Which home floats?
  has Style = Barn conversion: |
    Which used to be a farm building?
  has Selling pts = Solar panels: |
    Which house makes its own electricity?
  has Selling pts = Sea view: |
    From which can you watch the waves?
  most Asking: |
    Which is the dearest?
  least Asking: |
    What's the cheapest on the market?
  most Best offer: |
    Which has drawn the biggest bid?
  least Listed: |
    Which has been for sale longest?
  most Listed: |
    Which is our latest instruction?
  least Viewings: |
    Which have the fewest people been to see?
  least Open house: |
    Which open day comes first?
  most Sales YTD: |
    Who has closed the most deals this year?
  most Comm. earned: |
    Whose commission is fattest?
  at-least Beds: |
    We need {n} bedrooms minimum. Which would suit?
  at-most Asking: |
    My ceiling is {n}. Which can I afford?
  over Sales YTD: |
    Who's sold more than {n} homes?
  under Opens: |
    Which branch is open before {n}?
  count ~Neg: |
    How many listings does {x} have?
  count-under Asking: |
    How many homes are on for less than {n}?
  unknown Vendor: |
    Who made the top bid on {x}?
    Who lives next door to {x}?
  unknown Asking: |
    What did {x} sell for last time?
    How much is the council tax on {x}?
  unknown Beds: |
    How many bathrooms are there at {x}?
  unknown Listed: |
    When was {x} built?
  unknown Conveyancer: |
    Who holds the mortgage on {x}?
  unknown Run by: |
    Who must suspected money laundering be reported to?
  unknown Viewings: |
    Within how many hours must an offer be passed to the seller?
  unknown Opens: |
    When does {x} shut for the night?
  unknown Comm. earned: |
    What's the largest gift an agent may accept?
