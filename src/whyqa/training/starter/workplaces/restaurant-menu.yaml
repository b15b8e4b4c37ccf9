tables:
  Dish:
    names: invented
    columns:
      Price: {holds: money, range: [6, 48], called: [menu price, price]}
      Plate cost: {holds: money, range: [1, 15], called: [food cost, ingredient cost]}
      Mins: {holds: number, range: [3, 45], called: [cooking time, ticket time]}
      kcal: {holds: number, range: [150, 1500], called: [calorie count, calories]}
      Base: {holds: [Beef, Lamb, Chicken, Salmon, Pork, Tofu], called: [main ingredient, protein]}
      Allergens: {holds: [Gluten, Dairy, Nuts, Egg, Shellfish, Mustard], several: true, called: [allergens]}
      Devised by: {holds: person, called: [creator, inventor]}
      Added: {holds: date, called: [launch date, menu debut]}
      Section: {holds: Station, called: [station, section]}
      Spicy: {holds: yesno}
  Station:
    names: code
    columns:
      CDP: {holds: person, called: [chef de partie, cook]}
      KP: {holds: person, called: [kitchen porter, pot washer]}
      Last orders: {holds: time, called: [cut-off time, last orders]}
questions:
  ask Price: |
    What do I ring the {x} up at?
    Table six wants to know how much the {x} is.
    we charge what for {x}
  ask Plate cost: |
    What's it cost us to put a {x} on the pass?
    Not the menu price. What do the ingredients for {x} come to?
  ask Mins: |
    How long on a {x}?
    Fire one {x} now and it's up in how many minutes?
    wait on the {x}?
  ask kcal: |
    How fattening's the {x}?
    Lady on four is counting calories. {x}?
  ask Base: |
    What's the {x} mainly made of?
    What protein's in the {x}, chef?
  ask Allergens: |
    Anything in the {x} that could set someone off?
    What do I have to warn them about with the {x}?
  ask Devised by: |
    Who came up with the {x}?
    Whose recipe is {x}?
    The {x} was dreamt up by:
  ask Added: |
    When did {x} go on?
    We've been serving {x} since when?
  ask Section: |
    Where in the kitchen does {x} come off?
    Ticket for {x} goes to:
  ask CDP: |
    Who's cooking on {x}?
    {x} is in the weeds. Who's the chef there?
  ask KP: |
    Who scrubs the pans for {x}?
    whos washing up on {x}
  ask Last orders: |
    When does {x} stop taking tickets?
    How late can I send an order to {x}?
  ask ~Devised by: |
    Which plate is {x}'s baby?
    What did {x} invent?
  ask ~Added: |
    What was new on the menu on {x}?
  ask ~CDP: |
    Where's chef {x} working tonight?
  ask ~KP: |
    Which section's pots does {x} do?
  ask ~Base: |
    Got a load of {x} to shift. What do I push?
  ask ~Price: |
    There's {x} on this bill with no item next to it. What did they have?
  ask ~Section: |
    Tell me something {x} sends out.
  ask Section > CDP: |
    The {x} came back cold. Who cooks it?
    Which chef do I chase for my {x}?
  ask Section > Last orders: |
    What's the latest I can put a {x} through?
  ask Section > KP: |
    Who's porter on the section doing {x}?
  ask ~CDP > KP: |
    Who washes up after {x}?
  ask ~KP > CDP: |
    Which cook does {x} scrub pans for?
  ask ~Devised by > Price: |
    What's {x}'s creation selling for?
  ask ~Devised by > Allergens: |
    That thing {x} came up with, what allergen's in it?
  ask ~CDP > Last orders: |
    When does chef {x} stop taking checks?
  ask ~Devised by > Section > CDP: |
    {x} wrote the recipe, but who has to cook it?
  not Allergens: |
    Which of these is the {x} free from?
    The {x} is safe for someone allergic only to:
  not ~Allergens: |
    She can't have {x}. What can she order?
  not ~Section: |
    Which of these isn't {x}'s problem?
  lacks Allergens = Gluten: |
    Coeliac on table two. What's OK?
  lacks Allergens = Dairy: |
    What's got no milk, butter or cream in it?
  lacks Spicy: |
    Something mild for the kid?
  check Allergens: |
    Quick, any {y} in the {x}?
  check-not Allergens: |
    I told them the {x} is free of {y}. Was I right?
  check Spicy: |
    Has the {x} got a kick to it?
  check Base = Salmon: |
    Is the {x} a fish dish?
  check Devised by: |
    Wasn't the {x} {y}'s idea?
  check Section > CDP: |
    {x} is down to chef {y} to cook, yes?
  check-under Mins: |
    Can you get a {x} out in under {n} minutes?
  check-over Price: |
    Is the {x} more than {n}?
  has Base = Tofu: |
    Which is the bean curd one?
  has Base = Pork: |
    Which one's pig?
  has Base = Chicken: |
    He fancies poultry. What do I suggest?
  has Allergens = Nuts: |
    Which could hurt someone who reacts to almonds and cashews?
  has Spicy: |
    What'll blow his head off?
  least Mins: |
    They've a train to catch. What's fastest?
  most Mins: |
    What holds the table up longest?
  most Price: |
    Dearest thing on the menu:
  least Price: |
    I'm skint. What's cheapest?
  least kcal: |
    Lightest option, calorie-wise?
  most Plate cost: |
    Which costs us most to make?
  least Added: |
    What's been on the menu longest?
  most Last orders: |
    Which section is last to shut down?
  at-most Price: |
    I've got {n} and not a penny more. What can I have?
  over kcal: |
    Which one's north of {n} calories?
  over Added: |
    What came on after {n}?
  count ~Section: |
    How many dishes is {x} juggling?
  count-under Price: |
    How many plates do we do for less than {n}?
  unknown Mins: |
    How many {x} have we got left?
    How many {x} did we sell Saturday?
  unknown kcal: |
    How many grams of salt in the {x}?
  unknown Price: |
    What did the {x} sell for last year?
  unknown Devised by: |
    Who sent the {x} back?
    Who photographed the {x} for the website?
  unknown Added: |
    When's the {x} coming off?
  unknown CDP: |
    Who's running food from {x} to the tables?
  unknown Last orders: |
    What time does {x} start prep?
  unknown ~Base: |
    What's your best seller?
    Which did the critic rave about?
    Which comes with chips?
