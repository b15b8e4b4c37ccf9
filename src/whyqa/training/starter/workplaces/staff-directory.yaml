tables:
  Employee:
    names: person
    columns:
      Mgr: {holds: Employee, called: [manager, boss, supervisor, line manager]}
      Dept: {holds: Department, called: [department, team]}
      Job title: {holds: [Accountant, Software Engineer, Recruiter, Receptionist, Solicitor, Graphic Designer, Driver], called: [job, role, position]}
      Salary: {holds: money, range: [22000, 140000], called: [pay, annual salary]}
      Hired: {holds: date, called: [start date, joining date]}
      DOB: {holds: date, called: [date of birth, birth date]}
      PTO left: {holds: number, range: [0, 35], called: [holiday balance, remaining leave]}
      Languages: {holds: [French, Spanish, German, Japanese, Arabic, Polish, Portuguese], several: true, called: [languages]}
      Remote: {holds: yesno}
  Department:
    names: invented
    columns:
      Head: {holds: person, called: [head, director]}
      HR partner: {holds: person, called: [HR contact, personnel adviser]}
      Site: {holds: place, called: [location, base]}
      Budget: {holds: money, range: [100000, 4000000], called: [budget, funding]}
questions:
  ask Mgr: |
    Who does {x} report to?
    I'm not happy with {x} and want to go one level up. Who's that?
    {x} answers directly to:
    {x} line manager pls
  ask Dept: |
    Which part of the business is {x} in?
    what team's {x} on
    Name the unit that {x} belongs to.
  ask Job title: |
    What does {x} do here?
    {x} is employed as a:
    Printing business cards for {x}, what goes under the name?
  ask Salary: |
    How much does {x} make?
    What are we paying {x} a year?
    annual comp, {x}
  ask Hired: |
    When did {x} join us?
    What was {x}'s first day?
    {x} has been on the payroll since:
  ask DOB: |
    When was {x} born?
    No cake without a date! When's {x}'s birthday?
  ask PTO left: |
    How many days off can {x} still take?
    unused vacation for {x}?
  ask Languages: |
    What can {x} speak besides English?
    {x} is fluent in:
  ask Head: |
    Who runs {x}?
    Who's the top person in {x}?
  ask HR partner: |
    Who handles personnel matters for {x}?
    Someone in {x} has a grievance. Who in human resources looks after them?
  ask Site: |
    Where is {x} based?
    I'm visiting the {x} lot next week, where do I travel to?
  ask Budget: |
    How much has {x} been given to spend?
    State the budget of {x}.
  ask ~Mgr: |
    Who reports to {x}?
    Name someone {x} supervises.
    which of these works under {x}
    {x} is the boss of:
  ask ~Dept: |
    I need a contact inside {x}, anyone will do.
  ask ~Head: |
    Which department does {x} lead?
  ask ~Hired: |
    Who came on board on {x}?
  ask ~Job title: |
    Who works as our {x}?
  ask ~Languages: |
    Caller on line two has no English, only {x}. Who can take it?
  ask ~Salary: |
    Somebody earns {x}. Who?
  ask Mgr > Mgr: |
    Who is {x}'s boss's boss?
    Two levels above {x} is:
    Who does the person managing {x} answer to?
  ask Mgr > Salary: |
    What does the person {x} reports to earn?
  ask Mgr > Hired: |
    When did {x}'s supervisor start with the firm?
  ask Mgr > Dept: |
    which team is {x}'s manager part of
  ask Dept > Head: |
    Who heads up the department {x} works in?
  ask Dept > Site: |
    In what town is {x}'s team based?
  ask Dept > HR partner: |
    {x} wants to discuss parental leave. Who in HR should they see?
  ask ~Head > Budget: |
    How much money does the department run by {x} get?
  ask ~Mgr > Job title: |
    Name a job done by somebody who reports to {x}.
  ask Mgr > Dept > Site: |
    Where is the department of {x}'s boss located?
  not ~Dept: |
    Who here isn't part of {x}?
    All of these work in {x} except:
  not Languages: |
    Which of these can't {x} speak?
  not ~Languages: |
    Who would be no use in a meeting held in {x}?
  lacks Remote: |
    Who doesn't work from home?
  lacks Languages = Japanese: |
    Who'd need an interpreter in Tokyo?
  check Mgr: |
    Does {x} report to {y}?
    {y} manages {x}, yes?
  check Dept > Site: |
    True or false: {x}'s team is based in {y}.
  check Remote: |
    does {x} wfh
  check-not Dept: |
    {x} is not a member of {y}. True or false?
  check Job title = Solicitor: |
    Is {x} a lawyer?
  check-over Salary: |
    Does {x} earn more than {n}?
  check-under Hired: |
    Did {x} join before {n}?
  has Remote: |
    Which of them works from home?
  has Job title = Accountant: |
    Who keeps the books?
  has Job title = Recruiter: |
    Whose job is finding new hires?
  has Job title = Graphic Designer: |
    I need a logo drawn up. Who's best placed?
  has Languages = Polish: |
    Who could chat to the Warsaw client in their own tongue?
  most Salary: |
    Who's the top earner?
  least Salary: |
    Who takes home the least?
  least DOB: |
    Who is the oldest?
  most DOB: |
    youngest of these?
  least Hired: |
    Who has been with us longest?
  most Hired: |
    Which one is our newest recruit?
  most PTO left: |
    Who has the most holiday still to take?
  most Mgr > Salary: |
    Whose boss is paid best?
  over Salary: |
    Who is on more than {n}?
  under DOB: |
    Pick the person born before {n}.
  at-least PTO left: |
    Who has {n} or more days of leave in hand?
  count ~Mgr: |
    How many direct reports does {x} have?
  count ~Dept: |
    headcount in {x}?
  unknown Mgr: |
    Who interviewed {x}?
    Who is {x} married to?
    Who sits next to {x}?
  unknown Salary: |
    How big was {x}'s bonus?
    What did {x} earn in their previous job?
  unknown Hired: |
    When was {x} last promoted?
    When is {x}'s next appraisal?
  unknown PTO left: |
    How many days has {x} been off sick?
  unknown Site: |
    Where did {x} hold its away day?
  unknown Budget: |
    How much has {x} actually spent so far?
  unknown ~Dept: |
    Who is the fire warden for {x}?
    Who's the tallest?
