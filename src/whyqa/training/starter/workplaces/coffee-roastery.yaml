tables:
  Coffee:
    names: invented
    columns:
      Roast lvl: {holds: [Blonde, Light, Medium, Medium-dark, Extra dark], called: [roast level, roast]}
      Notes: {holds: [Chocolate, Lemon, Blueberry, Hazelnut, Jasmine, Caramel, Cinnamon], several: true, called: [tasting notes, flavours]}
      Roasted by: {holds: person, called: [roaster]}
      Cupped by: {holds: person, called: [taster, grader]}
      SCA pts: {holds: number, range: [72, 96], called: [cupping score, quality score]}
      On hand kg: {holds: number, range: [5, 900], called: [stock, quantity left]}
      RRP: {holds: money, range: [7, 42], called: [shelf price, retail price]}
      Green cost: {holds: money, range: [3, 28], called: [raw bean cost, buying price]}
      roast_dt: {holds: date, called: [roast date]}
      BBE: {holds: date, called: [best-before date, expiry]}
      Decaf: {holds: yesno}
      Grown at: {holds: Farm, called: [farm, estate, origin]}
  Farm:
    names: place
    columns:
      Producer: {holds: person, called: [grower, farmer]}
      Country: {holds: [Ethiopia, Colombia, Brazil, Kenya, Vietnam, Guatemala, Indonesia], called: [country, nation]}
      masl: {holds: number, range: [600, 2300], called: [altitude, elevation]}
      Organic: {holds: yesno}
      bought via: {holds: Importer, called: [importer, trader]}
  Importer:
    names: company
    columns:
      Rep: {holds: person, called: [sales rep, account contact]}
      Lead wks: {holds: number, range: [2, 20], called: [lead time, delivery time]}
      Min order: {holds: money, range: [300, 9000], called: [minimum order, minimum spend]}
