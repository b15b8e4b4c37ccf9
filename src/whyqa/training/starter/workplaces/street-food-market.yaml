tables:
  Stall:
    names: invented
    columns:
      Serves: {holds: [Tacos, Sushi, Falafel, Pizza, Crepes, Curry], called: [speciality, food]}
      Prop.: {holds: person, called: [proprietor, owner]}
      Cook: {holds: person, called: [chef]}
      Avg meal: {holds: money, range: [4, 22], called: [meal price]}
      Pitch fee/wk: {holds: money, range: [60, 500], called: [weekly rent, pitch fee]}
      Joined: {holds: date, called: [start date]}
      Lic. exp: {holds: date, called: [licence expiry]}
      Allergens: {holds: [Peanuts, Gluten, Milk, Egg, Sesame, Soy], several: true, called: [allergy warnings]}
      Card OK: {holds: yesno}
      Mkt: {holds: Market, called: [market, site]}
  Market:
    names: place
    columns:
      Mgr: {holds: person, called: [site manager, organiser]}
      Opens: {holds: time, called: [opening time]}
      Footfall/day: {holds: number, range: [300, 9000], called: [daily visitors]}
      Waste contr.: {holds: company, called: [refuse collector]}
      Power contr.: {holds: company, called: [electricity supplier]}
questions:
  ask Serves: |
    What can I get to eat at {x}?
    {x} is the place for ____.
  ask Prop.: |
    Whose business is {x}?
    {x} belongs to:
  ask Cook: |
    Who's on the stove at {x}?
    That was delicious! Who makes the food at {x}?
  ask Avg meal: |
    What'll lunch at {x} set me back?
    typical plate at {x}, how much
  ask Pitch fee/wk: |
    What does {x} pay us for the spot?
    Every Monday we bill {x}:
  ask Joined: |
    Since when has {x} traded with us?
    first day for {x}?
  ask Lic. exp: |
    When does {x}'s permit run out?
    {x} can legally trade until ____.
  ask Allergens: |
    What might someone react to at {x}?
  ask Mkt: |
    Where does {x} set up?
    Craving {x}. Where do I go?
  ask Mgr: |
    Who's in charge at {x}?
  ask Opens: |
    How early can I get into {x}?
  ask Footfall/day: |
    How many people pass through {x}?
  ask Waste contr.: |
    Who empties the bins at {x}?
  ask Power contr.: |
    Who keeps the lights on at {x}?
  ask ~Prop.: |
    Which business does {x} own?
  ask ~Cook: |
    Where can I taste {x}'s cooking?
  ask ~Serves: |
    Who does {x}?
    anywhere for {x}
  ask ~Mkt: |
    Name a trader at {x}.
  ask Mkt > Mgr: |
    organiser for the site {x} is on
    The person in charge where {x} pitches is ____.
    Who runs the site where {x} trades?
    {x} wants a better spot. Which organiser do they ask?
  ask Mkt > Opens: |
    The site with {x} lets the public in from:
    What time do the gates open where {x} is?
  ask Mkt > Waste contr.: |
    Who takes away {x}'s rubbish?
    {x}'s bin bags are collected by:
  ask Mkt > Power contr.: |
    {x}'s sockets are dead. Which firm do we call?
    Who does {x} get electricity from?
  ask Mkt > Footfall/day: |
    How big a crowd walks past {x} daily?
  ask ~Cook > Prop.: |
    Who does {x} cook for?
    {x}'s kitchen is owned by ____.
  ask ~Prop. > Cook: |
    Who has {x} hired to make the food?
  ask ~Prop. > Pitch fee/wk: |
    What rent does {x} pay?
  ask ~Prop. > Lic. exp: |
    By when must {x} renew their permit?
  ask ~Cook > Serves: |
    What dish does {x} turn out?
  ask ~Mgr > ~Mkt: |
    Which trader is on {x}'s patch?
  ask ~Cook > Mkt: |
    At which site is {x} cooking?
    {x} mans a stove at:
  ask ~Prop. > Joined: |
    When did {x}'s business start with us?
  ask ~Prop. > Avg meal: |
    What does {x} charge for a plate?
  ask ~Serves > Mkt: |
    Which site do I head to for {x}?
  ask ~Mgr > Waste contr.: |
    Who clears the rubbish from {x}'s site?
  not Allergens: |
    The food at {x} is free from:
    Which needn't worry me at {x}?
  not ~Mkt: |
    Who won't I see at {x}?
  not ~Prop.: |
    Which business isn't {x}'s?
  check Prop.: |
    Does {y} own {x}?
  check Serves: |
    Can I get {y} at {x}?
  check Card OK: |
    Can I tap to pay at {x}?
  check Cook: |
    Is {y} on the stove at {x}?
    Does {y} make the food for {x}?
  check-not Card OK: |
    Is {x} cash only?
  check Mkt > Mgr: |
    Is {x} on a site run by {y}?
  check-under Avg meal: |
    Will I get change from {n} at {x}?
  has Card OK: |
    No cash on me. Where can I eat?
  has Serves = Sushi: |
    Who does raw fish on rice?
  has Serves = Tacos: |
    Fancy Mexican. Which one?
  has Allergens = Milk: |
    Who uses dairy?
  lacks Allergens = Gluten: |
    Where's safe for a coeliac?
  lacks Card OK: |
    Where will I need notes and coins?
  least Avg meal: |
    cheapest lunch
    I'm skint. Where does a plate cost least?
  least Pitch fee/wk: |
    Who gets away with the lowest rent?
    cheapest spot to trade from belongs to:
  least Footfall/day: |
    Where are the crowds thinnest?
  most Avg meal: |
    Dearest place to eat:
  most Pitch fee/wk: |
    Who pays us the most?
  most Lic. exp: |
    Whose permit has longest left?
  most Opens: |
    Last site to get going:
  least Joined: |
    Longest-standing trader?
    Who's been here since before all the others?
  most Joined: |
    Who's the new kid on the block?
  least Lic. exp: |
    Whose permit is due for renewal first?
  most Footfall/day: |
    busiest site
  least Opens: |
    Which site gets going earliest?
  least Mkt > Footfall/day: |
    Which trader is stuck on the quietest site?
  at-most Avg meal: |
    Where can I eat for no more than {n}?
  under Lic. exp: |
    Whose permit lapses ahead of {n}?
  count ~Mkt: |
    How many vendors set up at {x}?
  over Joined: |
    Who came on board after {n}?
  at-least Footfall/day: |
    Which site pulls in {n} people or more?
  unknown Cook: |
    Who inspected {x}?
    Who washes up at {x}?
  unknown Avg meal: |
    How much is a coffee at {x}?
  unknown Pitch fee/wk: |
    What does {x} take in a week?
  unknown Lic. exp: |
    When does {x}'s insurance run out?
  unknown Opens: |
    What time does {x} shut?
  unknown Waste contr.: |
    Who provides security at {x}?
  unknown Footfall/day: |
    How many seats are there at {x}?
  unknown Mkt: |
    Where does {x} buy its meat?
