tables:
  Golfer:
    names: person
    columns:
      Hcp: {holds: number, range: [0, 36], called: [handicap]}
      Rounds YTD: {holds: number, range: [1, 140], called: [rounds played, games this year]}
      Drive yds: {holds: number, range: [140, 330], called: [driving distance, length off the tee]}
      Category: {holds: [Full, Weekday, Junior, Senior, Overseas, Honorary, Student], called: [membership type, class]}
      Proposed by: {holds: Golfer, called: [proposer, sponsor]}
      Lessons with: {holds: person, called: [coach, teaching pro]}
      Elected: {holds: date, called: [joining date, admission date]}
      Tee: {holds: time, called: [tee time, start time]}
      Subs: {holds: money, range: [150, 2600], called: [subscription, annual dues]}
      Bar tab: {holds: money, range: [0, 480], called: [bar bill, slate]}
      Buggy: {holds: yesno}
      Home course: {holds: Course, called: [home course, usual course]}
  Course:
    names: place
    columns:
      Greenkeeper: {holds: person, called: [greenkeeper, groundsman]}
      Laid out by: {holds: person, called: [designer, architect]}
      Par: {holds: number, range: [54, 74], called: [par]}
      Yardage: {holds: number, range: [2800, 7400], called: [length]}
      Green fee: {holds: money, range: [18, 220], called: [visitor price, cost of a round]}
      Hazards: {holds: [Lake, Pot bunkers, Gorse, Stream, Dunes, Woodland], several: true, called: [hazards, obstacles]}
