tables:
  Candidate:
    names: person
    columns:
      Applied for: {holds: Vacancy, called: [vacancy, opening]}
      Yrs exp: {holds: number, range: [0, 30], called: [experience, years of experience]}
      Test score: {holds: number, range: [20, 100], called: [test result, assessment mark]}
      Asking: {holds: money, range: [25000, 130000], called: [salary expectation, desired pay]}
      CV received: {holds: date, called: [application date]}
      Interview: {holds: date, called: [interview date]}
      Referrer: {holds: person, called: [referrer, recommender]}
      Degree: {holds: [Law, Physics, History, Economics, Music, Biology, Architecture], called: [degree subject, major]}
      Skills: {holds: [Excel, Python, Photoshop, First aid, Welding, Public speaking, Bookkeeping], several: true, called: [skills, abilities]}
      Needs visa: {holds: yesno}
  Vacancy:
    names: code
    columns:
      Hiring mgr: {holds: person, called: [hiring manager]}
      Recruiter: {holds: person, called: [recruiter, talent partner]}
      Location: {holds: place, called: [location, place of work]}
      Closes: {holds: date, called: [closing date, application deadline]}
questions:
  ask Applied for: |
    Which job is {x} going for?
    {x} put in for:
    what req is {x} against
  ask Yrs exp: |
    How long has {x} been in the field?
    How seasoned is {x}, in years?
  ask Test score: |
    How did {x} do on the assessment?
    What mark did {x} get?
    {x}'s result in the aptitude paper was:
  ask Asking: |
    How much does {x} want?
    What would we have to pay to get {x}?
    comp expectations for {x}?
  ask CV received: |
    When did {x} apply?
    When did {x}'s résumé reach us?
  ask Interview: |
    When are we seeing {x}?
    I don't want to miss it: what day does {x} meet the panel?
  ask Referrer: |
    Who put {x} forward?
    {x} came to us on whose recommendation?
  ask Degree: |
    What did {x} study?
    {x} majored in:
    What did {x} read at university?
  ask Skills: |
    What's {x} good at?
    Name something {x} knows how to do.
  ask Hiring mgr: |
    Which manager is taking someone on through {x}?
    Whose team has the opening {x}?
  ask Recruiter: |
    Who's sourcing people for {x}?
    who in talent acquisition has {x}
  ask Location: |
    Where would the person hired for {x} work?
  ask Closes: |
    What's the last day to apply for {x}?
    When does the advert for {x} come down?
  ask ~Applied for: |
    Who's in the running for {x}?
  ask ~Referrer: |
    Who did {x} recommend?
    {x} is asking after the friend they put forward. Name?
  ask ~Interview: |
    Who's coming in on {x}?
  ask ~Degree: |
    Have we a {x} graduate?
  ask ~Skills: |
    Find somebody who knows {x}.
  ask ~Test score: |
    Who got {x} on the test?
  ask ~Recruiter: |
    Which opening is {x} sourcing for?
  ask Applied for > Hiring mgr: |
    Which manager would be taking {x} on?
    Name the hiring manager for the post {x} wants.
  ask Applied for > Location: |
    If {x} gets the job, where will they be working?
  ask Applied for > Recruiter: |
    Which recruiter is dealing with {x}?
  ask Applied for > Closes: |
    When do applications end for the role {x} is after?
  ask ~Referrer > Test score: |
    How did {x}'s referral score?
  ask ~Referrer > Interview: |
    When do we meet the person {x} suggested?
  ask ~Hiring mgr > ~Applied for: |
    Who has applied to join {x}'s team?
  ask ~Interview > Asking: |
    What pay does the person we're seeing on {x} want?
  ask ~Referrer > Applied for > Location: |
    Where's the job that {x}'s referral went for?
  not Skills: |
    Which of these is absent from {x}'s CV?
  not ~Skills: |
    Who doesn't list {x}?
  not ~Applied for: |
    All but one applied to {x}. Who didn't?
  not ~Degree: |
    Who studied something other than {x}?
  lacks Needs visa: |
    Who can work here without sponsorship?
  lacks Skills = Python: |
    Who lists no programming language?
  check Needs visa: |
    Would we have to sponsor a work permit for {x}?
  check-not Needs visa: |
    {x} requires no work permit, true or false?
  check Skills: |
    Does {x} know {y}?
  check Referrer: |
    I heard {y} put {x} forward. That so?
  check Applied for > Location: |
    Is the job {x} wants in {y}?
  check Degree = Music: |
    Did {x} study composition and performance?
  check-over Test score: |
    Did {x} beat {n} on the assessment?
  check-under Asking: |
    Would {x} come for less than {n}?
  has Needs visa: |
    Who'll need immigration paperwork?
  has Skills = Excel: |
    Who's handy with spreadsheets?
  has Skills = First aid: |
    Who could do CPR?
  has Skills = Public speaking: |
    Who'd be comfortable addressing a crowd?
  has Degree = Biology: |
    Who studied living things?
  most Yrs exp: |
    Who's the veteran of the bunch?
  least Yrs exp: |
    Who's the greenest?
  most Test score: |
    Who came top in the assessment?
  least Test score: |
    worst mark?
  least Asking: |
    Who'd be cheapest to hire?
  least CV received: |
    Who got their application in first?
  most Interview: |
    Who are we seeing last?
  least Closes: |
    Which advert ends soonest?
  at-least Yrs exp: |
    The role needs a minimum of {n} years. Who has that?
  under Test score: |
    The pass mark is {n}. Who fell short?
  at-most Asking: |
    Who wants no more than {n}?
  count ~Applied for: |
    How many people went for {x}?
  count Skills: |
    How many skills does {x} list?
  unknown Asking: |
    What's {x} earning at the moment?
    What did {x} claim in travel expenses?
  unknown Interview: |
    When could {x} start?
    When did {x} graduate?
  unknown Yrs exp: |
    How old is {x}?
    How many weeks' notice must {x} give?
  unknown Referrer: |
    Who is {x}'s current boss?
  unknown Degree: |
    What was {x}'s favourite subject at school?
  unknown Hiring mgr: |
    Whose resignation created {x}?
  unknown Closes: |
    When was {x} first advertised?
  unknown ~Degree: |
    Who lives closest to the office?
