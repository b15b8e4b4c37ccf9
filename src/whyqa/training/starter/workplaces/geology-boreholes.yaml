tables:
  Borehole:
    names: code
    columns:
      Driller: {holds: person, called: [rig operator]}
      Logged by: {holds: person, called: [geologist, core logger]}
      Spud: {holds: date, called: [start date]}
      Backfilled: {holds: date, called: [sealing date]}
      TD (m): {holds: number, range: [45, 900], called: [total depth]}
      SWL (m): {holds: number, range: [1, 40], called: [water level, depth to water]}
      Cost: {holds: money, range: [2000, 160000], called: [bill, price]}
      Strata: {holds: [Clay, Chalk, Granite, Coal, Gravel, Sandstone], several: true, called: [layers, rock types]}
      Cased: {holds: yesno}
      Prospect: {holds: Site, called: [site, survey area]}
  Site:
    names: place
    columns:
      Commissioned by: {holds: company, called: [client]}
      Assay lab: {holds: company, called: [laboratory, testing firm]}
      Access contact: {holds: person, called: [gatekeeper, keyholder]}
      Elev (m): {holds: number, range: [3, 1900], called: [altitude]}
questions:
  ask Driller: |
    {x} was bored by ____
    Who sank {x}?
    who was on the rig for {x}
  ask Logged by: |
    geologist on {x}?
    Who described the core from {x}?
    The rocks in {x} were written up by:
  ask Spud: |
    When did we break ground on {x}?
    Work on {x} began ____
  ask Backfilled: |
    {x} was sealed up on:
    When was {x} plugged?
  ask TD (m): |
    how deep is {x}
    How far down does {x} go?
    {x} bottoms out at:
  ask SWL (m): |
    The water table in {x} sits at:
    How far down {x} before it gets wet?
  ask Cost: |
    final bill for {x}
    What did {x} set us back?
  ask Strata: |
    Which rock is down {x}?
    What did {x} pass through?
  ask Prospect: |
    Whereabouts is {x}?
  ask Commissioned by: |
    The survey of {x} is being done for:
    Who hired us for {x}?
  ask Access contact: |
    Who lets us onto {x}?
  ask Elev (m): |
    How high above the sea is {x}?
  ask ~Driller: |
    Which hole did {x} sink?
  ask ~Logged by: |
    Which core did {x} describe?
  ask ~Spud: |
    Which was started on {x}?
  ask ~Backfilled: |
    What got sealed on {x}?
  ask ~Strata: |
    Where did we hit {x}?
  ask Prospect > Commissioned by: |
    Who's footing the bill for {x}?
    end client for {x}
  ask Prospect > Assay lab: |
    Where do samples from {x} go for testing?
  ask Prospect > Access contact: |
    Gate's locked and I need to reach {x}. Who do I phone?
  ask Prospect > Elev (m): |
    At what altitude is the ground around {x}?
  ask ~Driller > Logged by: |
    Who wrote up the hole {x} sank?
  ask ~Logged by > TD (m): |
    How deep is the one {x} described?
  ask ~Commissioned by > ~Prospect: |
    Which hole did we sink for {x}?
  ask ~Commissioned by > Assay lab: |
    Who tests the samples on {x}'s job?
  ask ~Driller > Prospect > Access contact: |
    Who opens the gate for {x}'s rig?
  not Strata: |
    What never turned up in {x}?
  not ~Prospect: |
    Which lies outside {x}?
  check Driller: |
    Did {y} sink {x}?
  check Strata: |
    Any {y} down {x}?
  check Cased: |
    Is {x} lined with pipe?
  check Prospect > Commissioned by: |
    {x} was done for {y}, wasn't it?
  check-not Logged by: |
    True or false: {y} didn't write up {x}.
  check-over TD (m): |
    Does {x} go below {n} metres?
  has Strata = Coal: |
    Which struck a fossil fuel?
  has Strata = Granite: |
    Which reached igneous rock?
  has Cased: |
    Which has a steel liner?
  lacks Cased: |
    Which is unlined?
  most TD (m): |
    Deepest hole?
  least TD (m): |
    The shallowest is ____
  least SWL (m): |
    Where's groundwater closest to the surface?
  least Spud: |
    Which did we start first?
  most Backfilled: |
    Which was the last to be plugged?
  least Cost: |
    cheapest one to sink
  most Prospect > Elev (m): |
    Which hole is on the highest ground?
  under Cost: |
    Which came in below {n}?
  at-least TD (m): |
    Which got to {n} metres or beyond?
  count ~Prospect: |
    How many holes are there at {x}?
  unknown Driller: |
    Who picked the spot for {x}?
  unknown Logged by: |
    Who photographed the core from {x}?
  unknown TD (m): |
    How wide is {x}?
  unknown SWL (m): |
    How salty is the water in {x}?
  unknown Spud: |
    When was the permit for {x} granted?
  unknown Cost: |
    What was the original estimate for {x}?
  unknown Assay lab: |
    Who fenced {x}?
  unknown Elev (m): |
    How many hectares is {x}?
  unknown Prospect: |
    Where is the core from {x} stored?
  ask Assay lab: |
    Who analyses material from {x}?
  ask ~Prospect: |
    Name a hole at {x}.
  ask ~Access contact: |
    Where does {x} hold the keys?
  ask ~Commissioned by: |
    Which ground did {x} hire us to survey?
  ask ~Logged by > Driller: |
    Who sank the hole {x} wrote up?
  ask ~Driller > Strata: |
    What did {x} bore through?
  ask ~Driller > Cost: |
    What did the hole {x} sank come to?
  ask ~Spud > Backfilled: |
    When did we plug the one begun on {x}?
  ask ~Assay lab > ~Prospect: |
    Which hole's samples go to {x}?
  ask ~Access contact > Elev (m): |
    How high up is the land {x} lets us onto?
  not ~Driller: |
    {x} sank all of these except:
  check Spud: |
    Was {x} begun on {y}?
  check Prospect > Assay lab: |
    Does {y} test the samples from {x}?
  has Strata = Gravel: |
    Which went through loose pebbles?
  most Cost: |
    priciest hole
  most Spud: |
    Which was begun most recently?
  most SWL (m): |
    Where is groundwater furthest down?
  least Elev (m): |
    The lowest-lying area is ____
  under Backfilled: |
    Which was sealed before {n}?
  at-most SWL (m): |
    Where's water no more than {n} metres down?
