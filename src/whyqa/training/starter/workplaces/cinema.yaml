tables:
  Film:
    names: invented
    columns:
      Doors: {holds: time, called: [door time, admission time]}
      Lets out: {holds: time, called: [finish time, end time]}
      Min. age: {holds: number, range: [3, 18], called: [age limit, minimum age]}
      Unsold: {holds: number, range: [1, 220], called: [number of seats left, availability]}
      Tkt: {holds: money, range: [4, 24], called: [ticket price]}
      Lang: {holds: [French, Japanese, Hindi, Korean, Spanish, Swedish, Italian], called: [language]}
      Category: {holds: [Animation, Documentary, Thriller, Comedy, Superhero, Biopic], called: [genre, category]}
      Distributor: {holds: company, called: [distributor]}
      Run ends: {holds: date, called: [final day, last showing date]}
      3D: {holds: yesno}
      Showing in: {holds: Screen, called: [screen, auditorium]}
  Screen:
    names: invented
    columns:
      Projectionist: {holds: person, called: [projectionist]}
      Usher: {holds: person, called: [usher, attendant]}
      Refitted: {holds: date, called: [refurbishment date]}
      Comforts: {holds: [Recliners, Sofas, Table service, Step-free access, Induction loop, Booster seats], several: true, called: [comforts, facilities]}
