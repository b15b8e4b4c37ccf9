tables:
  Act:
    names: invented
    columns:
      Lead vocals: {holds: person, called: [lead singer, vocalist]}
      Tour mgr: {holds: person, called: [tour manager, road manager]}
      Style: {holds: [Reggae, Heavy metal, Folk, Techno, Hip hop, Jazz, Gospel], called: [style, genre]}
      From: {holds: place, called: [home town]}
      Label: {holds: company, called: [record label, record company]}
      Soundcheck: {holds: time, called: [soundcheck time]}
      On at: {holds: time, called: [set time, slot]}
      Set mins: {holds: number, range: [20, 130], called: [set length]}
      Fee: {holds: money, range: [300, 80000], called: [fee, guarantee]}
      Rider: {holds: [Champagne, Fruit, Towels, Ice, Coffee, Candles], several: true, called: [rider, dressing room requests]}
      Playing: {holds: Stage, called: [stage]}
  Stage:
    names: invented
    columns:
      Sound eng.: {holds: person, called: [sound engineer]}
      Crowd cap: {holds: number, range: [200, 30000], called: [capacity, crowd limit]}
      Curfew: {holds: time, called: [curfew, cut-off time]}
      Covered: {holds: yesno}
questions:
  ask Lead vocals: |
    {x} are fronted by:
    I caught the end of {x} and that voice floored me. Whose is it?
  ask Tour mgr: |
    Who handles life on the road for {x}?
    The bus for {x} is blocking gate C. Who's their TM?
  ask Style: |
    My mates are dragging me to {x} and I've never heard a note. What do they sound like?
    Under which heading would a record shop file {x}?
  ask From: |
    Which town do {x} hail from?
    Couldn't place the accents. Where did {x} start out?
  ask Label: |
    Who puts out records by {x}?
    {x} are signed to:
  ask Soundcheck: |
    When do {x} get to test their levels?
    line check for {x} is when
  ask On at: |
    I'm stuck in the car park queue and panicking. When are {x} on?
    At what time do {x} walk out in front of the crowd?
  ask Set mins: |
    I want to dash off to the food stalls after. How long do {x} play for?
    How many minutes have {x} been allotted?
  ask Fee: |
    What are we paying {x}?
    Booking {x} cost the organisers how much?
  ask Rider: |
    What have {x} demanded backstage?
  ask Playing: |
    My phone's dead and I've no programme. Where do I go for {x}?
    On which stage do {x} appear?
  ask Sound eng.: |
    Who's behind the mixing desk at {x}?
    The bass at {x} is rattling my fillings. Who's doing the sound?
  ask Crowd cap: |
    How many people can squeeze in at {x}?
    Security close {x} once the headcount reaches:
  ask Curfew: |
    Our tent is right behind {x}. When does the noise stop?
    By what hour must {x} fall silent?
  ask ~Lead vocals: |
    Of which group is {x} the singer?
    I was at school with {x}, who sings now apparently. With what band?
  ask ~Tour mgr: |
    {x} is at the gate asking for passes. Which band do they manage?
  ask ~From: |
    I like to support local talent and I'm from {x}. Who should I see?
  ask ~On at: |
    Somebody brilliant came on at {x} and I never got the name.
  ask ~Label: |
    Which artist records for {x}?
  ask ~Sound eng.: |
    Where's {x} mixing?
  ask ~Playing: |
    We've parked our chairs at {x} and aren't moving. Who will we get?
  ask Playing > Sound eng.: |
    Who will be mixing {x}?
    Name the engineer at the stage where {x} perform.
  ask Playing > Crowd cap: |
    I'm worried we won't get in for {x}. How many does their stage hold?
  ask Playing > Curfew: |
    When's the plug pulled on the stage {x} are using?
  ask ~Lead vocals > On at: |
    I only bought a ticket to hear {x} sing. What time?
  ask ~Lead vocals > Playing: |
    Where on site will {x} be singing?
  ask ~Lead vocals > Label: |
    The band fronted by {x} has a deal with:
  ask ~Tour mgr > Fee: |
    {x} has come to collect the band's money. How much?
  ask ~From > Style: |
    What kind of music does the group from {x} make?
  ask ~Lead vocals > Playing > Sound eng.: |
    {x} wants more vocal in the monitors. Which engineer needs telling?
  ask ~Tour mgr > Playing > Curfew: |
    What's the cut-off on the stage where the act managed by {x} plays?
  not ~Playing: |
    Which of these is not on the bill at {x}?
    If I stay at {x} all day, who do I miss?
  not Rider: |
    {x} asked for three of these. Which did they not?
  not ~Style: |
    Odd one out: who doesn't play {x}?
  lacks Covered: |
    Which stage is open to the sky?
  lacks Rider = Champagne: |
    Who hasn't asked for bubbly?
  check Lead vocals: |
    {y} is the voice of {x} - fact?
  check Playing: |
    A steward told me {x} are at {y}. Was he right?
  check From: |
    True or false: {x} come from {y}.
  check Covered: |
    I forgot my raincoat. Is there a roof over {x}?
  check Playing > Covered: |
    Will I stay dry watching {x}?
  check-not Covered: |
    Is {x} open-air?
  check-not Label: |
    Is it true that {x} aren't signed to {y}?
  check Style = Techno: |
    Do {x} make electronic dance music?
  check-over Set mins: |
    Do {x} get longer than {n} minutes?
  has Covered: |
    It's chucking it down. Where can we hear music under shelter?
  has Style = Reggae: |
    Dad's a Bob Marley fan. Who'd be up his street?
  has Style = Heavy metal: |
    I came here to headbang. Who for?
  has Style = Hip hop: |
    Which act raps?
  has Style = Gospel: |
    Whose music has its roots in church choirs?
  has Rider = Coffee: |
    Who wants caffeine in the dressing room?
  most Fee: |
    Who takes the biggest bite out of the budget?
  least Fee: |
    Which act is paid least?
  least On at: |
    Of these four, who opens proceedings?
  most On at: |
    I'm a night owl. Who goes on last?
  most Set mins: |
    Who has the lengthiest set?
  least Soundcheck: |
    who soundchecks first
  least Crowd cap: |
    I don't cope well with big crowds. Which stage is smallest?
  most Curfew: |
    Where does the party go on latest?
  most Playing > Crowd cap: |
    Which band has been given the biggest stage?
  over On at: |
    My shift on the bar ends at {n}. Who starts after that?
  at-least Set mins: |
    Who plays for {n} minutes or more?
  under Fee: |
    Which booking came in below {n}?
  count ~Playing: |
    How many acts does {x} host?
  count-over Fee: |
    How many bands are on more than {n}?
  unknown Lead vocals: |
    Who plays drums in {x}?
    The debut album by {x} was produced by:
  unknown On at: |
    I've brought my vinyl along. What time are {x} signing autographs?
  unknown Soundcheck: |
    What time does the flight for {x} land?
  unknown Fee: |
    How much is a {x} T-shirt?
  unknown Set mins: |
    How many songs will {x} do?
  unknown From: |
    I can't make the festival. Where are {x} touring next?
  unknown Playing: |
    Which stage were {x} on last year?
  unknown Sound eng.: |
    Who operates the lights at {x}?
  unknown Crowd cap: |
    How many toilets are there by {x}?
  unknown ~Style: |
    Which act has sold the most records?
