tables:
  Container:
    names: code
    columns:
      Shipper: {holds: company, called: [shipper, sender]}
      Cnee: {holds: company, called: [consignee, recipient]}
      Cargo: {holds: [Bananas, Timber, Furniture, Tyres, Laptops, Fireworks, Clothing], called: [cargo, contents]}
      Gross kg: {holds: number, range: [3000, 30000], called: [gross weight]}
      Decl. value: {holds: money, range: [4000, 600000], called: [declared value]}
      Loaded: {holds: date, called: [loading date]}
      Vessel: {holds: Vessel, called: [vessel, ship]}
      Cleared: {holds: yesno}
  Vessel:
    names: invented
    columns:
      Master: {holds: person, called: [master, captain]}
      POL: {holds: place, called: [port of loading, departure port]}
      POD: {holds: place, called: [port of discharge, destination port]}
      ETA: {holds: date, called: [arrival date]}
      TEU: {holds: number, range: [800, 22000], called: [capacity]}
questions:
  ask Shipper: |
    who sent {x}
    Name the exporter of record for {x}.
    {x} is from which firm
  ask Cnee: |
    whos {x} for
    To whom is {x} to be released?
    nobody's collected {x}, whos on the receiving end
  ask Cargo: |
    whats in {x}
    The goods within {x} are described as:
  ask Gross kg: |
    crane op asking how heavy {x} is
    State the verified mass of {x}.
  ask Decl. value: |
    whats the stuff in {x} worth
    At what figure were the contents of {x} valued for customs?
  ask Loaded: |
    when did {x} go on board
    On what date was {x} laden?
  ask Vessel: |
    what boat is {x} on
    Identify the carrying ship for {x}.
  ask Master: |
    whos skippering {x}
    {x} sails under the command of:
  ask POL: |
    where did {x} sail from
    At which port did the voyage of {x} begin?
  ask POD: |
    wheres {x} bound
    At which port will {x} unload?
  ask ETA: |
    whens {x} docking
    not holding my breath but when does {x} get in
    On what date is {x} expected alongside?
  ask TEU: |
    how many boxes can {x} take at most
    State the rated capacity of {x}.
  ask ~Shipper: |
    which box did {x} send
  ask ~Cnee: |
    {x} chasing their delivery, box number?
    Which unit is consigned to {x}?
  ask ~Loaded: |
    what got lifted on {x}
  ask ~Cargo: |
    Which unit is declared as holding {x}?
  ask ~Master: |
    whats {x}'s ship
  ask ~POD: |
    anything sailing to {x}?
  ask ~ETA: |
    Which ship is due on {x}?
  ask Vessel > ETA: |
    when does {x} land
    When is the ship bearing {x} expected?
  ask Vessel > POD: |
    where does {x} come off
  ask Vessel > POL: |
    From which port was unit {x} shipped?
  ask Vessel > Master: |
    smoke from {x}, whos captain of the ship its on
  ask ~Shipper > Cnee: |
    who are {x} shipping to
  ask ~Cnee > Cargo: |
    What goods is {x} importing?
  ask ~Master > POD: |
    wheres capt {x} heading
  ask ~Cnee > Vessel > ETA: |
    {x} want to know when their order arrives
  ask ~Shipper > Vessel > Master: |
    Who commands the vessel carrying the consignment dispatched by {x}?
  not ~Vessel: |
    which of these isnt aboard {x}
    Which unit should be struck from the manifest of {x}, being on another ship?
  lacks Cleared: |
    which is still stuck with customs
    For which unit is clearance outstanding?
  lacks Cargo = Timber: |
    which one isnt full of wood
  check Vessel: |
    {x} made it onto {y}?
  check Cleared: |
    is {x} through customs
  check Cnee: |
    Is {y} the party entitled to receive {x}?
  check-not Cleared: |
    {x} remains uncleared. True or false?
  check Vessel > POD: |
    {x} is going to {y} isnt it
  check Cargo = Bananas: |
    is there fruit in {x}
  check-over Gross kg: |
    Does {x} weigh in excess of {n} kg?
  has Cargo = Fireworks: |
    Which unit contains explosives?
  has Cargo = Laptops: |
    which box has the computers
  has Cargo = Furniture: |
    wheres the sofas and tables
  has Cargo = Clothing: |
    Which consignment consists of garments?
  has Cleared: |
    which has customs let go
  most Gross kg: |
    heaviest box?
  least Gross kg: |
    top of the stack, so lightest one pls
  most Decl. value: |
    Which consignment is the most valuable?
  least Loaded: |
    which has been on board longest
  least ETA: |
    which ship gets in first
  most TEU: |
    Identify the largest ship by capacity.
  most Vessel > ETA: |
    which box will be last to arrive
  at-most Gross kg: |
    truck can take {n} kg max, which can it move
  over Decl. value: |
    Which consignment exceeds the insured limit of {n}?
  under ETA: |
    any ship in before {n}
  count ~Vessel: |
    how many of our boxes are on {x}
  count-over Gross kg: |
    How many units are heavier than {n} kg?
  unknown Shipper: |
    who insures {x}
  unknown Cnee: |
    Which haulier will collect {x}?
  unknown Gross kg: |
    whats {x} weigh empty
  unknown Decl. value: |
    What duty is payable on {x}?
    how much was the freight on {x}
  unknown Loaded: |
    When was {x} fumigated?
  unknown Master: |
    whos chief engineer on {x}
  unknown POL: |
    Where was {x} built?
  unknown ETA: |
    whens {x} going into dry dock
  unknown ~Cargo: |
    which box has the dent
