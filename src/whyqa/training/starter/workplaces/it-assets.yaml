tables:
  Asset tag:
    names: code
    columns:
      Type: {holds: [Laptop, Monitor, Printer, Phone, Router, Projector, Webcam], called: [device type, kind]}
      Make: {holds: [Dell, Lenovo, HP, Apple, Samsung, Asus], called: [brand, manufacturer]}
      Assigned to: {holds: User, called: [user, holder, keeper]}
      Set up by: {holds: person, called: [installer, setup technician]}
      Purchased: {holds: date, called: [purchase date]}
      Warranty end: {holds: date, called: [warranty expiry, end of cover]}
      Cost: {holds: money, range: [60, 3200], called: [purchase price, cost]}
      Book value: {holds: money, range: [5, 900], called: [current value, depreciated value]}
      S/N: {holds: code, called: [serial number, serial]}
      Encrypted: {holds: yesno}
  User:
    names: person
    columns:
      Office: {holds: place, called: [office, work location]}
      Ext: {holds: number, range: [200, 899], called: [extension, phone extension]}
      Access: {holds: [VPN, Payroll, Email, Wiki, CRM, Source control], several: true, called: [system access, permissions]}
      Local admin: {holds: yesno}
questions:
  ask Type: |
    What sort of kit is {x}?
    {x} - what even is it
    The item labelled {x} is a:
  ask Make: |
    Who manufactures {x}?
    Whose logo is on {x}?
    brand of {x}
  ask Assigned to: |
    Who's got {x}?
    Found {x} in the canteen, no note on it. Whose is it?
    {x} was issued to:
    who's using {x} these days
  ask Set up by: |
    Which tech configured {x}?
    Who got {x} ready for use?
  ask Purchased: |
    When did we buy {x}?
    Date of acquisition for {x}, please.
  ask Warranty end: |
    How long is {x} covered for repairs?
    When does the guarantee on {x} lapse?
    last day we can get {x} fixed free?
  ask Cost: |
    What did we pay for {x}?
    How much was {x} new?
  ask Book value: |
    What's {x} worth now?
    After depreciation, {x} stands at:
  ask S/N: |
    The helpline wants the serial off {x}.
    What's the maker's unique number for {x}?
  ask Office: |
    Where does {x} work?
    Which site do I courier {x}'s charger to?
  ask Ext: |
    What do I dial for {x}?
    {x}'s not answering chat. Desk number?
  ask Access: |
    What can {x} log in to?
    Name a system {x} is cleared for.
  ask ~Assigned to: |
    What have we issued to {x}?
    {x} leaves Friday; which device do we collect?
  ask ~Set up by: |
    Which machine did {x} configure?
  ask ~S/N: |
    Match serial {x} to its tag.
  ask ~Warranty end: |
    What drops out of cover on {x}?
  ask ~Purchased: |
    what did we buy on {x}
  ask ~Ext: |
    Missed call from {x}. Who was that?
  ask ~Access: |
    Who can get into {x}?
  ask ~Make: |
    Find me something made by {x}.
  ask Assigned to > Office: |
    Which site should {x} be at, going by who has it?
    Where does the holder of {x} work?
  ask Assigned to > Ext: |
    {x} is throwing alerts. What number reaches whoever uses it?
  ask ~Assigned to > Make: |
    What brand does {x} use?
  ask ~Assigned to > Warranty end: |
    When does cover run out on {x}'s device?
  ask ~Assigned to > Set up by: |
    Who prepared the kit that {x} was given?
  ask ~Assigned to > Cost: |
    What did we spend on {x}'s device?
  ask ~S/N > Assigned to: |
    Who has the unit with serial {x}?
  ask ~S/N > Purchased: |
    serial {x}, bought when?
  ask ~S/N > Assigned to > Office: |
    Locate the office of the person holding serial number {x}.
  ask ~Ext > ~Assigned to > Type: |
    What kind of device does the person on extension {x} have?
  not Access: |
    What is {x} locked out of?
  not ~Access: |
    Who has no login for {x}?
  not ~Make: |
    Which of these wasn't built by {x}?
  not ~Assigned to: |
    One of these is not signed out to {x}. Which?
  lacks Encrypted: |
    Which one stores its data in the clear?
  lacks Local admin: |
    Who doesn't have elevated rights?
  check Assigned to: |
    Is {x} with {y}?
  check Make: |
    {x} is a {y}, if I'm not mistaken?
  check Access: |
    can {x} get on {y}
  check Encrypted: |
    If {x} gets stolen, is the data scrambled?
  check Local admin: |
    Does {x} have administrator privileges?
  check-not Set up by: |
    True or false: it wasn't {y} who configured {x}.
  check Type = Printer: |
    Does {x} put ink on paper?
  check-over Warranty end: |
    Does cover on {x} run past {n}?
  has Encrypted: |
    Which has its disk protected by a cipher?
  has Local admin: |
    Who has full control of their own machine?
  has Type = Projector: |
    I need to throw slides on a wall. Which do I borrow?
  has Type = Laptop: |
    Which is a portable computer?
  has Access = Payroll: |
    Who can open the wages system?
  least Purchased: |
    Which have we owned longest?
  most Purchased: |
    newest bit of kit?
  least Warranty end: |
    Which guarantee runs out soonest?
  most Warranty end: |
    Which stays covered furthest into the future?
  most Cost: |
    What was the priciest buy?
  least Cost: |
    Which did we pay least for?
  least Book value: |
    Which is worth least today?
  under Purchased: |
    We're replacing anything bought before {n}. Which goes?
  over Cost: |
    Which cost more than {n} to buy?
  at-least Book value: |
    Which is still worth {n} or better?
  count ~Assigned to: |
    How many devices does {x} hold?
  count-over Cost: |
    How many assets were bought for over {n}?
  unknown Assigned to: |
    Who had {x} before its current user?
    Who spilt coffee on {x}?
  unknown Set up by: |
    Who approved the purchase of {x}?
  unknown Purchased: |
    When was {x} last patched?
    When did {x} go in for repair?
  unknown Cost: |
    What was the repair bill for {x}?
    How much a year to insure {x}?
  unknown S/N: |
    MAC address of {x}?
  unknown Office: |
    Where does {x} live?
  unknown Ext: |
    What's {x}'s locker number?
  unknown ~Make: |
    Which device crashes most often?
    Which has the best battery life?
