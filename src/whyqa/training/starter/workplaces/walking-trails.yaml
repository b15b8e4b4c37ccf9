tables:
  Walk:
    names: invented
    columns:
      Trailhead: {holds: place, called: [start, starting point]}
      Terminus: {holds: place, called: [finish, end point]}
      Dist km: {holds: number, range: [3, 42], called: [distance, length]}
      Asc. m: {holds: number, range: [20, 1600], called: [ascent, climb]}
      Meet: {holds: time, called: [meeting time]}
      Next outing: {holds: date, called: [next date]}
      Sights: {holds: [Waterfall, Castle, Lake, Cave, Lighthouse, Windmill], several: true, called: [highlights, landmarks]}
      Dogs OK: {holds: yesno}
      Ldr: {holds: Guide, called: [leader, guide]}
      O/night: {holds: Hut, called: [hut, overnight stop]}
  Guide:
    names: person
    columns:
      Qual. yr: {holds: number, range: [1980, 2025], called: [qualifying year]}
      Fee/day: {holds: money, range: [90, 350], called: [daily fee]}
      Agency: {holds: company, called: [employer]}
  Hut:
    names: place
    columns:
      Warden: {holds: person, called: [keeper]}
      Bunks: {holds: number, range: [6, 70], called: [beds]}
      Pppn: {holds: money, range: [12, 65], called: [bed price]}
questions:
  ask Trailhead: |
    Where does {x} begin?
    For {x} we set off from:
  ask Terminus: |
    Where does {x} come out?
    Picking my husband up at the end of {x}. Where?
  ask Dist km: |
    How far is {x}?
    End to end, {x} measures ____.
  ask Asc. m: |
    How much uphill on {x}?
    height gained on {x}
  ask Meet: |
    What time should I turn up for {x}?
  ask Next outing: |
    What day are you doing {x} again?
  ask Sights: |
    What's there to see on {x}?
    {x} takes you past a:
  ask Ldr: |
    Who takes the group on {x}?
    On {x}, follow ____.
  ask O/night: |
    Where do we sleep on {x}?
  ask Qual. yr: |
    When did {x} get certified?
  ask Fee/day: |
    How much to hire {x}?
  ask Agency: |
    Who does {x} work for?
  ask Warden: |
    Who looks after {x}?
  ask Bunks: |
    {x} sleeps how many?
  ask Pppn: |
    A night at {x} costs:
  ask ~Trailhead: |
    I'm at {x}. What starts here?
  ask ~Terminus: |
    Which route finishes at {x}?
  ask ~Ldr: |
    Which hike does {x} take?
  ask O/night > Warden: |
    The overnight stop on {x} is looked after by ____.
    Who checks us in for the night on {x}?
    keeper of the place we sleep on {x}
  ask O/night > Pppn: |
    Sleeping over on {x}. How much each?
    What's a bed cost on {x}?
  ask O/night > Bunks: |
    How many can the shelter on {x} put up?
  ask Ldr > Fee/day: |
    What does the person taking us on {x} charge?
    Cost of being shown the way along {x}:
  ask Ldr > Agency: |
    who employs the person leading {x}
    Which firm provides the leader for {x}?
  ask Ldr > Qual. yr: |
    Since when has whoever leads {x} been certified?
  ask ~Ldr > O/night: |
    Where does {x}'s party bed down?
  ask ~Ldr > Meet: |
    What time does {x}'s group gather?
  ask ~Trailhead > Terminus: |
    Set off from {x} and you finish at:
  ask ~Terminus > Dist km: |
    How long is the route that ends at {x}?
  ask ~Warden > ~O/night: |
    Which route stops over at {x}'s place?
  ask ~Agency > ~Ldr: |
    Which hike is led by someone from {x}?
  ask ~O/night > Ldr: |
    Who brings a group to stay at {x}?
  ask ~Ldr > Next outing: |
    When's {x} next taking a group out?
    {x}'s hike next happens on:
  ask ~Ldr > Trailhead: |
    Where does {x}'s group set off from?
  ask ~Ldr > Terminus: |
    Where does {x}'s group finish up?
  ask ~Terminus > Trailhead: |
    To end up at {x}, where do I begin?
  ask ~Warden > Pppn: |
    What does a bed at {x}'s place cost?
  ask ~Next outing > Ldr: |
    Who's taking the group on {x}?
  not Sights: |
    What won't we pass on {x}?
    {x} has all of these but a ____.
  not ~Ldr: |
    Which one doesn't {x} take?
  check Trailhead: |
    Does {x} set off from {y}?
  check Sights: |
    Will I see a {y} on {x}?
  check Dogs OK: |
    Can my spaniel come on {x}?
  check Ldr > Agency: |
    Is {x} led by someone from {y}?
  check Ldr: |
    Is {y} taking the group on {x}?
  check O/night: |
    Do we sleep at {y} on {x}?
  check-not Terminus: |
    {x} doesn't finish at {y}, right?
  check-under Dist km: |
    Is {x} shorter than {n} km?
  has Dogs OK: |
    Which can I bring the puppy on?
  has Sights = Castle: |
    Which passes an old fortress?
  has Sights = Lighthouse: |
    Where can I see a tower that warns ships?
  lacks Dogs OK: |
    Where are dogs banned?
  has Sights = Cave: |
    Which has something underground to explore?
  least Asc. m: |
    Bad knees. Which is flattest?
  least Meet: |
    Earliest start of the day:
    which gathers first thing
  least Bunks: |
    Which shelter sleeps fewest?
  least O/night > Pppn: |
    Which route has the cheapest night's stay?
  least Ldr > Qual. yr: |
    Which hike has the longest-qualified leader?
  most Asc. m: |
    Biggest climb:
  most Dist km: |
    Which goes furthest?
  most Next outing: |
    Which is furthest off in the calendar?
  most Fee/day: |
    Dearest person to hire?
  least Dist km: |
    shortest stroll
  least Next outing: |
    Which is coming up soonest?
  most Meet: |
    Which gives me the longest lie-in?
  least Qual. yr: |
    Who's been certified longest?
  most Qual. yr: |
    Most newly certified:
  least Pppn: |
    cheapest bed
  least Ldr > Fee/day: |
    Which route has the least expensive leader?
  most O/night > Bunks: |
    Which route stops at the largest shelter?
  at-most Dist km: |
    The kids can do {n} km at a push. Which suits?
  over Asc. m: |
    What climbs in excess of {n} metres?
  at-least Bunks: |
    There are {n} of us. Where can we all sleep?
  count ~Ldr: |
    How many routes does {x} take?
  under Next outing: |
    Anything happening before {n}?
  under Fee/day: |
    Who'd take us for less than {n}?
  unknown Asc. m: |
    How high is the summit on {x}?
    How many stiles are there on {x}?
  unknown Meet: |
    What time do we get back from {x}?
  unknown Trailhead: |
    Where's the lunch stop on {x}?
  unknown Ldr: |
    Who first mapped {x}?
  unknown Next outing: |
    When was {x} waymarked?
  unknown Pppn: |
    How much is supper at {x}?
  unknown Warden: |
    Who built {x}?
  unknown Agency: |
    Who insures {x}?
