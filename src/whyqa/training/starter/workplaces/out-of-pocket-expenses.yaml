tables:
  Claim:
    names: code
    columns:
      Claimant: {holds: person, called: [employee, spender]}
      Auth. by: {holds: person, called: [approver, signatory]}
      Cat.: {holds: [Taxi, Airfare, Meals, Stationery, Postage, Accommodation, Parking], called: [category, expense type]}
      Merchant: {holds: company, called: [vendor, shop]}
      Gross amt: {holds: money, range: [100, 1800], called: [total, amount]}
      VAT: {holds: money, range: [2, 95], called: [tax, sales tax]}
      Txn date: {holds: date, called: [purchase date]}
      Reimb. on: {holds: date, called: [repayment date, refund date]}
      Rcpt: {holds: yesno}
      CC: {holds: Cost centre, called: [cost centre, budget line]}
  Cost centre:
    names: invented
    columns:
      Bdgt holder: {holds: person, called: [budget owner]}
      Clerk: {holds: person, called: [bookkeeper, accounts clerk]}
      Cap/yr: {holds: money, range: [5000, 90000], called: [annual limit, allowance]}
      Site: {holds: place, called: [office, location]}
questions:
  ask Claimant: |
    Who wants their money back on {x}?
    {x} was put in by:
  ask Auth. by: |
    Who okayed {x}?
    Which manager waved {x} through?
  ask Cat.: |
    What was {x} for?
    {x} is filed under ____.
  ask Merchant: |
    The seller in {x} was:
    Which business was paid in {x}?
  ask Gross amt: |
    What does {x} come to?
    {x}, how much all in?
  ask VAT: |
    taxman's share of {x}?
    How much of {x} is tax?
  ask Txn date: |
    {x} was incurred on ____.
    When was the money in {x} spent?
  ask Reimb. on: |
    When did we settle {x}?
    {x} was paid back on:
  ask CC: |
    Which pot does {x} come out of?
  ask Bdgt holder: |
    Who holds the purse strings for {x}?
  ask Clerk: |
    Who does the books for {x}?
  ask Cap/yr: |
    How much may {x} spend annually?
  ask Site: |
    Where is {x} based?
  ask ~Claimant: |
    Which one did {x} put in?
  ask ~Auth. by: |
    What did {x} sign off?
  ask ~Reimb. on: |
    What did we pay back on {x}?
  ask ~CC: |
    What's been charged to {x}?
  ask ~Claimant > Gross amt: |
    How much is {x} asking for?
  ask ~Claimant > Reimb. on: |
    When did {x} get their money back?
  ask ~Claimant > Txn date: |
    When did {x} make the purchase?
  ask ~Claimant > Auth. by: |
    Who okayed {x}'s spending?
  ask ~Auth. by > Claimant: |
    Whose spending did {x} okay?
  ask ~Claimant > Merchant: |
    Who did {x} buy from?
  ask ~Merchant > Claimant: |
    Who spent money at {x}?
  ask ~Merchant > Cat.: |
    What sort of thing was bought from {x}?
  ask CC > Bdgt holder: |
    Whose budget takes the hit for {x}?
  ask CC > Clerk: |
    Which bookkeeper will key in {x}?
  ask CC > Cap/yr: |
    What's the yearly limit on the pot {x} comes from?
  ask ~Claimant > CC > Site: |
    Which office foots the bill for {x}'s spending?
  ask ~Claimant > Cat.: |
    What did {x} spend on?
  ask ~Claimant > VAT: |
    How much tax was on {x}'s bill?
  ask ~Claimant > CC: |
    Which pot pays {x} back?
  ask ~Auth. by > Gross amt: |
    What sum did {x} sign off?
  ask ~Auth. by > Merchant: |
    Which business was paid in the one {x} okayed?
  ask ~Merchant > Gross amt: |
    What did the bill from {x} come to?
  ask ~Merchant > Txn date: |
    When did someone buy from {x}?
  ask ~Cat. > Claimant: |
    Who wants money back for {x}?
  ask ~Reimb. on > Claimant: |
    Who got repaid on {x}?
  ask ~Txn date > Merchant: |
    Who did we buy from on {x}?
  ask ~Bdgt holder > Clerk: |
    Who does the books for {x}'s budget?
  ask ~Clerk > Bdgt holder: |
    Whose budget does {x} do the books for?
  ask CC > Site: |
    Which office foots the bill for {x}?
  ask ~Txn date: |
    Which is for something bought on {x}?
  not ~Auth. by: |
    Which wasn't okayed by {x}?
  not ~CC: |
    {x} pays for all of these except:
  not ~Claimant: |
    Which did {x} not put in?
  check Auth. by: |
    Did {y} okay {x}?
  check Rcpt: |
    Is there proof of purchase for {x}?
  check Cat. = Airfare: |
    Was {x} for a flight?
  check-not Claimant: |
    It wasn't {y} who put in {x}, true?
  check CC > Bdgt holder: |
    Does {x} come out of {y}'s budget?
  check-over Gross amt: |
    Does {x} top {n}?
  has Cat. = Taxi: |
    Which was a cab ride?
  has Cat. = Stationery: |
    Which was for pens and paper?
  has Cat. = Meals: |
    Which is a restaurant bill?
  has Rcpt: |
    Which has a till slip attached?
  lacks Rcpt: |
    Which has no proof of purchase?
  most Gross amt: |
    Which is the dearest?
  least Gross amt: |
    Smallest bill?
  most VAT: |
    Which includes the most tax?
  least Txn date: |
    Which purchase goes back furthest?
  most Txn date: |
    Which is the freshest purchase?
  least Reimb. on: |
    Which got paid back first?
  most Reimb. on: |
    Which was the last we settled?
  least Cap/yr: |
    Which pot is tightest?
  most ~Claimant > Gross amt: |
    Who splashed out most?
  over Gross amt: |
    Anything above {n} gets audited. Which does?
  under Txn date: |
    Which purchase predates {n}?
  at-least Cap/yr: |
    Which pot allows {n} or more a year?
  count ~Claimant: |
    How many has {x} put in?
  count-under Gross amt: |
    How many come to less than {n}?
  check Merchant: |
    Was {x} spent at {y}?
  check-more Gross amt: |
    Did {x} cost more than {y}?
  has Cat. = Postage: |
    Which was for stamps?
  has Cat. = Accommodation: |
    Which was an overnight stay?
  least ~Claimant > Reimb. on: |
    Who got their money back soonest?
  most CC > Cap/yr: |
    Which is charged to the pot with the highest limit?
  at-most Gross amt: |
    Petty cash covers up to and including {n}. Which qualifies?
  over Reimb. on: |
    Which wasn't repaid until after {n}?
  under VAT: |
    Which carries under {n} in tax?
  unknown Claimant: |
    Who were the guests on {x}?
  unknown Auth. by: |
    Who audited {x}?
  unknown Gross amt: |
    How many miles were travelled for {x}?
  unknown VAT: |
    How much of {x} was the tip?
  unknown Reimb. on: |
    When was {x} approved?
  unknown Txn date: |
    When was {x} queried?
  unknown Merchant: |
    Which bank issued the card used for {x}?
  unknown Cap/yr: |
    What was {x}'s limit last year?
  unknown Clerk: |
    Who created {x}?
