tables:
  Cheese:
    names: invented
    columns:
      Style: {holds: [Blue, Cheddar, Brie, Smoked, Washed rind, Fresh curd], called: [style, type]}
      Made by: {holds: person, called: [cheesemaker, maker]}
      Grader: {holds: person, called: [grader, taster]}
      Aged wks: {holds: number, range: [1, 100], called: [maturing time, ripening period]}
      Wheel kg: {holds: number, range: [1, 38], called: [wheel weight, size]}
      Trade /kg: {holds: money, range: [7, 24], called: [wholesale price, trade price]}
      RRP /kg: {holds: money, range: [25, 60], called: [retail price, shop price]}
      Launched: {holds: date, called: [launch date, debut]}
      next_make: {holds: date, called: [next production day, next batch date]}
      Raw milk: {holds: yesno}
      Pairs with: {holds: [Port, Cider, Figs, Honey, Walnuts, Oatcakes, Chutney], several: true, called: [pairings, accompaniments]}
      Milk from: {holds: Farm, called: [supplying farm, milk source]}
  Farm:
    names: place
    columns:
      Farmer: {holds: person, called: [farmer, owner]}
      Herd: {holds: [Jersey cows, Friesian cows, Goats, Sheep, Buffalo], called: [livestock, milking animals]}
      Head: {holds: number, range: [25, 600], called: [herd size, number of animals]}
      Tanker at: {holds: time, called: [collection time, pickup]}
      Haulier: {holds: company, called: [haulier, tanker firm]}
