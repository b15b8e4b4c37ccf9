tables:
  Finding:
    names: code
    columns:
      Raised by: {holds: person, called: [auditor, originator]}
      action_owner: {holds: person, called: [action owner, person responsible]}
      Rating: {holds: [Critical, Major, Moderate, Minor, Advisory], called: [severity, grade]}
      Theme: {holds: [Passwords, Payroll, Purchasing, Stock counts, Expenses, Backups, Privacy], called: [topic, subject]}
      Logged: {holds: date, called: [date raised, reporting date]}
      Fix by: {holds: date, called: [deadline, target date]}
      Exposure: {holds: money, range: [2000, 900000], called: [potential loss, amount at risk]}
      Remed. cost: {holds: money, range: [300, 80000], called: [cost to fix, remediation budget]}
      Sample n: {holds: number, range: [30, 400], called: [sample size, items tested]}
      Exceptions: {holds: number, range: [1, 29], called: [errors found, failures]}
      Repeat: {holds: yesno}
      From review: {holds: Review, called: [audit, engagement]}
  Review:
    names: invented
    columns:
      Signed off by: {holds: person, called: [signing partner, approver]}
      Firm: {holds: company, called: [audit firm, provider]}
      Branch: {holds: place, called: [branch, location audited]}
      Fieldwork days: {holds: number, range: [3, 60], called: [duration, days on site]}
      Fee: {holds: money, range: [4000, 120000], called: [fee, audit bill]}
