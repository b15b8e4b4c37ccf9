tables:
  Course:
    names: code
    columns:
      requires: {holds: Course, called: [prerequisite, prereq, entry requirement, foundation course, precursor, stepping stone]}
      replaced: {holds: Course, called: [predecessor, old code, former course, earlier incarnation]}
      counts toward: {holds: [Nursing, Law, Physics, Music, Marketing, Architecture, History], called: [degree, major, programme]}
      taught by: {holds: Lecturer, called: [teacher, instructor, lecturer, prof, tutor, course leader]}
      marked by: {holds: Lecturer, called: [marker, grader, assessor, examiner]}
      Cr.: {holds: number, range: [1, 60], called: [credits, credit value, units]}
      Seats: {holds: number, range: [8, 400], called: [capacity, class size, places]}
      Final: {holds: date, called: [exam date, finals day]}
      Starts: {holds: time, called: [start time, class time]}
      Online: {holds: yesno}
  Lecturer:
    names: person
    columns:
      deputises for: {holds: Lecturer, called: [principal, senior colleague]}
      Campus: {holds: place, called: [campus, site, base]}
      Room: {holds: code, called: [office, room, office number]}
questions:
  ask requires: |
    Which class is required by {x}?
    {x} assumes you've already covered:
    Entry to {x} is conditional on which module?
    What must I pass before taking {x}?
    Which course comes ahead of {x} in the sequence?
    {x} builds on:
    I can't enrol in {x} until I've done what?
    What unlocks {x}?
    what do u need for {x}
  ask ~requires: |
    Why take {x}? Which module is it needed for?
    Finished {x}, what's next?
    Which class requires {x}?
    What can I take once I've passed {x}?
    {x} is a prerequisite for:
    Which course builds on {x}?
    What does {x} unlock?
    If I fail {x}, what am I barred from?
    {x} leads on to ____
  ask replaced: |
    What did {x} use to be before the overhaul?
    What was {x} brought in to supersede?
    Which course gave way to {x}?
  ask ~replaced: |
    My old handbook lists {x}. What's the equivalent now?
    {x} was dropped in favour of what?
    Which course took over from {x}?
  ask counts toward: |
    Which degree gives credit for {x}?
  ask ~counts toward: |
    I'm majoring in {x}. What should I sign up for?
  ask taught by: |
    prof for {x}?
    Who gives the lectures in {x}?
    Who will I have in front of the class for {x}?
  ask ~taught by: |
    I loved {x}'s lectures. Which class do I pick to get them?
    What does {x} teach?
  ask marked by: |
    Who decides my score in {x}?
    Who grades {x}?
  ask ~marked by: |
    Which course's scripts land on {x}'s desk for grading?
  ask Cr.: |
    How many units is {x} worth?
  ask Seats: |
    How many students fit in {x}?
  ask Final: |
    When do I sit the exam for {x}?
  ask Starts: |
    What time should I turn up for {x}?
  ask deputises for: |
    In whose absence does {x} take the class?
    Who does {x} stand in for?
    {x} is whose deputy?
  ask ~deputises for: |
    In {x}'s absence, who takes the class?
    Who stands in for {x}?
    Who is {x}'s deputy?
  ask Room: |
    Which door do I knock on for {x}?
  ask requires > requires: |
    What's the prereq of the prereq of {x}?
  ask ~requires > ~requires: |
    Which course is two steps on from {x}?
  ask requires > taught by: |
    Who teaches the course I need before {x}?
  ask ~requires > taught by: |
    Who teaches the follow-on to {x}?
  ask requires > replaced: |
    Which old course did {x}'s prerequisite supersede?
  ask replaced > requires: |
    What was the prerequisite of the course {x} superseded?
  ask taught by > ~deputises for: |
    The {x} instructor is ill. Who steps in?
  ask marked by > Room: |
    I want to dispute my {x} grade with the marker. Which office?
  ask requires > taught by > Campus: |
    On which campus is the lecturer of {x}'s prereq?
  not ~requires: |
    For which is {x} not a prerequisite?
  not ~taught by: |
    {x} lectures on all of these apart from:
  check requires: |
    Do I need {y} to get into {x}?
    {y} must be completed before {x}.
  check ~requires: |
    Is {x} a prerequisite for {y}?
  check deputises for: |
    Is {x} the stand-in for {y}?
  check-not taught by: |
    Is it true {y} doesn't lecture on {x}?
  check Online: |
    Can I do {x} from home?
  has Online: |
    Which is offered by distance learning?
  lacks Online: |
    Which must be attended in person?
  has counts toward = Law: |
    Which would help a future attorney graduate?
  most Starts: |
    I'm not a morning person. Which begins latest?
  least Final: |
    Whose exam is soonest?
  least Seats: |
    Which is the smallest class?
  most requires > Cr.: |
    Which has the prerequisite worth the most credits?
  at-least Cr.: |
    I need {n} credits or better from one course.
  count ~requires: |
    How many courses does {x} open up?
  unknown taught by: |
    Who wrote the textbook for {x}?
    Who's the class rep in {x}?
  unknown Seats: |
    How many people failed {x}?
  unknown Final: |
    When is the essay for {x} due?
  unknown Starts: |
    What time does {x} finish?
  unknown requires: |
    Which course do students of {x} say is harder?
  unknown marked by: |
    Who invigilates the {x} exam?
  unknown Cr.: |
    What's the pass mark for {x}?
  unknown Campus: |
    Where does {x} live?
  unknown Room: |
    What is {x}'s staff ID?
  unknown deputises for: |
    Who interviewed {x} for the post?
  ask Campus: |
    Which site does {x} work from?
  ask ~Room: |
    Whose office is {x}?
  ask ~Final: |
    Which exam is on {x}?
  ask requires > Final: |
    When's the exam for the module I must pass ahead of {x}?
  ask ~requires > Cr.: |
    How many credits is the course that {x} unlocks?
  ask ~replaced > marked by: |
    Who grades the successor to {x}?
  ask ~taught by > requires: |
    What must I have passed to join the class {x} teaches?
  check replaced: |
    Did {x} take over from {y}?
  check marked by: |
    {y} grades the papers in {x}, doesn't she?
  has counts toward = Architecture: |
    Which is for people training to design buildings?
  most Cr.: |
    Which is worth the most units?
  check-over Seats: |
    Can {x} take more than {n} students?
