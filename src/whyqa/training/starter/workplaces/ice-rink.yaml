tables:
  Session:
    names: invented
    columns:
      Activity: {holds: [Hockey, Curling, Figure skating, Speed skating, Disco, Toddler club, Public skate], called: [activity, type of session]}
      Coach: {holds: person, called: [coach, instructor]}
      First aider: {holds: person, called: [first aider, medic]}
      On ice: {holds: time, called: [start time]}
      Length (min): {holds: number, range: [30, 180], called: [duration, running time]}
      Max skaters: {holds: number, range: [8, 250], called: [capacity, places]}
      Min age: {holds: number, range: [2, 18], called: [minimum age, age limit]}
      Adm.: {holds: money, range: [4, 30], called: [entry price, admission]}
      Term starts: {holds: date, called: [first date, start of term]}
      Bring: {holds: [Helmet, Gloves, Knee pads, Gumshield, Thick socks, Water bottle], several: true, called: [kit, required gear]}
      Skates incl: {holds: yesno}
      Pad: {holds: Rink, called: [rink, ice pad]}
  Rink:
    names: place
    columns:
      Ice tech: {holds: person, called: [ice technician, resurfacer driver]}
      Spectators: {holds: number, range: [20, 3000], called: [seating, crowd capacity]}
      Hire p/h: {holds: money, range: [80, 420], called: [hourly hire, private hire rate]}
      Last relaid: {holds: date, called: [date the ice was renewed]}
      Sponsor: {holds: company, called: [sponsor, backer]}
      Outdoor: {holds: yesno}
