tables:
  Athlete:
    names: person
    columns:
      Event: {holds: [Sprints, Marathon, Hurdles, Javelin, Pole vault, Shot put, Long jump], called: [event, speciality]}
      Bib: {holds: code, called: [bib number, race number]}
      Born: {holds: date, called: [birth date]}
      Member since: {holds: date, called: [joining date]}
      400m PB (s): {holds: number, range: [46, 95], called: [400m personal best, best lap time]}
      Medals: {holds: number, range: [0, 35], called: [medal count, medal haul]}
      Subs owed: {holds: money, range: [5, 240], called: [arrears, unpaid subscription]}
      ICE contact: {holds: person, called: [emergency contact, next of kin]}
      County vest: {holds: yesno}
      Trains with: {holds: Squad, called: [squad, training group]}
  Squad:
    names: invented
    columns:
      Coach: {holds: person, called: [coach, trainer]}
      Capt.: {holds: person, called: [captain, skipper]}
      Track: {holds: place, called: [track, training venue]}
      Meets at: {holds: time, called: [session time, meeting time]}
      Days: {holds: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], several: true, called: [training days]}
questions:
  ask Event: |
    I'm from the local paper and know nothing about sport. What does {x} compete in?
    In which discipline does {x} specialise?
  ask Bib: |
    I'll be cheering from the stand and they all look alike. What's pinned to the vest of {x}?
    {x} races under the number:
  ask Born: |
    I'm filling in the entry form for {x} and need a date of birth.
    When does the birth certificate of {x} say they arrived?
  ask Member since: |
    When did {x} sign up with us?
    {x} has worn the club colours since:
  ask 400m PB (s): |
    I'm picking the relay team. What's the quickest {x} has run a lap?
    Over four hundred metres, the lifetime best of {x} is:
  ask Medals: |
    How many times has {x} stood on the podium?
    I'm the proud grandad of {x} and have lost count. How much silverware is it now?
  ask Subs owed: |
    I'm the mother of {x} and I think we're behind with payments. By how much?
    what does {x} owe the treasurer
  ask ICE contact: |
    {x} has collapsed on the back straight. Who do we phone at home?
    In a crisis, who should be told about {x}?
  ask Trains with: |
    My son wants to be with his pal {x}. Which group is that?
    To which squad does {x} belong?
  ask Coach: |
    Who holds the stopwatch for {x}?
    The sessions for {x} are set by:
  ask Capt.: |
    Who skippers {x}?
  ask Track: |
    I've just been moved up to {x}. Where do they train?
  ask Meets at: |
    It's my first night with {x} and I don't want to be late. What time?
  ask Days: |
    I have to juggle this with piano lessons. What day does {x} train?
  ask ~Bib: |
    I took a great photo of runner {x} and would like to pass it on. Who's that?
    Who wears {x}?
  ask ~ICE contact: |
    {x} is returning our urgent call. Whose next of kin are they?
  ask ~Born: |
    Which member was born on {x}?
  ask ~Event: |
    We need someone for the {x}. Whose event is it?
  ask ~Coach: |
    I've heard great things about {x}. Which group do they coach?
  ask ~Capt.: |
    {x} captains which squad?
  ask ~Track: |
    We live in {x} and have no car. Which group trains here?
  ask Trains with > Coach: |
    Who coaches {x}?
    I'm worried {x} is overdoing it. Which trainer should I speak to?
  ask Trains with > Track: |
    I'm giving {x} a lift to training. Where to?
  ask Trains with > Meets at: |
    What time is {x} expected at practice?
  ask Trains with > Capt.: |
    The captain of the group that includes {x} is:
  ask ~Bib > Event: |
    What is the speciality of competitor {x}?
  ask ~Bib > ICE contact: |
    Marshal here, number {x} has fainted. Who's the family contact?
  ask ~Coach > Track: |
    Where does {x} hold sessions?
  ask ~Capt. > Coach: |
    Who trains the squad skippered by {x}?
  ask ~Bib > Trains with > Coach: |
    I'm a college scout and {x} on the vest caught my eye. Who's their coach?
  ask ~ICE contact > Trains with > Track: |
    I'm {x}, the emergency contact, and was told to come to training at once. Which track?
  not ~Trains with: |
    All of these train with {x}, except:
  not Days: |
    Which of these is a rest day for {x}?
  not ~Days: |
    I work late every {x}. Which group doesn't meet then?
  not ~Event: |
    Who specialises in something other than {x}?
  lacks County vest: |
    Who has yet to represent the county?
  lacks Event = Marathon: |
    Which of them isn't a 26-mile specialist?
  check Event: |
    True or false: the speciality of {x} is {y}.
  check Bib: |
    I've a spare number here, {y}. Is it the one for {x}?
  check County vest: |
    Has {x} been picked for the county?
  check-not County vest: |
    {x} has never competed for the county. Is that so?
  check-not Days: |
    Is {y} a day off for {x}?
  check Trains with > Coach: |
    Am I right in thinking {y} coaches {x}?
  check Event = Javelin: |
    Does {x} throw the spear?
  check-under 400m PB (s): |
    Has {x} broken {n} seconds for the lap?
  has County vest: |
    Who has earned county selection?
  has Event = Pole vault: |
    Who clears a bar with the help of a long bendy stick?
  has Event = Shot put: |
    Who heaves a heavy metal ball?
  has Event = Hurdles: |
    My daughter wants tips on racing over barriers. Who does that?
  has Event = Long jump: |
    Whose event ends in a sandpit?
  least 400m PB (s): |
    Who's fastest over one lap?
  most 400m PB (s): |
    On personal bests, who would finish last in a 400?
  most Medals: |
    Who has the fullest trophy cabinet?
  most Born: |
    Who is the most junior in age?
  least Born: |
    The eldest of these athletes is:
  least Member since: |
    Who's been with the club longest?
  most Subs owed: |
    I don't like chasing people, but who's furthest in the red?
  most Meets at: |
    My commute is a nightmare. Which group starts latest?
  least Trains with > Meets at: |
    Who has to be at training earliest in the day?
  under 400m PB (s): |
    The qualifying standard is anything below {n} seconds. Who has it?
  at-least Medals: |
    Who has {n} medals or more?
  over Subs owed: |
    Whose arrears have passed {n}?
  over Born: |
    The age group is for those born after {n}. Who's eligible?
  count ~Trains with: |
    How many athletes make up {x}?
  count Days: |
    How many days a week does {x} meet?
  unknown 400m PB (s): |
    What's the best {x} has run for 200 metres?
  unknown Medals: |
    How many of the medals won by {x} are gold?
    I'm buying spikes as a surprise. What shoe size is {x}?
  unknown Subs owed: |
    How much did {x} raise in the sponsored run?
  unknown Member since: |
    On what date did {x} set that personal best?
  unknown Born: |
    When is {x} racing next?
  unknown ICE contact: |
    Who introduced {x} to the club?
  unknown Coach: |
    {x} was founded by:
  unknown Track: |
    Where is {x} going for warm-weather camp?
  unknown Meets at: |
    I'm on pick-up duty. When does the {x} session wrap up?
  unknown Trains with > Coach: |
    Who gives {x} sports massage?
  unknown ~Event: |
    Who's the tallest?
