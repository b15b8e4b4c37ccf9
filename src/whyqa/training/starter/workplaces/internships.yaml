tables:
  Intern:
    names: person
    columns:
      Supv: {holds: person, called: [supervisor, manager]}
      Uni tutor: {holds: person, called: [academic tutor, lecturer]}
      Degree: {holds: [Law, Economics, Computing, Psychology, Journalism, Mathematics, Architecture], called: [subject, course]}
      Hometown: {holds: place, called: [home town, place of origin]}
      First day: {holds: date, called: [start date]}
      Last day: {holds: date, called: [leaving date, end date]}
      Stipend p/m: {holds: money, range: [900, 3200], called: [monthly pay, stipend]}
      Travel allce: {holds: money, range: [20, 300], called: [fares allowance, commuting money]}
      Langs: {holds: [French, Mandarin, Arabic, Spanish, German, Hindi], several: true, called: [languages]}
      Job offered: {holds: yesno}
      Placed with: {holds: Host, called: [host, employer]}
  Host:
    names: company
    columns:
      HR contact: {holds: person, called: [personnel contact, HR person]}
      Site: {holds: place, called: [office, location]}
      Hrs/wk: {holds: number, range: [16, 45], called: [weekly hours, working week]}
      Clock-in: {holds: time, called: [start time]}
questions:
  ask Supv: |
    Who does {x} report to at work?
    {x}'s day-to-day boss is:
  ask Uni tutor: |
    Which academic keeps tabs on {x}?
    Who looks after {x} on the campus side?
  ask Degree: |
    What's {x} studying?
    {x} is majoring in ____.
  ask Hometown: |
    Where did {x} grow up?
    where's {x} from
  ask First day: |
    When does {x} join?
    {x}'s placement kicks off on:
  ask Last day: |
    When does {x} finish?
    We're planning farewell cake for {x}. Which date?
  ask Stipend p/m: |
    What does {x} earn?
    Each month {x} is paid:
  ask Travel allce: |
    {x}'s fares are covered up to:
    How much does {x} get towards the bus?
  ask Langs: |
    What does {x} speak?
  ask Placed with: |
    {x} is getting work experience at ____.
    Which firm took {x} on?
  ask HR contact: |
    Who do I ring in personnel at {x}?
  ask Site: |
    Where are {x}'s premises?
  ask Hrs/wk: |
    How long is the working week at {x}?
  ask Clock-in: |
    When does the day begin at {x}?
  ask ~Supv: |
    Who works under {x}?
  ask ~Uni tutor: |
    Name one of {x}'s tutees.
  ask ~Langs: |
    A caller only has {x}. Who can talk to them?
  ask ~Last day: |
    Who leaves on {x}?
  ask ~First day: |
    Who's joining on {x}?
  ask ~Placed with: |
    Who did we send to {x}?
  ask Placed with > Site: |
    Where does {x} commute to?
    {x} goes to work in:
  ask Placed with > Clock-in: |
    What time must {x} be at their desk?
  ask Placed with > Hrs/wk: |
    How many hours does {x} put in?
  ask Placed with > HR contact: |
    Who in personnel should {x} go to?
  ask ~Uni tutor > Placed with: |
    Which company has {x}'s tutee?
  ask ~Uni tutor > Supv: |
    Who manages {x}'s tutee at work?
  ask ~Supv > Uni tutor: |
    Which academic looks after the trainee working under {x}?
  ask ~Supv > Last day: |
    When does {x} lose their trainee?
  ask ~Degree > Stipend p/m: |
    What does the {x} student earn?
  ask ~Site > ~Placed with: |
    Who goes to work in {x}?
  ask ~Uni tutor > Placed with > Site: |
    Where must {x} go to visit their tutee at work?
  ask ~Supv > Degree: |
    What's the trainee under {x} studying?
  ask ~Supv > First day: |
    When does {x}'s trainee turn up?
  ask ~Supv > Langs: |
    What can the person working under {x} speak?
  ask ~Uni tutor > Stipend p/m: |
    What is {x}'s tutee earning?
  ask ~Uni tutor > Hometown: |
    Where did {x}'s tutee grow up?
  ask ~Hometown > Placed with: |
    Which firm took the one who grew up in {x}?
  ask ~Last day > Supv: |
    Whose trainee leaves work on {x}?
  ask ~Degree > Uni tutor: |
    Which academic looks after the {x} student?
  ask ~HR contact > Site: |
    Where's the firm whose personnel work {x} does?
  ask ~HR contact > ~Placed with: |
    Which trainee is at the firm where {x} does personnel?
  ask ~Hometown: |
    Who hails from {x}?
  ask ~Degree: |
    Who's reading {x}?
  not Langs: |
    What can't {x} speak?
  not ~Placed with: |
    All but one of these are at {x}. Who's the exception?
  not ~Supv: |
    Who doesn't answer to {x} at work?
  check Supv: |
    Is {y} {x}'s boss?
  check Langs: |
    Can {x} get by in {y}?
  check Job offered: |
    Has {x} been asked to stay on?
  check Degree = Law: |
    Is {x} training to be a solicitor?
  check-not Hometown: |
    {x} isn't from {y}. True?
  check Placed with > Site: |
    Does {x} work in {y}?
  check-more Stipend p/m: |
    Does {x} out-earn {y}?
  has Degree = Computing: |
    Who's learning to program?
  has Degree = Journalism: |
    Who is the budding reporter?
  has Langs = Mandarin: |
    Who speaks Chinese?
  has Job offered: |
    Who's been invited back permanently?
  lacks Job offered: |
    Who hasn't been asked to stay?
  least First day: |
    Who started earliest?
    Who was first through the door?
  most First day: |
    Who's the newest arrival?
  least Last day: |
    Who wraps up soonest?
  most Last day: |
    Who'll be the last to go?
  most Stipend p/m: |
    Who's best paid?
  least Travel allce: |
    Who gets least for fares?
  least Placed with > Clock-in: |
    Who has the earliest mornings?
  most Placed with > Hrs/wk: |
    Who works the longest week?
  under Stipend p/m: |
    Who makes less than {n} a month?
  over Last day: |
    Who finishes later than {n}?
  at-most Hrs/wk: |
    Which firm keeps it to {n} hours or fewer?
  count ~Placed with: |
    How many trainees has {x} taken?
  check Uni tutor: |
    Is {x} a tutee of {y}?
  check-less Last day: |
    Does {x} leave before {y}?
  has Degree = Architecture: |
    Who's learning to design buildings?
  lacks Langs = French: |
    Who couldn't take a call in French?
  least Stipend p/m: |
    Who's on the lowest wage?
  most Clock-in: |
    Which firm starts its day latest?
  at-least Travel allce: |
    Who gets {n} or more for fares?
  under First day: |
    Who joined before {n}?
  unknown Supv: |
    Who interviewed {x}?
  unknown Uni tutor: |
    Who's {x}'s next of kin?
  unknown First day: |
    When is {x}'s birthday?
  unknown Last day: |
    When does {x} graduate?
  unknown Stipend p/m: |
    What rent does {x} pay?
  unknown Travel allce: |
    How much does {x} get for lunch?
  unknown Placed with: |
    Which firm turned {x} down?
  unknown Clock-in: |
    When's the lunch break at {x}?
  unknown Hrs/wk: |
    How many people does {x} employ?
