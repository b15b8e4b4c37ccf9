tables:
  Loan:
    names: code
    columns:
      Mortgagor: {holds: person, called: [borrower, customer]}
      G'tor: {holds: person, called: [guarantor, backer]}
      Security: {holds: place, called: [property, house]}
      Product: {holds: [Fixed rate, Tracker, Interest only, Buy to let, Offset, Self-build], called: [mortgage type, deal]}
      Orig. advance: {holds: money, range: [200000, 700000], called: [amount borrowed, original sum]}
      O/S bal: {holds: money, range: [5000, 195000], called: [balance, remaining debt]}
      Pmt pcm: {holds: money, range: [400, 3500], called: [monthly repayment, instalment]}
      Drawn: {holds: date, called: [start date, completion date]}
      Matures: {holds: date, called: [end date, payoff date]}
      Arrears: {holds: yesno}
      Introducer: {holds: Broker, called: [broker, intermediary]}
  Broker:
    names: company
    columns:
      Principal: {holds: person, called: [owner, boss]}
      Based: {holds: place, called: [office, base]}
      Proc fee: {holds: money, range: [200, 1500], called: [commission, referral fee]}
      On panel since: {holds: date, called: [joining date]}
questions:
  ask Mortgagor: |
    Who took out {x}?
    The money on {x} was lent to:
  ask G'tor: |
    Who pays if {x} goes bad?
    {x} was co-signed by ____.
  ask Security: |
    Which home is {x} secured on?
    What could we repossess under {x}?
  ask Product: |
    {x}, which type?
    What kind of deal is {x}?
  ask Orig. advance: |
    How much did we lend on {x}?
    At the outset {x} was for:
  ask O/S bal: |
    What's still owed on {x}?
    how much to clear {x} today
  ask Pmt pcm: |
    Every month {x} brings in:
    What's the monthly direct debit on {x}?
  ask Drawn: |
    {x} has been running since ____.
    When was the money for {x} released?
  ask Matures: |
    When will {x} be paid off?
    The final instalment of {x} falls on:
  ask Introducer: |
    Which firm brought us {x}?
  ask Principal: |
    Who runs {x}?
  ask Based: |
    Where does {x} trade from?
  ask Proc fee: |
    What's {x}'s cut per deal?
  ask On panel since: |
    When did we start working with {x}?
  ask ~Mortgagor: |
    Which account did {x} borrow on?
  ask ~G'tor: |
    What has {x} co-signed?
  ask ~Matures: |
    Which ends on {x}?
  ask ~Introducer: |
    Name a deal that came through {x}.
  ask ~Mortgagor > O/S bal: |
    How much does {x} still owe?
  ask ~Mortgagor > Orig. advance: |
    What did {x} borrow to begin with?
  ask ~Mortgagor > Pmt pcm: |
    What does {x} pay us each month?
  ask ~Mortgagor > Matures: |
    When will {x} be debt-free?
  ask ~Mortgagor > G'tor: |
    Who vouched for {x}?
  ask ~G'tor > Mortgagor: |
    Whose debt is {x} on the hook for?
  ask ~Security > Mortgagor: |
    Who borrowed against {x}?
  ask Introducer > Principal: |
    Who runs the firm that sent us {x}?
  ask Introducer > Proc fee: |
    What commission went out on {x}?
  ask Introducer > Based: |
    Where's the middleman for {x} located?
  ask ~Mortgagor > Introducer > Principal: |
    Who owns the brokerage {x} used?
  ask ~Mortgagor > Security: |
    Which home did {x} borrow against?
  ask ~Mortgagor > Drawn: |
    When did {x} get the money?
  ask ~Mortgagor > Product: |
    What sort of deal is {x} on?
  ask ~Mortgagor > Introducer: |
    Who sent {x} to us?
  ask ~G'tor > O/S bal: |
    How much is left on the debt {x} co-signed?
  ask ~G'tor > Matures: |
    When does the debt {x} co-signed end?
  ask ~Security > O/S bal: |
    What's still owed on the house at {x}?
  ask ~Security > Pmt pcm: |
    Monthly cost of the borrowing on {x}?
  ask ~Matures > Mortgagor: |
    Who makes their last payment on {x}?
  ask ~Principal > Proc fee: |
    What cut does {x}'s firm take?
  ask ~Principal > ~Introducer: |
    Which deal came from the firm {x} runs?
  ask Introducer > On panel since: |
    Since when have we dealt with the firm that sent {x}?
  ask ~Security: |
    Which account is secured on {x}?
  ask ~Drawn: |
    What did we pay out on {x}?
  not ~Introducer: |
    Which didn't come via {x}?
  not ~Product: |
    All of these are {x} deals except:
  not ~G'tor: |
    Which has {x} not co-signed?
  check Mortgagor: |
    Did {y} take out {x}?
  check Arrears: |
    Is {x} behind on payments?
  check Product = Buy to let: |
    Is {x} a landlord's mortgage?
  check-not Security: |
    {x} isn't secured on {y}, right?
  check ~Mortgagor > G'tor: |
    Is {y} backing {x}'s borrowing?
  check-under O/S bal: |
    Is there less than {n} to go on {x}?
  has Product = Self-build: |
    Which is for someone putting up their own house?
  has Product = Fixed rate: |
    On which is the interest locked in?
  has Arrears: |
    Which has missed payments?
  lacks Arrears: |
    Which account is up to date?
  least Drawn: |
    Which is the oldest on our books?
  most Drawn: |
    Newest lending?
  least Matures: |
    Which finishes soonest?
  most Matures: |
    Which has longest left to run?
  most O/S bal: |
    Where is the most still owed?
  most Orig. advance: |
    Which started out biggest?
  least Pmt pcm: |
    Which is cheapest month to month?
  least On panel since: |
    Who's our longest-serving intermediary?
  most Introducer > Proc fee: |
    Which deal cost us most in commission?
  at-most Pmt pcm: |
    Which costs {n} a month at most?
  under Matures: |
    Which will be cleared before {n}?
  over Orig. advance: |
    Where did we lend in excess of {n}?
  count ~Introducer: |
    How many deals has {x} sent our way?
  check G'tor: |
    Did {y} co-sign {x}?
  check Introducer > Based: |
    Is the middleman for {x} in {y}?
  check-more O/S bal: |
    Is more owed on {x} than on {y}?
  least O/S bal: |
    Which has least left to repay?
  most Pmt pcm: |
    Steepest instalments?
  most ~Mortgagor > O/S bal: |
    Who owes us most?
  most On panel since: |
    Which intermediary is newest to us?
  least Proc fee: |
    Who takes the smallest cut?
  at-least O/S bal: |
    Where is {n} or more still owing?
  over Drawn: |
    Which was paid out after {n}?
  unknown Mortgagor: |
    Who valued the house for {x}?
  unknown G'tor: |
    Which underwriter approved {x}?
  unknown Orig. advance: |
    How big was the deposit on {x}?
  unknown O/S bal: |
    What's the penalty for leaving {x} early?
  unknown ~Mortgagor > Pmt pcm: |
    What does {x} earn a month?
  unknown Drawn: |
    When was the last statement for {x} sent?
  unknown Introducer: |
    Who insures the building on {x}?
  unknown On panel since: |
    When was {x} last audited?
  unknown Principal: |
    Who's the receptionist at {x}?
