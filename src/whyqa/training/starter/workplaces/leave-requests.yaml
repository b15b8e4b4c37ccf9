tables:
  Absence:
    names: code
    columns:
      Emp: {holds: person, called: [employee, absentee]}
      OK'd by: {holds: person, called: [approver, authoriser]}
      Cover: {holds: person, called: [stand-in, substitute]}
      Type: {holds: [Annual leave, Sickness, Maternity, Jury service, Bereavement, Study, Sabbatical], called: [reason, leave type]}
      Req. on: {holds: date, called: [request date, booking date]}
      Off from: {holds: date, called: [start date, first day off]}
      Days taken: {holds: number, range: [1, 30], called: [length, duration]}
      Bal. (d): {holds: number, range: [0, 28], called: [remaining allowance, days left]}
      Paid: {holds: yesno}
      Dept: {holds: Team, called: [team, department]}
  Team:
    names: invented
    columns:
      HRBP: {holds: person, called: [HR partner, personnel adviser]}
      Loc.: {holds: place, called: [office, site]}
      FTE: {holds: number, range: [4, 80], called: [headcount, team size]}
      Temp agency: {holds: company, called: [staffing firm, agency]}
      Blackout: {holds: [January, March, June, August, November, December], several: true, called: [no-leave months, freeze months]}
questions:
  ask Emp: |
    Who's away under {x}?
    Whose time off is {x}?
  ask OK'd by: |
    Who signed off {x}?
    {x} got the green light from:
  ask Cover: |
    Who's filling in during {x}?
    who holds the fort for {x}
  ask Type: |
    The reason given for {x} is:
    What was {x} taken for?
  ask Req. on: |
    When was {x} put in?
    The form for {x} was submitted on:
  ask Off from: |
    first day away on {x}?
    When does {x} begin?
  ask Days taken: |
    {x} keeps someone away for ____ days.
    How long does {x} last?
  ask Bal. (d): |
    How much holiday remains after {x}?
  ask Dept: |
    Which team is a person down because of {x}?
  ask HRBP: |
    Who advises {x} on people matters?
  ask Loc.: |
    Where does {x} sit?
  ask FTE: |
    How many people work in {x}?
  ask Temp agency: |
    Who supplies casual staff to {x}?
  ask Blackout: |
    In which month are holidays banned in {x}?
  ask ~Emp: |
    What's the reference for {x}'s time off?
  ask ~OK'd by: |
    Which booking did {x} sign off?
  ask ~Off from: |
    Which break kicks off on {x}?
  ask ~Loc.: |
    Which team works out of {x}?
  ask ~Emp > Cover: |
    Who's standing in for {x}?
    {x} is out. Who's doing their job meanwhile?
  ask ~Cover > Emp: |
    Who is {x} standing in for?
    {x} is minding the desk of ____.
  ask ~Emp > OK'd by: |
    Who let {x} have the time off?
  ask ~OK'd by > Emp: |
    Whose time off did {x} grant?
  ask ~Emp > Type: |
    Why is {x} away?
    how come {x} isn't in
  ask ~Emp > Off from: |
    When does {x} go off?
  ask ~Emp > Req. on: |
    When did {x} ask for the time?
  ask ~Emp > Days taken: |
    How long will {x} be gone?
  ask ~Emp > Bal. (d): |
    How much holiday has {x} got left?
  ask ~Cover > Days taken: |
    For how long is {x} filling in?
  ask Dept > HRBP: |
    Which personnel adviser should hear about {x}?
  ask Dept > Temp agency: |
    Which firm do I ring for a temp during {x}?
  ask Dept > Loc.: |
    Which office is affected by {x}?
  ask ~Emp > Dept > FTE: |
    How big is the team {x} is away from?
  ask ~Cover > Off from: |
    When does {x} start filling in?
  ask ~Cover > Type: |
    Why is the person {x} is replacing away?
  ask ~Cover > Dept: |
    Which team is {x} helping out as a stand-in?
  ask ~OK'd by > Days taken: |
    How many days off did {x} grant?
  ask ~OK'd by > Cover: |
    Who's the stand-in for the break {x} granted?
  ask ~Type > Emp: |
    Who's off for {x}?
  ask ~Off from > Emp: |
    Who goes away on {x}?
  ask ~Req. on > Emp: |
    Who asked for time off on {x}?
  ask ~Emp > Dept: |
    Which team will be without {x}?
  ask ~HRBP > Loc.: |
    Where's the team that {x} advises?
  ask ~Temp agency > FTE: |
    How big is the team {x} sends casuals to?
  ask Dept > FTE: |
    How many work in the team affected by {x}?
  ask ~Cover: |
    Which booking is {x} the stand-in for?
  not Blackout: |
    In which month is there no holiday ban in {x}?
  not ~OK'd by: |
    {x} signed off all but one of these:
  not ~Dept: |
    Which booking isn't from {x}?
  check OK'd by: |
    Did {y} authorise {x}?
  check Paid: |
    Do wages continue during {x}?
  check Type = Sickness: |
    Is {x} down to illness?
  check ~Emp > Cover: |
    Is {y} standing in for {x}?
  check-not Cover: |
    {y} isn't filling in during {x}, right?
  check-over Days taken: |
    Does {x} go on beyond {n} days?
  has Type = Maternity: |
    Which is for having a baby?
  has Type = Jury service: |
    Which is for sitting on a trial?
  has Type = Bereavement: |
    Which follows a death in the family?
  has Paid: |
    Which is on full salary?
  lacks Paid: |
    Which comes with no wages?
  most Days taken: |
    Which is the longest spell away?
  least Days taken: |
    Briefest break?
  least Off from: |
    Which begins soonest?
  most Off from: |
    Which kicks off last?
  least Req. on: |
    First come, first served. Which was asked for first?
  most Req. on: |
    Which form came in most recently?
  most ~Emp > Bal. (d): |
    Who has the most holiday still to use?
  least Dept > FTE: |
    Which booking hits the smallest team?
  at-least Days taken: |
    Which lasts {n} days or longer?
  over Off from: |
    Which begins after {n}?
  under FTE: |
    Which team has fewer than {n} people?
  count ~OK'd by: |
    How many bookings has {x} signed off?
  check ~Cover > Emp: |
    Is {x} filling in for {y}?
  check-more Days taken: |
    Is {x} longer than {y}?
  has Type = Study: |
    Which is for exam revision?
  has Blackout = December: |
    Which team can't take Christmas off?
  most ~Emp > Days taken: |
    Who's away longest?
  least ~Emp > Off from: |
    Who goes off first?
  most FTE: |
    Biggest team?
  at-most Bal. (d): |
    Which leaves {n} days or fewer in hand?
  unknown Emp: |
    Which doctor wrote the note for {x}?
  unknown OK'd by: |
    Who objected to {x}?
  unknown Req. on: |
    When was {x} signed off?
  unknown Off from: |
    When is the return-to-work interview for {x}?
  unknown Days taken: |
    How much did {x} cost us in overtime?
  unknown ~Emp > Dept > Loc.: |
    Where is {x} flying to?
  unknown FTE: |
    How many vacancies has {x} got?
  unknown HRBP: |
    Who's the first aider in {x}?
  unknown Temp agency: |
    Which firm does the cleaning for {x}?
