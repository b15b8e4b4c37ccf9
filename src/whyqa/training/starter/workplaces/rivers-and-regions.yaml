tables:
  River:
    names: invented
    columns:
      flows into: {holds: River, called: [outflow, receiving river, parent river, main stem, mouth]}
      rises in: {holds: Region, called: [source region, source, origin, headwaters, birthplace]}
      passes through: {holds: Region, several: true, called: [course, route, regions crossed]}
      Length km: {holds: number, range: [8, 2900], called: [length, extent]}
      Discharge: {holds: number, range: [1, 7000], called: [discharge, flow, volume of water]}
      Navigable: {holds: yesno}
  Region:
    names: place
    columns:
      is located in: {holds: Region, called: [parent region, enclosing territory, wider area, province]}
      lies north of: {holds: Region, called: [southern neighbour, neighbour to the south]}
      has capital: {holds: place, called: [capital, chief town, seat, county town, administrative centre]}
      governed by: {holds: person, called: [governor, leader, premier, prefect, head]}
      Terrain: {holds: [Desert, Marsh, Mountains, Forest, Prairie, Tundra], called: [terrain, landscape, countryside]}
      Area km2: {holds: number, range: [90, 80000], called: [area, size, land area]}
      Pop: {holds: number, range: [3000, 5000000], called: [population, number of inhabitants]}
questions:
  ask flows into: |
    At its mouth the {x} meets the:
    The {x} discharges into what?
    Where does the {x} empty?
    The {x} is a tributary of the:
    Which river does the {x} feed?
    Drop a stick in the {x}. Which river does it reach next?
    What receives the waters of the {x}?
  ask ~flows into: |
    Which stream ends by joining the {x}?
    What discharges into the {x}?
    What empties into the {x}?
    Name a tributary of the {x}.
    Which river feeds the {x}?
    The {x} is fed by the ____.
    Whose waters does the {x} receive?
  ask rises in: |
    where's the {x} come from
    Where does the {x} begin?
    In which region would you find the spring of the {x}?
  ask ~rises in: |
    Which river starts in {x}?
    {x} holds the headwaters of what?
  ask passes through: |
    Canoeing down the {x}, which area will I travel across?
    Name a region the {x} crosses.
  ask ~passes through: |
    {x} is watered by the:
    Which river runs across {x}?
  ask Length km: |
    How far does the {x} run?
  ask Discharge: |
    How much water does the {x} carry?
  ask is located in: |
    Zoom out from {x}. What's it in?
    Of what is {x} a district?
    What larger territory contains {x}?
    {x} is a subdivision of:
    {x} lies within what?
  ask ~is located in: |
    Zoom in on {x}. What's in it?
    {x} encompasses which district?
    What smaller territory does {x} contain?
    Name a subdivision of {x}.
    What lies within {x}?
  ask lies north of: |
    {x} sits above which region on the map?
    What is south of {x}?
    Heading south from {x}, where do I end up?
  ask ~lies north of: |
    Which region sits above {x} on the map?
    What is north of {x}?
    {x} lies to the south of which region?
  ask has capital: |
    From which town is {x} administered?
  ask ~has capital: |
    {x} is the capital of what?
  ask governed by: |
    Who's in power in {x}?
  ask ~governed by: |
    Where does {x} hold office?
  ask Terrain: |
    What's the land like in {x}?
  ask Pop: |
    How many people live in {x}?
  ask flows into > flows into: |
    The {x} joins a river, which in turn joins what?
  ask flows into > rises in: |
    Where is the source of the river that the {x} joins?
  ask ~flows into > rises in: |
    Where is the source of the river that joins the {x}?
  ask rises in > governed by: |
    Who governs the place where the {x} starts?
  ask is located in > has capital: |
    What's the capital of the territory containing {x}?
  ask is located in > lies north of: |
    What lies south of the territory that contains {x}?
  ask lies north of > is located in: |
    What territory contains {x}'s southern neighbour?
  ask rises in > is located in > has capital: |
    Give the chief town of the wider area enclosing the {x}'s source region.
  not ~flows into: |
    Which is not a tributary of the {x}?
  not passes through: |
    The {x} misses which of these regions?
  not ~is located in: |
    Which falls outside {x}?
  check flows into: |
    Is the {x} a tributary of the {y}?
    The {y} is fed by the {x}.
  check ~is located in: |
    Does {x} contain {y}?
  check is located in: |
    Is {x} inside {y}?
  check-not rises in: |
    The {x} does not start in {y}. True?
  check Navigable: |
    Can a barge get up the {x}?
  has Terrain = Desert: |
    Which region is all sand and no rain?
  has Terrain = Mountains: |
    Where would a climber go for high peaks?
  lacks Navigable: |
    Which is impassable to boats?
  most Length km: |
    Longest river?
  least Pop: |
    Where do the fewest people live?
  most Area km2: |
    Which covers the most ground?
  most flows into > Length km: |
    Which is a tributary of the longest river?
  under Length km: |
    Which is shorter than {n} km?
  count ~flows into: |
    How many tributaries has the {x}?
  unknown Length km: |
    How deep is the {x}?
    How many bridges span the {x}?
  unknown governed by: |
    Who first mapped {x}?
  unknown has capital: |
    What is the oldest town in {x}?
  unknown rises in: |
    Where did the {x} last flood?
  unknown flows into: |
    Which river is linked to the {x} by canal?
  unknown Discharge: |
    How many fish species live in the {x}?
  unknown Pop: |
    How many tourists visit {x}?
  unknown Area km2: |
    How high is the tallest hill in {x}?
  unknown lies north of: |
    Which region is {x} twinned with?
  unknown is located in: |
    Which region does {x} trade with most?
  ask Area km2: |
    How big is {x}?
  ask ~Terrain: |
    Where will I find {x}?
  ask rises in > Terrain: |
    In what sort of country does the {x} begin?
  ask is located in > is located in: |
    {x} is in a territory that's itself in what?
  ask ~has capital > governed by: |
    Who leads the region whose seat is {x}?
  ask ~is located in > Pop: |
    How many live in the subdivision of {x}?
  check ~flows into: |
    Does the {y} empty into the {x}?
  check lies north of: |
    Is {y} to the south of {x}?
  has Navigable: |
    Which can ships use?
  least Discharge: |
    Which is the merest trickle?
  count-over Pop: |
    How many regions have more than {n} inhabitants?
