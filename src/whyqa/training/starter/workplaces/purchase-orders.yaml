tables:
  PO:
    names: code
    columns:
      Placed with: {holds: Supplier, called: [supplier, vendor]}
      Req by: {holds: person, called: [requester, originator]}
      Auth by: {holds: person, called: [approver, signatory]}
      Goods: {holds: [Desks, Toner, Hard hats, Cement, Laptops, Uniforms, Diesel], called: [goods, contents]}
      Units: {holds: number, range: [2, 800], called: [quantity, unit count]}
      Net value: {holds: money, range: [200, 70000], called: [value, order total]}
      Carriage: {holds: money, range: [5, 190], called: [delivery charge, shipping cost]}
      Ordered: {holds: date, called: [order date]}
      ETA: {holds: date, called: [expected delivery date, arrival date]}
      Ship to: {holds: place, called: [destination, delivery site]}
      Rush: {holds: yesno}
  Supplier:
    names: company
    columns:
      Contact: {holds: person, called: [contact, rep]}
      Terms (days): {holds: number, range: [7, 120], called: [payment terms, credit period]}
      Order cut-off: {holds: time, called: [daily cut-off, ordering deadline]}
      Preferred: {holds: yesno}
questions:
  ask Placed with: |
    Who's fulfilling {x}?
    Which company did {x} go to?
    vendor on {x}
  ask Req by: |
    Who asked for {x}?
    Who wanted the stuff on {x} in the first place?
  ask Auth by: |
    Who green-lit {x}?
    Whose signature released {x}?
    {x} was sanctioned by:
  ask Goods: |
    What are we buying on {x}?
    what's in {x}
  ask Units: |
    How many did we order on {x}?
    Unloading {x} now. What should I count up to?
  ask Net value: |
    What's {x} worth?
    How much have we committed on {x}, not counting delivery?
  ask Carriage: |
    What's the shipping on {x}?
    How much extra to have {x} brought to us?
  ask Ordered: |
    When did we send off {x}?
    {x} was put through on:
  ask ETA: |
    When should {x} turn up?
    Still no sign of {x}. What date were we given?
    {x} lands when
  ask Ship to: |
    Where's {x} headed?
    Which site takes delivery of {x}?
  ask Contact: |
    Who do I speak to at {x}?
  ask Terms (days): |
    How long do we get to pay {x}?
    {x} is net what?
  ask Order cut-off: |
    How late in the day will {x} accept an order?
    To make today's run, {x} needs to hear from us by:
  ask ~Req by: |
    Which order did {x} ask for?
  ask ~Auth by: |
    Which one bears {x}'s approval?
  ask ~Goods: |
    A pallet of {x} showed up without paperwork. Which order might it be?
  ask ~ETA: |
    What are we expecting on {x}?
  ask ~Ship to: |
    What's bound for {x}?
  ask ~Placed with: |
    Quote me an order number we have with {x}.
  ask ~Net value: |
    Which order totals {x}?
  ask ~Contact: |
    Who does {x} represent?
  ask Placed with > Contact: |
    {x} is late. Which person at the vendor do I nag?
    Give the rep at the company filling {x}.
  ask Placed with > Terms (days): |
    How many days do we have to settle {x}?
  ask Placed with > Order cut-off: |
    What's the daily deadline at the firm handling {x}?
  ask ~Req by > ETA: |
    When will {x} get what they asked for?
  ask ~Req by > Goods: |
    What did {x} put in a request for?
  ask ~Req by > Auth by: |
    Who approved {x}'s request?
  ask ~Auth by > Net value: |
    How much was the order {x} signed for?
  ask ~Goods > Placed with: |
    Who are we getting {x} from?
  ask ~Req by > Placed with > Contact: |
    {x} wants to ring the supplier about their request. Who should they ask for?
  not ~Placed with: |
    Which order went somewhere other than {x}?
  not ~Goods: |
    Which has no {x} on it?
  lacks Rush: |
    Which isn't urgent?
  lacks Preferred: |
    Who's not on our favoured list?
  lacks Goods = Laptops: |
    Which is for something besides computers?
  check Rush: |
    Is {x} being expedited?
  check Preferred: |
    Is {x} one of our go-to vendors?
  check Ship to: |
    Driver says {x} goes to {y}. Is he right?
  check Auth by: |
    did {y} sign off on {x}
  check-not Placed with: |
    True or false: {x} wasn't sent to {y}.
  check ~Req by > Goods: |
    Did {x} ask for {y}?
  check Goods = Diesel: |
    Is {x} a fuel order?
  check-under ETA: |
    Should {x} be here before {n}?
  has Rush: |
    Which one's needed in a hurry?
  has Preferred: |
    Which vendor are we meant to favour?
  has Goods = Toner: |
    Which will get the printer going again?
  has Goods = Hard hats: |
    Which is for head protection?
  has Goods = Uniforms: |
    Which order is staff clothing?
  has Goods = Desks: |
    Which is furniture?
  most Net value: |
    Which ties up the most money?
  least Units: |
    Which is for the fewest items?
  most Carriage: |
    Which is dearest to ship?
  least ETA: |
    What arrives first?
  most ETA: |
    What will be the last to get here?
  most Ordered: |
    Our most recent order is:
  most Terms (days): |
    Who gives us longest to pay?
  least Placed with > Terms (days): |
    Which order has the shortest payment window?
  over Net value: |
    The board sees anything beyond {n}. Which goes to them?
  over ETA: |
    Which won't be here until after {n}?
  at-least Units: |
    Which is for no fewer than {n} pieces?
  count ~Placed with: |
    How many orders are with {x}?
  count-under Net value: |
    How many POs come in under {n}?
  unknown Req by: |
    Who's driving the truck for {x}?
    Who packed {x}?
  unknown Units: |
    How many on {x} arrived broken?
    What does the {x} consignment weigh?
  unknown Ordered: |
    When did we pay for {x}?
  unknown Net value: |
    What was the rival quote for {x}?
  unknown Carriage: |
    customs duty on {x}?
  unknown Ship to: |
    Where were the goods on {x} manufactured?
  unknown Terms (days): |
    How many years has {x} been trading?
  unknown Order cut-off: |
    When does {x} open in the morning?
  unknown ~Goods: |
    Which order was amended the most times?
