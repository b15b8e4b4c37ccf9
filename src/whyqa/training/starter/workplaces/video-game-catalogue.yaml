tables:
  Game:
    names: invented
    columns:
      Dev: {holds: Studio, called: [developer, studio]}
      Music: {holds: person, called: [composer]}
      Lead voice: {holds: person, called: [lead voice actor]}
      Launch: {holds: date, called: [launch date, release date]}
      Patched: {holds: date, called: [latest patch date, last update]}
      GB: {holds: number, range: [1, 180], called: [install size, download size]}
      Hrs to beat: {holds: number, range: [2, 140], called: [completion time, length]}
      Metascore: {holds: number, range: [30, 98], called: [review score, critic rating]}
      MSRP: {holds: money, range: [3, 80], called: [price, list price]}
      Genre: {holds: [Racing, Puzzle, Shooter, Platformer, Stealth, City builder, Rhythm], called: [genre]}
      Runs on: {holds: [PC, PlayStation, Xbox, Switch, Mobile, VR], several: true, called: [platforms, systems]}
      Multiplayer: {holds: yesno}
  Studio:
    names: company
    columns:
      Founder: {holds: person, called: [founder]}
      Based: {holds: place, called: [home city, location]}
      Staff: {holds: number, range: [3, 1200], called: [headcount, team size]}
questions:
  ask Dev: |
    I just finished {x} and want more from the same people. Who made it?
    Which outfit developed {x}?
  ask Music: |
    I study to the {x} soundtrack every night. Who wrote it?
    The score of {x} is the work of:
  ask Lead voice: |
    The hero of {x} sounds so familiar. Who's speaking?
    Who lends their voice to the protagonist of {x}?
  ask Launch: |
    when did {x} drop
    On what date did {x} first go on sale?
  ask Patched: |
    I gave up on {x} because of the bugs. When was it last updated?
    The newest fix for {x} shipped on:
  ask GB: |
    My drive is almost full. How much room does {x} need?
    How hefty a download is {x}?
  ask Hrs to beat: |
    I've a newborn and not much spare time. How long to finish {x}?
    Reaching the ending of {x} takes how many hours?
  ask Metascore: |
    My friend says {x} is rubbish. What did the critics give it?
    Reviewers awarded {x} an average of:
  ask MSRP: |
    My grandson has put {x} on his list and I know nothing about these things. How much is it?
    {x} retails at:
  ask Genre: |
    The trailer left me none the wiser. What type of game is {x}?
  ask Runs on: |
    What machine do I need for {x}?
    Name a system on which {x} can be played.
  ask Founder: |
    Who set up {x}?
    {x} owes its existence to:
  ask Based: |
    I'm applying for a job at {x}. Where would I have to move?
  ask Staff: |
    How many people are on the payroll at {x}?
  ask ~Dev: |
    I'll buy anything {x} makes. What's theirs?
  ask ~Music: |
    For which game did {x} compose?
  ask ~Lead voice: |
    I met {x} at a convention. Which game do they star in?
  ask ~Launch: |
    Which title was released on {x}?
  ask ~Patched: |
    Something updated itself on {x} and ate my data allowance. What?
  ask ~Founder: |
    {x} established which developer?
  ask ~Based: |
    Which studio calls {x} home?
  ask Dev > Based: |
    In which city was {x} made?
    I'd like to post fan art to the team behind {x}. Where are they?
  ask Dev > Founder: |
    Who started the company responsible for {x}?
  ask Dev > Staff: |
    {x} feels like an indie. How big is the studio?
  ask ~Music > Dev: |
    Which developer hired {x} to write a score?
  ask ~Music > Lead voice: |
    Who voices the lead in the game scored by {x}?
  ask ~Lead voice > MSRP: |
    My sister {x} did the main voice in a game and I ought to buy it. What's it cost?
  ask ~Lead voice > Launch: |
    When did the game starring {x} come out?
  ask ~Founder > Based: |
    Where is the firm that {x} founded?
  ask ~Launch > Metascore: |
    How did the {x} release score with reviewers?
  ask ~Music > Dev > Founder: |
    Name the founder of the studio whose game has music by {x}.
  ask ~Lead voice > Dev > Based: |
    {x} voiced a hero for a studio located in:
  not Runs on: |
    {x} is available on all of these but:
    We've several machines at home. Which won't play {x}?
  not ~Dev: |
    Which of these is not a {x} production?
  not ~Runs on: |
    I only own {x}. Which of these is no use to me?
  lacks Multiplayer: |
    I don't want my kid playing with strangers. Which is solo only?
  lacks Genre = Shooter: |
    Which isn't all about firing guns?
  check Dev: |
    True or false: {x} was developed by {y}.
  check Runs on: |
    Before I wrap it up, will {x} work on {y}?
  check Multiplayer: |
    My brother lives abroad. Can we play {x} together?
  check-not Multiplayer: |
    Is {x} single-player only?
  check-not Runs on: |
    There's no {y} version of {x}, correct?
  check Genre = Racing: |
    Is {x} about driving cars fast?
  check Dev > Based: |
    The makers of {x} are in {y}, aren't they?
  check-under GB: |
    I've {n} gigs free. Is {x} smaller than that?
  check-over Metascore: |
    Did {x} score above {n}?
  has Multiplayer: |
    I've friends coming round. Which can several of us play?
  has Genre = Puzzle: |
    Mum does the crossword daily. Which is a brain-teaser?
  has Genre = Stealth: |
    In which do you sneak past guards?
  has Genre = City builder: |
    I've always fancied being a mayor and laying out streets. Which?
  has Genre = Rhythm: |
    Which has you tapping in time to the beat?
  has Runs on = Mobile: |
    I've no console, just my phone. What can I play?
  most Metascore: |
    Which was best received by critics?
  least Metascore: |
    Which got the worst panning?
  least GB: |
    Our broadband is dreadful. Which downloads quickest?
  most Hrs to beat: |
    I'm laid up with a broken leg. Which will last me longest?
  least Hrs to beat: |
    Which can be completed fastest?
  least MSRP: |
    which one's the least money
  least Launch: |
    Which of these predates the rest?
  most Patched: |
    Which had the most recent update?
  least Dev > Staff: |
    I like to support tiny teams. Which game comes from the smallest studio?
  at-most MSRP: |
    There's {n} left on my gift card. What will it cover?
  at-least Metascore: |
    I never bother below {n}. Which makes the grade?
  over Staff: |
    Which developer employs more than {n}?
  under Hrs to beat: |
    What can I clear in under {n} hours?
  count Runs on: |
    On how many systems is {x} available?
  count-over GB: |
    How many games need more than {n} GB?
  unknown Lead voice: |
    Who voices the final boss in {x}?
  unknown Music: |
    The story of {x} was written by:
  unknown Hrs to beat: |
    I'm stuck on the fifth. How many levels has {x} got?
  unknown Metascore: |
    What frame rate does {x} run at?
  unknown GB: |
    How much RAM does {x} require?
  unknown MSRP: |
    What would you give me for my used copy of {x}?
  unknown Launch: |
    When was {x} first announced?
  unknown Patched: |
    When do the servers for {x} shut down?
  unknown Founder: |
    Who is head of marketing at {x}?
  unknown Runs on: |
    On which system did {x} sell best?
  unknown Dev > Based: |
    In which city is {x} set?
  unknown ~Genre: |
    I like a challenge. Which is hardest?
