tables:
  Item:
    names: invented
    columns:
      Qty: {holds: number, range: [0, 900], called: [stock level, quantity on hand]}
      Reorder pt: {holds: number, range: [5, 150], called: [reorder level, restock threshold]}
      unit_cost: {holds: money, range: [1, 400], called: [unit cost, buying price]}
      Wt (kg): {holds: number, range: [1, 80], called: [weight]}
      Bin: {holds: code, called: [shelf location, bin]}
      Received: {holds: date, called: [arrival date, delivery date]}
      Expiry: {holds: date, called: [use-by date, expiry date]}
      Vendor: {holds: Supplier, called: [supplier, source]}
      Category: {holds: [Cleaning, Stationery, Beverages, Lighting, Plumbing, Gardening, Pet food], called: [category, product group]}
      Fragile: {holds: yesno}
  Supplier:
    names: company
    columns:
      Rep: {holds: person, called: [sales contact, rep]}
      Ships from: {holds: place, called: [dispatch town, depot]}
      Lead days: {holds: number, range: [1, 60], called: [lead time, delivery wait]}
      Carriers: {holds: [DHL, UPS, FedEx, DPD, Royal Mail, TNT], several: true, called: [couriers, carriers]}
questions:
  ask Qty: |
    How many {x} have we got?
    {x} on hand?
    Customer's waiting, no rush though. What's left of {x} on the shelf?
    Units of {x} currently held:
  ask Reorder pt: |
    How low can {x} get before we buy more?
    At what level does {x} trigger a top-up?
  ask unit_cost: |
    What do we pay for one {x}?
    {x}, how much each
    A single {x} sets us back:
  ask Wt (kg): |
    How heavy is {x}?
    My back's not great. What does {x} come to on the scales?
  ask Bin: |
    Where do I find {x}?
    It's my first shift, where does {x} get put away?
    pick slot for {x}
  ask Received: |
    When did {x} come in?
    Give the day {x} was booked in at the dock.
  ask Expiry: |
    When does {x} go off?
    {x} is good until:
    What's the last day we can use {x}?
  ask Vendor: |
    Who do we buy {x} from?
    where do we source {x}
    Which firm keeps us stocked with {x}?
  ask Category: |
    What sort of product is {x}?
    {x} is classed under:
  ask Rep: |
    Who do we deal with at {x}?
    Get me a name at {x}.
  ask Ships from: |
    Where do {x}'s lorries set off?
    {x} dispatches out of which town?
  ask Lead days: |
    How long does {x} take to deliver?
    Order today from {x}, wait how many days?
  ask Carriers: |
    Which parcel firm does {x} use?
  ask ~Bin: |
    What's kept in {x}?
    label's come off at {x}, what should be there
  ask ~Vendor: |
    What do we get from {x}?
    {x} sells us:
  ask ~Rep: |
    Which company is {x} calling from?
  ask ~Received: |
    What turned up on {x}?
  ask ~Expiry: |
    Which line goes out of date on {x}?
  ask ~Qty: |
    We hold exactly {x} of what?
  ask ~Ships from: |
    Who sends goods out of {x}?
  ask Vendor > Rep: |
    Who do I ring to order more {x}?
    Name the contact at the firm supplying {x}.
  ask Vendor > Lead days: |
    If we run out of {x}, how long till more arrives?
    turnaround on a {x} reorder?
  ask Vendor > Ships from: |
    What town is {x} sent to us from?
  ask ~Bin > Qty: |
    How many units should I see in slot {x}?
  ask ~Bin > Expiry: |
    When does the stuff in {x} go out of date?
  ask ~Bin > Vendor: |
    Who supplied whatever's sitting in {x}?
  ask ~Rep > Lead days: |
    How quickly does {x}'s firm deliver?
  ask ~Rep > ~Vendor: |
    Which product do we order through {x}?
  ask ~Bin > Vendor > Rep: |
    The goods in {x} are damaged. Which person at the supplier do I complain to?
  not ~Vendor: |
    Which of these don't we get from {x}?
    {x} provides all but one. Which?
  not ~Category: |
    Spot the item that doesn't belong under {x}.
  not Carriers: |
    {x} never ships with:
  lacks Fragile: |
    Which one isn't easily broken?
    Which can take rough handling?
  check Bin: |
    {x} lives in {y}, doesn't it?
  check Vendor: |
    Do we get {x} from {y}?
  check Fragile: |
    Is {x} likely to smash if I drop it?
  check-not Fragile: |
    {x} isn't breakable. True or false?
  check Vendor > Rep: |
    is {y} the one to call for more {x}
  check Category = Beverages: |
    Is {x} something you drink?
  check-under Qty: |
    Are we down to fewer than {n} of {x}?
  check-over Wt (kg): |
    Is {x} heavier than {n} kilos?
  has Fragile: |
    Which needs a handle-with-care sticker?
  has Category = Pet food: |
    Which of these would a dog eat?
  has Category = Plumbing: |
    Which is for pipes and taps?
  has Category = Stationery: |
    Which one goes with the pens and envelopes?
  has Category = Lighting: |
    anything in the lamps and bulbs line?
  least Qty: |
    What are we shortest of?
  most Qty: |
    Which is the most plentiful?
  most Wt (kg): |
    heaviest item
  least unit_cost: |
    Which is cheapest to buy in?
  least Expiry: |
    What goes off first?
  most Expiry: |
    Which will keep the longest from now?
  most Received: |
    Which is the latest arrival?
  least Lead days: |
    Who delivers fastest?
  most Vendor > Lead days: |
    Which product is slowest to restock?
  under Qty: |
    Flag the line with fewer than {n} left.
  at-most Wt (kg): |
    The shelf takes {n} kg and no more. What can go on it?
  over unit_cost: |
    What costs us upwards of {n} apiece?
  count ~Vendor: |
    How many different lines come from {x}?
  count-under Qty: |
    How many products have dropped below {n} units?
  unknown Qty: |
    How many {x} did we sell last month?
    How many {x} came back as returns?
  unknown unit_cost: |
    What do we charge customers for {x}?
    import duty on {x}?
  unknown Received: |
    When was {x} manufactured?
    When's the next stocktake of {x}?
  unknown Wt (kg): |
    How tall is a box of {x}?
  unknown Rep: |
    Who founded {x}?
    Who drove the last lorry from {x}?
  unknown Lead days: |
    How many days does {x} give us to pay?
  unknown ~Bin: |
    Which item gets stolen most?
  unknown Bin: |
    What's the barcode on {x}?
