tables:
  Find:
    names: code
    columns:
      Dig: {holds: Dig, called: [dig, excavation]}
      Object: {holds: [Coin, Brooch, Sword, Comb, Oil lamp, Sandal, Dice], called: [object type]}
      Finder: {holds: person, called: [finder, excavator]}
      Conservator: {holds: person, called: [conservator]}
      Lifted: {holds: date, called: [discovery date]}
      Depth cm: {holds: number, range: [10, 380], called: [depth]}
      Wt g: {holds: number, range: [2, 1800], called: [weight]}
      Valuation: {holds: money, range: [20, 45000], called: [valuation, value]}
      Intact: {holds: yesno}
  Dig:
    names: place
    columns:
      Director: {holds: person, called: [director]}
      Developer: {holds: company, called: [developer, client]}
      Period: {holds: [Roman, Viking, Neolithic, Bronze Age, Medieval, Tudor], called: [period, era]}
      Backfill: {holds: date, called: [backfill date]}
questions:
  ask Dig: |
    where did {x} come from
    State the provenance of {x}.
    bag {x} has no site written on it, which is it
  ask Object: |
    what actually is {x}
    The artefact numbered {x} has been identified as:
  ask Finder: |
    who dug up {x}
    To whom is the discovery of {x} credited?
    whose trowel hit {x}
  ask Conservator: |
    whos cleaning up {x} in the lab
    Stabilisation of {x} has been entrusted to:
  ask Lifted: |
    when did {x} come out of the ground
    On what date was {x} recovered?
  ask Depth cm: |
    how far down was {x}
    At what distance beneath the surface did {x} lie?
  ask Wt g: |
    how heavys {x}
    Record the mass of {x}.
    grams for {x}? doing the postage
  ask Valuation: |
    what would {x} fetch
    At what sum has {x} been appraised?
  ask Director: |
    whos bossing the dig at {x}
    Fieldwork at {x} proceeds under the direction of:
  ask Developer: |
    whos building on {x}
    Which commercial client commissioned the works at {x}?
  ask Period: |
    what era is {x}
    To which age are the remains at {x} assigned?
  ask Backfill: |
    when do the trenches get filled in at {x}
    Give the date for reinstatement of the ground at {x}.
  ask ~Finder: |
    what did {x} turn up
    Which item was unearthed by {x}?
  ask ~Conservator: |
    whats on {x}'s bench for treatment
  ask ~Lifted: |
    what came up on {x}
  ask ~Director: |
    Which excavation does {x} lead?
  ask ~Developer: |
    {x} want their land back, which site
  ask ~Period: |
    any {x} sites?
  ask ~Dig: |
    Cite an item recovered at {x}.
  ask Dig > Director: |
    who ran the dig {x} came out of
    Name the director of the excavation that yielded {x}.
  ask Dig > Period: |
    what era is the site {x} is from
  ask Dig > Developer: |
    On which developer's project was {x} found?
  ask Dig > Backfill: |
    when does the hole {x} came from get filled
  ask ~Finder > Object: |
    what sort of thing did {x} find
  ask ~Finder > Conservator: |
    Who is treating the item discovered by {x}?
  ask ~Conservator > Valuation: |
    whats the piece {x} is restoring worth
  ask ~Director > Developer: |
    whos the client on {x}'s dig
  ask ~Finder > Dig > Director: |
    Under whose direction did {x} make the discovery?
  not ~Dig: |
    which of these didnt come from {x}
    Which item is foreign to the {x} assemblage?
  lacks Intact: |
    which ones in bits
    Identify the incomplete specimen.
  lacks Object = Coin: |
    which isnt money
  check Finder: |
    {y} found {x} didnt they
  check Intact: |
    is {x} in one piece
  check Dig: |
    The label attributes {x} to {y}. Is the attribution sound?
  check-not Intact: |
    {x} is broken, yeah?
  check-not Conservator: |
    Confirm that {y} is not treating {x}.
  check Object = Sandal: |
    is {x} footwear
  check-over Depth cm: |
    Did {x} lie deeper than {n} cm?
  has Object = Sword: |
    kids want to see a weapon, which one
  has Object = Brooch: |
    Which item is a piece of jewellery?
  has Object = Dice: |
    which was for gambling
  has Period = Viking: |
    Which site is associated with Norse raiders?
  has Intact: |
    need an unbroken one for the display
  most Depth cm: |
    which was furthest down
  least Depth cm: |
    Which item lay closest to the surface?
  most Valuation: |
    whats worth the most
  least Wt g: |
    lightest find?
  most Lifted: |
    Identify the latest discovery.
  least Backfill: |
    which site gets filled in first
  most Dig > Backfill: |
    Which find is from the excavation that stays open latest?
  over Valuation: |
    anything above {n} goes in the safe, which
  at-most Wt g: |
    Which specimen weighs no more than {n} grams?
  under Lifted: |
    what was dug up before {n}
  count ~Dig: |
    how many finds from {x}
  count-over Depth cm: |
    How many items were recovered from deeper than {n} cm?
  unknown Finder: |
    who photographed {x}
    Who originally owned {x}?
  unknown Conservator: |
    who put the price on {x}
  unknown Lifted: |
    when was {x} made
    When will {x} be exhibited?
  unknown Depth cm: |
    how long is {x}
  unknown Valuation: |
    What did the conservation of {x} cost?
  unknown Backfill: |
    when did digging start at {x}
  unknown Developer: |
    who hired out the digger for {x}
  unknown ~Object: |
    Which item bears an inscription?
