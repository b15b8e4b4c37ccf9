tables:
  Face:
    names: code
    columns:
      Ore: {holds: [Gold, Copper, Coal, Tin, Salt, Iron], called: [mineral, ore]}
      Depth m: {holds: number, range: [60, 1800], called: [depth]}
      t per shift: {holds: number, range: [20, 900], called: [output, tonnage]}
      Deputy: {holds: person, called: [deputy, shift boss]}
      Shotfirer: {holds: person, called: [shotfirer, blaster]}
      Blast at: {holds: time, called: [firing time, blast time]}
      Opened up: {holds: date, called: [opening date]}
      Risks: {holds: [Flooding, Methane, Rockfall, Dust, Heat, Noise], several: true, called: [risks, dangers]}
      Roof bolted: {holds: yesno}
  Miner:
    names: person
    columns:
      Works: {holds: Face, called: [face, workplace]}
      Lamp no: {holds: code, called: [lamp number, tally]}
      Buddy: {holds: Miner, called: [buddy, workmate]}
      Shift pay: {holds: money, range: [120, 520], called: [shift rate, pay]}
      Signed on: {holds: date, called: [start date, hire date]}
      Rescue trained: {holds: yesno}
questions:
  ask Ore: |
    What are we digging out of {x}?
    What's the seam at {x}?
  ask Depth m: |
    How far down's {x}?
    Metres of rock over your head at {x}:
  ask t per shift: |
    How much comes out of {x} in a shift?
    whats {x} producing
  ask Deputy: |
    Who's bossing {x}?
    No one goes in {x} without the say-so of whoever's in charge. Who is?
  ask Shotfirer: |
    Who sets the charges at {x}?
    Who handles the explosives in {x}?
  ask Blast at: |
    When do they fire {x}?
    What time's the bang at {x}?
  ask Opened up: |
    When did we first break into {x}?
    {x} has been worked since:
  ask Risks: |
    What do I watch out for in {x}?
    What could do you harm down {x}?
  ask Works: |
    Where underground is {x}?
    Wife's on the phone for {x}. Which heading?
  ask Lamp no: |
    What's {x}'s tally?
    Which cap light does {x} draw?
  ask Buddy: |
    Who's down as {x}'s mate?
    Who's been given the job of watching {x}'s back?
  ask Shift pay: |
    What's {x} on a shift?
    How much does {x} earn?
  ask Signed on: |
    When did {x} start at the pit?
  ask ~Lamp no: |
    Lamp {x} hasn't been handed in. Who's still below?
    Whose tally is {x}?
  ask ~Deputy: |
    Which heading does {x} boss?
  ask ~Shotfirer: |
    Where's {x} blasting?
  ask ~Blast at: |
    Felt a thump at {x}. Which face was that?
  ask ~Signed on: |
    Who got taken on {x}?
  ask ~Works: |
    Name someone grafting at {x}.
  ask ~Ore: |
    Where do we get {x} out?
  ask Works > Deputy: |
    Who's {x}'s shift boss?
    {x} wants to leave early. Who has to OK it at the face?
  ask Works > Depth m: |
    How deep's {x} working?
  ask Works > Ore: |
    What does {x} dig?
  ask Works > Blast at: |
    By what time must {x} be clear for firing?
  ask Buddy > Lamp no: |
    What lamp's {x}'s buddy carrying?
  ask ~Lamp no > Works: |
    Tally {x} is missing. Which face do we search?
  ask ~Deputy > Shotfirer: |
    Who fires the shots where {x} is boss?
  ask ~Shotfirer > Blast at: |
    What time does {x} press the button?
  ask ~Lamp no > Works > Deputy: |
    Which deputy answers for the miner with lamp {x}?
  ask Buddy > Works > Depth m: |
    How far down is the face where {x}'s buddy works?
  not Risks: |
    Which isn't a worry at {x}?
  not ~Works: |
    Who shouldn't be down {x}?
  not ~Risks: |
    Where's {x} not an issue?
  lacks Roof bolted: |
    Where's the top not been pinned up?
  lacks Rescue trained: |
    Who can't go on the rescue team?
  lacks Risks = Methane: |
    Which has no gas risk?
  check Works: |
    Is {x} down {y}?
  check Roof bolted: |
    Has the roof been secured in {x}?
  check Rescue trained: |
    Has {x} done the rescue course?
  check Works > Ore: |
    {x} mines {y}. Fact?
  check-not Deputy: |
    {x} isn't run by deputy {y}, is that correct?
  check Risks = Flooding: |
    Could {x} fill up with water?
  check-over Depth m: |
    Is {x} deeper than {n} metres?
  check-under Shift pay: |
    Does {x} get less than {n} a shift?
  has Risks = Rockfall: |
    Where might the roof come in on you?
  has Risks = Heat: |
    Where's it like an oven?
  has Ore = Gold: |
    Which gives the precious yellow stuff?
  has Ore = Salt: |
    Which one's product gets spread on icy roads?
  has Rescue trained: |
    Men trapped. Who's qualified to go in after them?
  most Depth m: |
    Which is furthest down?
  least Depth m: |
    Nearest the surface?
  most t per shift: |
    Which face shifts the most?
  least Blast at: |
    Which fires first?
  most Opened up: |
    Newest heading?
  least Signed on: |
    Who's got the longest service?
  most Shift pay: |
    Who takes home most?
  most Works > Depth m: |
    Who works deepest?
  under t per shift: |
    Target's {n} tonnes. Which falls short?
  over Signed on: |
    Who started after {n}?
  at-least Depth m: |
    Which is {n} metres down or more?
  count ~Works: |
    Head count at {x}?
  count-over Depth m: |
    How many faces are deeper than {n} metres?
  unknown Deputy: |
    Who surveyed {x}?
    Who's the electrician for {x}?
  unknown Blast at: |
    What time's the meal break at {x}?
  unknown Opened up: |
    When will {x} be worked out?
  unknown Depth m: |
    How wide's the tunnel at {x}?
  unknown t per shift: |
    How many tonnes are left in {x}?
  unknown Signed on: |
    When was {x}'s last chest X-ray?
  unknown Shift pay: |
    What bonus did {x} get at Christmas?
  unknown Buddy: |
    Who trained {x}?
    Who gives {x} a lift to work?
  unknown Lamp no: |
    What's {x}'s locker number?
  unknown ~Works: |
    Who's had most days off sick?
