tables:
  Dam:
    names: invented
    columns:
      Stn mgr: {holds: person, called: [station manager]}
      Panel eng: {holds: person, called: [safety inspector]}
      Built by: {holds: company, called: [builder, contractor]}
      Offtaker: {holds: company, called: [power buyer]}
      Compl yr: {holds: number, range: [1905, 2022], called: [completion year]}
      Lic expiry: {holds: date, called: [licence end date]}
      Ht (m): {holds: number, range: [12, 260], called: [height]}
      Crest (m): {holds: number, range: [280, 2400], called: [length]}
      MW inst: {holds: number, range: [3, 1800], called: [capacity, output]}
      Other uses: {holds: [Irrigation, Drinking water, Flood control, Sailing, Angling, Navigation], several: true, called: [purposes]}
      Fish pass: {holds: yesno}
      Impounds: {holds: River, called: [river, watercourse]}
  River:
    names: place
    columns:
      Rises at: {holds: place, called: [source, headwaters]}
      Outfall: {holds: place, called: [mouth]}
      Bailiff: {holds: person, called: [warden, ranger]}
      Q (m3/s): {holds: number, range: [5, 3000], called: [flow, discharge]}
questions:
  ask Stn mgr: |
    The staff at {x} report to ____
    Who runs {x} day to day?
    boss at {x}?
  ask Panel eng: |
    Who certifies that {x} won't burst?
    Safety inspections at {x} are done by:
  ask Built by: |
    who constructed {x}
    Which firm put up {x}?
  ask Offtaker: |
    Who buys the electricity from {x}?
    {x} sells its power to ____
  ask Compl yr: |
    {x} dates from:
    When was {x} finished?
  ask Lic expiry: |
    When does the permit for {x} lapse?
    How long is {x} permitted to keep operating?
  ask Ht (m): |
    Foot to top, {x} measures:
    How tall is {x}?
  ask Crest (m): |
    How long is {x}, bank to bank?
    How far is the walk along the top of {x}?
  ask MW inst: |
    output of {x}
    How much can {x} generate?
  ask Other uses: |
    Besides power, what is {x} good for?
  ask Impounds: |
    Which waterway is {x} on?
    What does {x} hold back?
  ask Rises at: |
    Where does {x} begin?
  ask Outfall: |
    {x} meets the sea at:
  ask ~Built by: |
    What did {x} construct?
  ask ~Offtaker: |
    Where does {x} buy power from?
  ask ~Panel eng: |
    Which one does {x} inspect?
  ask ~Impounds: |
    What blocks {x}?
  ask Impounds > Outfall: |
    Where does water released from {x} end up?
  ask Impounds > Rises at: |
    The water behind {x} starts its journey at ____
  ask Impounds > Bailiff: |
    Poachers just below {x}. Which warden do I call?
  ask Impounds > Q (m3/s): |
    How much water a second comes down the river at {x}?
  ask ~Stn mgr > Panel eng: |
    Who inspects the place {x} runs?
  ask ~Built by > Offtaker: |
    Who takes the power from the one {x} put up?
  ask ~Offtaker > MW inst: |
    How powerful is the station {x} buys from?
  ask ~Bailiff > ~Impounds: |
    Which barrier is on the water {x} patrols?
  ask ~Rises at > Outfall: |
    The stream starting at {x} finishes where?
  ask ~Stn mgr > Impounds > Bailiff: |
    Who patrols the river at the station {x} runs?
  not Other uses: |
    What is {x} not used for?
  not ~Impounds: |
    All stand on {x} except:
  check Built by: |
    Did {y} put up {x}?
  check Offtaker: |
    Does {x} sell to {y}?
  check Fish pass: |
    Can salmon get past {x}?
  check Impounds > Outfall: |
    Does water from {x} reach the sea at {y}?
  check-not Stn mgr: |
    {y} doesn't run {x}, correct?
  check-over Ht (m): |
    Is {x} taller than {n} metres?
  has Other uses = Irrigation: |
    Which waters the crops?
  has Other uses = Angling: |
    Where can I take my rod?
  has Fish pass: |
    Which has a salmon ladder?
  lacks Fish pass: |
    Which stops trout swimming upstream?
  least Compl yr: |
    The most ancient of these:
  most Compl yr: |
    Which went up most recently?
  least Lic expiry: |
    Whose permit runs out first?
  most Ht (m): |
    tallest?
  least Crest (m): |
    Which is shortest from bank to bank?
  most MW inst: |
    Which is the most powerful?
  least Q (m3/s): |
    Which is the merest trickle?
  most Impounds > Q (m3/s): |
    Which sits on the mightiest river?
  at-least MW inst: |
    Which manages {n} megawatts or more?
  over Lic expiry: |
    Whose permit lasts beyond {n}?
  count ~Impounds: |
    How many times is {x} dammed?
  unknown Panel eng: |
    Who designed {x}?
  unknown Stn mgr: |
    Who officially opened {x}?
  unknown Built by: |
    Who supplied the turbines at {x}?
  unknown Compl yr: |
    What year did work start on {x}?
  unknown Ht (m): |
    How thick is {x} at the base?
  unknown MW inst: |
    How many people work at {x}?
  unknown Lic expiry: |
    When did {x} last overflow?
  unknown Q (m3/s): |
    How long is {x}?
  unknown Outfall: |
    Where is {x} deepest?
  ask Bailiff: |
    Who patrols {x}?
  ask Q (m3/s): |
    How much water runs down {x}?
  ask ~Stn mgr: |
    Which station does {x} run?
  ask ~Outfall: |
    What flows out at {x}?
  ask ~Rises at: |
    What springs from {x}?
  ask ~Panel eng > Stn mgr: |
    Who runs the one {x} inspects?
  ask ~Built by > Compl yr: |
    When did {x} finish the one it put up?
  ask ~Offtaker > Built by: |
    Who constructed the station selling to {x}?
  ask ~Stn mgr > Impounds: |
    Which river does manager {x} work on?
  ask ~Outfall > Bailiff: |
    Who patrols the stream that ends at {x}?
  ask ~Lic expiry > Offtaker: |
    Who buys from the one whose permit ends {x}?
  not ~Built by: |
    Which wasn't put up by {x}?
  check Panel eng: |
    Is {y} the one who inspects {x}?
  check Other uses = Sailing: |
    Can I take a dinghy out at {x}?
  has Other uses = Drinking water: |
    Which supplies the taps?
  least Ht (m): |
    Which wall is lowest?
  most Crest (m): |
    longest wall
  least MW inst: |
    The feeblest generator is ____
  most Lic expiry: |
    Whose permit has longest to run?
  under Ht (m): |
    Which stands less than {n} metres tall?
