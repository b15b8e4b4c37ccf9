tables:
  Policy no:
    names: code
    columns:
      Insured: {holds: person, called: [policyholder, insured person]}
      Beneficiary: {holds: person, called: [beneficiary, payee]}
      Line: {holds: [Motor, Home, Travel, Pet, Life, Dental, Marine], called: [type of cover, product]}
      Premium: {holds: money, range: [90, 4000], called: [premium, yearly price]}
      Excess: {holds: money, range: [50, 1500], called: [excess, deductible]}
      Sum assured: {holds: money, range: [10000, 900000], called: [cover limit, maximum payout]}
      Inception: {holds: date, called: [start date, effective date]}
      Exp: {holds: date, called: [expiry date, end date]}
      Claims: {holds: number, range: [0, 12], called: [claim count, number of claims]}
      Sold by: {holds: Broker, called: [broker, intermediary]}
      In arrears: {holds: yesno}
  Broker:
    names: company
    columns:
      Principal: {holds: person, called: [principal, managing director]}
      Town: {holds: place, called: [town, base]}
      Comm rate: {holds: number, range: [3, 25], called: [commission, percentage]}
questions:
  ask Insured: |
    Who's covered by {x}?
    Who took out {x}?
    {x} is in the name of:
  ask Beneficiary: |
    Who gets the money if {x} pays out?
    Proceeds of {x} go to:
  ask Line: |
    What sort of insurance is {x}?
    {x} - class of business?
  ask Premium: |
    What does the customer pay for {x}?
    How much is {x} a year?
    price of keeping {x} going
  ask Excess: |
    What's the deductible on {x}?
    How much of a loss comes out of the customer's own pocket under {x}?
    On {x}, the claimant bears the first:
  ask Sum assured: |
    What's the most {x} will pay?
    Worst case, what's our exposure on {x}?
  ask Inception: |
    When did {x} take effect?
    From what day have we been on risk for {x}?
  ask Exp: |
    When does protection under {x} stop?
    {x} runs until:
  ask Claims: |
    How many times has {x} been claimed on?
    losses reported under {x}, how many
  ask Sold by: |
    Which intermediary placed {x}?
    Who brought us {x}?
    {x} was arranged through:
  ask Principal: |
    Who's the boss at {x}?
    Name the individual who heads {x}.
  ask Town: |
    Where does {x} trade?
  ask Comm rate: |
    What slice does {x} take?
    What percent do we give {x} per sale?
  ask ~Insured: |
    {x} can't find their paperwork. What's their number?
    Look up the cover {x} holds.
  ask ~Beneficiary: |
    Which contract would pay out to {x}?
  ask ~Exp: |
    Which one ends {x}?
  ask ~Inception: |
    Which went on risk on {x}?
  ask ~Sold by: |
    Cite a policy placed by {x}.
  ask ~Principal: |
    Which brokerage does {x} head?
  ask ~Town: |
    Who sells for us in {x}?
  ask ~Insured > Premium: |
    What's {x} paying us?
  ask ~Insured > Beneficiary: |
    Whom has {x} nominated to receive the payout?
  ask ~Insured > Exp: |
    Until when is {x} covered?
  ask ~Insured > Line: |
    What kind of cover has {x} bought?
  ask ~Insured > Sold by: |
    Which firm did {x} buy through?
  ask ~Beneficiary > Insured: |
    Who named {x} as their payee?
  ask ~Beneficiary > Sum assured: |
    How much could {x} stand to receive, at most?
  ask Sold by > Principal: |
    Who heads the outfit that sold {x}?
  ask Sold by > Comm rate: |
    What rate of commission applies to {x}?
  ask ~Insured > Sold by > Town: |
    {x} wants to see their broker in person. Which town?
  not ~Sold by: |
    Which did {x} have no hand in selling?
  not ~Line: |
    Which of the following is NOT a {x} policy?
  not ~Line > Insured: |
    Who has no {x} cover with us?
  lacks In arrears: |
    Which is fully paid up?
  lacks Line = Motor: |
    Which isn't for a car?
  check In arrears: |
    Is the customer behind with payments on {x}?
  check-not In arrears: |
    True or false: nothing is overdue on {x}.
  check Insured: |
    Caller says they're {y} and hold {x}. Does that match?
  check Beneficiary: |
    Would {x} pay out to {y}?
  check ~Insured > Sold by: |
    {x} came to us via {y}, I take it?
  check Line = Dental: |
    Is {x} for teeth?
  check-over Sum assured: |
    Could {x} pay more than {n}?
  check-under Claims: |
    Has {x} had fewer than {n} claims?
  has In arrears: |
    Which has missed instalments?
  has Line = Pet: |
    Which would pay a vet's bill?
  has Line = Travel: |
    Which helps if luggage goes missing abroad?
  has Line = Marine: |
    Which is for a yacht?
  has Line = Life: |
    Which is designed to pay when the holder dies?
  most Premium: |
    Which costs the customer most each year?
  least Excess: |
    Lowest deductible?
  most Sum assured: |
    Where's our largest exposure?
  most Claims: |
    Which has been claimed on most often?
  least Inception: |
    Which took effect longest ago?
  least Exp: |
    Which ends first?
  most Comm rate: |
    Which intermediary takes the fattest cut?
  least ~Insured > Premium: |
    Which policyholder pays the least?
  over Claims: |
    Underwriting reviews anything with over {n} claims. Which?
  at-least Sum assured: |
    Which gives cover of {n} or more?
  under Excess: |
    Which has a deductible lower than {n}?
  count ~Sold by: |
    How many policies has {x} placed?
  count-over Premium: |
    How many are priced above {n}?
  unknown Inception: |
    When was the last claim on {x}?
    When did we first quote for {x}?
  unknown Premium: |
    What's the cancellation charge on {x}?
    How much was the latest claim under {x} settled for?
  unknown Insured: |
    Who witnessed the signature on {x}?
    Which loss adjuster is assigned to {x}?
  unknown Claims: |
    How old is the holder of {x}?
  unknown Comm rate: |
    How many staff does {x} employ?
  unknown Principal: |
    Who's the compliance officer at {x}?
  unknown ~Line: |
    Which policy is suspected of fraud?
