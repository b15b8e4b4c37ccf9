tables:
  Style:
    names: invented
    columns:
      SKU: {holds: code, called: [stock code, SKU]}
      Garment: {holds: [Raincoat, Jumper, Shorts, Scarf, Pyjamas, Swimsuit], called: [garment type]}
      Fabric: {holds: [Cotton, Wool, Silk, Linen, Polyester, Denim], called: [fabric, material]}
      Colourways: {holds: [Black, White, Red, Navy, Green, Yellow], several: true, called: [colours, shades]}
      RRP: {holds: money, range: [15, 260], called: [retail price, ticket price]}
      Units: {holds: number, range: [80, 9000], called: [order quantity, buy]}
      Designer: {holds: person, called: [designer]}
      Cutter: {holds: person, called: [pattern cutter]}
      In store: {holds: date, called: [launch date, drop date]}
      Sewn at: {holds: Factory, called: [factory, manufacturer]}
      Machine wash: {holds: yesno}
  Factory:
    names: company
    columns:
      City: {holds: place, called: [city, location]}
      Contact: {holds: person, called: [contact]}
      Lead wks: {holds: number, range: [2, 26], called: [lead time, turnaround]}
      Audited: {holds: date, called: [last audit date]}
questions:
  ask SKU: |
    Tag won't scan on the {x}. What do I key in?
    code for the {x}
  ask Garment: |
    What even is the {x}?
    The {x} is what kind of clothing?
  ask Fabric: |
    What's the {x} made of?
    Which cloth are we using for {x}?
  ask Colourways: |
    What shade does the {x} come in?
    I can get the {x} in what colour?
  ask RRP: |
    No tag on this {x}. How much?
    What's the {x} retail at?
  ask Units: |
    How many of the {x} did we order?
    How deep did we buy on {x}?
  ask Designer: |
    Who sketched the {x}?
    The {x} is whose idea?
  ask Cutter: |
    Who did the pattern for the {x}?
    Sleeve pieces don't match on {x}. Who drafted them?
  ask In store: |
    When does the {x} drop?
    When can people actually buy the {x}?
  ask Sewn at: |
    Who's stitching the {x} for us?
    Seams are going on the {x}. Which firm made it?
  ask City: |
    Where are {x} based?
    Visiting {x}. Where do I fly to?
  ask Contact: |
    Who do we talk to at {x}?
  ask Lead wks: |
    How long do {x} take to turn an order round?
  ask Audited: |
    When did we last inspect {x}?
    Conditions at {x} were last checked on:
  ask ~SKU: |
    Box says {x}. What's in it?
    {x} is which style
  ask ~Designer: |
    Which is {x}'s design?
  ask ~Cutter: |
    What's {x} cutting the pattern for?
  ask ~In store: |
    What lands in shops {x}?
  ask ~Contact: |
    Email from {x}. Which factory's that?
  ask ~City: |
    Who do we use in {x}?
  ask ~Colourways: |
    Got anything in {x}?
  ask Sewn at > City: |
    Whereabouts in the world is the {x} made?
  ask Sewn at > Lead wks: |
    If we repeat the {x}, how many weeks?
  ask Sewn at > Contact: |
    Who do I chase at the factory about {x}?
  ask Sewn at > Audited: |
    When was the place that sews {x} last inspected?
  ask ~SKU > RRP: |
    Price check on {x}!
  ask ~SKU > Fabric: |
    What material is item {x}?
  ask ~Designer > Cutter: |
    Who turns {x}'s sketch into a pattern?
  ask ~Designer > In store: |
    When's the thing {x} designed coming out?
  ask ~Contact > City: |
    What city does {x} work in?
  ask ~SKU > Sewn at > Contact: |
    Faulty carton, code {x}. Who's our person at the maker's?
  ask ~Designer > Sewn at > City: |
    In which city is {x}'s design manufactured?
  not Colourways: |
    Which colour don't we do the {x} in?
  not ~Colourways: |
    What can't you get in {x}?
  not ~Sewn at: |
    {x} are on strike. Which style isn't theirs?
  not ~Fabric: |
    {x} makes me itch. What's made of something else?
  lacks Machine wash: |
    Which can't go in the washer?
  lacks Colourways = Red: |
    Which doesn't come in scarlet or the like?
  check Colourways: |
    D'you do the {x} in {y}?
  check Fabric: |
    This {x}, is it {y}?
  check Machine wash: |
    Can I bung the {x} in with the laundry?
  check-not Machine wash: |
    The {x} has to stay out of the washer, right?
  check Sewn at > City: |
    The {x} is made in {y}. Yes or no?
  check Fabric = Polyester: |
    Is the {x} synthetic?
  check-over Units: |
    Did we buy more than {n} of the {x}?
  check-under In store: |
    Will the {x} be out before {n}?
  has Garment = Raincoat: |
    It's chucking it down. Which keeps me dry?
  has Garment = Pyjamas: |
    Which is for wearing to bed?
  has Garment = Swimsuit: |
    Need something for the pool.
  has Fabric = Wool: |
    Which came off a sheep?
  has Colourways = Navy: |
    Which comes in dark blue?
  has Machine wash: |
    I don't do hand washing. Which suits me?
  most RRP: |
    Priciest in the range?
  least RRP: |
    What's our entry-price piece, the cheapest?
  most Units: |
    What did we buy biggest on?
  least Units: |
    Which is the smallest run?
  least In store: |
    What launches first?
  most Lead wks: |
    Which factory drags its feet most?
  most Audited: |
    Who did we inspect last?
  least Sewn at > Lead wks: |
    Which style could be remade fastest?
  under RRP: |
    Show me one below {n}.
  at-least Units: |
    Which did we order {n} or more of?
  under Audited: |
    Who hasn't been inspected since before {n}?
  count Colourways: |
    How many colours in the {x}?
  count ~Sewn at: |
    How many styles have we placed with {x}?
  unknown Designer: |
    Who modelled the {x}?
    Who shot the campaign for {x}?
  unknown Units: |
    How many {x} got returned?
    What's the biggest size in the {x}?
  unknown RRP: |
    What do we pay the factory per {x}?
  unknown In store: |
    When's the {x} getting marked down?
  unknown Sewn at: |
    Who supplies the zips for {x}?
  unknown Colourways: |
    Which colour of {x} sells best?
  unknown Contact: |
    Who founded {x}?
  unknown Lead wks: |
    How many machinists have {x} got?
  unknown Audited: |
    When's our contract with {x} up?
  unknown ~Fabric: |
    Which has pockets?
