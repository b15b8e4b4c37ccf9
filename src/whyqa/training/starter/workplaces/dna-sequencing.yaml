tables:
  Sample:
    names: code
    columns:
      Submitter: {holds: person, called: [requester, client]}
      Lib prep by: {holds: person, called: [preparer, bench technician]}
      Organism: {holds: [Mouse, Zebrafish, Yeast, Wheat, Human, Fruit fly], called: [species]}
      Field site: {holds: place, called: [collection site, origin]}
      Freezer loc: {holds: place, called: [storage place]}
      Collected: {holds: date, called: [sampling date]}
      Report due: {holds: date, called: [deadline, results date]}
      Conc (ng/uL): {holds: number, range: [2, 300], called: [concentration]}
      Depth (x): {holds: number, range: [5, 200], called: [coverage]}
      QC flags: {holds: [Degraded, Contaminated, Low volume, Mislabelled, Thawed, Duplicate], several: true, called: [warnings, issues]}
      Rush: {holds: yesno}
      Instr: {holds: Sequencer, called: [sequencer, machine]}
  Sequencer:
    names: invented
    columns:
      Mfr: {holds: company, called: [maker, manufacturer]}
      FSE: {holds: person, called: [service engineer]}
      Install yr: {holds: number, range: [2006, 2025], called: [installation year]}
      Run cost: {holds: money, range: [400, 14000], called: [price per run]}
questions:
  ask Submitter: |
    Who requested {x}?
    Who sent in {x}?
    Results for {x} go back to:
  ask Lib prep by: |
    {x} was pipetted by ____
    Who did the bench work on {x}?
    who got {x} ready for loading
  ask Organism: |
    {x} was extracted from a:
    What species is {x} from?
  ask Field site: |
    Where was {x} gathered?
    {x} was originally taken at ____
  ask Freezer loc: |
    Where do I go to fetch {x}?
    Where's the tube for {x} now?
    {x} is on ice at:
  ask Collected: |
    sampling day for {x}
    When was {x} taken?
  ask Report due: |
    When did we promise an answer on {x}?
    When do we owe results on {x}?
    deadline for {x}
  ask Conc (ng/uL): |
    How much DNA per microlitre in {x}?
  ask Depth (x): |
    How many times over was each base of {x} read?
  ask QC flags: |
    What's the matter with {x}?
  ask Instr: |
    Which machine gets {x}?
    What's {x} being run on?
  ask Mfr: |
    Who built {x}?
  ask FSE: |
    {x} is throwing errors. Who fixes it?
  ask Install yr: |
    When did we get {x}?
  ask ~Submitter: |
    What did {x} hand in?
  ask ~Lib prep by: |
    Which tube did {x} pipette?
  ask ~Field site: |
    What was gathered at {x}?
  ask ~Freezer loc: |
    Power cut at {x}! What's stored there?
  ask ~Instr: |
    What's loaded on {x}?
  ask Instr > Mfr: |
    Who makes the machine reading {x}?
  ask Instr > FSE: |
    The run with {x} crashed. Which engineer do we call?
  ask Instr > Run cost: |
    How much is a run on the machine {x} is on?
  ask Instr > Install yr: |
    The machine handling {x} arrived in ____
  ask ~Submitter > Report due: |
    When should {x} hear back?
  ask ~Submitter > Lib prep by: |
    Who prepared the tube {x} sent in?
  ask ~Lib prep by > Submitter: |
    Whose material did {x} work up?
  ask ~Field site > Freezer loc: |
    Where do we store what was gathered at {x}?
  ask ~FSE > ~Instr: |
    Which tube is on a machine {x} services?
  ask ~Submitter > Instr > Mfr: |
    What brand of machine reads the material {x} sent?
  not QC flags: |
    Which problem doesn't {x} have?
  not ~Instr: |
    Which is not going on {x}?
  check Submitter: |
    Did {y} send in {x}?
  check Field site: |
    Was {x} gathered at {y}?
  check Rush: |
    Is {x} urgent?
  check Instr > Mfr: |
    {x} is on a machine from {y}, no?
  check-not Lib prep by: |
    True or false: {y} didn't prepare {x}.
  check-over Depth (x): |
    Is coverage on {x} above {n}?
  has Organism = Mouse: |
    Which came from a rodent?
  has Organism = Wheat: |
    Which is from a cereal crop?
  has QC flags = Mislabelled: |
    Which had the wrong name on the tube?
  has Rush: |
    Which jumps the queue?
  lacks Rush: |
    Which is in no hurry?
  least Collected: |
    Oldest specimen?
  most Collected: |
    The freshest material is:
  least Report due: |
    Whose results are wanted first?
  least Conc (ng/uL): |
    Which is the most dilute?
  most Depth (x): |
    best covered
  least Install yr: |
    Which is our longest-serving machine?
  most Run cost: |
    Priciest machine to use?
  most Instr > Install yr: |
    Which tube is on the newest machine?
  under Conc (ng/uL): |
    Which falls short of {n} nanograms per microlitre?
  over Collected: |
    Which was taken later than {n}?
  count ~Instr: |
    How many tubes are queued on {x}?
  unknown Submitter: |
    Who analyses the data from {x}?
    Who gave ethics approval for {x}?
  unknown Collected: |
    When did {x} reach the lab?
  unknown Conc (ng/uL): |
    What temperature is {x} kept at?
  unknown Depth (x): |
    What's the GC content of {x}?
  unknown Run cost: |
    What did {x} cost to buy?
  unknown Install yr: |
    What year will {x} be retired?
  unknown FSE: |
    Who trains new users on {x}?
  unknown Field site: |
    Where will the findings on {x} be published?
  ask Run cost: |
    What do we pay each time we use {x}?
  ask ~Report due: |
    What must be written up by {x} exactly?
  ask ~Collected: |
    What was gathered on {x}?
  ask ~FSE: |
    Which machine does {x} service?
  ask ~Organism: |
    Got anything from {x}?
  ask ~Submitter > Organism: |
    What species did {x} send us?
  ask ~Submitter > QC flags: |
    What's wrong with the tube {x} sent?
  ask ~Lib prep by > Instr: |
    Which machine gets the tube {x} prepared?
  ask ~Freezer loc > Submitter: |
    Whose material is stored at {x}?
  ask ~Mfr > FSE: |
    Who services our machine from {x}?
  ask ~Field site > Collected: |
    When was the specimen from {x} taken?
  not ~Submitter: |
    {x} sent us all of these except:
  check Freezer loc: |
    Is {x} stored at {y}?
  check Organism = Human: |
    Did {x} come from a person?
  has Organism = Fruit fly: |
    Which is from an insect?
  most Conc (ng/uL): |
    Richest in DNA per microlitre?
  most Report due: |
    Which has the most distant deadline?
  most Install yr: |
    newest machine
  least Run cost: |
    The cheapest to operate is ____
  at-least Depth (x): |
    Which has {n}-fold coverage or better?
  under Report due: |
    Whose results are owed before {n}?
