tables:
  Plot:
    names: code
    columns:
      Crop: {holds: [Spruce, Larch, Oak, Birch, Pine, Beech], called: [species, tree crop]}
      Acres: {holds: number, range: [3, 240], called: [area, acreage]}
      Age yrs: {holds: number, range: [3, 120], called: [age, stand age]}
      Standing value: {holds: money, range: [2000, 400000], called: [timber value, worth]}
      Thinned: {holds: date, called: [last thinning date]}
      Fell by: {holds: date, called: [felling deadline]}
      Contractor: {holds: company, called: [felling contractor, harvesting firm]}
      Sawmill: {holds: company, called: [sawmill, timber buyer]}
      Wildlife: {holds: [Owls, Badgers, Bats, Deer, Squirrels, Adders], several: true, called: [wildlife, animals]}
      Forest: {holds: Forest, called: [forest, wood]}
      Fenced: {holds: yesno}
  Forest:
    names: place
    columns:
      Ranger: {holds: person, called: [ranger, warden]}
      Laird: {holds: person, called: [landowner, owner]}
      Barrier locked: {holds: time, called: [locking time, closing time]}
questions:
  ask Crop: |
    What trees are in {x}?
    {x} is planted up with:
  ask Acres: |
    How big a patch is {x}?
    how much land does {x} cover
  ask Age yrs: |
    How old's the timber in {x}?
    How many years has {x} been growing?
  ask Standing value: |
    What's {x} worth on the stump?
    If we sold {x} as it stands, what would we get?
  ask Thinned: |
    When did we last take a few out of {x}?
    Can't see daylight in {x}. When was it thinned?
  ask Fell by: |
    When's {x} got to be down?
    Last date for clearing {x}?
  ask Contractor: |
    Who's cutting {x}?
    Whose harvester is going into {x}?
  ask Sawmill: |
    Where do the logs from {x} go?
    Who's buying the wood off {x}?
  ask Wildlife: |
    What's living in {x}?
    Before I start the saw, what creatures are in {x}?
  ask Forest: |
    Which wood's {x} in?
    Map's soaked. {x} is part of where?
  ask Ranger: |
    Who patrols {x}?
    Campers with a fire going in {x}. Who's the warden?
  ask Laird: |
    Who owns {x}?
    {x} is whose estate?
  ask Barrier locked: |
    What time do I need to be out of {x}?
    When do they padlock {x}?
  ask ~Contractor: |
    Where are {x} felling?
    The {x} lads are at the gate. Which compartment?
  ask ~Sawmill: |
    Which stand have {x} bought?
  ask ~Fell by: |
    What has to be cleared by {x} exactly?
  ask ~Thinned: |
    Where were we thinning on {x}?
  ask ~Ranger: |
    What's {x}'s beat?
  ask ~Laird: |
    Which wood does {x} own?
  ask ~Wildlife: |
    Where would I see {x}?
  ask Forest > Ranger: |
    Fly-tipping in {x}. Which ranger?
  ask Forest > Laird: |
    Whose trees are those in {x}?
    Who owns the forest that takes in {x}?
  ask Forest > Barrier locked: |
    Working late in {x}. When do I get locked in?
  ask ~Contractor > Sawmill: |
    Which mill gets what {x} cut?
  ask ~Sawmill > Crop: |
    What species are {x} getting for their saws?
  ask ~Contractor > Fell by: |
    When must {x} be finished felling?
  ask ~Ranger > Laird: |
    Whose land does {x} patrol?
  ask ~Sawmill > Contractor: |
    Who's felling for the {x} mill?
  ask ~Contractor > Forest > Ranger: |
    Which warden will the {x} crew run into?
  ask ~Sawmill > Forest > Laird: |
    The logs {x} are milling come off whose estate?
  not Wildlife: |
    What's not been seen in {x}?
  not ~Forest: |
    Which lies outside {x}?
  not ~Crop: |
    Which is no use if I'm after {x}?
  not ~Wildlife: |
    Where are there no {x}?
  lacks Fenced: |
    Which can the sheep just wander into?
  lacks Wildlife = Adders: |
    I hate snakes. Which has none?
  check Crop: |
    {x} is all {y}, that so?
  check Fenced: |
    Is there wire round {x}?
  check Wildlife: |
    Any {y} in {x}?
  check Forest > Laird: |
    Does {x} belong to {y}?
  check-not Contractor: |
    {y} aren't the ones felling {x}. Am I right?
  check Wildlife = Badgers: |
    Are there setts in {x}?
  check-over Age yrs: |
    Is {x} older than {n}?
  check-under Acres: |
    {x} is less than {n} acres, true or false?
  has Wildlife = Owls: |
    Where do you hear hooting at night?
  has Wildlife = Deer: |
    Where are the stags?
  has Wildlife = Bats: |
    Which has flying mammals roosting?
  has Crop = Oak: |
    Where would I be ankle-deep in acorns?
  has Fenced: |
    Which is enclosed?
  most Age yrs: |
    Oldest stand?
  least Age yrs: |
    Where are the youngest trees?
  most Acres: |
    Which sprawls over most ground?
  most Standing value: |
    Where's the most money standing?
  least Standing value: |
    Which would fetch least?
  least Fell by: |
    What's got to come down first?
  most Thinned: |
    Where did we thin last?
  most Barrier locked: |
    Which wood stays open latest?
  least Forest > Barrier locked: |
    Which plot do you get locked out of earliest?
  at-least Age yrs: |
    Mill wants nothing younger than {n} years. Which?
  over Standing value: |
    Which is worth above {n}?
  under Thinned: |
    Which was last thinned earlier than {n}?
  count ~Forest: |
    How many compartments make up {x}?
  count-over Acres: |
    How many plots are bigger than {n} acres?
  unknown Acres: |
    How many trees blew down in {x}?
  unknown Age yrs: |
    How tall are the trees in {x}?
  unknown Standing value: |
    What grant did we get for {x}?
  unknown Thinned: |
    When was {x} last sprayed?
  unknown Fell by: |
    When's {x} being replanted?
  unknown Contractor: |
    Who built the road into {x}?
  unknown Sawmill: |
    Which nursery grew the seedlings for {x}?
  unknown Crop: |
    What was growing in {x} before this crop?
  unknown Ranger: |
    Who's the local fire chief for {x}?
  unknown Laird: |
    Who sold {x} to the present owner?
  unknown Barrier locked: |
    What time's {x} unlocked in the morning?
  unknown ~Crop: |
    Which plot's boggiest?
