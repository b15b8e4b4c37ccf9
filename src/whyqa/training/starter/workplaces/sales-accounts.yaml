tables:
  Account:
    names: company
    columns:
      Owner: {holds: Salesperson, called: [account manager, rep, account owner]}
      Primary contact: {holds: person, called: [main contact, contact person]}
      Industry: {holds: [Healthcare, Banking, Education, Construction, Aviation, Farming, Hospitality], called: [sector, line of business]}
      ARR: {holds: money, range: [5000, 800000], called: [annual revenue, yearly contract value]}
      Employees: {holds: number, range: [8, 9000], called: [headcount, staff size]}
      HQ: {holds: place, called: [head office, home city]}
      Signed: {holds: date, called: [signing date]}
      Renewal: {holds: date, called: [renewal date]}
      Churn risk: {holds: yesno}
  Salesperson:
    names: person
    columns:
      Territory: {holds: [Nordics, Iberia, Benelux, Canada, Japan, Brazil], called: [patch, region]}
      Quota: {holds: money, range: [200000, 2000000], called: [target, sales goal]}
      Comm %: {holds: number, range: [2, 20], called: [commission rate, cut]}
      Sales lead: {holds: person, called: [team leader, boss]}
questions:
  ask Owner: |
    Who on our side looks after {x}?
    Before I cold-call {x}, which of our reps has them?
    {x} sits in whose book?
    our person on {x}
  ask Primary contact: |
    Who do we talk to over at {x}?
    Which of {x}'s own people should the proposal go to?
    Our way in at {x} is:
  ask Industry: |
    What business is {x} in?
    Never heard of {x}. What do they do?
    vertical for {x}
  ask ARR: |
    What's {x} worth to us each year?
    How much does {x} bring in annually?
    If {x} walked, what recurring income would we lose?
  ask Employees: |
    How many people work at {x}?
    size of {x}'s workforce
  ask HQ: |
    Where is {x} headquartered?
    I'm booking travel to see {x}. Which city?
  ask Signed: |
    When did we win {x}?
    {x} has been a customer since:
    What day did the {x} deal close?
  ask Renewal: |
    When is {x}'s contract up?
    By when does {x} have to re-sign?
  ask Territory: |
    Which part of the world does {x} cover?
    {x} sells into:
  ask Quota: |
    What number does {x} have to hit?
    How much is {x} expected to sell?
  ask Comm %: |
    What percentage does {x} keep on a deal?
  ask Sales lead: |
    Who's {x} accountable to?
    Whose team is {x} on?
  ask ~Owner: |
    Name a client that {x} handles.
    {x} is off next week; which customer needs cover?
  ask ~Primary contact: |
    Where does {x} work?
    got a voicemail from {x}, which client is that
  ask ~HQ: |
    I've a spare afternoon in {x}. Which customer's based there?
  ask ~Renewal: |
    Whose contract comes up on {x}?
  ask ~Industry: |
    Need a reference customer in {x}.
  ask ~Territory: |
    Who covers {x}?
  ask ~Sales lead: |
    Which rep works under {x}?
  ask Owner > Sales lead: |
    {x} wants to escalate past their rep. To whom?
    Who manages the person who manages the {x} account?
  ask Owner > Quota: |
    What target does the rep on {x} carry?
  ask Owner > Comm %: |
    What commission rate do we pay on {x}?
  ask Owner > Territory: |
    Which patch does {x}'s account manager work?
  ask ~Primary contact > Owner: |
    {x} just rang in. Which rep do I put them through to?
  ask ~Primary contact > Renewal: |
    When does {x}'s company renew?
  ask ~Primary contact > Industry: |
    What sector does {x} work in?
  ask ~Owner > HQ: |
    Name a city where one of {x}'s clients has its head office.
  ask ~Primary contact > Owner > Sales lead: |
    Who's the boss of the rep serving {x}'s firm?
  not ~Owner: |
    Which customer isn't one of {x}'s?
    {x} looks after each of the following EXCEPT:
  not ~Industry: |
    Which firm is outside {x}?
  not ~Territory: |
    who doesnt sell in {x}
  lacks Churn risk: |
    Which client is in no danger of leaving?
  lacks Industry = Banking: |
    Which of these is not a lender?
  check Owner: |
    {x} is {y}'s account, correct?
  check HQ: |
    Are {x} based in {y}?
  check Churn risk: |
    Might we lose {x}?
  check-not Churn risk: |
    True or false: {x} is not flagged as likely to cancel.
  check Industry = Education: |
    Is {x} to do with schools and teaching?
  check Owner > Sales lead: |
    Does the rep for {x} report to {y}?
  check-over ARR: |
    {x} pays us more than {n} a year: true or false?
  check-under Employees: |
    Has {x} got fewer than {n} staff?
  has Churn risk: |
    Who looks like they might walk away?
  has Industry = Aviation: |
    Which customer works with planes?
  has Industry = Healthcare: |
    Which one treats patients?
  has Industry = Hospitality: |
    Any hotel or restaurant people among these?
  has Territory = Iberia: |
    A lead came in from Madrid. Who gets it?
  most ARR: |
    Who's our most valuable client?
  least ARR: |
    Which brings in the least money?
  most Employees: |
    Which is the largest employer?
  least Signed: |
    Who's our longest-standing customer?
  most Signed: |
    Which did we land most recently?
  least Renewal: |
    Whose contract is up first?
  most Quota: |
    Who has the steepest target?
  least Comm %: |
    Who's on the stingiest commission?
  most Owner > Quota: |
    Which client's rep has the biggest number to hit?
  at-least Employees: |
    Enterprise tier starts at {n} staff. Who qualifies?
  under Renewal: |
    Who renews ahead of {n}?
  over ARR: |
    show me an account above {n} a year
  count ~Owner: |
    How many clients is {x} juggling?
  count-under ARR: |
    How many accounts pay under {n} annually?
  unknown Primary contact: |
    Who is the finance director of {x}?
    Who referred {x} to us?
  unknown ARR: |
    What profit did {x} report last year?
    How much does {x} spend with our competitors?
  unknown Signed: |
    When was {x} founded?
    When did we last visit {x}?
  unknown Employees: |
    How many customers does {x} have?
  unknown Quota: |
    How much has {x} closed this quarter?
    base salary for {x}?
  unknown HQ: |
    Where is {x} opening its next factory?
  unknown ~Industry: |
    Which client complains the most?
  unknown ~Territory: |
    Who made the most calls yesterday?