questions:
  ask Raised by: |
    Who spotted {x}?
    Which auditor wrote up {x}?
  ask action_owner: |
    Who has to put {x} right?
    Nothing's moved on {x} for weeks. Who do I chase?
  ask Rating: |
    How serious is {x}?
    {x} was graded as:
  ask Theme: |
    What is {x} about?
    Which area of control does {x} concern?
  ask Logged: |
    When was {x} first reported?
  ask Fix by: |
    What's the deadline on {x}?
    By when must {x} be sorted?
  ask Exposure: |
    How much could we lose through {x}?
    What sum is at stake in {x}?
  ask Remed. cost: |
    What will it cost to correct {x}?
  ask Sample n: |
    How many items were tested for {x}?
  ask Exceptions: |
    How many errors turned up under {x}?
  ask From review: |
    Which audit did {x} come out of?
  ask Signed off by: |
    Whose signature is on the {x} report?
    Who approved {x}?
  ask Firm: |
    Which accountants carried out {x}?
  ask Branch: |
    Where did {x} take place?
  ask Fieldwork days: |
    How long was the team on site for {x}?
  ask Fee: |
    What were we billed for {x}?
  ask ~Raised by: |
    Which issue did {x} uncover?
  ask ~action_owner: |
    What has {x} been told to fix?
    Which point is on {x}'s plate?
  ask ~Fix by: |
    What falls due on {x}?
  ask ~Theme: |
    Which observation deals with {x}?
  ask ~From review: |
    Name something {x} brought to light.
  ask ~Firm: |
    Which engagement did we hire {x} for?
  ask ~Branch: |
    Which audit looked at the {x} office?
  ask From review > Firm: |
    Which firm's work produced {x}?
  ask From review > Branch: |
    At which office was {x} discovered?
    Where was the problem in {x} seen?
  ask From review > Signed off by: |
    Who approved the report containing {x}?
  ask From review > Fee: |
    What did we pay for the audit that found {x}?
  ask From review > Fieldwork days: |
    How long did the review behind {x} run?
  ask ~action_owner > Fix by: |
    When is {x}'s corrective action due?
  ask ~action_owner > Raised by: |
    Who flagged the issue {x} has to resolve?
  ask ~action_owner > Remed. cost: |
    How much does {x} need for their fix?
  ask ~action_owner > Rating: |
    How bad is the one assigned to {x}?
  ask ~Raised by > action_owner: |
    Who is dealing with what {x} found?
  ask ~Raised by > Theme: |
    In what area did {x} spot a weakness?
  ask ~Raised by > Sample n: |
    How many records did {x} test?
  ask ~From review > Exposure: |
    What potential loss did {x} reveal?
  ask ~Fix by > action_owner: |
    Who has a deadline on {x}?
  ask ~Firm > Fee: |
    How much did {x} charge us?
  ask ~Branch > Firm: |
    Who were the outside auditors at {x}?
  ask ~Signed off by > ~From review: |
    Which finding appears in a report {x} signed?
  ask ~action_owner > From review > Firm: |
    Which firm's audit landed {x} with an action?
  ask ~action_owner > From review > Signed off by: |
    Who signed the report that gave {x} something to fix?
  ask ~Raised by > From review > Branch: |
    At which office did {x} find a problem?
  ask ~Branch > ~From review > Theme: |
    What was the {x} office pulled up on?
  ask ~Branch > ~From review > action_owner: |
    Who must clear up an issue found at {x}?
  ask ~Firm > ~From review > Rating: |
    How severe was the weakness {x} reported?
  not ~From review: |
    Which of these did not come from {x}?
    {x} turned up all of these except:
  not ~Rating: |
    Which isn't graded {x}?
  not ~Theme: |
    Which has nothing to do with {x}?
  not ~Branch > ~From review: |
    Which issue wasn't found at {x}?
  lacks Repeat: |
    Which is being raised for the first time?
    Which one is not a recurrence?
  lacks Theme = Payroll: |
    Which is unrelated to staff wages?
  check action_owner: |
    Is {y} on the hook for fixing {x}?
  check Raised by: |
    Did {y} discover {x}?
  check Repeat: |
    Has {x} come up before?
  check Rating = Critical: |
    Is {x} in the very gravest category?
  check Firm: |
    True or false: {y} conducted {x}.
  check From review > Branch: |
    Was {x} picked up at {y}?
  check-not Repeat: |
    {x} hasn't been reported in earlier years, right?
  check-not Theme: |
    True or false: {x} doesn't concern {y}.
  check-over Exposure: |
    Could {x} lose us more than {n}?
  check-under Sample n: |
    Were fewer than {n} items examined for {x}?
  has Repeat: |
    Which have we been warned about before?
  has Theme = Passwords: |
    Which is about login credentials?
  has Theme = Stock counts: |
    Which concerns inventory?
  has Theme = Privacy: |
    Which involves the handling of personal data?
  has Rating = Advisory: |
    Which is merely a suggestion?
  most Exposure: |
    Where is the most money at risk?
  least Remed. cost: |
    Which is cheapest to put right?
  least Fix by: |
    Which is due soonest?
  least Logged: |
    Which is the oldest finding?
  most Exceptions: |
    Which had the most failed items?
  least Sample n: |
    Which rests on the least testing?
  most Fee: |
    Which audit was the priciest?
  least Fieldwork days: |
    Which review was over quickest?
  over Remed. cost: |
    Which will take more than {n} to remedy?
  under Exposure: |
    Which puts less than {n} at stake?
  at-least Exceptions: |
    Which shows {n} or more errors?
  most From review > Fee: |
    Which issue came out of the most expensive audit?
  count ~From review: |
    How many points did {x} raise?
  count-over Exposure: |
    How many findings put over {n} at risk?
  unknown action_owner: |
    Whose mistake caused {x}?
    Who may grant an extension to a deadline?
  unknown Raised by: |
    Who chairs the audit committee?
  unknown Fix by: |
    When was {x} actually closed?
  unknown Logged: |
    When did management respond to {x}?
  unknown Exposure: |
    How big a fine did the regulator impose over {x}?
  unknown Fee: |
    What did the team claim in travel on {x}?
  unknown Fieldwork days: |
    For how many years must working papers be kept?
    How many pages is the {x} report?
  unknown Firm: |
    Which firm lost the tender for {x}?
  unknown Rating: |
    From which grade upward must the board be told?
