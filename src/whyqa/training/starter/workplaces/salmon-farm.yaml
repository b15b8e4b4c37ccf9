tables:
  Pen:
    names: code
    columns:
      Smolt src: {holds: company, called: [hatchery]}
      Sold to: {holds: company, called: [buyer, customer]}
      Stocked: {holds: date, called: [stocking date]}
      Hvst: {holds: date, called: [harvest date]}
      Count: {holds: number, range: [8000, 90000], called: [number of fish, population]}
      Morts: {holds: number, range: [5, 2000], called: [deaths, losses]}
      Avg wt g: {holds: number, range: [150, 6000], called: [average weight]}
      Issues: {holds: [Lice, Seals, Jellyfish, Algae, Torn net, Low oxygen], several: true, called: [problems]}
      Organic: {holds: yesno}
      Loc.: {holds: Site, called: [site, farm]}
  Site:
    names: place
    columns:
      Site mgr: {holds: person, called: [manager]}
      Vet: {holds: person, called: [fish doctor]}
      Depth m: {holds: number, range: [15, 90], called: [water depth]}
      Opened: {holds: number, range: [1978, 2024], called: [opening year]}
      Lands at: {holds: place, called: [landing pier, harbour]}
questions:
  ask Smolt src: |
    Who supplied the young fish in {x}?
    The juveniles for {x} came from:
  ask Sold to: |
    Who's taking the fish from {x}?
    {x} is promised to ____.
  ask Stocked: |
    When did the fish go into {x}?
    {x} was filled on:
  ask Hvst: |
    When do we empty {x}?
    slaughter day for {x}
  ask Count: |
    How many are swimming in {x}?
  ask Morts: |
    How many have we lost in {x}?
    dead fish, {x}?
  ask Avg wt g: |
    How heavy's a typical fish in {x}?
    Net one out of {x} and it should weigh ____.
  ask Issues: |
    What's wrong in {x}?
    {x} is having trouble with:
  ask Loc.: |
    Where's {x} moored?
    New on the workboat. Where do I find {x}?
  ask Site mgr: |
    Who runs {x}?
  ask Vet: |
    Who treats sick stock at {x}?
  ask Depth m: |
    How far down is the seabed at {x}?
  ask Opened: |
    We've farmed {x} since:
  ask Lands at: |
    Where does the catch from {x} come ashore?
  ask ~Sold to: |
    Which cage is {x} buying?
  ask ~Smolt src: |
    Where did we put the youngsters from {x}?
  ask ~Hvst: |
    What are we emptying on {x}?
  ask ~Site mgr: |
    Where is {x} the boss?
  ask Loc. > Vet: |
    who's the fish doctor for {x}
    Fish in {x} look poorly. Who examines them?
    Medicine for {x} is prescribed by:
  ask Loc. > Site mgr: |
    The farm that {x} is part of is run by ____.
    Who's in charge where {x} is?
    boss of the farm with {x}
  ask Loc. > Depth m: |
    Surface to seabed at {x}:
    How much water is there under {x}?
  ask Loc. > Lands at: |
    Where will the fish from {x} be brought ashore?
    The lorry for {x} should wait at which pier?
  ask Loc. > Opened: |
    What year did the farm holding {x} start up?
  ask ~Sold to > Hvst: |
    When will {x}'s fish come out of the water?
  ask ~Sold to > Smolt src: |
    Who hatched the fish {x} is buying?
  ask ~Smolt src > Sold to: |
    Who ends up with the fish {x} hatched?
  ask ~Sold to > Loc.: |
    Where is {x}'s order being grown?
  ask ~Vet > ~Loc.: |
    Which cage is under {x}'s medical care?
  ask ~Site mgr > Lands at: |
    Which harbour does {x}'s farm use?
  ask ~Site mgr > ~Loc. > Sold to: |
    Who buys from the farm {x} runs?
  ask ~Sold to > Avg wt g: |
    How heavy are the fish {x} is buying?
    typical size of {x}'s order, grams
  ask ~Smolt src > Stocked: |
    When did the youngsters from {x} go in?
  ask ~Smolt src > Morts: |
    How many of the fish {x} hatched have died?
  ask ~Hvst > Sold to: |
    Who's taking the fish we pull out on {x}?
  ask ~Vet > Site mgr: |
    Who runs the farm where {x} treats the stock?
  not Issues: |
    What has {x} been spared?
    {x} has had all of these except:
  not ~Loc.: |
    Which cage isn't at {x}?
  check Sold to: |
    Is {x} going to {y}?
  check Smolt src: |
    Did {y} hatch the fish in {x}?
  check Organic: |
    Can we label {x} as organic?
  check Loc. > Vet: |
    Does {y} treat the fish in {x}?
  check Hvst: |
    Are we emptying {x} on {y}?
  check Loc. > Lands at: |
    Do the fish from {x} come ashore at {y}?
  check-not Issues: |
    No trouble with {y} in {x}, right?
  check-over Morts: |
    Have more than {n} died in {x}?
  has Issues = Lice: |
    Which has parasites?
  has Issues = Torn net: |
    Where could fish escape through a hole?
  has Organic: |
    Which is certified organic?
  lacks Organic: |
    Which is conventionally farmed?
  lacks Issues = Seals: |
    Which have the seals left alone?
  least Hvst: |
    Which comes out of the water next?
    First to be emptied:
  least Stocked: |
    Whose fish have been at sea longest?
  least Avg wt g: |
    Where are the tiddlers, the smallest of all?
  least Count: |
    Which holds fewest fish?
  least Loc. > Opened: |
    Which cage is on our oldest farm?
  most Stocked: |
    most recently filled cage
  most Morts: |
    Where's the death toll worst?
  most Hvst: |
    Last to come out of the water?
  most Depth m: |
    deepest farm
  least Morts: |
    Which has lost fewest?
  most Avg wt g: |
    Which has the fattest fish?
  most Count: |
    fullest cage by numbers
  least Depth m: |
    Shallowest farm?
  least Opened: |
    Our oldest farm is ____.
  most Opened: |
    Which farm is newest?
  most Loc. > Depth m: |
    Which cage floats over the deepest water?
  at-least Avg wt g: |
    Where have the fish made {n} grams?
  under Hvst: |
    What gets emptied before {n}?
  at-most Morts: |
    Which has kept losses to {n} or fewer?
  count ~Loc.: |
    How many cages at {x}?
  over Stocked: |
    Which was filled later than {n}?
  over Count: |
    Which holds upwards of {n} fish?
  unknown Smolt src: |
    Who supplies the feed for {x}?
    Who made the net on {x}?
  unknown Stocked: |
    When was {x} last cleaned?
  unknown Morts: |
    How many escaped from {x}?
  unknown Avg wt g: |
    How much do we feed {x} a day?
  unknown Depth m: |
    How warm is the water at {x}?
    How far offshore is {x}?
  unknown Vet: |
    Who does the diving at {x}?
  unknown Opened: |
    What year does the lease on {x} end?
