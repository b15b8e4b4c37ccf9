tables:
  Line:
    names: invented
    columns:
      Dept: {holds: [Frozen, Dairy, Meat, Produce, Tinned, Drinks], called: [department, category]}
      Per case: {holds: number, range: [4, 96], called: [case size, pack count]}
      Case price: {holds: money, range: [5, 140], called: [case price, price]}
      BBE: {holds: date, called: [best-before date, sell-by date]}
      Slot: {holds: code, called: [pick slot, warehouse location]}
      Producer: {holds: company, called: [producer, maker]}
      Marks: {holds: [Halal, Kosher, Vegan, Organic, Fairtrade, Gluten-free], several: true, called: [certifications, labels]}
  Account:
    names: company
    columns:
      Standing order: {holds: Line, called: [regular order, usual]}
      Signs for it: {holds: person, called: [goods-in contact, receiver]}
      Credit lim: {holds: money, range: [500, 30000], called: [credit limit]}
      Round: {holds: Round, called: [delivery round, route]}
      On stop: {holds: yesno}
  Round:
    names: place
    columns:
      Driver: {holds: person, called: [driver]}
      Loader: {holds: person, called: [loader]}
      Leaves: {holds: time, called: [departure time]}
questions:
  ask Dept: |
    What section does {x} come under?
    What kind of goods is {x}?
  ask Per case: |
    How many {x} in a box?
    {x} comes in outers of:
  ask Case price: |
    What's a box of {x}?
    how much you doing {x} for
  ask BBE: |
    What's the date on the {x}?
    When's the {x} got to be used by?
  ask Slot: |
    Where do I pick {x} from?
    Pallet of {x} on the forks. Where's it go?
  ask Producer: |
    Who makes {x}?
    Which firm's behind {x}?
  ask Marks: |
    What's {x} certified as?
  ask Standing order: |
    What do {x} always have?
    No list from {x} this week, so send the usual. What is it?
  ask Signs for it: |
    Who takes the delivery in at {x}?
    Whose signature do I need at {x}?
  ask Credit lim: |
    How much can {x} run up?
    How far do we let {x} go on tick?
  ask Round: |
    Which run are {x} on?
    Cage for {x} goes with which route?
  ask Driver: |
    Who's driving {x}?
    who's got the {x} van
  ask Loader: |
    Who stacks the van for {x}?
    Everything fell over on the {x} run. Who packed it?
  ask Leaves: |
    What time does the {x} van pull out?
  ask ~Slot: |
    What do we keep in {x}?
  ask ~BBE: |
    What runs out of date {x}?
  ask ~Producer: |
    {x} have issued a recall. What of theirs do we carry?
  ask ~Standing order: |
    Who has {x} regular?
  ask ~Signs for it: |
    Note's signed {x}. Which customer?
  ask ~Driver: |
    What run's {x} driving?
  ask ~Leaves: |
    Which van goes at {x}?
  ask ~Round: |
    Give me a drop on {x}.
  ask Round > Driver: |
    Who delivers to {x}?
    {x} say nothing's turned up. Which driver?
  ask Round > Leaves: |
    When does the van for {x} set off?
  ask Round > Loader: |
    {x} were two boxes short. Who loaded their van?
  ask Standing order > Case price: |
    What do {x} pay a case for their usual?
  ask Standing order > Slot: |
    Picking the regular for {x}. Which location?
  ask Standing order > Producer: |
    Who makes the stuff {x} always order?
  ask ~Slot > BBE: |
    What date's on the stock in {x}?
  ask ~Driver > Loader: |
    Who loads for {x}?
  ask ~Driver > Leaves: |
    What time's {x} on the road?
  ask ~Signs for it > Round > Driver: |
    Which driver does {x} take deliveries from?
  ask ~Signs for it > Standing order > Per case: |
    The regular order {x} signs for comes how many to a case?
  not Marks: |
    What can't I claim {x} is?
  not ~Marks: |
    They only buy {x}. Which is no good to them?
  not ~Round: |
    Who doesn't the {x} van call at?
  not ~Dept: |
    Which has been wrongly put with the {x} goods?
  lacks On stop: |
    Whose account isn't frozen?
  lacks Marks = Halal: |
    Which isn't certified for Muslim customers?
  check On stop: |
    Have we cut {x} off?
  check-not On stop: |
    Are {x} still OK to be supplied?
  check Marks: |
    Is your {x} {y}?
  check Round > Driver: |
    {y} does the drop at {x}, yeah?
  check Standing order: |
    {x} have {y} every time. Is that right?
  check Dept = Frozen: |
    Does {x} have to be kept below zero?
  check-over Credit lim: |
    Are {x} good for more than {n}?
  check-under BBE: |
    Does the {x} go out of date before {n}?
  has Dept = Produce: |
    Which is fresh fruit and veg?
  has Dept = Tinned: |
    Which comes in cans?
  has Dept = Meat: |
    Which is from the butchery side?
  has Marks = Vegan: |
    Which is certified as having nothing from animals?
  has Marks = Kosher: |
    Which is passed under Jewish dietary law?
  has On stop: |
    Who are we not to deliver to till they pay?
  least BBE: |
    What's shortest dated?
  most BBE: |
    What's got most life left on it?
  most Per case: |
    Which has the most to a box?
  least Case price: |
    cheapest by the case
  most Credit lim: |
    Who do we trust with the most credit?
  least Leaves: |
    First van out the yard?
  most Leaves: |
    Missed most of them. Which run goes latest?
  least Round > Leaves: |
    Whose delivery sets off earliest?
  over Case price: |
    What's more than {n} a box?
  at-most Credit lim: |
    Who's capped at {n} or lower?
  over BBE: |
    I need a date beyond {n}. Which?
  count ~Round: |
    How many drops on {x}?
  count-under BBE: |
    How many lines go out of date before {n}?
  unknown Per case: |
    How many cases of {x} are in the warehouse?
    What's a box of {x} weigh?
  unknown Case price: |
    What's our margin on {x}?
  unknown BBE: |
    When did the {x} come in?
  unknown Producer: |
    Which rival sells {x} cheaper?
  unknown Credit lim: |
    What do {x} owe right now?
  unknown Signs for it: |
    Who's our sales rep for {x}?
  unknown Standing order: |
    What did {x} complain about?
  unknown Leaves: |
    What time does the {x} van get back?
  unknown Driver: |
    Who drove {x} before the current driver?
  unknown Loader: |
    Who washes the {x} van?
  unknown ~Leaves: |
    Which round does most miles?
