tables:
  Player:
    names: person
    columns:
      Plays for: {holds: Club, called: [club, team, side]}
      Pos: {holds: [Goalkeeper, Centre-back, Full-back, Midfielder, Winger, Striker], called: [position, role]}
      DOB: {holds: date, called: [date of birth, birth date]}
      Signed: {holds: date, called: [signing date]}
      Gls: {holds: number, range: [0, 38], called: [goal tally, goal count]}
      Apps: {holds: number, range: [1, 60], called: [number of appearances]}
      Wage pw: {holds: money, range: [300, 40000], called: [weekly wage, pay]}
      Agent: {holds: person, called: [agent, representative]}
      Injured: {holds: yesno}
  Club:
    names: place
    columns:
      Mgr: {holds: person, called: [manager, head coach, gaffer]}
      Ground: {holds: invented, called: [ground, stadium]}
      Pts: {holds: number, range: [8, 95], called: [points total]}
      Shirt sponsor: {holds: company, called: [shirt sponsor, main backer]}
      Also runs: {holds: [Women's team, Youth academy, Futsal, Veterans, Esports, Walking football], several: true, called: [other sections, side projects]}
questions:
  ask Plays for: |
    For which side does {x} turn out?
    My lad worships {x} and wants the kit for Christmas. Which team's do I buy?
    whos {x} with these days
  ask Pos: |
    Where on the pitch would you expect to find {x}?
    I'm doing my fantasy team for the first time. What slot does {x} go in?
  ask DOB: |
    {x} came into the world on:
    The supporters' club is sending cards. When was {x} born?
  ask Signed: |
    On what date did {x} put pen to paper?
    When did {x} join?
  ask Gls: |
    How many times has {x} found the net?
    Settle a pub argument: {x} has scored how many?
    {x} goals
  ask Apps: |
    In how many matches has {x} featured?
    I hardly ever seem to see {x} on the pitch. How many games is it now?
  ask Wage pw: |
    What does {x} take home each week?
    Not that it's my business, but what are they paying {x}?
  ask Agent: |
    Who negotiates contracts on behalf of {x}?
    We make boots and would like {x} to endorse them. Who do we go through?
  ask Mgr: |
    Who picks the team at {x}?
    The dugout at {x} is occupied by:
  ask Ground: |
    It's my first away day, at {x}. What's the stadium called?
    Where do {x} play their home fixtures?
  ask Pts: |
    I've been abroad and not seen a table. What total are {x} on?
    How many points have {x} amassed?
  ask Shirt sponsor: |
    Whose logo is across the chests of {x}?
    Which business pays to appear on the {x} jersey?
  ask Also runs: |
    Apart from the first eleven, what else goes on at {x}?
  ask ~Agent: |
    Which footballer is a client of {x}?
    who does {x} represent
  ask ~Mgr: |
    {x} is in the hot seat at which club?
    I sat next to {x} on a plane and felt silly not knowing which team they coach.
  ask ~Ground: |
    Which team calls {x} home?
    We've just moved in behind {x}. Who plays there?
  ask ~Shirt sponsor: |
    Which side wears the name of {x}?
  ask ~DOB: |
    Name the player born on {x}.
  ask ~Plays for: |
    Which of these is on the books at {x}?
  ask Plays for > Mgr: |
    Under which manager does {x} play?
    If {x} gets dropped, whose decision is it?
  ask Plays for > Ground: |
    My niece wants to watch {x} in a home match. Where do I take her?
    The home crowd cheers {x} on at:
  ask Plays for > Shirt sponsor: |
    Which firm's name does {x} wear on match days?
  ask Plays for > Pts: |
    How many points has the team of {x} got?
  ask ~Ground > Mgr: |
    Who is in the home dugout at {x}?
  ask ~Mgr > Pts: |
    What points haul has the side coached by {x} managed?
  ask ~Agent > Plays for: |
    At which club is the client of {x}?
  ask ~Agent > Plays for > Mgr: |
    {x} wants a word with the client's head coach. Who's that?
  ask ~Agent > Plays for > Ground: |
    Name the home stadium of the player represented by {x}.
  not ~Plays for: |
    Three are teammates at {x}. Who's the intruder?
    I'm collecting autographs at the {x} training ground. Who won't be there, being at another club?
  not ~Pos: |
    Each of these is a {x}, bar one. Who?
  not Also runs: |
    What do {x} not run?
  lacks Injured: |
    Who's fit for Saturday?
  lacks Pos = Goalkeeper: |
    Which of them is an outfield player?
  check Plays for: |
    My dad insists {x} is at {y}. Is he right?
  check Mgr: |
    True or false: {x} are coached by {y}.
  check Injured: |
    Is {x} on the treatment table?
    I heard {x} is hurt. Is it so?
  check-not Injured: |
    {x} has a clean bill of health, yes?
  check-not Plays for: |
    Am I right that {x} doesn't play for {y}?
  check Pos = Goalkeeper: |
    Does {x} stand between the sticks?
  check Plays for > Ground: |
    {x} plays home games at {y}.
  check-over Gls: |
    Has {x} netted more than {n} times?
  has Injured: |
    Who is sidelined with a knock?
  has Pos = Goalkeeper: |
    Which of these may handle the ball in the penalty area?
  has Pos = Striker: |
    Who leads the line up front?
  has Also runs = Youth academy: |
    My nine-year-old is football mad. Which club develops kids?
  has Also runs = Esports: |
    Which club fields competitive video gamers?
  most Gls: |
    Who leads the race for the golden boot?
  least DOB: |
    Who is the elder statesman of this group?
  most DOB: |
    The youngest of the four is:
  most Wage pw: |
    Who's the top earner?
  least Apps: |
    Who has played the fewest games?
  most Signed: |
    Who's the latest recruit?
  most Pts: |
    Which of these sits highest in the table?
  least Pts: |
    Who's propping up the rest in the standings?
  most Plays for > Pts: |
    Whose club has the best points total?
  at-least Gls: |
    The bonus kicks in at {n} goals. Who has got there?
  under Wage pw: |
    We're not a rich club. Who earns below {n} a week?
  over Pts: |
    Which team has gone beyond {n} points?
  over DOB: |
    Who was born after {n}?
  count ~Plays for: |
    How many players are listed for {x}?
  count-under Pts: |
    How many clubs are short of {n} points?
  unknown Gls: |
    How many yellow cards has {x} picked up?
    How many goals has {x} set up for others?
  unknown Apps: |
    I'm getting a shirt printed. What number does {x} wear?
  unknown Wage pw: |
    What transfer fee was paid for {x}?
  unknown Signed: |
    When does the contract of {x} run out?
    On what date did {x} first score?
  unknown Plays for: |
    Which club did {x} support as a child?
  unknown Mgr: |
    The chairman of {x} is:
    Who did {x} sack last season?
  unknown Shirt sponsor: |
    Which company manufactures the kit for {x}?
  unknown ~Pos: |
    Who's the quickest over thirty yards?
  unknown Plays for > Mgr: |
    Who is the physio at the club {x} plays for?