questions:
  ask Doors: |
    I like to be settled before the adverts. When can we go in for {x}?
    The audience for {x} is admitted from:
  ask Lets out: |
    I'm picking my teenager up after {x}. When should I be outside?
    At what time do the credits finish on {x}?
    when's {x} over
  ask Min. age: |
    My son swears he's old enough for {x}. How old does he need to be?
    Nobody under what age may see {x}?
  ask Unsold: |
    I'm organising a work outing to {x}. How many tickets have you still got?
    How many empty seats remain for {x}?
  ask Tkt: |
    I haven't been to the pictures in years. What's it cost to see {x}?
    one for {x} please, how much
  ask Lang: |
    I can't read subtitles without my glasses. What do they speak in {x}?
    The dialogue of {x} is in:
  ask Category: |
    My date chose {x}. What kind of thing am I in for?
    How would {x} be classified by genre?
  ask Distributor: |
    Our film society would like to hire {x}. Which company supplies it?
    Who do we rent {x} from?
  ask Run ends: |
    I keep putting off seeing {x}. When's my last chance?
    {x} leaves the programme on:
  ask Showing in: |
    We've got our popcorn and forgotten what you said. Which door for {x}?
    In which auditorium is {x} screened?
  ask Projectionist: |
    The picture's out of focus in {x}. Who's up in the booth?
    Who runs the reels in {x}?
  ask Usher: |
    Who tears the tickets at {x}?
    My mum needs a hand to her seat in {x}. Who'll be there with the torch?
  ask Refitted: |
    {x} looks much smarter than I remember. When was it done up?
  ask Comforts: |
    Is {x} anything special? What does it offer?
  ask ~Lets out: |
    My daughter said her film ends at {x} but not what it was. Which is it?
  ask ~Doors: |
    What starts letting people in at {x}?
  ask ~Lang: |
    I'm learning {x} and need the practice. What could I watch?
  ask ~Distributor: |
    Which title came to us from {x}?
  ask ~Run ends: |
    What has its final showing on {x}?
  ask ~Showing in: |
    What's playing in {x}?
  ask ~Projectionist: |
    Which screen's booth does {x} work in?
  ask ~Usher: |
    Where has {x} been posted to show people to seats?
  ask Showing in > Projectionist: |
    The sound cut out halfway through {x}. Who was projecting?
    {x} is put on the screen by which member of staff?
  ask Showing in > Usher: |
    I think I dropped my wallet during {x}. Which attendant should I ask?
  ask Showing in > Refitted: |
    When was the room showing {x} renovated?
  ask Showing in > Comforts: |
    What creature comforts do we get if we book {x}?
  ask ~Distributor > Run ends: |
    {x} are asking when their picture comes off.
  ask ~Distributor > Showing in: |
    A rep from {x} wants to sit in on their film. Which screen?
  ask ~Doors > Lets out: |
    If we go in at {x}, when will we be out?
  ask ~Doors > Tkt: |
    How much is the one with doors at {x}?
  ask ~Run ends > Lang: |
    In what language is the film that closes on {x}?
  ask ~Lets out > Showing in > Usher: |
    Who's the usher for the showing that finishes at {x}?
  ask ~Distributor > Showing in > Projectionist: |
    Name the person who projects the release from {x}.
  not ~Showing in: |
    I find {x} freezing. Which of these is on in another room?
  not Comforts: |
    {x} lacks which of the following?
  not ~Lang: |
    Three of these are in {x}. Identify the one that's not.
  not ~Category: |
    Anything but {x} tonight, please. What does that leave?
  lacks 3D: |
    Those plastic glasses give me a headache. Which is shown flat?
  lacks Category = Animation: |
    I've sat through enough cartoons. Which isn't one?
  check Showing in: |
    My stub's smudged. Is {x} in {y}?
  check Lang: |
    {x} is in {y}: true or false?
  check 3D: |
    Will I need the special glasses for {x}?
  check-not 3D: |
    Is {x} just in ordinary 2D?
  check-not Distributor: |
    True or false: {x} does not come from {y}.
  check Category = Documentary: |
    Is {x} a factual film with real footage?
  check Showing in > Comforts: |
    If we see {x}, will there be {y}?
  check-over Unsold: |
    Have you more than {n} left for {x}?
  check-under Tkt: |
    Is a ticket to {x} below {n}?
  has 3D: |
    The kids want things flying out of the screen at them. Which?
  has Category = Superhero: |
    My nephew lives in a cape. What should I take him to?
  has Category = Biopic: |
    Which dramatises a famous person's life?
  has Lang = Japanese: |
    Our exchange student from Osaka is homesick. Which is in her mother tongue?
  has Lang = Swedish: |
    Which is in the language of Stockholm?
  has Comforts = Step-free access: |
    I can't manage stairs. Which screen can I get into?
  least Lets out: |
    It's a school night. Which finishes earliest?
  most Lets out: |
    Which audience is last out of the building?
  most Doors: |
    We're running behind. Which lets people in latest?
  least Unsold: |
    Which is nearest to a sell-out?
  most Unsold: |
    Which has the most seats going spare?
  least Tkt: |
    It's the end of the month. What's cheapest?
  most Min. age: |
    Which has the strictest age limit?
  least Run ends: |
    I want to see them all. Which disappears first?
  most Refitted: |
    The most recently renovated auditorium is:
  at-least Unsold: |
    I'm bringing {n} Scouts. Which has enough seats?
  under Lets out: |
    Our last train is at {n}. What ends before that?
  at-most Min. age: |
    My granddaughter has just turned {n}. What can she get into?
  over Run ends: |
    What will still be on after {n}?
  count ~Showing in: |
    How many films share {x}?
  count ~Lang: |
    How many are you showing in {x}?
  unknown Tkt: |
    I'm a student. What's the discounted price for {x}?
  unknown Unsold: |
    How many people came to {x} last weekend?
  unknown Min. age: |
    How many stars did the critics give {x}?
  unknown Doors: |
    What time do the trailers end before {x}?
  unknown Run ends: |
    When will {x} be on streaming?
    When did you start showing {x}?
  unknown Distributor: |
    Which company did the special effects on {x}?
  unknown Usher: |
    Who vacuums {x} overnight?
  unknown Refitted: |
    When was the fire alarm in {x} tested?
  unknown Showing in > Projectionist: |
    Who directed {x}?
  unknown ~Category: |
    I don't want to cry. Which has a happy ending?
