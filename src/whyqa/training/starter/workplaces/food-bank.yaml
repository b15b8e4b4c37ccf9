tables:
  Client:
    names: person
    columns:
      Hub: {holds: Hub, called: [hub, collection point]}
      Referrer: {holds: person, called: [referrer]}
      Voucher: {holds: code, called: [voucher number, voucher code]}
      HH size: {holds: number, range: [1, 10], called: [household size]}
      Parcels: {holds: number, range: [1, 30], called: [parcel count, number of parcels received]}
      Registered: {holds: date, called: [registration date]}
      Last pickup: {holds: date, called: [last collection date]}
      Extras: {holds: [Nappies, Pet food, Toothpaste, Baby formula, Washing powder, Tin opener], several: true, called: [extras, requested items]}
      Has cooker: {holds: yesno}
  Hub:
    names: place
    columns:
      Lead: {holds: person, called: [lead, team leader]}
      Donor: {holds: company, called: [main donor, supplier]}
      Stock kg: {holds: number, range: [60, 5000], called: [stock level]}
      Opens: {holds: time, called: [opening time]}
questions:
  ask Hub: |
    where does {x} pick up
    bag made up for {x}, which centre does it go to
    From which outlet does {x} draw provisions?
  ask Referrer: |
    who sent {x} to us
    On whose recommendation was {x} accepted?
  ask Voucher: |
    whats the number on {x}'s slip
    Quote the entitlement reference issued to {x}.
  ask HH size: |
    how many mouths is {x} feeding
    Of how many persons does the household of {x} consist?
    packing for {x}, family of how many
  ask Parcels: |
    how many boxes has {x} had off us
    State the number of food packages issued to {x} to date.
  ask Registered: |
    when did {x} sign up
    When was {x} first entered on the books?
  ask Last pickup: |
    not seen {x} in ages, when did they last collect
    The latest collection by {x} took place on:
  ask Extras: |
    anything special to chuck in for {x}
    Specify a supplementary item requested by {x}.
  ask Lead: |
    whos in charge down at {x}
    Who directs operations at {x}?
  ask Donor: |
    who gives {x} its food
    From which business does {x} chiefly receive goods?
  ask Stock kg: |
    how much is on the shelves at {x}
    Declare the weight of goods held at {x}.
  ask Opens: |
    what time can ppl turn up at {x}
    Admission to {x} begins at:
    queue outside {x} already, when are doors
  ask ~Voucher: |
    found slip {x} on the floor whose is it
    To whom was reference {x} issued?
  ask ~Referrer: |
    who did {x} send over
  ask ~Last pickup: |
    whose last visit was {x}
  ask ~Registered: |
    Who was enrolled on {x}?
  ask ~Lead: |
    which centre does {x} run
  ask ~Donor: |
    van from {x} here, which centre do they supply
  ask ~Extras: |
    got spare {x}, who asked for that
  ask Hub > Opens: |
    {x} asking what time they can come from
    When does the outlet used by {x} open?
  ask Hub > Lead: |
    who runs the place {x} collects from
  ask Hub > Donor: |
    Which business stocks the outlet attended by {x}?
  ask ~Voucher > HH size: |
    slip {x}, how many people is that for
  ask ~Voucher > Hub: |
    where does {x} get redeemed
  ask ~Voucher > Referrer: |
    Who referred the holder of voucher {x}?
  ask ~Lead > Stock kg: |
    how much food has {x} got at their centre
  ask ~Donor > Lead: |
    Who heads the outlet supplied by {x}?
  ask ~Voucher > Hub > Opens: |
    ive got voucher {x}, what time does my place open
  not Extras: |
    what did {x} NOT ask for
  not ~Hub: |
    who doesnt collect at {x}
    The register of {x} should exclude which person?
  not ~Extras: |
    Who made no request for {x}?
  lacks Has cooker: |
    who needs a cold box cos theyve no stove
    Which recipient is without an oven or hob?
  check Hub: |
    {x} goes to {y} for theirs, yeah?
  check Voucher: |
    Does reference {y} belong to {x}?
  check Has cooker: |
    has {x} got a hob
  check-not Referrer: |
    it wasnt {y} who referred {x}, true or false
  check Extras = Pet food: |
    did {x} want something for the cat
  check Hub > Lead: |
    Is the outlet used by {x} led by {y}?
  check-over Parcels: |
    has {x} had more than {n} boxes
  has Extras = Nappies: |
    who wanted diapers
  has Extras = Washing powder: |
    Who requires laundry detergent?
  has Extras = Tin opener: |
    who cant get into their cans
  has Has cooker: |
    raw chicken in, who has a stove for it
  most HH size: |
    biggest family?
  most Parcels: |
    Who has drawn on the service most often?
  least Last pickup: |
    who have we not seen for longest
  most Registered: |
    newest signup
  least Stock kg: |
    wheres closest to running out, by kilos
  least Opens: |
    Which outlet admits the public earliest?
  most Hub > Stock kg: |
    who collects from the best stocked centre
  at-least HH size: |
    large box is for {n} ppl and up, who gets one
  under Stock kg: |
    Which outlet holds below the {n} kg threshold?
  at-most Parcels: |
    Who has received no more than {n} packages?
  count ~Hub: |
    how many clients use {x}
  count Extras: |
    how many add-ons did {x} ask for
  unknown Referrer: |
    who packed {x}'s box
    Who is the landlord of {x}?
  unknown HH size: |
    how many of {x}'s lot are under five
  unknown Last pickup: |
    whens {x} next coming in
  unknown Registered: |
    On what date did the benefits of {x} cease?
  unknown Opens: |
    what time does {x} shut
  unknown Stock kg: |
    How many kilograms were discarded at {x}?
  unknown Donor: |
    who owns the building at {x}
  unknown Lead: |
    who drives the van for {x}
  unknown ~Hub: |
    Who travels furthest to collect?
