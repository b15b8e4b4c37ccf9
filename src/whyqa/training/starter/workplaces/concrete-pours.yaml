tables:
  Pour:
    names: code
    columns:
      Ganger: {holds: person, called: [gang leader, foreman]}
      Cube tester: {holds: person, called: [sampler, test technician]}
      Element: {holds: [Slab, Column, Footing, Staircase, Beam, Retaining wall], called: [part, member]}
      Cast: {holds: date, called: [pour date, casting date]}
      Strike: {holds: date, called: [stripping date, formwork removal date]}
      1st truck: {holds: time, called: [first delivery, start time]}
      Vol (m3): {holds: number, range: [4, 420], called: [volume, quantity]}
      MPa: {holds: number, range: [20, 70], called: [strength, grade]}
      Admix: {holds: [Retarder, Accelerator, Plasticiser, Fibres, Pigment, Waterproofer], several: true, called: [additives, admixtures]}
      Pumped: {holds: yesno}
      Batched at: {holds: Plant, called: [batching plant, source]}
  Plant:
    names: place
    columns:
      Run by: {holds: company, called: [supplier, operating firm]}
      Dispatcher: {holds: person, called: [shipper, order clerk]}
      Haul (km): {holds: number, range: [2, 60], called: [distance, haul length]}
      Price/m3: {holds: money, range: [85, 190], called: [unit price, rate]}
questions:
  ask Ganger: |
    The crew on {x} answers to ____
    Whose crew is placing {x}?
    who leads the lads on {x}
  ask Cube tester: |
    Who takes the samples from {x}?
    Quality specimens for {x} are crushed by:
  ask Element: |
    What bit of the building is {x}?
  ask Cast: |
    when are we placing {x}
    What day does {x} go in?
    {x} was placed on ____
  ask Strike: |
    Joiners want their boards back off {x}. What day?
    When can the shutters come off {x}?
    Forms stay on {x} until:
  ask 1st truck: |
    {x} kicks off at:
    What time does the mixer turn up for {x}?
  ask Vol (m3): |
    Cubic metres in {x}:
    How much do I order for {x}?
    how big is {x}
  ask MPa: |
    crushing strength for {x}
    How strong does {x} have to be?
  ask Admix: |
    What extras go in the mix for {x}?
  ask Batched at: |
    Where's {x} coming from?
    {x} gets mixed at:
  ask Run by: |
    Which firm operates {x}?
  ask Dispatcher: |
    Who takes orders at {x}?
    Who sends the wagons out of {x}?
  ask Haul (km): |
    How far away is {x}?
  ask ~Ganger: |
    What's {x}'s crew placing?
  ask ~Cube tester: |
    Which one is {x} sampling?
  ask ~Strike: |
    What are we stripping on {x}?
  ask ~Cast: |
    What gets placed on {x}?
  ask ~Batched at: |
    What's {x} mixing for us?
  ask Batched at > Dispatcher: |
    Wagon's late for {x}. Who do I ring at the plant?
    Who sends out the loads for {x}?
  ask Batched at > Run by: |
    Which company supplies {x}?
  ask Batched at > Haul (km): |
    How far does the mix for {x} travel?
  ask Batched at > Price/m3: |
    What are we paying a cubic metre on {x}?
  ask ~Ganger > 1st truck: |
    What time should {x}'s crew expect the mixer?
  ask ~Ganger > Cube tester: |
    Who samples what {x}'s gang places?
  ask ~Cast > Ganger: |
    Whose crew is placing on {x}?
  ask ~Run by > Price/m3: |
    What does {x} charge per cubic metre?
  ask ~Dispatcher > ~Batched at: |
    Which job is {x} sending wagons to?
  ask ~Ganger > Batched at > Run by: |
    Which firm feeds {x}'s crew?
  not Admix: |
    What's left out of the mix for {x}?
  not ~Batched at: |
    Which isn't coming from {x}?
  check Ganger: |
    Is {y}'s crew doing {x}?
  check Strike: |
    Do the shutters come off {x} on {y}?
  check Pumped: |
    Is {x} going in through a boom and hose?
  check Batched at > Run by: |
    {y} supplies {x}, right?
  check-not Cube tester: |
    True or false: {y} isn't sampling {x}.
  check-over Vol (m3): |
    Is {x} more than {n} cubic metres?
  has Admix = Pigment: |
    Which one's coloured?
  has Admix = Retarder: |
    Which is dosed to set slowly?
  has Element = Staircase: |
    Which is the flight of steps?
  has Pumped: |
    Which needs the boom truck?
  lacks Pumped: |
    Which goes in without a pump?
  most Vol (m3): |
    Biggest job?
  least MPa: |
    The weakest mix is ____
  least Cast: |
    Which is the oldest concrete?
  most Cast: |
    Which goes in last?
  least Strike: |
    Which frees up its forms soonest?
  least 1st truck: |
    Which has the earliest start in the morning?
  least Haul (km): |
    nearest plant
  least Batched at > Price/m3: |
    Which job gets the cheapest mix?
  at-least MPa: |
    Which reaches {n} megapascals or better?
  over 1st truck: |
    Which doesn't kick off until after {n}?
  count ~Batched at: |
    How many jobs does {x} feed?
  unknown Ganger: |
    Who fixed the rebar for {x}?
    Who drives the mixer for {x}?
  unknown 1st truck: |
    What time does the last load reach {x}?
  unknown MPa: |
    What was the slump on {x}?
  unknown Vol (m3): |
    How many tonnes of steel are in {x}?
  unknown Cast: |
    When was the order for {x} phoned in?
  unknown Run by: |
    Who sells cement to {x}?
  unknown Price/m3: |
    What's the waiting charge at {x}?
  unknown Batched at: |
    Where do the wagons wash out after {x}?
  ask Price/m3: |
    What does {x} charge a cubic metre?
  ask ~Element: |
    Which one is a {x}?
  ask ~Admix: |
    Which has {x} in it?
  ask ~Run by: |
    Which plant belongs to {x}?
  ask ~1st truck: |
    What starts at {x}?
  ask ~Cube tester > Ganger: |
    Whose crew's work does {x} sample?
  ask ~Ganger > Vol (m3): |
    How much has {x}'s crew got to place?
  ask ~Strike > Element: |
    What part are we stripping on {x}?
  ask ~Cast > Batched at: |
    Where's the mix coming from on {x}?
  ask ~Dispatcher > Run by: |
    Which firm does {x} send wagons for?
  ask ~Cube tester > MPa: |
    What strength should {x}'s samples reach?
  not ~Ganger: |
    {x}'s crew does all of these bar:
  check Cast: |
    {x} goes in on {y}, yes?
  check Admix = Accelerator: |
    Is {x} dosed to harden faster?
  has Element = Footing: |
    Which is a foundation?
  least Vol (m3): |
    Which takes the least mix?
  most MPa: |
    strongest one
  most Strike: |
    Which keeps its shutters until last?
  most Batched at > Haul (km): |
    Whose mix travels furthest?
  under Cast: |
    Which went in earlier than {n}?
  at-most Haul (km): |
    Which plant is within {n} km?
