tables:
  Story:
    names: invented
    columns:
      Byline: {holds: Reporter, called: [author, writer]}
      Sub: {holds: person, called: [copy editor, subeditor]}
      Pics: {holds: person, called: [photographer]}
      Sect.: {holds: [Sport, Business, Obituaries, Travel, Courts, Arts], called: [section]}
      Copy due: {holds: date, called: [deadline]}
      Runs: {holds: date, called: [publication date]}
      Wds: {holds: number, range: [120, 3500], called: [word count, length]}
      Dateline: {holds: place, called: [reporting location]}
      Legalled: {holds: yesno}
  Reporter:
    names: person
    columns:
      Desk ed.: {holds: person, called: [boss, line editor]}
      Bureau: {holds: place, called: [office]}
      On staff since: {holds: number, range: [1982, 2025], called: [joining year]}
      Day rate: {holds: money, range: [110, 480], called: [daily pay]}
      Langs: {holds: [French, Urdu, Polish, Arabic, Welsh, Spanish], several: true, called: [languages]}
questions:
  ask Byline: |
    Who wrote {x}?
    {x} is the work of ____.
  ask Sub: |
    Typo in {x}! Who was meant to check the text?
    who's proofing {x}
  ask Pics: |
    Who took the photos for {x}?
    Behind the camera on {x}:
  ask Sect.: |
    Which part of the paper is {x} in?
  ask Copy due: |
    When does {x} have to be filed?
    {x} must be handed in by:
  ask Runs: |
    When will readers see {x}?
    {x} goes in the paper on ____.
  ask Wds: |
    How long is {x}?
  ask Dateline: |
    Where was {x} reported from?
    {x} was filed from:
  ask Desk ed.: |
    Who does {x} answer to?
  ask Bureau: |
    Where's {x} based?
  ask On staff since: |
    What year did we hire {x}?
  ask Day rate: |
    What does a shift from {x} cost us?
  ask Langs: |
    What can {x} speak?
  ask ~Byline: |
    What's {x} writing?
    Name a piece by {x}.
  ask ~Pics: |
    Which piece did {x} shoot?
  ask ~Sub: |
    What's {x} proofing?
  ask ~Runs: |
    What are we printing on {x}?
  ask ~Langs: |
    Caller only speaks {x}. Who can take it?
  ask Byline > Desk ed.: |
    The author of {x} reports to ____.
    Who manages the person who wrote {x}?
    {x} is late. I want the writer's boss:
  ask Byline > Bureau: |
    home office of the journalist on {x}
    Which office does the author of {x} work out of?
    Whoever wrote {x} is based in ____.
  ask Byline > Day rate: |
    What do we pay the writer of {x} per shift?
  ask Byline > On staff since: |
    When did the journalist behind {x} join?
  ask Byline > Langs: |
    What does the person who wrote {x} speak?
  ask ~Byline > Copy due: |
    When does {x} have to file?
  ask ~Byline > Pics: |
    Who's taking the photos to go with {x}'s words?
  ask ~Byline > Sub: |
    Who tidies up {x}'s prose?
  ask ~Byline > Dateline: |
    Where did {x} file their piece from?
  ask ~Pics > Byline: |
    Whose article do {x}'s photos illustrate?
  ask ~Pics > Runs: |
    When do {x}'s photos appear in print?
  ask ~Desk ed. > ~Byline: |
    Which piece comes from {x}'s team?
  ask ~Bureau > ~Byline: |
    Which article is by someone from the {x} office?
  ask ~Byline > Runs: |
    When will {x}'s piece be in print?
    Readers get {x}'s article on:
  ask ~Byline > Wds: |
    How long is {x}'s piece?
  ask ~Sub > Byline: |
    Whose writing is {x} proofing?
  ask ~Sub > Pics: |
    Who shot the piece {x} is proofing?
  ask ~Dateline > Byline: |
    Who filed from {x}?
  ask ~Copy due > Byline: |
    Who has to hand something in on {x}?
  not Langs: |
    {x} would need an interpreter for:
  not ~Byline: |
    Which didn't {x} write?
    All are by {x} except ____.
  not ~Pics: |
    Which didn't {x} shoot?
  check Byline: |
    Did {y} write {x}?
  check Pics: |
    Are the photos in {x} by {y}?
  check Legalled: |
    Have the lawyers cleared {x}?
  check Byline > Bureau: |
    Is the writer of {x} based in {y}?
  check Dateline: |
    Was {x} filed from {y}?
  check Sub: |
    Is {y} proofing {x}?
  check Byline > Desk ed.: |
    Does the writer of {x} answer to {y}?
  check-not Langs: |
    {x} can't speak {y}, true?
  check-over Wds: |
    Is {x} longer than {n} words?
  has Legalled: |
    Which has passed the libel check?
  has Langs = Spanish: |
    Who could do interviews in Madrid in the local tongue?
  lacks Legalled: |
    What hasn't the lawyer seen?
  lacks Langs = French: |
    Who has no French?
  has Sect. = Obituaries: |
    Which is a tribute to someone who's died?
  has Sect. = Courts: |
    Which covers a trial?
  least Copy due: |
    What has to be filed first?
    most urgent to hand in
  least Runs: |
    Which is in print soonest?
  least Byline > On staff since: |
    Which piece is by our longest-serving writer?
  most Runs: |
    Last to be published:
  most Wds: |
    The longest read is ____.
  most Copy due: |
    Which can be handed in latest?
  most Day rate: |
    Who costs us most per shift?
    best-paid journalist
  most Byline > On staff since: |
    Which article did the newest recruit write?
  least Wds: |
    Briefest piece?
  least On staff since: |
    Who's the veteran of the newsroom?
    longest-serving journalist
  most On staff since: |
    Who joined last?
  least Day rate: |
    Cheapest to send on a job?
  most Byline > Day rate: |
    Which piece is by the best-paid writer?
  at-most Wds: |
    I've a hole for {n} words max. What fits?
  under Copy due: |
    What has to be in ahead of {n}?
  over On staff since: |
    Who arrived later than {n}?
  over Runs: |
    What won't be printed until after {n}?
  count ~Byline: |
    How many pieces has {x} written?
  at-least Day rate: |
    Who's on {n} a shift or more?
  unknown Byline: |
    Who's quoted in {x}?
  unknown Pics: |
    Who drew the map for {x}?
  unknown Sub: |
    Who tipped us off about {x}?
  unknown Wds: |
    What page is {x} on?
    How many people read {x}?
  unknown Copy due: |
    When was {x} pitched?
  unknown Day rate: |
    How much did {x} claim in expenses?
  unknown Bureau: |
    Where did {x} study?
  unknown On staff since: |
    What year was {x} born?
