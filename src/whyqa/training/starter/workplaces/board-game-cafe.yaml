tables:
  Game:
    names: invented
    columns:
      Designer: {holds: person, called: [designer, inventor]}
      Taught by: {holds: person, called: [game guru, rules teacher]}
      Max players: {holds: number, range: [2, 16], called: [maximum player count]}
      Min age: {holds: number, range: [3, 18], called: [minimum age]}
      Playtime: {holds: number, range: [10, 240], called: [playing time, length in minutes]}
      RRP: {holds: money, range: [8, 130], called: [retail price, purchase price]}
      Theme: {holds: [Pirates, Zombies, Farming, Space, Trains, Dinosaurs, Wizards], called: [theme, setting]}
      In the box: {holds: [Dice, Cards, Miniatures, Sand timer, Tiles, Play money], several: true, called: [components, contents]}
      Co-op: {holds: yesno}
      Shelf: {holds: code, called: [shelf, shelf mark]}
      Last played: {holds: date, called: [date of last play]}
      Pub.: {holds: Publisher, called: [publisher]}
  Publisher:
    names: company
    columns:
      HQ: {holds: place, called: [headquarters, home town]}
      Spares contact: {holds: person, called: [contact for spare parts]}
      Demo night: {holds: date, called: [demo night, showcase date]}
questions:
  ask Designer: |
    Who dreamed up {x}?
    {x} is the brainchild of:
  ask Taught by: |
    We've read the rulebook for {x} twice and are none the wiser. Who can explain it?
    Which of the staff walks people through {x}?
  ask Max players: |
    More friends keep turning up. How many can join in {x}?
    {x} seats at most:
  ask Min age: |
    I've brought my niece. How old do you have to be for {x}?
    From what age is {x} recommended?
  ask Playtime: |
    Our table's only booked for a bit. How long does {x} take?
    One round of {x}, start to finish, lasts:
  ask RRP: |
    We loved {x} and want our own copy. How much?
    what do you sell {x} for
  ask Theme: |
    The lid's too faded to make out. What's {x} about?
    In what world is {x} set?
  ask In the box: |
    We're packing {x} away and don't want to lose anything. What belongs in it?
  ask Shelf: |
    I've been staring at the wall of boxes for ten minutes. Where's {x}?
    We're done with {x}. Where does it go back?
  ask Last played: |
    When did {x} last hit a table?
    There's dust on {x}. When was it out most recently?
  ask Pub.: |
    Which company brought out {x}?
    Whose logo is on the lid of {x}?
  ask HQ: |
    Where does {x} operate from?
  ask Spares contact: |
    Who at {x} sends out replacement bits?
  ask Demo night: |
    I heard {x} are coming in to show off their range. When?
  ask ~Designer: |
    I enjoy everything {x} invents. Which one's theirs?
    For which title is {x} credited as creator?
  ask ~Taught by: |
    {x} showed us a great game last time but we forgot its name.
  ask ~Shelf: |
    There's a gap at {x}. What's missing?
  ask ~Last played: |
    Which box had its latest outing on {x}?
  ask ~Pub.: |
    Name a title in the {x} range.
  ask ~HQ: |
    Which firm has its head office in {x}?
  ask ~Demo night: |
    I'm free on {x}. Who's demonstrating?
  ask Pub. > Spares contact: |
    I'm so sorry, our puppy ate a piece of {x}. Who do we write to for another?
    Who handles missing parts for {x}?
  ask Pub. > HQ: |
    The makers of {x} are based in:
  ask Pub. > Demo night: |
    When are the people who publish {x} visiting the cafe?
  ask ~Designer > Shelf: |
    Where do you keep the one {x} invented?
  ask ~Designer > Pub.: |
    Which house publishes {x}?
  ask ~Taught by > Playtime: |
    {x} offered to teach us their game. How long would we be playing?
  ask ~Shelf > Taught by: |
    We grabbed the box from {x}. Who knows the rules?
  ask ~Shelf > RRP: |
    price of the game on {x}
  ask ~Designer > Pub. > HQ: |
    In which town is the publisher of the game devised by {x}?
  ask ~Shelf > Pub. > Spares contact: |
    The box on {x} is a token short. Who at the publisher do I email?
  not In the box: |
    We found these on the floor. Which can't be from {x}?
    {x} is supplied with each of these except:
  not ~Pub.: |
    Which was not released by {x}?
  not ~Theme: |
    We're sick of {x}. Which is about something else?
  lacks Co-op: |
    I want to crush my brother. Which pits us against each other?
  lacks In the box = Dice: |
    I always roll badly. Which has nothing to roll?
  check Designer: |
    True or false: {y} devised {x}.
  check Shelf: |
    I'm about to put {x} on {y}. Right spot?
  check Co-op: |
    Are we all on the same side in {x}?
  check-not Co-op: |
    Is {x} competitive?
  check-not In the box: |
    {x} has no {y} in it, true?
  check Theme = Zombies: |
    Does {x} feature the walking dead?
  check Pub. > HQ: |
    Is the firm behind {x} from {y}?
  check-under Playtime: |
    Can we finish {x} inside {n} minutes?
  has Co-op: |
    Our last game night ended in tears. Which has everyone win or lose together?
  has Theme = Dinosaurs: |
    My son is obsessed with T. rex. What would he like?
  has Theme = Pirates: |
    Which casts players as buccaneers?
  has Theme = Farming: |
    Something cosy, with crops and sheep?
  has Theme = Wizards: |
    We're Harry Potter fans. Which has spellcasters?
  has In the box = Sand timer: |
    Which comes with an hourglass?
  least Playtime: |
    Our pizza's nearly here. What's the fastest game?
  most Playtime: |
    It's raining and we've all day. Which is the real marathon?
  most Max players: |
    Which accommodates the biggest group?
  least Min age: |
    Which suits the youngest children?
  most RRP: |
    Which carries the heftiest price tag?
  least Last played: |
    Which has been neglected longest?
  most Last played: |
    Which was played most recently?
  least Demo night: |
    Whose showcase comes up first?
  at-least Max players: |
    There are {n} of us and nobody wants to sit out. What works?
  at-most Min age: |
    My youngest is {n}. What's she old enough for?
  under RRP: |
    It's for Secret Santa and must be below {n}. Ideas?
  over Playtime: |
    Which drags on beyond {n} minutes?
  count ~Pub.: |
    How many {x} titles do you stock?
  count In the box: |
    How many kinds of component come with {x}?
  unknown Designer: |
    The artwork on {x} is lovely. Who drew it?
  unknown Taught by: |
    Who won the last {x} tournament?
    Who's got {x} at their table right now?
  unknown Max players: |
    There's only a couple of us. What's the fewest {x} can be played with?
  unknown Playtime: |
    How many minutes does {x} take to set up?
    How many points do you need to win {x}?
  unknown RRP: |
    What's the charge to borrow {x} overnight?
  unknown Last played: |
    When was {x} first published?
  unknown Spares contact: |
    {x} was founded by:
  unknown Pub. > HQ: |
    Where is the factory that prints {x}?
  unknown ~Theme: |
    Which game is requested most often?
