tables:
  Ride:
    names: invented
    columns:
      Kind: {holds: [Roller coaster, Log flume, Carousel, Ghost train, Dodgems, Ferris wheel, Drop tower], called: [type, kind]}
      Min ht cm: {holds: number, range: [80, 150], called: [minimum height, height requirement]}
      Top mph: {holds: number, range: [3, 95], called: [top speed]}
      Wait: {holds: number, range: [2, 130], called: [queue time, wait]}
      Fast pass: {holds: money, range: [2, 35], called: [fast pass price, queue-jump fee]}
      Debut: {holds: date, called: [opening date, debut]}
      Inspected: {holds: date, called: [last inspection date]}
      Op: {holds: person, called: [operator, attendant]}
      Mechanic: {holds: person, called: [mechanic, engineer]}
      Not advised for: {holds: [Pregnancy, Heart trouble, Back pain, Epilepsy, Vertigo, Claustrophobia], several: true, called: [health warnings]}
      Running: {holds: yesno}
      Land: {holds: Zone, called: [zone, themed area]}
  Zone:
    names: place
    columns:
      Mascot: {holds: invented, called: [mascot, resident character]}
      Area lead: {holds: person, called: [area lead, supervisor]}
      Parade: {holds: time, called: [parade time]}
questions:
  ask Kind: |
    My kids are begging to go on {x} and I don't know what I'm agreeing to. What is it?
    {x} is an example of a:
  ask Min ht cm: |
    My son's small for his age. How tall must he be for {x}?
    The measuring stick outside {x} is set at:
  ask Top mph: |
    I lost my hat on {x}! How fast does that thing go?
    What velocity does {x} attain?
  ask Wait: |
    We're on the far side of the park and wondering whether to bother. How long's the line for {x}?
    queue at {x} rn?
  ask Fast pass: |
    We've only got the afternoon. What does it cost to skip the line at {x}?
    Jumping the queue for {x} is priced at:
  ask Debut: |
    I'm sure I rode {x} as a girl. When did it open?
    {x} carried its first riders on:
  ask Inspected: |
    That rattle worries me. When was {x} last given a safety check?
    On what date was {x} most recently examined?
  ask Op: |
    Who presses the go button on {x}?
    The person loading us onto {x} was so kind to my autistic son. Who was it?
  ask Mechanic: |
    Who gets called when {x} breaks down?
    Repairs to {x} fall to:
  ask Not advised for: |
    I've a few medical issues. What condition rules out {x}?
  ask Land: |
    The map blew away. Which part of the park is {x} in?
    In which themed area does {x} stand?
  ask Mascot: |
    My daughter hugged a giant furry thing in {x}. What's its name?
  ask Area lead: |
    Who supervises the staff across {x}?
  ask Parade: |
    We want a good spot on the kerb. When do the floats come through {x}?
    The procession in {x} sets off at:
  ask ~Op: |
    My nephew {x} has a summer job working a ride. Which one?
  ask ~Mechanic: |
    Which attraction does {x} keep in repair?
  ask ~Debut: |
    Which attraction was unveiled on {x}?
  ask ~Inspected: |
    What did the inspector look at on {x}?
  ask ~Mascot: |
    My little one won't leave without meeting {x}. Where do we go?
  ask ~Parade: |
    Where's the {x} parade?
  ask ~Land: |
    We've just walked into {x}. What can we go on?
  ask ~Kind: |
    What's your {x} called?
  ask Land > Mascot: |
    Which character might we bump into near {x}?
    The mascot of the zone containing {x} is:
  ask Land > Area lead: |
    People were pushing in at {x} and nobody stopped them. Who's over that whole area?
  ask Land > Parade: |
    We'll be around {x} for a while. When's the parade in that part?
  ask ~Mascot > Parade: |
    What time is the parade where {x} lives?
  ask ~Mascot > Area lead: |
    Who supervises the home turf of {x}?
  ask ~Op > Land: |
    In which zone does {x} operate a ride?
  ask ~Op > Mechanic: |
    {x} has radioed in a fault on their ride. Who fixes it?
  ask ~Mechanic > Top mph: |
    How quick is the machine that {x} maintains?
  ask ~Debut > Min ht cm: |
    What's the height rule on the one that opened on {x}?
  ask ~Op > Land > Area lead: |
    Who leads the zone in which {x} works the controls?
  ask ~Mechanic > Land > Mascot: |
    Name the character of the area where {x} does repairs.
  not ~Land: |
    Our feet hurt and we're staying in {x}. Which of these is outside it?
    Three of these stand in {x}. One doesn't. Which?
  not Not advised for: |
    The warning sign at {x} makes no mention of:
  not ~Kind: |
    Which is not a {x}?
  lacks Running: |
    We don't want a wasted walk. Which is shut today?
    Which is out of action?
  lacks Not advised for = Pregnancy: |
    I'm expecting in May. Which carries no warning about that?
  check Land: |
    Are we right to head to {y} for {x}?
  check Kind: |
    True or false: {x} is a {y}.
  check Running: |
    We drove four hours for {x}. Please tell me it's operating?
  check-not Running: |
    Is {x} closed?
  check-not Mechanic: |
    {y} is not the engineer for {x}. True?
  check Kind = Log flume: |
    I've no change of clothes. Is {x} the water ride?
  check Land > Mascot: |
    Is {y} the character for the area around {x}?
  check-under Wait: |
    Would we queue less than {n} minutes for {x}?
  check-over Top mph: |
    Does {x} exceed {n} mph?
  has Running: |
    Which of these is actually open?
  has Kind = Carousel: |
    Granny would like the painted horses that go round. Which is that?
  has Kind = Dodgems: |
    On which do you bump into other drivers?
  has Kind = Ghost train: |
    We fancy something spooky in the dark. Which?
  has Kind = Drop tower: |
    Which hauls you straight up and lets you plummet?
  has Not advised for = Vertigo: |
    Which warns off those who get dizzy at heights?
  most Top mph: |
    I'm an adrenaline junkie. What's fastest?
  least Top mph: |
    Which moves at the gentlest pace?
  least Wait: |
    The toddler's melting down. What can we get on quickest?
  most Wait: |
    Where is the queue worst?
  least Min ht cm: |
    Which admits the smallest riders?
  most Debut: |
    We haven't been for years. What's the newest?
  least Debut: |
    The park's oldest attraction among these is:
  most Fast pass: |
    Which costs most to queue-jump?
  least Parade: |
    Which zone parades first?
  at-most Min ht cm: |
    My daughter measures {n} cm. What's she allowed on?
  under Wait: |
    Anything with a line shorter than {n} minutes?
  over Top mph: |
    Which goes quicker than {n} miles an hour?
  under Inspected: |
    Which was last examined before {n}?
  count ~Land: |
    How many rides will we find in {x}?
  count-over Wait: |
    How many queues are past {n} minutes?
  unknown Wait: |
    Once you're strapped in, how long does {x} last?
  unknown Min ht cm: |
    I'm a big lad. What's the weight limit on {x}?
    How high is the highest point of {x}?
  unknown Top mph: |
    How many people does {x} carry at once?
  unknown Fast pass: |
    My face was a picture. How much is the photo from {x}?
  unknown Inspected: |
    When did {x} last break down?
  unknown Debut: |
    When did construction of {x} start?
  unknown Mechanic: |
    {x} was designed by:
  unknown Op: |
    Which celebrity cut the ribbon on {x}?
  unknown Parade: |
    When do the fireworks start over {x}?
  unknown ~Mascot > Area lead: |
    Who's inside the {x} costume?
  unknown ~Kind: |
    Which ride makes the most people sick?
