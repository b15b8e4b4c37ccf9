tables:
  Part:
    names: invented
    columns:
      P/N: {holds: code, called: [part number, stock code]}
      Bin: {holds: code, called: [bin, shelf location]}
      Cat: {holds: [Brakes, Exhaust, Cooling, Steering, Lighting, Ignition], called: [category, system]}
      QOH: {holds: number, range: [1, 250], called: [stock level, quantity on hand]}
      Min: {holds: number, range: [2, 40], called: [reorder point, minimum stock]}
      unit_cost: {holds: money, range: [2, 700], called: [unit cost, price]}
      Fits: {holds: [Van, Tractor, Bus, Motorbike, Forklift, Lorry], several: true, called: [compatible vehicles, applications]}
      Last issued: {holds: date, called: [last issue date]}
      Source: {holds: Supplier, called: [supplier, source]}
      Genuine: {holds: yesno}
  Supplier:
    names: company
    columns:
      Rep: {holds: person, called: [sales rep, salesperson]}
      Accounts: {holds: person, called: [accounts contact, credit controller]}
      Depot: {holds: place, called: [depot, warehouse town]}
      Lead days: {holds: number, range: [1, 45], called: [lead time, delivery wait]}
      Cutoff: {holds: time, called: [order deadline, cut-off]}
questions:
  ask P/N: |
    What number do I quote for a {x}?
    stock code for {x} mate
  ask Bin: |
    Where's the {x} kept?
    Been up and down the racks and no {x}. Which shelf?
  ask Cat: |
    What bit of the vehicle is a {x} for?
    {x} is filed under which system?
  ask QOH: |
    How many {x} have we got?
    {x}, what's on the shelf?
    Give us a count on {x}.
  ask Min: |
    How low do we let {x} get before ordering?
    We reorder {x} when it drops to:
  ask unit_cost: |
    What's one {x} cost?
    What's the damage for a {x}?
  ask Fits: |
    What'll a {x} go on?
    What vehicle takes a {x}?
  ask Last issued: |
    When did a {x} last go over the counter?
    When did anyone last book out a {x}?
  ask Source: |
    Where do we get {x} from?
    Who sells us {x}?
  ask Rep: |
    Who's our sales bloke at {x}?
    I want a quote off {x}. Who do I ask for?
  ask Accounts: |
    {x} have billed us twice. Who deals with invoices there?
  ask Depot: |
    Where do {x} ship out of?
    I'll fetch it myself. Where are {x}?
  ask Lead days: |
    How long do {x} take to deliver?
  ask Cutoff: |
    What time have I got to get an order in to {x} by?
  ask ~P/N: |
    Job card just says {x}. What's that?
    Look up part no. {x}.
  ask ~Bin: |
    What's meant to be in {x}?
  ask ~Last issued: |
    What was last booked out on {x}?
  ask ~Source: |
    Name something we buy off {x}.
  ask ~Rep: |
    Who does {x} sell for?
  ask ~Accounts: |
    {x} keeps chasing payment. From which firm?
  ask ~Depot: |
    Who's got a warehouse in {x}?
  ask Source > Lead days: |
    If I order a {x} today how long am I waiting?
  ask Source > Rep: |
    Which salesperson do I ring for more {x}?
  ask Source > Depot: |
    What town does a {x} get sent from?
  ask Source > Cutoff: |
    By when do I have to order a {x} today?
  ask Source > Accounts: |
    Invoice for the {x} is wrong. Who sorts that at their end?
  ask ~P/N > Bin: |
    Which shelf for part number {x}?
  ask ~P/N > QOH: |
    stock on {x}?
  ask ~Bin > unit_cost: |
    What are the things in bin {x} worth apiece?
  ask ~Rep > Accounts: |
    Who does the billing at {x}'s firm?
  ask ~P/N > Source > Lead days: |
    How many days to get number {x} in?
  ask ~Bin > Source > Rep: |
    Bin {x} needs topping up. Which rep?
  not Fits: |
    What won't a {x} go on?
  not ~Fits: |
    Which is no good for a {x}?
  not ~Source: |
    Which can't go on the {x} order?
  not ~Cat: |
    Which has nothing to do with {x}?
  lacks Genuine: |
    Which one's a pattern part?
    Which is aftermarket?
  check Fits: |
    Will a {x} go on a {y}?
  check Bin: |
    {x} lives in {y}, that right?
  check Genuine: |
    Is the {x} the real thing, not a copy?
  check-not Genuine: |
    Is the {x} a knock-off?
  check-not Fits: |
    A {x} is no use on a {y}. True?
  check Source > Depot: |
    Does the {x} come out of {y}?
  check Cat = Brakes: |
    Is a {x} to do with stopping the vehicle?
  check-over QOH: |
    Have we more than {n} of the {x}?
  has Cat = Cooling: |
    Engine's boiling over. Which part's from the right system?
  has Cat = Lighting: |
    Which is for the headlamps and such?
  has Fits = Motorbike: |
    Which goes on a two-wheeler?
  has Fits = Tractor: |
    Farmer's at the counter. Which fits what he ploughs with?
  has Genuine: |
    Customer will only have original maker's parts. Which?
  most QOH: |
    What are we overrun with, the biggest pile?
  least QOH: |
    What've we fewest of?
  most unit_cost: |
    Which costs most to replace?
  least Last issued: |
    What's been gathering dust longest?
  most Last issued: |
    What went out most recently?
  least Lead days: |
    Who delivers quickest?
  most Cutoff: |
    Who takes orders latest in the day?
  most Source > Lead days: |
    Which part's the longest wait?
  under QOH: |
    What's down to fewer than {n}?
  over unit_cost: |
    Anything above {n} needs a signature. Which does?
  at-most Lead days: |
    Who can deliver within {n} days?
  count ~Source: |
    How many lines do we take from {x}?
  count-under QOH: |
    How many lines have less than {n} in stock?
  unknown QOH: |
    How many {x} came back faulty?
    What's a {x} weigh?
  unknown Min: |
    How many months' warranty on a {x}?
  unknown Last issued: |
    When's the next delivery of {x}?
    When did we last count the {x}?
  unknown unit_cost: |
    What's the scrap value of an old {x}?
  unknown Bin: |
    Where was {x} shelved before the move?
  unknown Rep: |
    Who owns {x}?
    Who's the van driver for {x}?
  unknown Cutoff: |
    What time do {x} open?
  unknown ~Cat: |
    Which is the worst to fit?
  unknown ~Depot: |
    Who gives us the best discount?
