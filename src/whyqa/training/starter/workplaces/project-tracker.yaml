tables:
  Task:
    names: code
    columns:
      Assignee: {holds: person, called: [assignee, owner]}
      Reviewer: {holds: person, called: [reviewer, checker]}
      Part of: {holds: Project, called: [project, parent project]}
      Status: {holds: [Backlog, In progress, Blocked, Done, Cancelled], called: [status, state]}
      Est hrs: {holds: number, range: [1, 120], called: [estimate, planned effort]}
      Logged hrs: {holds: number, range: [0, 150], called: [time spent, hours booked]}
      Due: {holds: date, called: [deadline, due date]}
      Billable: {holds: yesno}
  Project:
    names: invented
    columns:
      PM: {holds: person, called: [project manager, lead]}
      Client: {holds: company, called: [customer, client]}
      Kickoff: {holds: date, called: [start date, kickoff date]}
      Go-live: {holds: date, called: [launch date, release date]}
      Budget: {holds: money, range: [8000, 600000], called: [budget, funding]}
      Stand-up: {holds: time, called: [daily meeting time, stand-up time]}
questions:
  ask Assignee: |
    Who's doing {x}?
    Whose plate is {x} on?
    Not chasing, just curious: who picked up {x}?
  ask Reviewer: |
    Who checks {x} once it's finished?
    Second pair of eyes on {x}:
    who has to look over {x}
  ask Part of: |
    What project does {x} fall under?
    {x} feeds into which initiative?
  ask Status: |
    Where are we with {x}?
    How's {x} coming along?
    which board column is {x} in
  ask Est hrs: |
    How long is {x} supposed to take?
    What did we size {x} at?
  ask Logged hrs: |
    How much time has gone into {x} so far?
    hours burned on {x}
  ask Due: |
    When does {x} have to be finished?
    {x} is needed by:
    How long have I got for {x}? Give me the date.
  ask PM: |
    Who's in charge of {x}?
    Who is steering {x} day to day?
  ask Client: |
    Who are we doing {x} for?
    Which company commissioned {x}?
  ask Kickoff: |
    When did {x} get under way?
    Work on {x} began on:
  ask Go-live: |
    When does {x} ship?
    What day do users first get their hands on {x}?
  ask Budget: |
    How much money is set aside for {x}?
    What's in the pot for {x}?
  ask Stand-up: |
    What time does the {x} team meet each day?
    when's the daily for {x}
  ask ~Assignee: |
    What's {x} working on?
    Which job has been handed to {x} to do?
  ask ~Reviewer: |
    What's {x} down to check?
  ask ~PM: |
    What does {x} run?
  ask ~Client: |
    What are we building for {x}?
  ask ~Due: |
    What has to be in on {x}?
  ask ~Go-live: |
    Something launches on {x}. What?
  ask ~Part of: |
    Give me a task from {x}.
  ask Part of > PM: |
    Who manages the project that {x} belongs to?
    {x} is slipping. Which project lead do I warn?
  ask Part of > Client: |
    Which customer is {x} ultimately for?
  ask Part of > Go-live: |
    When does the project containing {x} launch?
  ask ~Assignee > Due: |
    When's {x}'s work due?
  ask ~Assignee > Reviewer: |
    Who checks {x}'s work?
  ask ~Reviewer > Assignee: |
    Whose work does {x} check?
  ask ~Client > PM: |
    {x} are on the phone wanting whoever leads their project.
  ask ~PM > Budget: |
    How much has {x} got to spend?
  ask ~Assignee > Part of > Stand-up: |
    What time is the daily meeting for the project {x} has a task on?
  ask ~Assignee > Part of > Client: |
    Which customer is {x} doing a task for?
  not ~Part of: |
    Which task has nothing to do with {x}?
    Three belong to {x}; find the stray.
  not ~Status: |
    Which isn't marked {x}?
  lacks Billable: |
    Which can't we charge for?
  lacks Status = Done: |
    Which of these hasn't been completed?
  check Assignee: |
    Is {y} the one doing {x}?
  check Due: |
    I have {x} down as needed by {y}. Am I right?
  check Billable: |
    Can time on {x} go on the client's invoice?
  check Status = Blocked: |
    is {x} stuck
  check Part of > Client: |
    {x} is work for {y}, isn't it?
  check-not PM: |
    True or false: {x} is run by someone other than {y}.
  check-over Logged hrs: |
    Have we sunk more than {n} hours into {x}?
  check-under Go-live: |
    Will {x} be out before {n}?
  has Billable: |
    Which one does the customer pay for?
  has Status = Blocked: |
    What's being held up?
  has Status = Done: |
    Which is already finished?
  has Status = Cancelled: |
    Which got scrapped?
  has Status = Backlog: |
    Which is still waiting to be started?
  least Due: |
    What needs handing in soonest?
  most Due: |
    Which has the furthest-off deadline?
  most Est hrs: |
    Which is expected to take longest?
  least Est hrs: |
    I want a quick win. Smallest estimate?
  most Logged hrs: |
    What has eaten the most time?
  most Budget: |
    Best-funded project?
  least Kickoff: |
    Which project got going first?
  least Stand-up: |
    Which team meets earliest in the day?
  most Part of > Budget: |
    Which task belongs to the richest project?
  at-most Est hrs: |
    I've only {n} hours free. Which is estimated to fit?
  over Go-live: |
    What launches after {n}?
  under Budget: |
    Which project has less than {n} to play with?
  count ~Part of: |
    {x} is split into how many tasks?
  count-over Logged hrs: |
    On how many tasks have people booked over {n} hours?
  unknown Assignee: |
    Who came up with the idea for {x}?
    Who was {x} reassigned from?
  unknown Due: |
    When was {x} created?
    When did someone last comment on {x}?
  unknown Est hrs: |
    How many files are attached to {x}?
  unknown PM: |
    Who designed the logo for {x}?
    Who takes the minutes on {x}?
  unknown Budget: |
    What's the late-delivery penalty on {x}?
  unknown Client: |
    Which firm did we beat to win {x}?
  unknown Stand-up: |
    What time does the {x} team break for lunch?
  unknown ~Status: |
    Which task has been reopened most often?
