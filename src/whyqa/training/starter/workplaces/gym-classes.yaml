tables:
  Class:
    names: invented
    columns:
      Instructor: {holds: Trainer, called: [instructor, teacher]}
      Discipline: {holds: [Yoga, Spinning, Boxing, Aqua aerobics, Zumba, Weightlifting], called: [discipline, type of workout]}
      Start: {holds: time, called: [start time]}
      Dur (min): {holds: number, range: [20, 100], called: [duration, length]}
      kcal: {holds: number, range: [120, 900], called: [calorie burn]}
      Spaces left: {holds: number, range: [1, 30], called: [number of free places, availability]}
      Drop-in: {holds: money, range: [4, 30], called: [drop-in price, pay-as-you-go fee]}
      Bring: {holds: [Towel, Mat, Gloves, Water bottle, Padlock, Trainers], several: true, called: [things to bring, required kit]}
      Beginners OK: {holds: yesno}
  Trainer:
    names: person
    columns:
      Reports to: {holds: person, called: [line manager, supervisor]}
      Home branch: {holds: place, called: [home branch, base]}
      Hired: {holds: date, called: [hire date, start date]}
      First aid exp.: {holds: date, called: [first aid expiry date]}
      PT rate: {holds: money, range: [25, 110], called: [personal training rate, one-to-one fee]}
questions:
  ask Instructor: |
    I'm a bit nervous as I've never done {x}. Who'll be at the front?
    Who puts members through their paces in {x}?
    who takes {x}
  ask Discipline: |
    The name {x} tells me nothing. What do you actually do in it?
    {x} is a form of:
  ask Start: |
    I've got the school run to fit in. When does {x} kick off?
    At what time does the warm-up for {x} begin?
  ask Dur (min): |
    I need to put enough on the parking meter. How long does {x} last?
    A session of {x} takes up how many minutes?
  ask kcal: |
    I had cake at lunch. How much will I burn off in {x}?
    State the energy typically expended during {x}.
  ask Spaces left: |
    A few of us from the office fancy {x}. How many more can you fit in?
    how many spots still open on {x}
  ask Drop-in: |
    I'm not a member, just in town for work. What would I pay for {x}?
    A single go at {x} costs:
  ask Bring: |
    Packing my bag for {x} now. What should go in it?
    What must participants have with them for {x}?
  ask Reports to: |
    {x} got me through my first 5k and I want to tell the boss. Who's that?
    To whom does {x} answer?
  ask Home branch: |
    I'd follow {x} anywhere. Which site do they work out of?
    Where's {x} based?
  ask Hired: |
    When did {x} come on staff?
    {x} has worked here since:
  ask First aid exp.: |
    When does the CPR certificate held by {x} lapse?
    By what date must {x} renew first aid?
  ask PT rate: |
    Groups aren't my thing. What does {x} charge for a private hour?
    cost of a 1:1 with {x}?
  ask ~Instructor: |
    My sister raves about {x}. What can I book to get them?
    Name a session led by {x}.
  ask ~Start: |
    I can be changed and ready for {x}. What begins right then?
  ask ~Discipline: |
    My doctor suggested {x}. Which session is that?
  ask ~Home branch: |
    I've just moved to {x}. Which coach is based there?
  ask ~Reports to: |
    Who is supervised by {x}?
  ask ~Hired: |
    Whose first day was {x}?
  ask ~First aid exp.: |
    A certificate runs out on {x}. Whose?
  ask Instructor > Reports to: |
    The teacher never turned up to {x} today. Who is their manager?
    The person leading {x} is supervised by:
  ask Instructor > PT rate: |
    I loved {x}. How much to have the same coach all to myself?
    What does the instructor of {x} ask for personal training?
  ask Instructor > Home branch: |
    At which branch is the teacher of {x} normally found?
  ask Instructor > Hired: |
    When did we take on whoever runs {x}?
  ask Instructor > First aid exp.: |
    Until when is the leader of {x} a qualified first aider?
  ask ~Start > Instructor: |
    Who's teaching at {x}?
  ask ~Start > Drop-in: |
    I can only make the {x} slot. What's the damage?
  ask ~Reports to > Home branch: |
    Where is the coach under {x} based?
  ask ~Start > Instructor > Reports to: |
    Who manages the person taking the {x} session?
  not ~Instructor: |
    I didn't get on with {x}. Which of these does somebody else teach?
    {x} leads all of the following except:
  not Bring: |
    My bag's full. Which of these can I leave at home for {x}?
  not ~Discipline: |
    Which one isn't {x}?
  lacks Beginners OK: |
    Which is for experienced people only?
    I'm a total novice. What should I steer clear of?
  lacks Discipline = Aqua aerobics: |
    I've just had my hair done. Which keeps me out of the pool?
  check Instructor: |
    Just making sure before I book: {y} does {x}, yeah?
  check Bring: |
    Do I need to turn up to {x} with {y}?
  check Beginners OK: |
    I haven't exercised in ten years. Is {x} suitable for someone starting out?
    True or false: {x} welcomes newcomers.
  check-not Beginners OK: |
    Is {x} off limits to novices?
  check-not Home branch: |
    {x} is based somewhere other than {y}. Correct?
  check Discipline = Spinning: |
    Is {x} done on a bike?
  check-under Drop-in: |
    Will I get change from {n} for {x}?
  check-over Spaces left: |
    Are there more than {n} places free in {x}?
  has Beginners OK: |
    It's my very first day at a gym. Which could I join?
  has Discipline = Boxing: |
    Rotten week. Where do I get to punch something?
  has Discipline = Yoga: |
    In which session would you perform a downward dog?
  has Discipline = Zumba: |
    I'd rather dance to Latin music than do press-ups. Suggestions?
  has Discipline = Weightlifting: |
    Which involves barbells?
  has Bring = Mat: |
    For which do I need my own thing to lie on?
  most kcal: |
    The wedding's in six weeks. Which burns the most?
  least Start: |
    I'm up with the lark. What's first on the timetable?
  most Start: |
    Which is the final session of the day?
  least Dur (min): |
    I only have my lunch break. Which is quickest?
  least Spaces left: |
    Which is closest to selling out?
  least Drop-in: |
    cheapest class to try
  least Hired: |
    Who is the longest-serving coach?
  least First aid exp.: |
    Who needs a first aid refresher most urgently?
  most PT rate: |
    Whose private sessions command the highest fee?
  at-least Spaces left: |
    We're a hen party of {n}. Which still has room for us all?
  under Dur (min): |
    What's done in less than {n} minutes?
  over kcal: |
    Which workout torches over {n} calories?
  at-most PT rate: |
    I can stretch to {n} an hour. Who can I afford?
  count ~Instructor: |
    How many classes has {x} on the timetable?
  count-under Drop-in: |
    How many sessions come in below {n}?
  unknown Instructor: |
    Who covers {x} when the usual teacher is ill?
    Who came up with the routine for {x}?
  unknown Spaces left: |
    How many people are on the waiting list for {x}?
  unknown Drop-in: |
    I can't make {x} after all. What's the cancellation charge?
  unknown Dur (min): |
    How many minutes of {x} are spent cooling down?
  unknown Hired: |
    We want to get {x} a cake. When's the birthday?
    When did {x} qualify as a coach?
  unknown PT rate: |
    What is the annual salary of {x}?
  unknown Home branch: |
    Where did {x} grow up?
  unknown Reports to: |
    Who interviewed {x} for the job?
  unknown ~Discipline: |
    Which class has the loudest music?
  unknown ~Home branch: |
    Which coach has run a marathon?