questions:
  ask Activity: |
    What do people do at {x}?
    What kind of session is {x}?
  ask Coach: |
    Who teaches {x}?
    Who gives the instruction at {x}?
  ask First aider: |
    Someone's fallen at {x}. Who patches them up?
  ask On ice: |
    What time does {x} begin?
    When do we get on for {x}?
  ask Length (min): |
    How long does {x} last?
  ask Max skaters: |
    How many can we let on for {x}?
    {x} is full at what number?
  ask Min age: |
    How old do you have to be for {x}?
  ask Adm.: |
    How much is it to get into {x}?
    A ticket for {x} costs:
  ask Term starts: |
    What date is the first {x} of term?
  ask Bring: |
    What should I pack for {x}?
  ask Pad: |
    Where is {x} held?
    Which sheet of ice does {x} use?
  ask Ice tech: |
    Who maintains the surface at {x}?
  ask Spectators: |
    How many can watch at {x}?
  ask Hire p/h: |
    What would an hour of {x} to ourselves cost?
  ask Last relaid: |
    When did {x} last get new ice?
  ask Sponsor: |
    Whose logo is on the boards at {x}?
  ask ~Coach: |
    Which class does {x} take?
  ask ~First aider: |
    Which session has {x} as medical cover?
  ask ~On ice: |
    What starts at {x}?
  ask ~Activity: |
    I fancy trying {x}. What should I book?
  ask ~Pad: |
    What's on at {x}?
  ask ~Term starts: |
    Which course kicks off on {x}?
  ask ~Ice tech: |
    Which rink does {x} resurface?
  ask ~Sponsor: |
    Which pad does {x} back?
  ask Pad > Ice tech: |
    The surface was rough for {x}. Who prepares it?
  ask Pad > Spectators: |
    How many seats are there for parents watching {x}?
    How big a crowd can come and see {x}?
  ask Pad > Sponsor: |
    Who sponsors the rink {x} is on?
  ask Pad > Hire p/h: |
    What's the hourly rate for the ice {x} uses?
  ask Pad > Last relaid: |
    When was the ice that {x} skates on renewed?
  ask ~Coach > On ice: |
    What time is {x} teaching?
  ask ~Coach > Activity: |
    What does {x} teach?
  ask ~Coach > Adm.: |
    How much is a class with {x}?
  ask ~Coach > Min age: |
    From what age does {x} take pupils?
  ask ~Coach > First aider: |
    Who deals with injuries in {x}'s class?
  ask ~First aider > Pad: |
    Where is {x} on first aid duty?
  ask ~Activity > Bring: |
    What gear do I need for {x}?
  ask ~Activity > Coach: |
    Who can teach me {x}?
  ask ~On ice > Length (min): |
    How long does the {x} session go on?
  ask ~On ice > Max skaters: |
    How many places are there at {x}?
  ask ~Pad > Coach: |
    Who instructs at {x}?
  ask ~Ice tech > ~Pad: |
    Which session does {x} get the ice ready for?
  ask ~Coach > Pad > Ice tech: |
    Who resurfaces the rink {x} teaches on?
  ask ~Activity > Pad > Spectators: |
    How many people can watch the {x}?
  ask ~On ice > Pad > Sponsor: |
    Which firm backs the rink used at {x}?
  ask ~Ice tech > ~Pad > On ice: |
    By what time must {x} have the ice ready for a session?
  ask ~Sponsor > ~Pad > Activity: |
    What sport goes on at the rink {x} sponsors?
  ask ~First aider > Pad > Hire p/h: |
    What does it cost to hire the rink where {x} is medic?
  not Bring: |
    What can I leave at home for {x}?
    Which of these isn't on the kit list for {x}?
  not ~Pad: |
    Which isn't held at {x}?
  not ~Coach: |
    {x} teaches all of these except:
  lacks Skates incl: |
    For which session is boot hire extra?
    Which doesn't come with skates?
  lacks Outdoor: |
    It's raining. Which rink has a roof?
  lacks Bring = Helmet: |
    Which can I do without head protection?
  check Coach: |
    Does {y} take {x}?
  check Pad: |
    Is {x} on {y}?
  check Bring: |
    Do I need {y} for {x}?
  check Skates incl: |
    Does the price of {x} cover boots?
  check Outdoor: |
    Is {x} open-air?
  check Activity = Hockey: |
    Is {x} played with a puck?
  check-not First aider: |
    True or false: {y} is not the medic for {x}.
  check-not Outdoor: |
    {x} isn't outside, is it?
  check Pad > Ice tech: |
    Does {y} prepare the ice for {x}?
  check-over Length (min): |
    Does {x} run for more than {n} minutes?
  check-under Adm.: |
    Is entry to {x} under {n}?
  has Skates incl: |
    Which session throws in the boots for free?
  has Outdoor: |
    Where can we skate under the sky?
  has Activity = Curling: |
    Which one involves stones and brooms?
  has Activity = Disco: |
    Which has a DJ and flashing lights?
  has Activity = Figure skating: |
    Where would I learn spins and jumps?
  least On ice: |
    Which session is first in the day?
  most Length (min): |
    Which gives the most ice time?
  least Adm.: |
    Which is cheapest to get into?
  least Min age: |
    Which takes the youngest children?
  most Max skaters: |
    Which has room for the most people on the ice?
  most Term starts: |
    Which course is last to begin its term?
  most Spectators: |
    Which rink has the biggest stands?
  most Last relaid: |
    Where's the freshest ice?
  most Pad > Hire p/h: |
    Which session uses the dearest rink?
  at-most Min age: |
    My son is {n}. Which is he old enough for?
  over On ice: |
    What starts later than {n}?
  under Hire p/h: |
    Which rink can be had for less than {n} an hour?
  at-least Max skaters: |
    Which could take a group of {n}?
  count ~Pad: |
    How many sessions use {x}?
  count-under Adm.: |
    How many sessions cost less than {n}?
  unknown Coach: |
    Who picks the music for {x}?
    Who has the authority to ban a skater?
  unknown Max skaters: |
    How many turned up to {x} last week?
  unknown Min age: |
    How old must staff be to drive the resurfacer?
  unknown Adm.: |
    How much is blade sharpening?
  unknown Spectators: |
    How thick is the ice at {x}?
  unknown Hire p/h: |
    What's the electricity bill for {x}?
  unknown Term starts: |
    When is the end-of-term show for {x}?
  unknown Sponsor: |
    Who services the chillers at {x}?
  unknown On ice: |
    What time does the cafe close?
  unknown Pad: |
    Where do we assemble if the alarm goes?