questions:
  ask Hcp: |
    What does {x} play off?
    What's {x}'s handicap?
  ask Rounds YTD: |
    How often has {x} played this year?
  ask Drive yds: |
    How far does {x} hit it?
    Off the tee, {x} averages:
  ask Category: |
    What kind of member is {x}?
  ask Proposed by: |
    Who put {x} up for membership?
    Who vouched for {x}?
  ask Lessons with: |
    Who's working on {x}'s swing?
    Who teaches {x}?
  ask Elected: |
    When was {x} let into the club?
  ask Tee: |
    When does {x} go out?
    What time is {x} due on the first?
  ask Subs: |
    What does {x} pay a year to belong?
  ask Bar tab: |
    How much has {x} run up in drinks?
  ask Home course: |
    Where does {x} normally play?
  ask Greenkeeper: |
    Who looks after the turf at {x}?
  ask Laid out by: |
    Who designed {x}?
  ask Par: |
    How many strokes should a scratch player take round {x}?
  ask Yardage: |
    How long is {x}?
  ask Green fee: |
    What would a visitor pay to play {x}?
  ask Hazards: |
    What trouble can my ball find at {x}?
  ask ~Proposed by: |
    Whose application did {x} sponsor?
  ask ~Lessons with: |
    Who is a pupil of {x}?
  ask ~Tee: |
    Who's off at {x}?
  ask ~Hcp: |
    Who plays off {x}?
  ask ~Elected: |
    Who joined on {x}?
  ask ~Home course: |
    Name a regular at {x}.
  ask ~Laid out by: |
    Which course is a {x} design?
  ask ~Greenkeeper: |
    Where does {x} mow the fairways?
  ask Home course > Par: |
    What's par where {x} usually plays?
  ask Home course > Green fee: |
    {x} has invited me to their course. What will a round cost me?
  ask Home course > Greenkeeper: |
    Who tends the greens {x} plays on?
  ask Home course > Yardage: |
    How long is {x}'s usual course?
  ask Home course > Hazards: |
    What does {x} have to steer clear of on home turf?
  ask Proposed by > Hcp: |
    What does {x}'s sponsor play off?
  ask Proposed by > Elected: |
    When did the member who put {x} forward join?
  ask Proposed by > Lessons with: |
    Who coaches {x}'s proposer?
  ask ~Proposed by > Category: |
    What class of membership does the person {x} nominated hold?
  ask ~Proposed by > Bar tab: |
    What's on the slate of the member {x} vouched for?
  ask ~Lessons with > Drive yds: |
    How far does {x}'s pupil drive?
  ask ~Lessons with > Tee: |
    When does the golfer {x} teaches start their round?
  ask ~Tee > Hcp: |
    What handicap has the player going out at {x}?
  ask ~Tee > Home course: |
    Where does the {x} starter usually play?
  ask ~Laid out by > Greenkeeper: |
    Who maintains the course {x} designed?
  ask ~Greenkeeper > Green fee: |
    How much is a round where {x} is groundsman?
  ask ~Home course > Lessons with: |
    Which pro teaches someone from {x}?
  ask Proposed by > Home course > Par: |
    What's par on the usual course of {x}'s sponsor?
  ask ~Lessons with > Home course > Laid out by: |
    Who designed the course where {x}'s pupil plays?
  ask ~Proposed by > Home course > Yardage: |
    How long is the home course of the member {x} put forward?
  ask ~Greenkeeper > ~Home course > Hcp: |
    What does the regular on the course {x} maintains play off?
  ask ~Tee > Proposed by > Lessons with: |
    Who coaches the proposer of the golfer starting at {x}?
  ask ~Laid out by > ~Home course > Tee: |
    When does the member based on {x}'s design tee off?
  not Hazards: |
    What needn't I worry about at {x}?
    You can lose a ball to all of these at {x} except:
  not ~Lessons with: |
    Who isn't taught by {x}?
  not ~Home course: |
    Who is not a regular at {x}?
  not ~Category: |
    Which of these doesn't hold {x} membership?
  lacks Buggy: |
    Who walks the course?
  lacks Category = Junior: |
    Who isn't in the children's section?
  lacks Hazards = Woodland: |
    Which course is clear of trees?
  check Proposed by: |
    Did {y} put {x} up for the club?
  check ~Proposed by: |
    Was {x} the sponsor of {y}?
  check Lessons with: |
    Is {x} coached by {y}?
  check Buggy: |
    Does {x} ride round?
  check-not Buggy: |
    {x} doesn't use a cart, right?
  check Category = Overseas: |
    Is {x} down as a member living abroad?
  check Laid out by: |
    True or false: {y} was the architect of {x}.
  check-not Hazards: |
    There's no {y} at {x}. True or false?
  check Home course > Greenkeeper: |
    Does {y} tend the course {x} plays?
  check-under Hcp: |
    Does {x} play off less than {n}?
  check-over Drive yds: |
    Can {x} hit it past {n} yards?
  has Buggy: |
    Who takes a cart?
  has Category = Student: |
    Who gets the university rate?
  has Category = Weekday: |
    Who can only play Monday to Friday?
  has Hazards = Stream: |
    Which course has a brook running through it?
  has Hazards = Pot bunkers: |
    Where are the deep sand traps?
  least Hcp: |
    Who's closest to scratch?
  most Hcp: |
    Who gets the most shots?
  most Drive yds: |
    Who's the biggest hitter?
  most Rounds YTD: |
    Who has been out most this year?
  least Elected: |
    Who has belonged longest?
  least Tee: |
    Who's first out?
  most Bar tab: |
    Who owes most at the nineteenth?
  least Subs: |
    Whose dues are lowest?
  least Yardage: |
    Which course is shortest?
  under Green fee: |
    Where can a guest play for less than {n}?
  at-most Hcp: |
    The cup is for handicaps of {n} or lower. Who qualifies?
  over Tee: |
    Who starts after {n}?
  at-least Rounds YTD: |
    Who has got in at least {n} games this year?
  count ~Lessons with: |
    How many pupils does {x} have?
  count-under Hcp: |
    How many members play off less than {n}?
  unknown Lessons with: |
    Who caddies for {x}?
    Who rules on a disputed scorecard?
  unknown Proposed by: |
    Who did {x} beat in the final?
  unknown Hcp: |
    How many holes in one has {x} had?
    How many clubs may you carry in a competition?
  unknown Par: |
    What's the course record at {x}?
  unknown Subs: |
    How much did {x}'s putter cost?
  unknown Green fee: |
    What's the fine for slow play?
  unknown Elected: |
    When did {x} last win a trophy?
  unknown Tee: |
    After what time are jackets required in the dining room?
  unknown Home course: |
    Where did {x} learn the game?