questions:
  ask Style: |
    What sort of cheese is {x}?
    On the counter, {x} is classed as:
  ask Made by: |
    Who makes {x}?
    Who's at the vat for {x}?
  ask Grader: |
    Who tastes {x} before it's released?
    Who judges the quality of {x}?
  ask Aged wks: |
    How long is {x} left to ripen?
    How many weeks does {x} spend in the cave?
  ask Wheel kg: |
    How heavy is a whole {x}?
  ask Trade /kg: |
    I run a deli. What would you charge me wholesale for {x}?
  ask RRP /kg: |
    What do shoppers pay for a kilo of {x}?
    What's {x} in the shops?
  ask Launched: |
    When did {x} first go on sale?
  ask next_make: |
    When are we doing another batch of {x}?
  ask Pairs with: |
    What goes well with {x}?
    What should I serve alongside {x}?
  ask Milk from: |
    Which farm is behind {x}?
    Where does the milk for {x} come from?
  ask Farmer: |
    Who runs {x}?
  ask Herd: |
    What do they milk at {x}?
  ask Head: |
    How many animals does {x} keep?
  ask Tanker at: |
    What time is the pickup from {x}?
  ask Haulier: |
    Who fetches the milk from {x}?
  ask ~Made by: |
    Which cheese is {x}'s handiwork?
    What does {x} produce?
  ask ~Grader: |
    Which one does {x} score?
  ask ~Pairs with: |
    I've been given some {x}. What would suit it?
  ask ~next_make: |
    What's going in the vat on {x}?
  ask ~Milk from: |
    What do we turn {x}'s milk into?
  ask ~Farmer: |
    Where does {x} farm?
  ask ~Herd: |
    Which supplier keeps {x}?
  ask Milk from > Herd: |
    Which animal does {x} come from?
    What kind of livestock gives the milk for {x}?
  ask Milk from > Farmer: |
    Whose animals do we have to thank for {x}?
  ask Milk from > Head: |
    How big is the herd behind {x}?
  ask Milk from > Tanker at: |
    At what hour is the milk for {x} collected?
  ask Milk from > Haulier: |
    The milk for {x} hasn't arrived. Which transport firm do I ring?
  ask ~Made by > Style: |
    What type of cheese does {x} make?
  ask ~Made by > Grader: |
    Who assesses {x}'s work?
  ask ~Made by > next_make: |
    When is {x} next at the vat?
  ask ~Made by > Milk from: |
    Which farm supplies {x}?
  ask ~Grader > Aged wks: |
    How mature is the cheese {x} tastes?
  ask ~Launched > RRP /kg: |
    What does the one we brought out on {x} retail at?
  ask ~Milk from > Made by: |
    Who works with the milk from {x}?
  ask ~Farmer > ~Milk from: |
    Which cheese starts life in {x}'s parlour?
  ask ~Farmer > Herd: |
    What animals does {x} rear?
  ask ~Farmer > Tanker at: |
    When must {x} have the milk ready for the lorry?
  ask ~Herd > ~Milk from: |
    Have you anything made from the milk of {x}? Which?
  ask ~Made by > Milk from > Farmer: |
    Which farmer does {x} rely on for milk?
  ask ~Made by > Milk from > Haulier: |
    Who trucks in the milk that {x} makes into cheese?
  ask ~Grader > Milk from > Herd: |
    From which animals comes the cheese {x} grades?
  ask ~next_make > Milk from > Farmer: |
    Whose milk do we need for the batch on {x}?
  ask ~Farmer > ~Milk from > Trade /kg: |
    What's the wholesale rate for the cheese from {x}'s herd?
  ask ~Farmer > ~Milk from > Pairs with: |
    What would you eat with the cheese from {x}'s farm?
  not Pairs with: |
    Which isn't recommended with {x}?
    {x} is good with everything here but:
  not ~Milk from: |
    Which uses no milk from {x}?
  not ~Style: |
    Which of these is not a {x} cheese?
  not ~Pairs with: |
    Which wouldn't you put out with {x}?
  lacks Raw milk: |
    Which is pasteurised?
    My doctor says heat-treated milk only. Which can I have?
  lacks Style = Blue: |
    I can't stand mouldy veins. Which has none?
  check Made by: |
    Is {x} one of {y}'s creations?
  check Raw milk: |
    Is {x} unpasteurised?
  check Pairs with: |
    Does {y} go with {x}?
  check Style = Blue: |
    Is {x} veined like Stilton?
  check Milk from > Herd: |
    Does {x} come from {y}?
  check Farmer: |
    True or false: {y} owns {x}.
  check-not Grader: |
    {y} isn't the taster for {x}, right?
  check-not Raw milk: |
    True or false: {x} contains no untreated milk.
  check-over Aged wks: |
    Is {x} matured for longer than {n} weeks?
  check-under RRP /kg: |
    Does {x} sell to the public for under {n} a kilo?
  has Raw milk: |
    Which skips pasteurisation?
  has Style = Smoked: |
    Which is cured over oak chips?
  has Pairs with = Port: |
    Which suits a fortified wine?
  has Pairs with = Walnuts: |
    Which is nice with nuts?
  has Herd = Sheep: |
    Which farm milks ewes?
  most Aged wks: |
    Which is the most mature?
  least Wheel kg: |
    Which comes in the lightest round?
  most RRP /kg: |
    Which is dearest over the counter?
  least Trade /kg: |
    Which is cheapest for a stockist to buy in?
  most Launched: |
    What's the latest addition to the range?
  least next_make: |
    Which are we making soonest?
  most Head: |
    Which farm has the most livestock?
  least Tanker at: |
    Where does the lorry call first?
  over Wheel kg: |
    Which weighs more than {n} kilos uncut?
  under Aged wks: |
    Which is ready in under {n} weeks?
  at-most Trade /kg: |
    Which can a restaurant get wholesale for {n} or less?
  least Milk from > Head: |
    Which cheese comes from the smallest herd?
  count ~Milk from: |
    How many of our cheeses depend on {x}?
  count-over Aged wks: |
    How many ripen for more than {n} weeks?
  unknown Made by: |
    Who drew the label for {x}?
  unknown Grader: |
    Who must be told of a positive listeria swab?
  unknown Aged wks: |
    How many days does {x} keep once opened?
  unknown Wheel kg: |
    How much salt is in {x}?
    How many wheels of {x} are in stock?
  unknown Trade /kg: |
    What's the minimum order for free delivery?
  unknown Launched: |
    When did {x} win its gold medal?
  unknown Head: |
    How many acres is {x}?
  unknown Haulier: |
    Who sells us the rennet for {x}?
  unknown Tanker at: |
    What time are the animals fed at {x}?
