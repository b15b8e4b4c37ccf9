tables:
  Casting:
    names: code
    columns:
      Moulder: {holds: person, called: [mould maker]}
      Fettler: {holds: person, called: [finisher, grinder]}
      Cust: {holds: company, called: [customer, buyer]}
      Pattern by: {holds: company, called: [pattern shop]}
      Alloy: {holds: [Grey iron, Bronze, Aluminium, Stainless steel, Brass, Zinc], called: [metal, material]}
      Poured: {holds: date, called: [pour date]}
      Ship by: {holds: date, called: [dispatch deadline]}
      Net kg: {holds: number, range: [3, 2400], called: [weight]}
      Quote: {holds: money, range: [90, 18000], called: [selling price]}
      NDT finds: {holds: [Porosity, Cracks, Shrinkage, Inclusions, Warping, Misrun], several: true, called: [flaws, defects]}
      Heat treated: {holds: yesno}
      Fce: {holds: Furnace, called: [furnace, melting unit]}
  Furnace:
    names: invented
    columns:
      Melter: {holds: person, called: [furnace operator]}
      Max degC: {holds: number, range: [750, 1750], called: [top temperature]}
      Relined: {holds: date, called: [reline date]}
      Tap time: {holds: time, called: [tapping time]}
questions:
  ask Moulder: |
    who did the sand work on {x}
    Who rammed the sand for {x}?
    The mould for {x} was made by:
  ask Fettler: |
    Who cleans up {x} afterwards?
    who grinds the flash off {x}
  ask Cust: |
    Who are we making {x} for?
    Who ordered {x}?
    {x} gets invoiced to ____
  ask Pattern by: |
    Which shop made the wooden master for {x}?
  ask Alloy: |
    metal for {x}?
    What's {x} made of?
  ask Poured: |
    {x} was cast on:
    When did the metal go into {x}?
  ask Ship by: |
    When must {x} be out the door?
    last day to dispatch {x}
  ask Net kg: |
    On the scales {x} reads ____
    How heavy is {x}?
  ask Quote: |
    selling price of {x}
    What are we charging for {x}?
  ask NDT finds: |
    What's wrong with {x}?
    What did the X-ray show on {x}?
  ask Fce: |
    Where was the metal for {x} melted?
  ask Melter: |
    {x} is operated by:
    Who tends {x}?
  ask Max degC: |
    How hot does {x} get?
  ask Relined: |
    When did {x} get new refractory?
  ask ~Moulder: |
    What did {x} ram up?
  ask ~Fettler: |
    What's {x} grinding?
  ask ~Cust: |
    What has {x} ordered?
  ask ~Ship by: |
    What has to leave on {x}?
  ask Fce > Melter: |
    Who melted the metal for {x}?
    Bad chemistry in {x}. Which furnace hand do I ask?
  ask Fce > Max degC: |
    How hot can the unit that melted {x} go?
  ask Fce > Tap time: |
    What time is the metal for {x} run off?
  ask ~Cust > Ship by: |
    {x} is on the phone. When does their part go out?
  ask ~Cust > Quote: |
    What's {x} paying?
  ask ~Moulder > Fettler: |
    Who finishes the piece {x} moulded?
  ask ~Pattern by > Cust: |
    Who's buying the part that {x} made the master for?
  ask ~Melter > ~Fce: |
    Which piece came from {x}'s melt?
  ask ~Cust > Fce > Melter: |
    Who melts the metal for {x}'s order?
  not NDT finds: |
    Which flaw is {x} free of?
  not ~Fce: |
    Which didn't come out of {x}?
  check Cust: |
    Did {y} order {x}?
  check Fettler: |
    Is {y} finishing {x}?
  check Heat treated: |
    Has {x} been annealed or tempered?
  check Fce > Melter: |
    {y} did the melt for {x}, right?
  check-not Alloy: |
    {x} isn't {y}, is it?
  check-over Net kg: |
    Does {x} weigh more than {n} kilos?
  has Alloy = Brass: |
    Which is copper mixed with zinc?
  has NDT finds = Porosity: |
    Which is full of gas bubbles?
  has NDT finds = Warping: |
    Which came out bent?
  lacks Heat treated: |
    Which skipped the annealing oven?
  most Net kg: |
    Heftiest lump?
  least Quote: |
    the cheapest piece is:
  least Ship by: |
    What has to go out first?
  most Poured: |
    Which was made most recently?
  least Relined: |
    Which has the oldest lining?
  most Max degC: |
    Which runs hottest?
  least Tap time: |
    Which is emptied first each day?
  at-most Net kg: |
    The hoist lifts {n} kilos at most. Which is OK?
  over Quote: |
    Which sells for above {n}?
  count ~Fce: |
    How many pieces came from {x}?
  unknown Moulder: |
    Who made the cores for {x}?
  unknown Fettler: |
    Who paints {x}?
  unknown Cust: |
    Which haulier is collecting {x}?
  unknown Poured: |
    When was {x} ordered?
  unknown Net kg: |
    How thick are the walls of {x}?
  unknown Quote: |
    What's our margin on {x}?
  unknown Max degC: |
    How much does {x} hold?
  unknown Tap time: |
    What time is {x} lit?
  unknown Relined: |
    When was {x} installed?
  ask Tap time: |
    When in the day is {x} emptied?
  ask ~Poured: |
    What did we cast on {x}?
  ask ~Melter: |
    Which unit does {x} tend?
  ask ~Pattern by: |
    Which part did {x} make the master for?
  ask ~Alloy: |
    Anything in {x}?
  ask Fce > Relined: |
    When did the unit that melted {x} get new bricks?
  ask ~Fettler > Moulder: |
    Who moulded the piece {x} is grinding?
  ask ~Cust > Alloy: |
    What metal did {x} order?
  ask ~Cust > NDT finds: |
    What's wrong with the part {x} ordered?
  ask ~Ship by > Cust: |
    Whose order must leave on {x}?
  ask ~Melter > Tap time: |
    What time does {x} run off the metal?
  not ~Cust: |
    Which wasn't ordered by {x}?
  check Moulder: |
    Did {y} ram up {x}?
  check NDT finds = Cracks: |
    Is {x} fractured?
  has Alloy = Bronze: |
    Which is copper and tin?
  least Net kg: |
    lightest piece
  most Quote: |
    Which brings in the most money?
  least Poured: |
    The earliest one cast:
  most Relined: |
    Which has the freshest lining?
  at-least Max degC: |
    Which can reach {n} degrees?