questions:
  ask Roast lvl: |
    How dark is {x}?
  ask Notes: |
    What does {x} taste like?
    Drinkers of {x} should pick up a hint of:
  ask Roasted by: |
    Who roasted {x}?
    Who was on the drum for {x}?
  ask Cupped by: |
    Who did the tasting on {x}?
    Whose palate graded {x}?
  ask SCA pts: |
    What did {x} score?
    How highly is {x} rated?
  ask On hand kg: |
    How much {x} is left?
    A cafe wants a big order of {x}. What have we got in?
  ask RRP: |
    What does {x} sell for?
    How much is a bag of {x} in the shop?
  ask Green cost: |
    What do we pay for {x} unroasted?
  ask roast_dt: |
    When did {x} come out of the roaster?
  ask BBE: |
    When does {x} go out of date?
    {x} keeps until:
  ask Grown at: |
    Which estate does {x} come from?
  ask Producer: |
    Who farms {x}?
  ask Country: |
    Where in the world is {x}?
  ask masl: |
    How high up is {x}?
  ask bought via: |
    Who ships the harvest from {x} to us?
  ask Rep: |
    Who do we speak to at {x}?
  ask Lead wks: |
    How long does {x} take to deliver?
  ask Min order: |
    What's the least we can spend with {x}?
  ask ~Roasted by: |
    Which batch did {x} roast?
  ask ~Cupped by: |
    What did {x} taste-test?
  ask ~Notes: |
    A customer loves {x} flavours. What should I suggest?
  ask ~BBE: |
    What expires on {x}?
  ask ~Grown at: |
    What do we make from the {x} crop?
  ask ~Producer: |
    Which plantation is {x}'s?
  ask Grown at > Country: |
    What country is {x} from?
    The beans in {x} are native to which nation?
  ask Grown at > Producer: |
    Who grew {x}?
    We'd like the farmer's name on the {x} label. What is it?
  ask Grown at > masl: |
    At what elevation does {x} grow?
  ask Grown at > bought via: |
    Who imports the beans for {x}?
  ask bought via > Rep: |
    Who do I ring to reorder from {x}?
  ask bought via > Lead wks: |
    How many weeks does an order of {x} beans take to arrive?
  ask ~Producer > ~Grown at: |
    Which of our coffees did {x} grow?
  ask ~Producer > Country: |
    Which country does {x} farm in?
  ask ~Roasted by > SCA pts: |
    How did {x}'s roast score?
  ask ~Roasted by > Cupped by: |
    Who tasted the batch {x} roasted?
  ask ~Cupped by > Notes: |
    What flavours are in the coffee {x} graded?
  ask ~Rep > Min order: |
    What's the smallest order {x}'s company accepts?
  ask ~Grown at > RRP: |
    What do customers pay for the coffee from {x}?
  ask ~BBE > On hand kg: |
    How much is left of the one expiring {x}?
  ask ~Country > ~Grown at: |
    Got anything from {x} I could drink?
  ask Grown at > bought via > Rep: |
    We're nearly out of beans for {x}. Who's our person at the importer?
  ask Grown at > bought via > Lead wks: |
    How long would the trader need to get us more raw {x}?
  ask ~Roasted by > Grown at > Country: |
    Which country did the beans {x} roasted come from?
  ask ~Cupped by > Grown at > Producer: |
    Who grew the coffee that {x} tasted?
  ask ~Producer > ~Grown at > SCA pts: |
    What mark did {x}'s beans get on the cupping table?
  ask ~Rep > ~bought via > masl: |
    How high is the farm that {x}'s firm imports from?
  not Notes: |
    Which flavour won't you find in {x}?
    {x} tastes of all of these but:
  not ~Roasted by: |
    Which did {x} not roast?
  not ~Country: |
    Which estate is outside {x}?
  not ~bought via: |
    Which farm doesn't sell through {x}?
  lacks Decaf: |
    Which still has its caffeine?
  lacks Organic: |
    Which grower's estate lacks organic status?
  lacks Notes = Hazelnut: |
    Which one isn't nutty?
  check Decaf: |
    Is {x} caffeine-free?
  check Organic: |
    Is {x} farmed without synthetic chemicals?
  check Notes: |
    Will I taste {y} in {x}?
  check Cupped by: |
    Was it {y} who graded {x}?
  check Notes = Jasmine: |
    Is {x} floral?
  check Grown at > Country: |
    Does {x} come from {y}?
  check-not Roasted by: |
    True or false: {y} didn't roast {x}.
  check-not Decaf: |
    {x} isn't a decaf, is that so?
  check-over On hand kg: |
    Have we more than {n} kilos of {x}?
  check-under RRP: |
    Can I buy a bag of {x} for under {n}?
  has Decaf: |
    Which won't keep me awake?
  has Notes = Lemon: |
    Which is citrusy?
  has Notes = Chocolate: |
    I'm after something with cocoa in the flavour. Which?
  has Country = Brazil: |
    Which farm is in South America's largest nation?
  has Organic: |
    Which estate is certified pesticide-free?
  most SCA pts: |
    Which did best at tasting?
  least RRP: |
    What's the cheapest on the shelf?
  most Green cost: |
    Whose raw beans cost us most?
  most roast_dt: |
    Which is freshest?
  least BBE: |
    Which goes off first?
  least On hand kg: |
    What are we lowest on?
  most masl: |
    Which farm is furthest up the mountain?
  least Lead wks: |
    Who delivers fastest?
  most Grown at > masl: |
    Which coffee is the highest grown?
  at-least SCA pts: |
    Which scored {n} or better?
  under On hand kg: |
    Which has dropped below {n} kg?
  over Min order: |
    Who insists on orders above {n}?
  count ~bought via: |
    How many farms does {x} source for us?
  count-over RRP: |
    How many of our coffees retail above {n}?
  unknown On hand kg: |
    How much {x} did we sell last month?
  unknown SCA pts: |
    What temperature should {x} be brewed at?
  unknown roast_dt: |
    When was {x} picked?
  unknown Roasted by: |
    Who designed the bag for {x}?
    Who signs off new staff to use the roaster alone?
  unknown RRP: |
    How much do you have to spend for free postage?
  unknown Green cost: |
    What are pickers paid at {x}?
  unknown masl: |
    How much rain does {x} get?
  unknown Country: |
    Which country do we export the most {x} to?
  unknown bought via: |
    Who services the grinders?
  unknown Lead wks: |
    How long must a retained sample be kept?
