tables:
  Inv no:
    names: code
    columns:
      Bill to: {holds: Customer, called: [customer, addressee]}
      Total: {holds: money, range: [300, 48000], called: [amount, total]}
      VAT: {holds: money, range: [10, 290], called: [tax, VAT amount]}
      Issued: {holds: date, called: [invoice date, issue date]}
      due_dt: {holds: date, called: [due date, payment deadline]}
      Raised by: {holds: person, called: [author, preparer]}
      Approver: {holds: person, called: [approver, authoriser]}
      For: {holds: [Consulting, Freight, Catering, Repairs, Advertising, Translation, Cleaning], called: [service, subject]}
      Paid: {holds: yesno}
  Customer:
    names: company
    columns:
      AP contact: {holds: person, called: [payables contact, accounts clerk]}
      Credit limit: {holds: money, range: [5000, 200000], called: [credit limit, credit ceiling]}
      City: {holds: place, called: [city, billing town]}
      Pays by: {holds: [Cheque, Bank transfer, Credit card, Cash, Direct debit, PayPal], called: [payment method]}
      On stop: {holds: yesno}
questions:
  ask Bill to: |
    Who was {x} sent to?
    {x} is made out to:
    Which company is on the hook for {x}?
  ask Total: |
    How much is {x} for?
    What does {x} come to?
    bottom line on {x}
    Sorry, last one today: the grand sum on {x}?
  ask VAT: |
    How much tax is on {x}?
    What part of {x} goes to the taxman?
  ask Issued: |
    When did {x} go out?
    What day was {x} drawn up?
  ask due_dt: |
    By when must {x} be settled?
    {x} becomes late after:
    when should the money for {x} be in
  ask Raised by: |
    Who wrote up {x}?
    There's a typo on {x}. Who keyed it in?
  ask Approver: |
    Who signed off {x}?
    Who gave {x} the OK?
    Identify the officer who authorised {x}.
  ask For: |
    What were we charging for on {x}?
    {x} covers what kind of work?
  ask AP contact: |
    Who pays the bills at {x}?
    Statement for {x} goes to whom?
  ask Credit limit: |
    How much can {x} run up with us?
    What's the most {x} is allowed to owe?
  ask City: |
    Where do we post {x}'s statements?
    {x} is located in:
  ask Pays by: |
    How does {x} settle up?
    In what form does money arrive from {x}?
  ask ~Bill to: |
    Pull up a bill we sent {x}.
  ask ~Total: |
    {x} landed in the bank with no reference. Which invoice matches?
    Which one came to {x}?
  ask ~due_dt: |
    What falls payable on {x}?
  ask ~Issued: |
    Which bill is dated {x}?
  ask ~Raised by: |
    Which did {x} prepare?
  ask ~Approver: |
    Audit want one that {x} authorised.
  ask ~AP contact: |
    {x} does the payables for which firm?
  ask Bill to > AP contact: |
    Who do I chase about {x}?
    Name the accounts clerk at the firm billed on {x}.
  ask Bill to > City: |
    What town does {x} get mailed to?
  ask Bill to > Pays by: |
    How should we expect {x} to be paid?
  ask Bill to > Credit limit: |
    How much credit does the customer on {x} have?
  ask ~Bill to > Total: |
    How much did we bill {x}?
  ask ~Bill to > For: |
    What kind of work have we charged {x} for?
  ask ~Raised by > Approver: |
    Who signed off the bill {x} drew up?
  ask ~Approver > Bill to: |
    The invoice {x} okayed went to which company?
  ask ~Raised by > Bill to > City: |
    Where's the customer based that {x} wrote a bill for?
  not ~Bill to: |
    Which of these did not go to {x}?
  not ~For: |
    Which bill is for something other than {x}?
  not ~Pays by: |
    Who doesn't use {x}?
  lacks Paid: |
    Which is still outstanding?
    Which are we waiting for the money on?
  lacks On stop: |
    Whose account hasn't been frozen?
  check Paid: |
    Has {x} been settled?
    did the money for {x} come in
  check-not Paid: |
    Is {x} still owing?
  check Total: |
    Confirm that {x} comes to {y}.
  check Approver: |
    Was it {y} who okayed {x}?
  check On stop: |
    Have we suspended {x}'s account?
  check For = Catering: |
    Was {x} for food and drink?
  check-under due_dt: |
    Is {x} payable earlier than {n}?
  check-over Total: |
    Does {x} exceed {n}?
  has Paid: |
    Which has been cleared?
  has On stop: |
    Who are we refusing further orders from?
  has For = Freight: |
    Which was for hauling goods?
  has For = Translation: |
    Which bill was for putting the manual into German?
  has Pays by = Cash: |
    Who hands over notes and coins?
  most Total: |
    Which is the biggest bill?
  least Total: |
    smallest invoice of these
  most VAT: |
    Which carries the most tax?
  least Issued: |
    Which is the oldest invoice?
  most Issued: |
    Which went out last?
  least due_dt: |
    Which has to be paid first?
  most Credit limit: |
    Who do we allow the most credit?
  least Bill to > Credit limit: |
    Which bill went to the customer with the tightest credit?
  at-least Total: |
    Anything of {n} and up needs a second look. Which one's that?
  under Issued: |
    Which predates {n}?
  under VAT: |
    Which has tax below {n}?
  count ~Bill to: |
    How many times have we billed {x}?
  count-over Total: |
    Count the invoices above {n}.
  unknown Issued: |
    When did we send a reminder about {x}?
    On what day did the customer open {x}?
  unknown Total: |
    What discount was given on {x}?
    What was our margin on {x}?
  unknown Raised by: |
    Who disputed {x}?
    Who actually carried out the work on {x}?
  unknown AP contact: |
    Who's the CEO of {x}?
  unknown Credit limit: |
    What's {x}'s annual turnover?
    How much has {x} got in the bank?
  unknown City: |
    In which town was {x} originally founded?
  unknown ~For: |
    Which invoice runs to the most pages?
