tables:
  Suite:
    names: code
    columns:
      Lessee: {holds: company, called: [tenant, occupier]}
      Fit-out by: {holds: company, called: [refurbisher, interior contractor]}
      NIA (sq ft): {holds: number, range: [400, 18000], called: [floor area, size]}
      Rent pa: {holds: money, range: [20000, 600000], called: [annual rent, rent]}
      Svc chg: {holds: money, range: [1000, 19000], called: [service charge, upkeep contribution]}
      Flr: {holds: number, range: [1, 30], called: [storey, level]}
      Commenced: {holds: date, called: [start date, move-in date]}
      Expiry: {holds: date, called: [end date]}
      Incl.: {holds: [Kitchen, Showers, Air conditioning, Balcony, Bike racks, Server room], several: true, called: [amenities, facilities]}
      Sublet OK: {holds: yesno}
      Bldg: {holds: Building, called: [building, block]}
  Building:
    names: place
    columns:
      Freeholder: {holds: person, called: [landlord, owner]}
      FM: {holds: person, called: [facilities manager, caretaker]}
      Built: {holds: date, called: [completion date]}
      Doors lock: {holds: time, called: [closing time]}
questions:
  ask Lessee: |
    Who occupies {x}?
    {x} is let to:
  ask Fit-out by: |
    who refurbished {x}
    Who did the interior of {x}?
  ask NIA (sq ft): |
    How roomy is {x}?
    how much space in {x}
  ask Rent pa: |
    What does {x} let for?
    A year's occupation of {x} costs ____ before extras.
  ask Svc chg: |
    {x}'s share of lifts and cleaning is:
    What does {x} chip in for the common areas?
  ask Flr: |
    How high up is {x}?
    Which lift button for {x}?
  ask Commenced: |
    {x} has been occupied since ____.
    When did the tenancy of {x} begin?
  ask Expiry: |
    When does {x} come free?
    The term on {x} runs until:
  ask Incl.: |
    What comes with {x}?
  ask Bldg: |
    Which block is {x} in?
  ask Freeholder: |
    Who does {x} belong to?
  ask FM: |
    Who sees to repairs at {x}?
  ask Built: |
    When did {x} go up?
  ask Doors lock: |
    When does {x} shut for the night?
  ask ~Lessee: |
    Which unit has {x} taken?
  ask ~Fit-out by: |
    Which unit did {x} refurbish?
  ask ~Expiry: |
    What falls vacant on {x}?
  ask ~Freeholder: |
    What does {x} own?
  ask Bldg > Freeholder: |
    Who's the landlord for unit {x}?
  ask Bldg > FM: |
    There's a leak in unit {x}. Who do I call?
  ask Bldg > Doors lock: |
    I'm working late in unit {x}. When is the entrance shut?
  ask Bldg > Built: |
    When was the block containing {x} put up?
  ask ~Lessee > Rent pa: |
    What's {x} paying the landlord a year for the space?
  ask ~Lessee > Expiry: |
    When must {x} be out?
  ask ~Lessee > Commenced: |
    When did {x} move in?
  ask ~Lessee > Bldg: |
    I've a meeting with {x}. Which block?
  ask ~Lessee > Fit-out by: |
    Who did up {x}'s offices?
  ask ~Fit-out by > Lessee: |
    Whose offices did {x} do up?
  ask ~FM > Freeholder: |
    Who owns the block {x} maintains?
  ask ~Lessee > Bldg > Freeholder: |
    Who does {x} rent from?
  ask ~Lessee > NIA (sq ft): |
    How much room has {x} got?
  ask ~Lessee > Flr: |
    Which storey is {x} on?
  ask ~Lessee > Svc chg: |
    What does {x} pay towards the common areas?
  ask ~Lessee > Incl.: |
    What amenities does {x} enjoy?
  ask ~Lessee > Bldg > FM: |
    {x} has a broken radiator. Who sorts it?
  ask ~Fit-out by > Bldg: |
    In which block did {x} do a refurb?
  ask ~Fit-out by > NIA (sq ft): |
    How big was the space {x} did up?
  ask ~Expiry > Lessee: |
    Whose tenancy is up on {x}?
  ask ~Commenced > Lessee: |
    Who moved in on {x}?
  ask ~Bldg > Lessee: |
    Name a business with space in {x}.
  ask ~Freeholder > FM: |
    Who maintains the block {x} owns?
  ask ~Freeholder > Built: |
    When did {x}'s block go up?
  ask ~FM: |
    Which block does {x} maintain?
  ask ~Incl.: |
    We must have {x}. Which unit?
  not Incl.: |
    What is {x} missing?
    {x} has all of these bar one:
  not ~Bldg: |
    Which unit isn't in {x}?
  check Lessee: |
    Does {y} occupy {x}?
  check Incl.: |
    Does {x} come with {y}?
  check Sublet OK: |
    May the tenant rent {x} on to someone else?
  check-not FM: |
    {y} doesn't see to repairs at {x}, correct?
  check Bldg > Freeholder: |
    Is {y} the landlord of unit {x}?
  check-more NIA (sq ft): |
    Is {x} roomier than {y}?
  has Incl. = Air conditioning: |
    Which stays cool in summer?
  has Incl. = Kitchen: |
    Where could staff cook lunch?
  has Sublet OK: |
    Which can be underlet?
  lacks Incl. = Showers: |
    Which has nowhere to wash after a run?
  least Rent pa: |
    Which is the cheapest let?
  most Svc chg: |
    Which pays most towards upkeep?
  least NIA (sq ft): |
    Which is pokiest?
  most Flr: |
    Which is highest up?
  least Expiry: |
    Which tenancy ends first?
  most Commenced: |
    Which is the newest letting?
  least ~Lessee > Commenced: |
    Who's our longest-standing tenant?
  least Built: |
    Oldest block?
  most Bldg > Built: |
    Which unit is in the most modern block?
  at-most Rent pa: |
    Our rent ceiling is {n}. What fits?
  at-least NIA (sq ft): |
    Which offers no less than {n} square feet?
  over Expiry: |
    Which tenancy runs past {n}?
  count ~Bldg: |
    How many units are there in {x}?
  check ~Lessee > Bldg: |
    Is {x} based in {y}?
  check-less Rent pa: |
    Is {x} cheaper to lease than {y}?
  has Incl. = Balcony: |
    Which has outdoor space?
  lacks Sublet OK: |
    Which can't be underlet?
  most Rent pa: |
    Dearest unit to lease?
  least Flr: |
    Which is nearest the ground?
  most Expiry: |
    Which is tied up the longest into the future?
  most Doors lock: |
    Which block stays open latest?
  under Flr: |
    Which is below level {n}?
  under Built: |
    Which block predates {n}?
  unknown Lessee: |
    Who had {x} before the current tenant?
  unknown Fit-out by: |
    Who supplies broadband to {x}?
  unknown Rent pa: |
    What deposit is held for {x}?
  unknown Svc chg: |
    What are the business rates on {x}?
  unknown Expiry: |
    When's the next rent review for {x}?
  unknown Flr: |
    How many windows has {x} got?
  unknown Freeholder: |
    Who designed {x}?
  unknown Built: |
    When was {x} last sold?
  unknown Doors lock: |
    What time is the fire alarm tested at {x}?
