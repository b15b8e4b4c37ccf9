tables:
  Member:
    names: person
    columns:
      Nominee: {holds: person, called: [beneficiary, heir]}
      IFA: {holds: person, called: [financial adviser, planner]}
      DOB: {holds: date, called: [date of birth, birthday]}
      DJS: {holds: date, called: [joining date, enrolment date]}
      Target ret.: {holds: date, called: [retirement date]}
      Pot: {holds: money, range: [4000, 800000], called: [savings, fund value]}
      EE contrib/m: {holds: money, range: [40, 900], called: [own contribution, salary deduction]}
      ER contrib/m: {holds: money, range: [60, 1400], called: [company contribution, employer top-up]}
      Strategy: {holds: [Cautious, Balanced, Adventurous, Ethical, Sharia, Cash], called: [investment style, approach]}
      Life cover: {holds: yesno}
      Works for: {holds: Employer, called: [employer, company]}
  Employer:
    names: company
    columns:
      Trustee: {holds: person, called: [trustee, board representative]}
      Payroll ctc: {holds: person, called: [payroll contact, wages clerk]}
      Town: {holds: place, called: [location, base]}
      Deficit: {holds: money, range: [10000, 5000000], called: [shortfall, funding gap]}
questions:
  ask Nominee: |
    Who gets the money if {x} dies?
    {x} has chosen to leave it all to:
  ask IFA: |
    {x} gets investment advice from ____.
    Who guides {x} on money matters?
  ask DOB: |
    When was {x} born?
  ask DJS: |
    When did {x} sign up?
    {x} has been saving with us since:
  ask Target ret.: |
    When does {x} plan to stop working?
    {x} hangs up their boots on ____.
  ask Pot: |
    How much has {x} built up?
    size of {x}'s nest egg?
  ask EE contrib/m: |
    What comes out of {x}'s wages each month?
    How much does {x} personally put in?
  ask ER contrib/m: |
    On top of {x}'s own payments, the company adds:
    What does the firm chip in for {x}?
  ask Strategy: |
    which option did {x} go for
    How is {x}'s money invested?
  ask Works for: |
    Who pays {x}'s salary?
  ask Trustee: |
    Who speaks for {x} on the board?
  ask Payroll ctc: |
    Who does the wages at {x}?
  ask Town: |
    Where is {x}?
  ask Deficit: |
    How big is the hole in {x}'s funding?
  ask ~Nominee: |
    Whose savings would {x} inherit?
  ask ~IFA: |
    Who takes advice from {x}?
  ask ~Target ret.: |
    Who stops work on {x}?
  ask ~Works for: |
    Name someone on the staff of {x}.
  ask Works for > Trustee: |
    Who represents {x}'s firm on the board?
  ask Works for > Payroll ctc: |
    {x}'s payslip looks wrong. Who should they ask?
  ask Works for > Town: |
    Where's {x}'s workplace?
  ask Works for > Deficit: |
    How underfunded is {x}'s company?
  ask ~Nominee > Pot: |
    How much does {x} stand to inherit?
  ask ~Nominee > IFA: |
    Who advises the saver who named {x} as heir?
  ask ~IFA > Nominee: |
    Who inherits from {x}'s client?
  ask ~IFA > Target ret.: |
    When will {x}'s client give up work?
  ask ~IFA > Strategy: |
    How is {x}'s client invested?
  ask ~Trustee > Town: |
    Where's the firm {x} represents on the board?
  ask ~IFA > Works for > Payroll ctc: |
    Who does the wages where {x}'s client works?
  ask ~IFA > Pot: |
    How much has {x}'s client built up?
  ask ~IFA > DOB: |
    When was {x}'s client born?
  ask ~IFA > Works for: |
    Who employs {x}'s client?
  ask ~Nominee > DJS: |
    When did the saver who named {x} as heir sign up?
  ask ~Nominee > EE contrib/m: |
    What does the saver who named {x} as heir put in from their own pay?
  ask ~Target ret. > Works for: |
    Which firm has someone stopping work on {x}?
  ask ~Target ret. > Pot: |
    How much has the person stopping work on {x} saved?
  ask ~Strategy > IFA: |
    Who advises the saver in the {x} option?
  ask ~Trustee > Deficit: |
    How underfunded is the firm {x} represents?
  ask ~Payroll ctc > ~Works for: |
    Whose wages does {x} process?
  ask ~Town > ~Works for: |
    Who has a job in {x}?
  ask ~DOB: |
    Who was born on {x}?
  ask ~DJS: |
    Who enrolled on {x}?
  not ~Works for: |
    Who isn't employed by {x}?
  not ~IFA: |
    {x} advises all of them except:
  not ~Strategy: |
    Who didn't pick the {x} option?
  check Nominee: |
    Would {y} inherit from {x}?
  check Life cover: |
    Is {x} insured against death?
  check Strategy = Cautious: |
    Is {x} in the low-risk option?
  check-not Works for: |
    {x} isn't on {y}'s staff, true?
  check Works for > Town: |
    Is {x}'s firm in {y}?
  check-less DOB: |
    Is {x} older than {y}?
  check-more Pot: |
    Has {x} saved more than {y}?
  has Strategy = Adventurous: |
    Who has an appetite for risk?
  has Strategy = Sharia: |
    Who invests on Islamic principles?
  has Life cover: |
    Who has death-in-service insurance?
  lacks Life cover: |
    Who's uninsured?
  least DOB: |
    Who is the eldest?
  most DOB: |
    Who's youngest?
  least DJS: |
    Who has been with the scheme longest?
  most DJS: |
    Latest to sign up?
  least Target ret.: |
    Who stops work soonest?
  most Pot: |
    Who has the fattest nest egg?
  least EE contrib/m: |
    Who puts in least from their own pay?
  most ER contrib/m: |
    Who gets the biggest top-up from work?
  most Works for > Deficit: |
    Whose company is deepest in the red?
  under DOB: |
    Who was born before {n}?
  over Target ret.: |
    Who plans to work beyond {n}?
  at-most Pot: |
    Who has saved no more than {n}?
  count ~Works for: |
    How many savers are at {x}?
  check IFA: |
    Does {y} advise {x}?
  check-over ER contrib/m: |
    Does the firm add more than {n} for {x}?
  has Strategy = Ethical: |
    Who invests by their conscience?
  least Pot: |
    Who has least put by?
  most Target ret.: |
    Who'll be last to stop working?
  most EE contrib/m: |
    Who sacrifices most of their own wages?
  least Deficit: |
    Which firm has the smallest hole to fill?
  at-least EE contrib/m: |
    Who personally pays in {n} or more?
  over DJS: |
    Who signed up after {n}?
  under ER contrib/m: |
    Whose firm adds less than {n}?
  over Deficit: |
    Which firm is short by more than {n}?
  unknown Nominee: |
    Who has power of attorney for {x}?
  unknown IFA: |
    Who's {x}'s doctor?
  unknown DJS: |
    When did {x} last log in?
  unknown DOB: |
    When did {x} get married?
  unknown Pot: |
    What's {x}'s salary?
  unknown EE contrib/m: |
    What fees does {x} pay each month?
  unknown Works for: |
    Where did {x} work before?
  unknown Deficit: |
    What's {x}'s turnover?
  unknown Trustee: |
    Who's the actuary for {x}?
