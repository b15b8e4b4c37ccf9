tables:
  Beer:
    names: invented
    columns:
      Style: {holds: [Stout, Lager, IPA, Wheat, Sour, Bitter], called: [style, type]}
      ABV: {holds: number, range: [2, 13], called: [strength, alcohol content]}
      IBU: {holds: number, range: [5, 95], called: [bitterness]}
      Brewer: {holds: person, called: [brewer]}
      Brew day: {holds: date, called: [brew date]}
      Rack on: {holds: date, called: [packaging date, racking date]}
      Keg price: {holds: money, range: [60, 240], called: [keg price, trade price]}
      Adjuncts: {holds: [Coffee, Honey, Orange, Chilli, Oats, Cherry], several: true, called: [added ingredients, extras]}
      FV: {holds: Tank, called: [fermenter, tank]}
      Filtered: {holds: yesno}
  Tank:
    names: code
    columns:
      Litres: {holds: number, range: [400, 12000], called: [capacity, volume]}
      Cellar hand: {holds: person, called: [cellar hand, minder]}
      Fabricator: {holds: company, called: [maker, fabricator]}
  Pub:
    names: place
    columns:
      Pours: {holds: Beer, called: [house beer, beer on tap]}
      Landlord: {holds: person, called: [landlord, licensee]}
      Drop time: {holds: time, called: [delivery time, dray slot]}
questions:
  ask Style: |
    What kind of beer's {x}?
    Never had {x}. What is it?
  ask ABV: |
    How strong's {x}?
    what percent is {x}
  ask IBU: |
    How bitter does {x} come out?
    Bitterness units for {x}:
  ask Brewer: |
    Who made this batch of {x}?
    Cracking pint, that {x}. Whose work?
  ask Brew day: |
    When did we mash in {x}?
    What day was {x} made?
  ask Rack on: |
    When's {x} going into kegs?
    Need the line free. What day do we package {x}?
  ask Keg price: |
    What's a barrel of {x} going for?
    How much do I invoice per keg of {x}?
  ask Adjuncts: |
    What's been chucked in {x} besides the usual?
  ask FV: |
    What's {x} fermenting in?
    Need a sample of {x}. Which vessel?
  ask Litres: |
    How much does {x} hold?
    How big's {x}?
  ask Cellar hand: |
    Who looks after {x}?
    {x} is foaming all over the floor. Who's on it?
  ask Fabricator: |
    Who welded {x} together?
  ask Pours: |
    What have {x} got on of ours?
    Loading for {x}. What do they take?
  ask Landlord: |
    Whose name's over the door at {x}?
    Who runs {x}?
  ask Drop time: |
    When's the dray due at {x}?
  ask ~Brewer: |
    Which one did {x} brew?
  ask ~Rack on: |
    What are we kegging {x}?
  ask ~Brew day: |
    What was in the kettle on {x}?
  ask ~FV: |
    What's bubbling away in {x}?
  ask ~Pours: |
    Where can I get a pint of {x}?
  ask ~Landlord: |
    Which boozer is {x}'s?
  ask ~Drop time: |
    Where's the lorry meant to be at {x}?
  ask ~Cellar hand: |
    Which vessel does {x} see to?
  ask Pours > ABV: |
    How strong's the stuff they serve at {x}?
  ask Pours > Brewer: |
    {x} say it tastes off. Who brewed theirs?
  ask Pours > Keg price: |
    What do {x} pay a keg?
  ask FV > Cellar hand: |
    Who's minding the tank with {x} in?
  ask FV > Litres: |
    What size vessel is {x} in?
  ask ~Landlord > Drop time: |
    What time's {x} expecting us?
  ask ~Landlord > Pours: |
    {x} rang, wants the usual. Which is?
  ask ~Brewer > Rack on: |
    When does {x}'s batch get packaged?
  ask ~Pours > Landlord: |
    Name a publican who stocks {x}.
  ask ~Landlord > Pours > Style: |
    What sort of beer does {x} have on at the pub?
  ask Pours > FV > Fabricator: |
    Which firm made the tank that ferments the beer sold at {x}?
  not Adjuncts: |
    What's not gone into {x}?
  not ~Pours: |
    Where won't I get {x}?
  not ~Style: |
    Which of these can't be entered in the {x} class?
  lacks Filtered: |
    Which one goes out with the yeast still in, no filtering?
  lacks Adjuncts = Honey: |
    Which has nothing from bees in it?
  check Pours: |
    Do {x} have {y} on?
  check Style: |
    {x}'s a {y}, innit?
  check Filtered: |
    Does {x} go through the filter?
  check-not Brewer: |
    {y} didn't brew {x}. Is that so?
  check ~Landlord > Pours: |
    Does {x}'s place sell {y}?
  check Adjuncts = Coffee: |
    Is there espresso or similar in {x}?
  check-over ABV: |
    Is {x} stronger than {n} percent?
  has Style = Stout: |
    Which is the black one, like Guinness?
  has Style = Sour: |
    Which is the tart, acidic kind?
  has Adjuncts = Chilli: |
    Which has hot peppers in?
  has Adjuncts = Orange: |
    Got one with citrus added?
  has Filtered: |
    Which has had the sediment strained out?
  most ABV: |
    Which'll get you drunk quickest?
  least ABV: |
    I don't want much booze. Weakest?
  most IBU: |
    Most bitter of the bunch?
  least Keg price: |
    Which is the bargain keg?
  most Brew day: |
    Which did we brew last?
  least Rack on: |
    What gets packaged first?
  most Litres: |
    biggest vessel we own
  least Drop time: |
    Where's the first drop?
  most Pours > ABV: |
    Which pub's serving the strongest?
  at-most ABV: |
    Nothing over {n} percent for me. What'll I have?
  at-least Litres: |
    Which tank will take a {n} litre brew?
  under IBU: |
    Which is below {n} for bitterness?
  count ~Pours: |
    How many pubs take {x}?
  count-over ABV: |
    How many of ours are above {n} percent?
  unknown Brewer: |
    Who drew the label for {x}?
    Who thought up the name {x}?
  unknown Rack on: |
    What's the best-before on {x}?
  unknown IBU: |
    How many kegs of {x} are in the cold store?
  unknown Keg price: |
    How much duty do we pay on {x}?
  unknown Landlord: |
    Who drives the dray to {x}?
    Who's the chef at {x}?
  unknown Drop time: |
    When's closing time at {x}?
  unknown Pours: |
    What did {x} send back last month?
  unknown Fabricator: |
    Who insures {x}?
  unknown ~Style: |
    Which took gold at the festival?
    Which one shifts fastest?
