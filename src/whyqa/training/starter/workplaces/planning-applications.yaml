tables:
  Application:
    names: code
    columns:
      Applicant: {holds: person, called: [developer, proposer]}
      Case offr: {holds: person, called: [planning officer, assessor]}
      Agent: {holds: company, called: [architect, design firm]}
      Site addr: {holds: place, called: [address, site]}
      Proposal: {holds: [Loft conversion, Solar farm, Demolition, Garage, Apartments, Shopfront, Tree felling], called: [works, scheme]}
      Validated: {holds: date, called: [registration date, acceptance date]}
      Determine by: {holds: date, called: [decision deadline, target date]}
      Objs: {holds: number, range: [0, 220], called: [objections, complaints]}
      Ht (m): {holds: number, range: [2, 60], called: [height]}
      Consultees: {holds: [Highways, Police, Water company, Heritage, Fire service, Ecology], several: true, called: [bodies consulted]}
      Listed: {holds: yesno}
      Ward: {holds: Area, called: [ward, neighbourhood]}
  Area:
    names: place
    columns:
      Cllr: {holds: person, called: [councillor, elected member]}
      Levy/m2: {holds: money, range: [20, 400], called: [infrastructure levy, developer charge]}
      Hearings at: {holds: place, called: [meeting venue]}
      Pop.: {holds: number, range: [2000, 19000], called: [population, residents]}
questions:
  ask Applicant: |
    Who's seeking permission in {x}?
    {x} was put in by:
  ask Case offr: |
    The official weighing up {x} is:
    Who at the council is assessing {x}?
  ask Agent: |
    {x} was designed by ____.
    Which practice drew up {x}?
  ask Site addr: |
    What's the street address for {x}?
  ask Proposal: |
    What do they want to do in {x}?
    {x} seeks consent for ____.
  ask Validated: |
    When was {x} accepted as complete?
  ask Determine by: |
    When's a verdict due on {x}?
    We must rule on {x} no later than:
  ask Objs: |
    letters against {x}?
    How many neighbours wrote in against {x}?
  ask Ht (m): |
    How tall would {x} be?
  ask Consultees: |
    Whose views were sought on {x}?
  ask Ward: |
    Which electoral division is {x} in?
  ask Cllr: |
    Who was elected for {x}?
  ask Levy/m2: |
    What do builders pay per square metre in {x}?
  ask Hearings at: |
    Where are public meetings for {x} held?
  ask Pop.: |
    How many people live in {x}?
  ask ~Applicant: |
    What's the reference for {x}'s plans?
  ask ~Case offr: |
    What is {x} assessing?
  ask ~Determine by: |
    What must be decided by {x}?
  ask ~Cllr: |
    Which patch does {x} represent?
  ask Ward > Cllr: |
    Which local politician do I lobby about {x}?
  ask Ward > Hearings at: |
    Where will {x} be debated?
  ask Ward > Levy/m2: |
    What charge per square metre applies to {x}?
  ask Ward > Pop.: |
    How many live in the neighbourhood around {x}?
  ask ~Site addr > Proposal: |
    Saw a yellow notice at {x}. What's planned?
  ask ~Site addr > Applicant: |
    Who wants to do work at {x}?
  ask ~Applicant > Case offr: |
    Who's assessing {x}'s plans?
  ask ~Case offr > Applicant: |
    Whose plans is {x} assessing?
  ask ~Applicant > Determine by: |
    By when will {x} get an answer?
  ask ~Applicant > Agent: |
    Which architects did {x} hire?
  ask ~Agent > Objs: |
    How many people opposed {x}'s design?
  ask ~Applicant > Ward > Cllr: |
    Who represents the patch where {x} wants to build?
  ask ~Applicant > Proposal: |
    What does {x} want permission for?
  ask ~Applicant > Site addr: |
    At what address does {x} want to do work?
  ask ~Applicant > Objs: |
    How many wrote in against {x}'s plans?
  ask ~Applicant > Ht (m): |
    How high does {x} want to go?
  ask ~Site addr > Determine by: |
    When's the verdict due on the works at {x}?
  ask ~Site addr > Case offr: |
    Who at the council is assessing the works at {x}?
  ask ~Site addr > Agent: |
    Which practice drew the plans for {x}?
  ask ~Agent > Applicant: |
    Who hired {x}?
  ask ~Case offr > Determine by: |
    By when must {x} reach a verdict?
  ask ~Proposal > Site addr: |
    What's the address of the {x} scheme?
  ask ~Cllr > Pop.: |
    How many residents does {x} represent?
  ask ~Cllr > ~Ward: |
    Which scheme is on {x}'s patch?
  ask ~Agent: |
    Which scheme did {x} draw up?
  ask ~Validated: |
    What went on the register on {x}?
  not Consultees: |
    Who wasn't asked about {x}?
  not ~Ward: |
    Which falls outside {x}?
  not ~Case offr: |
    {x} is assessing all of these but:
  check Applicant: |
    Did {y} put in {x}?
  check Listed: |
    Does {x} affect a protected historic building?
  check Proposal = Demolition: |
    Is {x} about knocking something down?
  check-not Agent: |
    {y} didn't draw up {x}, correct?
  check Ward > Cllr: |
    Is {x} on {y}'s patch?
  check-over Ht (m): |
    Would {x} rise above {n} metres?
  has Proposal = Solar farm: |
    Which would generate electricity?
  has Proposal = Loft conversion: |
    Which turns an attic into a room?
  has Listed: |
    Which involves a protected building?
  lacks Consultees = Police: |
    On which was the constabulary not asked?
  most Objs: |
    Which is the most controversial?
  least Objs: |
    Which upset the fewest people?
  most Ht (m): |
    Tallest scheme?
  least Validated: |
    Which has been on the register longest?
  most Validated: |
    Which is newest on the register?
  least Determine by: |
    Which verdict is due first?
  least Levy/m2: |
    Where's it cheapest for developers?
  most Ward > Pop.: |
    Which scheme is in the most populous neighbourhood?
  at-least Objs: |
    {n} or more letters against sends it to committee. Which goes?
  at-most Ht (m): |
    Which is no taller than {n} metres?
  under Determine by: |
    What needs a ruling before {n}?
  count ~Case offr: |
    How many schemes is {x} assessing?
  check Consultees: |
    Were {y} asked about {x}?
  check Case offr: |
    Is {y} assessing {x}?
  check-more Ht (m): |
    Would {x} be taller than {y}?
  has Proposal = Garage: |
    Which is for somewhere to keep a car?
  has Proposal = Apartments: |
    Which is a block of flats?
  lacks Listed: |
    Which touches no protected building?
  least Ht (m): |
    Lowest-rise scheme?
  most Determine by: |
    Which verdict is furthest off?
  least Pop.: |
    Where do fewest people live?
  most ~Applicant > Objs: |
    Whose plans are least popular with the neighbours?
  over Validated: |
    Which was registered after {n}?
  over Levy/m2: |
    Where do builders pay above {n} a square metre?
  unknown Applicant: |
    Who's leading the campaign against {x}?
  unknown Agent: |
    Which contractor will build {x}?
  unknown Determine by: |
    When will digging start on {x}?
  unknown Validated: |
    When was the site visit for {x}?
  unknown Objs: |
    How many letters of support did {x} get?
  unknown Ht (m): |
    How wide would {x} be?
  unknown Cllr: |
    Who came second in the election in {x}?
  unknown Levy/m2: |
    What's the council tax in {x}?
  unknown Pop.: |
    How many empty homes are there in {x}?
