tables:
  Toy:
    names: invented
    columns:
      Cat.: {holds: [Jigsaw, Doll, Kite, Teddy bear, Train set, Water pistol], called: [category, type]}
      Mfr: {holds: Maker, called: [manufacturer, maker]}
      Cost ea: {holds: money, range: [2, 60], called: [trade price, unit cost]}
      RRP: {holds: money, range: [8, 140], called: [retail price, shelf price]}
      QOH: {holds: number, range: [1, 300], called: [stock level, units in stock]}
      Launched: {holds: date, called: [launch date]}
      Next deliv.: {holds: date, called: [restock date, next delivery]}
      Matls: {holds: [Wood, Plastic, Felt, Tin, Card, Rubber], several: true, called: [materials]}
      Batt. req: {holds: yesno}
  Maker:
    names: company
    columns:
      Sales rep: {holds: person, called: [rep, salesperson]}
      Credit ctrl: {holds: person, called: [credit controller, accounts contact]}
      HQ: {holds: place, called: [head office]}
      Factory: {holds: place, called: [plant, production site]}
      Est.: {holds: number, range: [1890, 2020], called: [founding year]}
questions:
  ask Cat.: |
    What sort of plaything is {x}?
    Never heard of {x}. It's a:
  ask Mfr: |
    Who makes {x}?
    {x} is produced by ____.
    firm behind {x}
  ask Cost ea: |
    What do we pay for each {x}?
    {x} wholesale?
    We buy {x} in at:
  ask RRP: |
    Customer's holding {x} and the sticker's come off. How much?
    {x} sells for ____.
    what do I ring {x} up as
  ask QOH: |
    How many {x} have we got left?
    {x}, number on the shelves:
  ask Launched: |
    When did {x} first come out?
    {x} hit the market on:
  ask Next deliv.: |
    When are we getting more {x}?
    {x} back in when
  ask Matls: |
    What's {x} made of?
    Take {x} apart and you'd find:
  ask Sales rep: |
    Who comes round from {x} to show us the new range?
    who takes our orders at {x}
  ask Credit ctrl: |
    Who at {x} chases unpaid bills?
  ask HQ: |
    Where is {x} run from?
  ask Factory: |
    Where are {x}'s assembly lines?
  ask Est.: |
    {x} has been trading since ____.
  ask ~Mfr: |
    What do we carry from {x}?
    Name something {x} makes.
  ask ~Next deliv.: |
    What's coming in on {x}?
  ask ~Sales rep: |
    Who does {x} sell for?
  ask Mfr > Factory: |
    which town's plant turns out {x}
    A parent asks where {x} is put together. Answer?
    Where is {x} manufactured?
    {x} rolls off the line in:
  ask Mfr > HQ: |
    The company that makes {x} is headquartered in ____.
    Where do the bosses of the firm behind {x} sit?
    Head office of whoever makes {x}:
  ask Mfr > Sales rep: |
    need a sample of {x}, who's the salesperson
    Who do I ring to order more {x}?
    Which person sells us {x}?
  ask Mfr > Credit ctrl: |
    We're late paying for {x}. Who'll be on the phone?
    Who do I talk to about the invoice for {x}?
  ask Mfr > Est.: |
    The firm producing {x} dates back to:
    What year did the makers of {x} start up?
  ask ~Sales rep > ~Mfr: |
    Which toy do we order through {x}?
    {x} is visiting to flog us more of:
  ask ~Factory > ~Mfr: |
    Which toy gets built in {x}?
  ask ~Sales rep > Credit ctrl: |
    Who collects the money for what {x} sells us?
  ask ~Next deliv. > Mfr: |
    Whose goods turn up on {x}?
  ask ~Sales rep > HQ: |
    Where is {x}'s employer headquartered?
    {x} sells for a firm run from:
  ask ~Credit ctrl > Sales rep: |
    Who does the selling at the firm where {x} chases debts?
  ask ~Mfr > Next deliv.: |
    When's more stock from {x} arriving?
  not Matls: |
    What won't you find in {x}?
    {x} contains all of these except:
  not ~Mfr: |
    Which doesn't come from {x}?
  check Mfr: |
    Is {x} one of {y}'s?
    Does {y} make {x}?
  check Matls: |
    Any {y} in {x}?
  check Batt. req: |
    Will I need AAs for {x}?
  check Mfr > Factory: |
    Is {x} made in {y}?
  check Mfr > Sales rep: |
    Do we order {x} through {y}?
  check-not Batt. req: |
    {x} doesn't take batteries, does it?
  check-under RRP: |
    Can a shopper get {x} for less than {n}?
  has Batt. req: |
    Which one won't go without batteries?
  has Matls = Tin: |
    Which has metal in it?
  lacks Batt. req: |
    What works with no batteries?
  lacks Matls = Plastic: |
    Something plastic-free, please.
  has Cat. = Kite: |
    Something to fly on a windy day?
  has Cat. = Teddy bear: |
    Which would a child cuddle in bed?
  most RRP: |
    Priciest thing for a customer?
    Which has the biggest price tag?
  most Cost ea: |
    Which costs us most to buy in?
    highest wholesale price
  most Next deliv.: |
    Which will we wait longest to get more of?
  most Mfr > Est.: |
    Which toy is from the newest company?
  least RRP: |
    Kid with pocket money here. What's cheapest?
  least Cost ea: |
    Which do we buy in for least?
  least QOH: |
    What's closest to selling out?
  most QOH: |
    What have we got the biggest pile of?
  most Launched: |
    newest toy
    The latest to come out is:
  least Launched: |
    Which has been on the market longest?
  least Next deliv.: |
    What gets replenished soonest?
  least Est.: |
    Oldest firm we deal with?
  most Est.: |
    Which manufacturer is the youngest?
  least Mfr > Est.: |
    Which toy comes from the longest-established firm?
  at-most RRP: |
    Gran's spending {n} tops. What can she get?
  under QOH: |
    What are we down to fewer than {n} of?
  over Launched: |
    Which is newer than {n}?
  count ~Mfr: |
    How many different lines come from {x}?
  at-least QOH: |
    A party planner wants {n} of one thing. What have we enough of?
  unknown Sales rep: |
    Who founded {x}?
    Who drives the delivery van for {x}?
  unknown QOH: |
    How many {x} did we sell last week?
    What age is {x} for?
  unknown RRP: |
    What's the postage on {x}?
  unknown Launched: |
    When was {x} safety tested?
    When does the offer on {x} end?
  unknown Mfr: |
    Who does the advertising for {x}?
  unknown Factory: |
    Where does {x} buy its timber?
