tables:
  Session:
    names: invented
    columns:
      Presenter: {holds: Speaker, called: [speaker, presenter]}
      Chair: {holds: person, called: [chair, moderator]}
      Hall: {holds: place, called: [hall, venue, room]}
      Day: {holds: date, called: [date, day]}
      Starts: {holds: time, called: [start time, slot]}
      Mins: {holds: number, range: [15, 180], called: [length, duration, running time]}
      Sign-ups: {holds: number, range: [5, 600], called: [registration count, audience size]}
      Track: {holds: [Cybersecurity, Climate, Leadership, Robotics, Medicine, Finance, Ethics], called: [track, theme]}
      Recorded: {holds: yesno}
  Speaker:
    names: person
    columns:
      Affiliation: {holds: company, called: [employer, organisation]}
      Fee: {holds: money, range: [200, 12000], called: [fee, honorarium]}
      Travelling from: {holds: place, called: [home city, departure point]}
      Diet: {holds: [Vegan, Halal, Kosher, Gluten-free, Nut allergy, Dairy-free], called: [dietary requirement, meal preference]}
      Confirmed: {holds: yesno}
questions:
  ask Presenter: |
    Who's giving {x}?
    Who will I be listening to at {x}?
    {x} is delivered by:
  ask Chair: |
    Who's moderating {x}?
    Who introduces the speaker and keeps time in {x}?
  ask Hall: |
    Where's {x} being held?
    running late, where do i go for {x}
    Direct me to {x}.
  ask Day: |
    What date is {x} on?
    I can't stay all week. Which day do I need for {x}?
  ask Starts: |
    What time does {x} begin?
    When should I be in my seat for {x}?
    {x} kicks off at:
  ask Mins: |
    How long does {x} last?
    How much of my day will {x} take?
  ask Sign-ups: |
    How many have registered for {x}?
    How many handouts do I print for {x}?
    expected crowd at {x}
  ask Track: |
    What's the subject area of {x}?
    Which strand of the programme is {x} in?
  ask Affiliation: |
    Who does {x} work for?
    What organisation goes on {x}'s badge?
  ask Fee: |
    What are we paying {x} to appear?
    How much does {x} charge?
  ask Travelling from: |
    Where's {x} coming in from?
    {x}'s journey starts in:
  ask Diet: |
    Anything the caterers should know about {x}?
    What kind of meal does {x} need?
  ask ~Presenter: |
    I'm a big fan of {x}. Which talk is theirs?
    What's {x} presenting?
  ask ~Chair: |
    Which one is {x} moderating?
  ask ~Hall: |
    What's on in {x}?
  ask ~Starts: |
    What begins at {x}?
  ask ~Track: |
    Recommend something on {x}.
  ask ~Affiliation: |
    Who has {x} sent to speak?
  ask ~Diet: |
    This plate is marked {x}. Who's it for?
  ask Presenter > Affiliation: |
    What company is the {x} speaker from?
  ask Presenter > Fee: |
    How much is the person giving {x} getting?
    speaker cost for {x}?
  ask Presenter > Travelling from: |
    Whoever's doing {x} is stuck on a train. Coming from where?
  ask ~Presenter > Hall: |
    Where can I hear {x}?
  ask ~Presenter > Starts: |
    What time is {x} giving their talk?
  ask ~Presenter > Chair: |
    Who'll be introducing {x}?
  ask ~Chair > Presenter: |
    Which speaker does {x} introduce?
  ask ~Chair > Mins: |
    How long is the one {x} moderates?
  ask ~Affiliation > ~Presenter > Day: |
    On what date does the person from {x} speak?
  ask ~Chair > Presenter > Affiliation: |
    {x} is chairing and needs the speaker's employer for the intro.
  not ~Track: |
    Which talk falls outside the {x} theme?
  not ~Presenter: |
    {x} gives all of these save one:
  not ~Diet: |
    Who didn't tick {x} on the meal form?
  lacks Recorded: |
    Which won't be filmed?
  lacks Confirmed: |
    Who has yet to say yes?
  check Recorded: |
    Can I watch {x} afterwards?
  check Confirmed: |
    Is {x} definitely coming?
  check Hall: |
    Am I right that {x} is in {y}?
  check Starts: |
    {x} at {y}, yes?
  check-not Chair: |
    True or false: {y} isn't moderating {x}.
  check Presenter > Affiliation: |
    Is {x} given by someone from {y}?
  check Track = Climate: |
    Is {x} about global warming?
  check-under Mins: |
    Will {x} be over in less than {n} minutes?
  has Recorded: |
    Which will have a video to catch up on?
  has Confirmed: |
    Who has accepted our invitation?
  has Track = Cybersecurity: |
    I want to learn about stopping hackers.
  has Track = Ethics: |
    Which deals with right and wrong?
  has Diet = Vegan: |
    Who eats no animal products at all?
  has Diet = Gluten-free: |
    Who has to avoid wheat?
  most Sign-ups: |
    Which is the biggest draw?
  least Sign-ups: |
    Which will be emptiest?
  most Mins: |
    Which goes on longest?
  least Mins: |
    Shortest talk?
  most Starts: |
    I'm not a morning person. Which begins latest in the day?
  least Day: |
    Which falls on the earliest date?
  most Fee: |
    Who's costing us most?
  least Presenter > Fee: |
    Which talk has the cheapest speaker?
  over Starts: |
    My train gets in at {n}. What starts after that?
  at-most Mins: |
    I can spare {n} minutes at the outside. What fits?
  over Sign-ups: |
    Which has more than {n} people booked?
  count ~Track: |
    How many talks are there on {x}?
  count-over Fee: |
    How many speakers charge north of {n}?
  unknown Presenter: |
    Who's on the sound desk for {x}?
    Who asked the first question at {x}?
  unknown Sign-ups: |
    How many slides are in {x}?
    What feedback score did {x} get?
  unknown Day: |
    When was the abstract for {x} submitted?
  unknown Travelling from: |
    Where is {x} staying during the conference?
    Where was {x} born?
  unknown Fee: |
    How much was {x}'s flight?
  unknown Affiliation: |
    Who publishes {x}'s book?
  unknown Starts: |
    What time's the rehearsal for {x}?
  unknown ~Track: |
    Which talk got the most laughs?
