tables:
  Parcel:
    names: code
    columns:
      Proprietor: {holds: person, called: [owner, title holder]}
      Transferor: {holds: person, called: [seller, previous owner]}
      Use: {holds: [Housing, Grazing, Woodland, Quarry, Retail, Cemetery, Factory], called: [land use, purpose]}
      Ha: {holds: number, range: [1, 400], called: [area, size]}
      Consideration: {holds: money, range: [40000, 900000], called: [price paid, sale price]}
      Duty: {holds: money, range: [500, 35000], called: [stamp duty, transfer tax]}
      Sold on: {holds: date, called: [sale date]}
      Last survey: {holds: date, called: [survey date]}
      Chargee: {holds: company, called: [lender, mortgagee]}
      Easements: {holds: [Footpath, Drainage, Power lines, Fishing, Parking, Gas main], several: true, called: [third-party rights, easements]}
      Freehold: {holds: yesno}
      Dist.: {holds: District, called: [district, locality]}
  District:
    names: place
    columns:
      Registrar: {holds: person, called: [registrar, record keeper]}
      Deeds held at: {holds: place, called: [deed store, repository]}
      Search fee: {holds: money, range: [5, 90], called: [lookup charge]}
      Backlog (wks): {holds: number, range: [1, 50], called: [delay, backlog]}
questions:
  ask Proprietor: |
    owner of {x} pls
    Who does {x} belong to now?
    Whose land is {x}?
  ask Transferor: |
    Who was {x} bought from?
    Before the last sale, {x} belonged to:
  ask Use: |
    What's on {x}?
    {x} is given over to ____.
  ask Ha: |
    How big is {x}?
    {x} covers how much ground?
  ask Consideration: |
    What did {x} go for?
    {x} fetched:
  ask Duty: |
    Tax on the transfer of {x} came to:
    What did the taxman take when {x} was sold?
  ask Sold on: |
    When did {x} change hands?
  ask Last survey: |
    {x} was most recently mapped on ____.
    When were the boundaries of {x} measured?
  ask Chargee: |
    Which bank lent against {x}?
    who holds the mortgage on {x}
  ask Easements: |
    What rights do others have over {x}?
  ask Dist.: |
    Whereabouts is {x}?
  ask Registrar: |
    Who keeps the records for {x}?
  ask Deeds held at: |
    Where are the original papers for {x} stored?
  ask Search fee: |
    What's it cost to look up a title in {x}?
  ask Backlog (wks): |
    How far behind is {x}?
  ask ~Proprietor: |
    What does {x} own?
  ask ~Transferor: |
    Which plot did {x} part with?
  ask ~Chargee: |
    What has {x} lent against?
  ask ~Sold on: |
    What changed hands on {x}?
  ask ~Dist.: |
    Name a plot in {x}.
  ask Dist. > Registrar: |
    Which official keeps the records for the area {x} lies in?
  ask Dist. > Deeds held at: |
    I want to see the original papers for plot {x}. Where do I go?
  ask Dist. > Search fee: |
    What will I pay to look up plot {x}?
  ask Dist. > Backlog (wks): |
    How many weeks behind is the office covering {x}?
  ask ~Proprietor > Transferor: |
    Who did {x} buy from?
  ask ~Transferor > Proprietor: |
    Who did {x} sell to?
    {x}'s old land now belongs to:
  ask ~Proprietor > Consideration: |
    What did {x} give the seller for the land?
  ask ~Transferor > Sold on: |
    When did {x} sell up?
  ask ~Proprietor > Chargee: |
    Which bank did {x} borrow from?
  ask ~Chargee > Proprietor: |
    Which landowner owes money to {x}?
  ask ~Proprietor > Dist. > Registrar: |
    Who keeps the records where {x} owns land?
  ask ~Proprietor > Ha: |
    How big is {x}'s plot?
  ask ~Proprietor > Sold on: |
    When did {x} buy?
  ask ~Proprietor > Duty: |
    How much tax did {x} pay on the purchase?
  ask ~Proprietor > Use: |
    What does {x} do with the land?
  ask ~Proprietor > Dist.: |
    In which locality does {x} own land?
  ask ~Transferor > Consideration: |
    How much did {x} sell for?
  ask ~Transferor > Use: |
    What's now on the land {x} sold?
  ask ~Chargee > Ha: |
    How large is the plot {x} lent against?
  ask ~Use > Proprietor: |
    Who owns the {x} site?
  ask ~Sold on > Transferor: |
    Who sold up on {x}?
  ask ~Registrar > Search fee: |
    What does {x}'s office charge for a lookup?
  ask ~Registrar > ~Dist.: |
    Name a plot in the area whose records {x} keeps.
  ask ~Last survey: |
    Which was measured on {x}?
  ask ~Registrar: |
    Which area's records does {x} keep?
  not Easements: |
    Which right doesn't apply over {x}?
  not ~Proprietor: |
    {x} owns all of these except:
  not ~Dist.: |
    Which lies outside {x}?
  check Proprietor: |
    Does {y} own {x}?
  check Transferor: |
    Was {x} bought from {y}?
  check Freehold: |
    Is {x} held outright rather than on a lease?
  check Use = Woodland: |
    Is {x} covered in trees?
  check-not Chargee: |
    {y} has no mortgage over {x}, correct?
  check ~Transferor > Proprietor: |
    Did {x} sell to {y}?
  check-less Ha: |
    Is {x} smaller than {y}?
  has Use = Cemetery: |
    Where are people buried?
  has Use = Grazing: |
    Which would have sheep on it?
  has Easements = Footpath: |
    Which can ramblers cross?
  lacks Freehold: |
    Which is only leasehold?
  most Ha: |
    Which plot is largest?
  least Consideration: |
    Which went cheapest?
  most Consideration: |
    Priciest plot?
  most Duty: |
    Which sale raised the most tax?
  least Sold on: |
    Which has been in the same hands longest?
  most Sold on: |
    Which was bought most recently?
  least Last survey: |
    Which has gone longest without being measured?
  most Dist. > Search fee: |
    Which plot is dearest to look up?
  over Consideration: |
    Which fetched upwards of {n}?
  under Sold on: |
    Which was bought prior to {n}?
  at-least Ha: |
    I need {n} hectares or more. Which will do?
  count ~Proprietor: |
    How many plots does {x} own?
  check Dist.: |
    Does {x} lie in {y}?
  check-more Consideration: |
    Did {x} fetch more than {y}?
  has Use = Quarry: |
    Where is stone dug?
  has Freehold: |
    Which is owned outright, with no lease?
  least Ha: |
    Tiniest plot?
  most Last survey: |
    Which has the freshest map?
  least Backlog (wks): |
    Which office is least behind?
  at-most Duty: |
    On which was the tax {n} or less?
  unknown Proprietor: |
    Who rents {x}?
    Who owns the land next door to {x}?
  unknown Transferor: |
    Who witnessed the deed for {x}?
  unknown Consideration: |
    What's {x} worth today?
  unknown Duty: |
    What were the legal fees on {x}?
  unknown Ha: |
    How high above sea level is {x}?
  unknown Last survey: |
    When did {x} last flood?
  unknown Chargee: |
    Which agency marketed {x}?
  unknown Registrar: |
    Who's the mayor of {x}?
