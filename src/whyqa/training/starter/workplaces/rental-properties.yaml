tables:
  Property:
    names: place
    columns:
      Tenant: {holds: person, called: [tenant, occupant, renter]}
      Owned by: {holds: Landlord, called: [landlord, owner]}
      Rent pcm: {holds: money, range: [450, 4200], called: [monthly rent, rent]}
      Deposit: {holds: money, range: [500, 6000], called: [deposit, bond]}
      Beds: {holds: number, range: [1, 8], called: [bedroom count, number of bedrooms]}
      Style: {holds: [Bungalow, Penthouse, Cottage, Houseboat, Townhouse, Basement flat], called: [property type, style]}
      Moved in: {holds: date, called: [move-in date, tenancy start]}
      Lease end: {holds: date, called: [lease expiry, tenancy end]}
      Features: {holds: [Garden, Garage, Dishwasher, Fireplace, Balcony, Pool, Solar panels], several: true, called: [features, amenities]}
      Pets OK: {holds: yesno}
  Landlord:
    names: person
    columns:
      Lives in: {holds: place, called: [home town, place of residence]}
      Mgmt fee %: {holds: number, range: [5, 20], called: [management fee, commission rate]}
      Handyman: {holds: person, called: [repair person, handyman]}
      Insurer: {holds: company, called: [insurer, insurance company]}
questions:
  ask Tenant: |
    Who lives at {x}?
    {x} is let to:
    Who'll answer the door at {x}?
  ask Owned by: |
    Who does {x} belong to?
    Whose name is on the deeds of {x}?
    who do we pass the {x} rent on to
  ask Rent pcm: |
    How much is {x} a month?
    What does {x} let for?
    {x} monthly?
  ask Deposit: |
    How much are we holding against damage at {x}?
    What had to be put down as security for {x}?
  ask Beds: |
    How many bedrooms has {x}?
    {x} is a how-many-bed?
  ask Style: |
    What kind of home is {x}?
    The listing should describe {x} as a:
  ask Moved in: |
    When did the current people get the keys to {x}?
    Since when has {x} been occupied?
  ask Lease end: |
    When does {x} come vacant?
    No hurry, but when is the agreement on {x} up?
  ask Features: |
    What does {x} come with?
    Give me a selling point for {x}.
  ask Lives in: |
    Where's home for {x}?
  ask Mgmt fee %: |
    What percentage do we take from {x}?
    our cut on {x}'s lets
  ask Handyman: |
    Who does {x} use for odd jobs?
    Who fixes things for {x}?
  ask Insurer: |
    Which firm covers {x} against loss?
    {x} holds a policy with:
  ask ~Tenant: |
    What's {x}'s address?
    Which place is {x} renting?
  ask ~Owned by: |
    Name a place in {x}'s portfolio.
  ask ~Lease end: |
    Which frees up on {x}?
  ask ~Rent pcm: |
    Which one goes for {x} a month?
  ask ~Features: |
    Applicant insists on {x}. What can I show them?
  ask ~Style: |
    Got a {x} on the books?
  ask ~Handyman: |
    Which owner does {x} do repairs for?
  ask ~Tenant > Rent pcm: |
    What does {x} pay each month?
  ask ~Tenant > Owned by: |
    Who does {x} rent from?
  ask ~Tenant > Lease end: |
    When is {x} due to move out?
  ask ~Tenant > Deposit: |
    If there's no damage, how much does {x} get back?
  ask Owned by > Handyman: |
    Tap's dripping at {x}. Who do we send?
  ask Owned by > Insurer: |
    Storm took the roof off {x}; which company gets the owner's claim?
  ask Owned by > Lives in: |
    Where does the owner of {x} live?
  ask ~Owned by > Tenant: |
    Who rents from {x}?
  ask ~Tenant > Owned by > Handyman: |
    {x} rang about a stuck door in their rental. Who should go round?
  ask ~Tenant > Owned by > Lives in: |
    State the home town of the person from whom {x} rents.
  not Features: |
    What doesn't {x} have?
  not ~Features: |
    Which is without a {x}?
  not ~Owned by: |
    Which of these is somebody else's, not {x}'s?
  lacks Pets OK: |
    Where are animals banned?
  lacks Features = Dishwasher: |
    Where would I be scrubbing plates by hand?
  check Pets OK: |
    Could I bring my cat to {x}?
  check-not Pets OK: |
    {x} is a no-animals let, correct?
  check Tenant: |
    Is {y} the one living at {x}?
  check Features: |
    does {x} have a {y}
  check ~Tenant > Owned by: |
    {x} rents from {y}. True or false?
  check Features = Pool: |
    Can you swim at {x}?
  check-under Rent pcm: |
    Is {x} less than {n} a month?
  check-over Beds: |
    Has {x} more than {n} bedrooms?
  has Pets OK: |
    We've got a labrador. Which will take us?
  has Features = Garage: |
    Where could I lock my car up indoors?
  has Features = Garden: |
    I'd love a lawn and flowerbeds.
  has Features = Solar panels: |
    Which makes its own electricity?
  has Style = Houseboat: |
    Which one floats?
  has Style = Basement flat: |
    Which is below street level?
  least Rent pcm: |
    Most affordable per month?
  most Rent pcm: |
    Which earns the most each month?
  most Beds: |
    Which has the most rooms to sleep in?
  least Deposit: |
    Which needs the smallest sum down?
  least Lease end: |
    Which comes free soonest?
  most Moved in: |
    Which has the newest occupants?
  least ~Tenant > Moved in: |
    Which tenant has been in their home longest?
  most ~Tenant > Rent pcm: |
    Who pays the highest rent?
  at-most Rent pcm: |
    My ceiling is {n} a month.
  at-least Beds: |
    We need {n} bedrooms minimum.
  under Lease end: |
    Which tenancy finishes before {n}?
  count ~Owned by: |
    How many places does {x} let out?
  count-under Rent pcm: |
    How many of our lets are below {n} a month?
  unknown Rent pcm: |
    What's the council tax on {x}?
    What would {x} sell for?
  unknown Beds: |
    How many bathrooms in {x}?
    How many miles is {x} from the station?
  unknown Tenant: |
    Who lives next door to {x}?
    Who rented {x} previously?
  unknown Moved in: |
    When was {x} built?
    When was the boiler at {x} serviced?
  unknown Insurer: |
    Who's {x}'s mortgage with?
  unknown Handyman: |
    Who does {x}'s tax return?
  unknown ~Style: |
    Which has the lowest heating bills?
