tables:
  Applicant:
    names: person
    columns:
      Route: {holds: [Student, Skilled worker, Spouse, Tourist, Investor, Seasonal farm work, Diplomatic], called: [visa category, visa type]}
      Nat.: {holds: [Brazil, Kenya, Japan, Turkey, Canada, Vietnam, Peru], called: [nationality, citizenship]}
      C/worker: {holds: person, called: [caseworker, deciding officer]}
      Legal rep: {holds: person, called: [lawyer, solicitor]}
      Lodged: {holds: date, called: [application date, filing date]}
      Valid to: {holds: date, called: [expiry date, end date]}
      Fee pd: {holds: money, range: [100, 1900], called: [application fee, charge]}
      Funds shown: {holds: money, range: [2000, 60000], called: [savings, bank balance]}
      Docs recd: {holds: [Passport, Payslips, Birth certificate, Chest X-ray, Diploma, Police certificate], several: true, called: [documents, evidence]}
      Biometrics: {holds: yesno}
      Post: {holds: Consulate, called: [consulate, visa office]}
  Consulate:
    names: place
    columns:
      HoM: {holds: person, called: [consul, head of mission]}
      Avg wait (d): {holds: number, range: [5, 120], called: [waiting time, turnaround]}
      Opens: {holds: time, called: [opening time]}
      Courier: {holds: company, called: [courier, delivery firm]}
questions:
  ask Route: |
    What sort of visa is {x} after?
    {x} wants to enter on what basis?
  ask Nat.: |
    Which country is {x} a citizen of?
    {x} holds a passport from:
  ask C/worker: |
    Which official decides {x}'s application?
    whose desk is {x}'s file on
  ask Legal rep: |
    Who's acting for {x}?
    {x} has hired ____ to argue the case.
  ask Lodged: |
    When did {x} apply?
    {x}'s form reached us on:
  ask Valid to: |
    {x}'s permission is good until ____.
    When does {x}'s visa run out?
    How long can {x} stay, what's the last day?
  ask Fee pd: |
    cost of {x}'s application?
    What did it cost {x} to apply?
    How much did we charge {x}?
  ask Funds shown: |
    How much has {x} got in the bank?
    {x} proved they could support themselves with:
  ask Docs recd: |
    What paperwork has {x} sent in?
    Name something {x} enclosed.
  ask Post: |
    Where is {x} being processed?
  ask HoM: |
    Who's the top diplomat at {x}?
  ask Avg wait (d): |
    How long does {x} usually take to decide?
  ask Opens: |
    How early can I turn up at {x}?
  ask Courier: |
    Who delivers passports for {x}?
  ask ~C/worker: |
    Whose application is {x} deciding?
  ask ~Legal rep: |
    Name a client of {x}.
    Who does {x} act for?
  ask ~Nat.: |
    Who's from {x}?
  ask ~Valid to: |
    Whose permission lapses on {x}?
  ask ~Lodged: |
    Who applied on {x}?
  ask ~HoM: |
    Which mission does {x} run?
  ask Post > HoM: |
    Who's in charge where {x} applied?
    {x} wants to complain to the consul. Who is that?
  ask Post > Avg wait (d): |
    How many days should {x} expect to wait?
  ask Post > Courier: |
    Which firm will bring {x}'s passport back?
  ask Post > Opens: |
    When do the doors open at the office processing {x}?
  ask ~Legal rep > C/worker: |
    Which official is deciding on {x}'s client?
  ask ~C/worker > Legal rep: |
    Who acts for the person {x} is assessing?
  ask ~Legal rep > Valid to: |
    When does the visa of {x}'s client lapse?
  ask ~Nat. > Route: |
    What kind of visa does the citizen of {x} want?
  ask ~Lodged > Fee pd: |
    What did we charge whoever applied on {x}?
  ask ~HoM > Courier: |
    Who does deliveries for the mission {x} runs?
  ask ~HoM > ~Post: |
    Who applied at the mission headed by {x}?
  ask ~Legal rep > Post > HoM: |
    Who heads the office where {x}'s client applied?
  ask ~Legal rep > Lodged: |
    When did {x}'s client apply?
  ask ~Legal rep > Nat.: |
    Which country is {x}'s client from?
  ask ~C/worker > Route: |
    What kind of visa is {x} deciding on?
  ask ~C/worker > Funds shown: |
    How much has the person {x} is assessing saved?
  ask ~Valid to > Legal rep: |
    Who acts for the person whose visa lapses on {x}?
  ask ~Courier > HoM: |
    Who runs the mission that {x} delivers for?
  ask ~Nat. > Docs recd: |
    What has the citizen of {x} sent in?
  ask ~Courier: |
    Which office does {x} deliver for?
  not Docs recd: |
    What haven't we had from {x}?
    {x} sent in all of these except:
  not ~Post: |
    Who didn't apply through {x}?
  not ~Legal rep: |
    Which of these is no client of {x}?
  check Legal rep: |
    Is {y} acting for {x}?
  check Nat.: |
    {x} is a citizen of {y}, right?
  check Biometrics: |
    Has {x} been fingerprinted?
  check Route = Student: |
    Is {x} coming here for a degree?
  check-not C/worker: |
    True or false: {y} isn't the one deciding on {x}.
  check Post > Courier: |
    Will {y} be returning {x}'s passport?
  check-over Funds shown: |
    Has {x} got more than {n} saved?
  has Route = Spouse: |
    Who is joining a husband or wife?
  has Route = Tourist: |
    Who's only coming for a holiday?
  has Nat. = Japan: |
    Which applicant is Japanese?
  has Biometrics: |
    Whose fingerprints do we already have?
  lacks Biometrics: |
    Who still needs fingerprinting?
  lacks Docs recd = Payslips: |
    Who has sent no proof of wages?
  least Lodged: |
    Whose application is the oldest?
    Who applied first?
  most Lodged: |
    Who's the newest applicant?
  least Valid to: |
    Whose visa runs out soonest?
  most Valid to: |
    Who may stay until the latest date?
  most Funds shown: |
    Who's best off?
  least Fee pd: |
    Whose application was cheapest?
  least Avg wait (d): |
    Which office is quickest?
  most Post > Avg wait (d): |
    Who picked the slowest office?
  under Valid to: |
    Who has to leave before {n}?
  at-least Funds shown: |
    You need {n} in the bank, minimum. Who qualifies?
  at-most Avg wait (d): |
    Where do they decide within {n} days?
  count ~C/worker: |
    How many files is {x} deciding?
  check Docs recd: |
    Did {x} enclose a {y}?
  check-less Lodged: |
    Did {x} apply before {y} did?
  has Route = Seasonal farm work: |
    Who's coming to pick fruit?
  least Funds shown: |
    Who has the thinnest savings?
  least Opens: |
    Where can I turn up earliest?
  over Lodged: |
    Who applied later than {n}?
  unknown C/worker: |
    Who interpreted at {x}'s interview?
  unknown Legal rep: |
    Who is {x} married to?
  unknown Lodged: |
    When was {x} born?
  unknown Valid to: |
    When is {x}'s flight?
  unknown Funds shown: |
    What will {x} earn here?
  unknown Fee pd: |
    How much did {x}'s lawyer charge?
  unknown Nat.: |
    Which country did {x} last visit?
  unknown Opens: |
    What time does {x} shut?
  unknown Courier: |
    Which firm guards {x}?
