tables:
  Course:
    names: invented
    columns:
      Tutor: {holds: Trainer, called: [trainer, instructor, teacher]}
      Admin: {holds: person, called: [administrator, enrolment contact]}
      Subject: {holds: [Fire safety, Negotiation, Spreadsheets, Forklift driving, Food hygiene, Time management, Sign language], called: [subject, topic]}
      Prereq: {holds: Course, called: [prerequisite, required earlier course]}
      Days: {holds: number, range: [1, 15], called: [length, duration]}
      Places left: {holds: number, range: [0, 30], called: [availability, number of free places]}
      Price pp: {holds: money, range: [40, 2200], called: [price, fee]}
      Next run: {holds: date, called: [start date, next date]}
      Book by: {holds: date, called: [booking deadline, enrolment cut-off]}
      Venue: {holds: place, called: [venue, location]}
      Mandatory: {holds: yesno}
  Trainer:
    names: person
    columns:
      Firm: {holds: company, called: [employer, company]}
      Feedback: {holds: number, range: [50, 100], called: [feedback score, rating]}
      Yrs teaching: {holds: number, range: [1, 35], called: [teaching experience]}
questions:
  ask Tutor: |
    Who teaches {x}?
    Who'll be at the front of the class for {x}?
    {x} is led by:
  ask Admin: |
    Who do I email to get on {x}?
    Who handles the paperwork for {x}?
  ask Subject: |
    What would I learn on {x}?
    The title tells me nothing. What does {x} cover?
  ask Prereq: |
    What do I have to pass before {x}?
    What must come first if I want to do {x}?
    entry requirement for {x}
  ask Days: |
    How long would I be away for {x}?
    {x} takes how many days?
  ask Places left: |
    How many more can join {x}?
    spaces on {x}?
  ask Price pp: |
    What's {x} per head?
    My manager hasn't said no yet. How much is {x}?
  ask Next run: |
    When's {x} on next?
    The upcoming {x} class begins:
  ask Book by: |
    How long can I leave it before signing up for {x}?
    When does registration for {x} shut?
  ask Venue: |
    Where do I turn up for {x}?
    {x} is taught at:
  ask Firm: |
    Which provider is {x} from?
    Who employs {x}?
  ask Feedback: |
    What do learners give {x} out of a hundred?
    How well reviewed is {x}?
  ask Yrs teaching: |
    How long has {x} been an instructor?
  ask ~Tutor: |
    What does {x} teach?
    I liked {x} last time. Which class is theirs?
  ask ~Prereq: |
    I've passed {x}. What does that open up?
    {x} is required for:
  ask ~Subject: |
    Which class covers {x}?
  ask ~Next run: |
    What's starting on {x}?
  ask ~Book by: |
    Sign-ups for what end on {x}?
  ask ~Venue: |
    anything running at {x}?
  ask ~Firm: |
    Who does {x} send us?
  ask Tutor > Firm: |
    Which company supplies the instructor for {x}?
  ask Tutor > Feedback: |
    How's the teacher on {x} rated?
  ask Tutor > Yrs teaching: |
    How experienced is whoever takes {x}?
  ask Prereq > Price pp: |
    What's the fee for the course I need before {x}?
  ask Prereq > Next run: |
    When can I next take the prerequisite of {x}?
  ask Prereq > Tutor: |
    Who teaches the one that has to be done ahead of {x}?
  ask Prereq > Prereq: |
    What's the prerequisite of the prerequisite of {x}?
  ask ~Subject > Tutor: |
    Who could teach me {x}?
  ask ~Tutor > Venue: |
    Where does {x} hold classes?
  ask ~Admin > Tutor > Firm: |
    Who employs the trainer on the course {x} administers?
  not ~Tutor: |
    Which is taught by someone other than {x}?
  not ~Subject: |
    Which won't teach me {x}?
  lacks Mandatory: |
    Which is optional?
    Which am I free to skip?
  check Mandatory: |
    Do I have to do {x}?
  check-not Mandatory: |
    Is {x} voluntary?
  check Tutor: |
    {x} is one of {y}'s classes, yes?
  check Prereq: |
    Is {y} the listed requirement for {x}?
  check Tutor > Firm: |
    Does the instructor of {x} come from {y}?
  check Subject = Negotiation: |
    Will {x} help me bargain better?
  check-over Days: |
    Does {x} run longer than {n} days?
  check-under Price pp: |
    Can I do {x} for under {n}?
  has Mandatory: |
    Which is compulsory?
  has Subject = Fire safety: |
    Where do I learn to use an extinguisher?
  has Subject = Food hygiene: |
    Which one's for the kitchen staff?
  has Subject = Sign language: |
    Which would help me talk with deaf customers?
  has Subject = Time management: |
    I keep missing deadlines. What should I take?
  has Subject = Spreadsheets: |
    Which gets into pivot tables?
  least Days: |
    Which is over quickest?
  most Price pp: |
    Which would dent the budget most?
  least Places left: |
    Which has the fewest spots remaining?
  most Places left: |
    Where's there most room?
  least Next run: |
    Which can I begin soonest?
  most Book by: |
    Which gives me longest to decide before booking closes?
  most Yrs teaching: |
    Who has taught for the most years?
  most Tutor > Feedback: |
    Which class has the best-reviewed teacher?
  at-least Places left: |
    I need to enrol {n} people. Which has room?
  at-most Days: |
    I can't be spared for more than {n} days.
  over Feedback: |
    Who scores better than {n}?
  count ~Tutor: |
    How many classes does {x} take?
  count-under Price pp: |
    How many courses are cheaper than {n}?
  unknown Places left: |
    How many failed {x} last year?
    What's the pass mark for {x}?
  unknown Tutor: |
    Who wrote the textbook for {x}?
  unknown Admin: |
    Who came top in {x}?
  unknown Next run: |
    When was {x} first offered?
    When do results for {x} come out?
  unknown Price pp: |
    How much is a resit of the {x} exam?
  unknown Yrs teaching: |
    What age is {x}?
  unknown Firm: |
    Where did {x} work before their present job?
  unknown ~Subject: |
    Which has the most homework?
