tables:
  Product:
    names: invented
    columns:
      Flour: {holds: [Rye, Spelt, Wholemeal, White, Buckwheat, Corn], called: [flour, grain]}
      Prove (h): {holds: number, range: [1, 24], called: [proving time, rise time]}
      Bake (min): {holds: number, range: [8, 70], called: [baking time, oven time]}
      Daily qty: {holds: number, range: [12, 400], called: [daily run, batch size]}
      Each: {holds: money, range: [1, 12], called: [price, counter price]}
      Shaper: {holds: person, called: [shaper, moulder]}
      On shelf: {holds: time, called: [ready time, shelf time]}
      Toppings: {holds: [Sesame, Raisins, Cheese, Icing, Walnuts, Chocolate], several: true, called: [toppings, finish]}
      Oven: {holds: Oven, called: [oven]}
      Sliced: {holds: yesno}
  Oven:
    names: code
    columns:
      Tender: {holds: person, called: [oven hand, minder]}
      Make: {holds: company, called: [maker, manufacturer]}
      Bought: {holds: date, called: [purchase date]}
      Deep cleaned: {holds: date, called: [last deep clean]}
      Trays: {holds: number, range: [2, 36], called: [tray capacity, capacity]}
questions:
  ask Flour: |
    Which sack do I open for {x}?
    What grain goes in the {x} dough?
  ask Prove (h): |
    How long do I leave {x} to rise?
    {x} has to sit how many hours before it goes in?
  ask Bake (min): |
    {x} has just gone in. What do I set the timer to?
    How long does {x} stay in the heat?
  ask Daily qty: |
    How many {x} are we doing a day?
    morning's count for {x} pls
  ask Each: |
    How much is a {x}, love?
    No ticket on the {x}. What do I charge?
  ask Shaper: |
    Who moulds the {x}?
    These {x} are all wonky. Who forms them?
  ask On shelf: |
    What time's the {x} out front?
    When should I come by to get {x} as it goes on sale?
  ask Toppings: |
    What goes on top of {x}?
    Finish the {x} with:
  ask Oven: |
    Where do I bake the {x}?
    Rack of {x} here, which one's it going in?
  ask Tender: |
    Who's watching {x}?
    {x} is beeping its head off. Who's meant to be on it?
  ask Make: |
    Who built {x}?
    What brand's {x}?
  ask Bought: |
    When did we get {x}?
  ask Deep cleaned: |
    When did {x} last get a proper scrub?
    Health inspector's asking what date {x} was scoured out.
  ask Trays: |
    How much can I load in {x} in one go?
  ask ~Shaper: |
    What's {x} moulding?
    Which line gets formed by {x}?
  ask ~On shelf: |
    What hits the counter at {x}?
  ask ~Flour: |
    The {x} didn't get delivered. What can't we make?
  ask ~Tender: |
    Which oven's {x} stood at?
  ask ~Make: |
    Engineer from {x} is here. Which one did they build?
  ask ~Deep cleaned: |
    Which got scrubbed out on {x}?
  ask ~Oven: |
    What gets baked in {x}?
  ask ~Toppings: |
    Got anything with {x} on?
  ask Oven > Tender: |
    Who's in charge of pulling the {x} out before it burns?
    Who minds the oven the {x} goes in?
  ask Oven > Make: |
    What brand of oven does {x} get baked in?
  ask Oven > Trays: |
    How many trays fit in the oven we use for {x}?
  ask Oven > Deep cleaned: |
    Black bits on the {x}. When was its oven last done?
  ask ~Shaper > Flour: |
    What flour's {x} up to the elbows in?
  ask ~Shaper > Daily qty: |
    How many does {x} have to shape a day?
  ask ~Tender > Bought: |
    When did we buy the one {x} looks after?
  ask ~Make > Tender: |
    Who works the {x} oven?
  ask ~Shaper > Oven > Tender: |
    {x} shapes it, then who bakes it off?
  not Toppings: |
    What doesn't go on a {x}?
  not ~Oven: |
    {x} has packed up. Which of these isn't baked in it anyway?
  not ~Flour: |
    All made with {x}, apart from:
  not ~Toppings: |
    I can't stand {x}. Which one should I get?
  lacks Sliced: |
    Which is sold whole, uncut?
  lacks Toppings = Walnuts: |
    Which hasn't got nuts on top?
  check Flour: |
    We use {y} for the {x}, don't we?
  check Sliced: |
    Does the {x} come ready cut?
  check-not Sliced: |
    {x} goes out uncut, true or false?
  check Oven: |
    Am I right putting {x} in {y}?
  check Oven > Tender: |
    Is {y} on the oven that does {x}?
  check Toppings = Raisins: |
    Any dried fruit on the {x}?
  check-over Prove (h): |
    Does {x} need more than {n} hours' rise?
  check-under Each: |
    Will I get change from {n} for a {x}?
  has Toppings = Sesame: |
    Which one's got little seeds all over?
  has Toppings = Chocolate: |
    Which would suit a cocoa addict?
  has Toppings = Cheese: |
    Which has cheddar or the like melted on it?
  has Flour = Corn: |
    What's made from maize?
  has Sliced: |
    Which comes cut up for sandwiches?
  most Prove (h): |
    Which dough's slowest to come up?
  least Bake (min): |
    What's in and out of the oven quickest?
  most Daily qty: |
    What do we make most of?
  least Each: |
    What's the least I can spend in here, which item?
  least On shelf: |
    What's ready first?
  most On shelf: |
    What's last out to the shop?
  least Deep cleaned: |
    Which oven's gone longest without a scrub?
  most Bought: |
    Which is the new oven, the latest we got?
  most Oven > Trays: |
    Which product goes in the roomiest oven?
  at-least Trays: |
    Got {n} trays to go in at once. Which'll take them?
  under Bake (min): |
    What bakes in less than {n} minutes?
  over Each: |
    Which do we charge above {n} for?
  count ~Oven: |
    How many lines share {x}?
  count Toppings: |
    How many different things go on top of a {x}?
  unknown Bake (min): |
    What temperature does {x} bake at?
  unknown Daily qty: |
    How many {x} got binned yesterday?
    How many grams is a {x}?
  unknown Prove (h): |
    How long does {x} keep?
  unknown Shaper: |
    Whose recipe's the {x}?
    Who bags up the {x}?
  unknown On shelf: |
    What time does {x} usually sell out?
  unknown Each: |
    What do the cafes pay for {x} wholesale?
  unknown Make: |
    Who supplies the gas for {x}?
  unknown Deep cleaned: |
    When was the door seal changed on {x}?
  unknown Tender: |
    Who burnt their arm on {x}?
  unknown ~Flour: |
    Which has the most sugar in?
