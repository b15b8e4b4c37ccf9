tables:
  Concert:
    names: invented
    columns:
      Conductor: {holds: person, called: [conductor, maestro]}
      Soloist: {holds: Musician, called: [soloist, featured player]}
      Perf. date: {holds: date, called: [performance date, date]}
      1st rehearsal: {holds: date, called: [first rehearsal date]}
      Town: {holds: place, called: [town, location]}
      Tickets from: {holds: money, range: [8, 95], called: [ticket price, admission]}
      Players req.: {holds: number, range: [14, 105], called: [number of players, orchestra size]}
      Programme: {holds: [Mozart, Beethoven, Sibelius, Elgar, Debussy, Tchaikovsky, Gershwin], several: true, called: [composers, programme]}
      Broadcast: {holds: yesno}
  Musician:
    names: person
    columns:
      Instr.: {holds: [Violin, Cello, Flute, Trumpet, Timpani, Harp, Oboe], called: [instrument]}
      Studied with: {holds: person, called: [teacher, former tutor]}
      Dep: {holds: person, called: [deputy, stand-in]}
      Seasons: {holds: number, range: [1, 40], called: [length of service, number of seasons]}
      Session fee: {holds: money, range: [90, 700], called: [session fee, rate]}
questions:
  ask Conductor: |
    Who wields the baton for {x}?
    We have choir seats facing the podium at {x}. Who'll be on it?
  ask Soloist: |
    Which member of the orchestra takes the spotlight in {x}?
    The concerto in {x} is played by:
  ask Perf. date: |
    I've mislaid our tickets and the calendar's blank. When is {x}?
    On which evening does the public hear {x}?
  ask 1st rehearsal: |
    When do we start practising for {x}?
    I'm the librarian and parts must be ready. When does the band first meet for {x}?
  ask Town: |
    I don't drive any more, so it matters: where is {x} being given?
    {x} takes place in:
  ask Tickets from: |
    I'm on a pension. What does it cost to get in to {x}?
    entry price {x}
  ask Players req.: |
    How many chairs do we set out on the platform for {x}?
    {x} calls for how many musicians?
  ask Programme: |
    Whose music will we hear at {x}?
    Name a composer represented in {x}.
  ask Instr.: |
    I met {x} at a party and was too shy to ask. What do they play?
    {x} is an exponent of the:
  ask Studied with: |
    Under whom did {x} train?
    {x} was once a pupil of:
  ask Dep: |
    {x} has flu. Who do we ring to cover?
    Who fills the chair when {x} is away?
  ask Seasons: |
    {x} seems to have been there forever. How many years is it?
    For how long has {x} belonged to the orchestra?
  ask Session fee: |
    I'd like {x} to play on my demo. What's the going rate?
    What is {x} paid per call?
  ask ~Conductor: |
    I've admired {x} for most of my life. Which concert are they conducting?
    {x} takes the podium for:
  ask ~Soloist: |
    Our neighbour {x} has a solo coming up. In what?
  ask ~Perf. date: |
    My parents visit on {x}. What's being performed?
  ask ~Town: |
    Which concert are you bringing to {x}?
  ask ~Studied with: |
    Which player learned their craft from {x}?
  ask ~Dep: |
    For whom does {x} stand in?
  ask ~Instr.: |
    My son wants {x} lessons. Who in the orchestra plays it?
  ask Soloist > Instr.: |
    Which instrument is showcased in {x}?
    What does the soloist in {x} play?
  ask Soloist > Studied with: |
    Who taught the featured player of {x}?
  ask Soloist > Dep: |
    If the soloist drops out of {x}, who steps in?
  ask Soloist > Session fee: |
    What rate is the soloist for {x} on?
  ask ~Conductor > Soloist: |
    Which soloist will {x} be accompanying from the podium?
  ask ~Town > Perf. date: |
    We live in {x} and get so little live music. When are you coming?
  ask ~Town > Conductor: |
    The performance in {x} is under the direction of:
  ask ~Perf. date > Tickets from: |
    how much is the concert on {x}
  ask ~Dep > Instr.: |
    {x} is depping tonight. On what?
  ask ~Conductor > Soloist > Instr.: |
    What instrument does the soloist play in the concert that {x} conducts?
  ask ~Town > Soloist > Studied with: |
    Name the teacher of the soloist appearing in {x}.
  not Programme: |
    Which composer does not feature in {x}?
    I like to listen to everything in advance of {x}. Who can I skip?
  not ~Programme: |
    My husband can't bear {x}. Which concert is safe?
  not ~Instr.: |
    Three of them play the {x}. Who does not?
  lacks Broadcast: |
    Which can be heard only by those in the hall?
  lacks Programme = Gershwin: |
    Which has nothing by the composer of Rhapsody in Blue?
  check Conductor: |
    The leaflet has {y} conducting {x}. Still the case?
  check Programme: |
    Is there any {y} in {x}?
  check Instr.: |
    True or false: {x} plays the {y}.
  check Broadcast: |
    I'm housebound these days. Will {x} be on the radio?
  check-not Broadcast: |
    {x} won't go out on air. True or false?
  check-not Studied with: |
    Is it correct that {x} was not taught by {y}?
  check Instr. = Trumpet: |
    Is {x} a brass player?
  check Soloist > Instr.: |
    The solo in {x} is for {y}, I believe?
  check-under Tickets from: |
    Can I get into {x} for under {n}?
  has Broadcast: |
    I can't be there in person. Which could I tune in to?
  has Instr. = Timpani: |
    Which of them is a percussionist?
  has Instr. = Harp: |
    Who plucks forty-seven strings?
  has Instr. = Oboe: |
    Who plays a double reed?
  has Programme = Tchaikovsky: |
    My granddaughter loves Swan Lake. Which concert has something by the same man?
  has Programme = Sibelius: |
    Which includes a Finnish composer?
  most Seasons: |
    Who is the veteran among these players?
  least Seasons: |
    Who's newest to the ranks?
  most Players req.: |
    Which demands the largest forces?
  least Perf. date: |
    Which of these is performed soonest?
  most Perf. date: |
    Which concert comes after all the others?
  least Tickets from: |
    We've never tried classical and don't want to risk much. Which is cheapest?
  most Session fee: |
    Who's dearest to engage?
  most Soloist > Seasons: |
    Which concert has the longest-serving soloist?
  at-most Players req.: |
    Our platform only fits {n}. Which concert could we host?
  at-least Seasons: |
    A medal is given for {n} seasons or more. Who gets one?
  over Perf. date: |
    I'm on a cruise until {n}. What's on afterwards?
  count Programme: |
    How many composers share the bill in {x}?
  count ~Instr.: |
    How many of the musicians play {x}?
  unknown Conductor: |
    Who gives the pre-concert talk at {x}?
    Who wrote the programme notes for {x}?
  unknown 1st rehearsal: |
    When is the last rehearsal for {x}?
  unknown Perf. date: |
    When do tickets for {x} go on sale?
  unknown Players req.: |
    How many seats are left for {x}?
  unknown Tickets from: |
    What does parking cost at {x}?
  unknown Seasons: |
    At what age did {x} begin lessons?
  unknown Session fee: |
    How much is the instrument of {x} insured for?
  unknown Dep: |
    Who shares a music stand with {x}?
  unknown Instr.: |
    Which instrument would {x} most like to learn?
  unknown Soloist > Studied with: |
    Who is married to the soloist in {x}?
  unknown ~Town: |
    Which concert sold out fastest?
