tables:
  Subscriber:
    names: person
    columns:
      Acct ID: {holds: code, called: [account number, customer ID]}
      Tier: {holds: Plan, called: [plan, package, tier]}
      Joined: {holds: date, called: [sign-up date, join date]}
      next_bill: {holds: date, called: [next billing date, next charge date]}
      LTV: {holds: money, range: [100, 5000], called: [lifetime spend, total paid]}
      Hrs watched: {holds: number, range: [0, 300], called: [viewing time, usage]}
      Invited by: {holds: person, called: [referrer, inviter]}
      Payment: {holds: [Visa, Mastercard, PayPal, Gift card, Direct debit, Bitcoin], called: [payment method]}
      Paused: {holds: yesno}
  Plan:
    names: invented
    columns:
      Monthly: {holds: money, range: [3, 80], called: [monthly price, cost]}
      Screens: {holds: number, range: [1, 10], called: [device limit, screen allowance]}
      Trial days: {holds: number, range: [3, 90], called: [trial length, free period]}
      Includes: {holds: [Live sport, Cartoons, Documentaries, Offline downloads, Audiobooks, News], several: true, called: [content, perks]}
      Ad-free: {holds: yesno}
questions:
  ask Acct ID: |
    What's {x}'s customer number?
    need the reference to pull up {x}
  ask Tier: |
    What's {x} signed up to?
    Which package did {x} pick?
    {x} is currently on:
  ask Joined: |
    When did {x} become a member?
    {x} has been with us since when?
  ask next_bill: |
    When do we charge {x} again?
    {x} doesn't want surprises. What day does the money next go out?
  ask LTV: |
    How much has {x} paid us altogether?
    All-time spend for {x}:
  ask Hrs watched: |
    How much viewing has {x} done?
    how many hours has {x} streamed
  ask Invited by: |
    Who got {x} to sign up?
    Who earns the refer-a-friend credit for {x}?
  ask Payment: |
    How does {x} pay?
    What do we have on file for charging {x}?
  ask Monthly: |
    How much is {x}?
    What would {x} set me back each month?
  ask Screens: |
    How many of us can watch at once on {x}?
    simultaneous streams with {x}?
  ask Trial days: |
    How long can I try {x} for nothing?
    With {x}, the first how many days are free?
  ask Includes: |
    What do I get with {x}?
    {x} bundles in:
  ask ~Acct ID: |
    Whose account is {x}?
    Chargeback on {x}. Customer name?
  ask ~Tier: |
    Find a member on {x}.
  ask ~Invited by: |
    Who did {x} bring in?
  ask ~next_bill: |
    Who gets charged on {x}?
  ask ~Joined: |
    Who signed up on {x}?
  ask ~Monthly: |
    Which is the one at {x} a month?
  ask ~Includes: |
    I only care about {x}. Which package?
  ask Tier > Monthly: |
    What does {x} pay per month?
    Give the price of the package {x} holds.
  ask Tier > Screens: |
    How many devices can {x} stream on together?
  ask Tier > Includes: |
    What content does {x} get?
  ask Tier > Trial days: |
    How long a free spell comes with {x}'s package?
  ask ~Acct ID > Tier: |
    Which package is account {x} on?
  ask ~Acct ID > next_bill: |
    hi my number is {x} when's my next payment
  ask ~Invited by > Joined: |
    When did the friend {x} invited sign up?
  ask ~Acct ID > Tier > Monthly: |
    What's the monthly charge on account {x}?
  ask ~Invited by > Tier > Screens: |
    How many screens does the person referred by {x} get?
  not Includes: |
    What's left out of {x}?
  not ~Includes: |
    Which comes minus {x}?
  not ~Tier: |
    Who's on something other than {x}?
  not ~Payment: |
    Who doesn't pay with {x}?
  lacks Ad-free: |
    On which will I have to sit through commercials?
  lacks Paused: |
    Whose membership isn't on hold?
  check Paused: |
    Is {x} taking a break from the service?
  check Ad-free: |
    Does {x} get rid of the commercials?
  check-not Ad-free: |
    Are there adverts on {x}?
  check Tier: |
    {x} says they're on {y}. Are they?
  check Tier > Includes: |
    Should {x} be able to get {y}?
  check Includes = Live sport: |
    Can I watch the football as it happens with {x}?
  check-under Monthly: |
    Is {x} cheaper than {n}?
  check-over Hrs watched: |
    Has {x} streamed over {n} hours?
  has Paused: |
    Who has put things on hold?
  has Ad-free: |
    Which has no commercial breaks?
  has Includes = Cartoons: |
    Which has animation for my kids?
  has Includes = Offline downloads: |
    Which lets me watch on a plane with no wifi?
  has Payment = Bitcoin: |
    Who pays in crypto?
  has Payment = Gift card: |
    Who's using a voucher?
  least Joined: |
    Who was first to sign up?
  most Joined: |
    newest member
  most LTV: |
    Who has given us the most money over the years?
  most Hrs watched: |
    Who's the biggest binger?
  least Hrs watched: |
    Who watches least?
  least Monthly: |
    What's the budget option?
  most Trial days: |
    Which stays free for longest?
  most Tier > Monthly: |
    Who's on the dearest package?
  at-least Screens: |
    There are {n} of us all watching at once. Which will do?
  at-most Monthly: |
    Nothing above {n} a month, thanks.
  under Joined: |
    Members from before {n} keep the old price. Who's that?
  count ~Tier: |
    How many people take {x}?
  count-under Hrs watched: |
    How many members have streamed less than {n} hours?
  unknown Joined: |
    When did {x} last log in?
    When's {x}'s birthday?
  unknown next_bill: |
    When does {x}'s card expire?
  unknown Invited by: |
    Who does {x} share a sofa with?
    Which agent last spoke to {x}?
  unknown Hrs watched: |
    How many titles are on {x}'s watchlist?
  unknown Monthly: |
    What did {x} cost when it first launched?
  unknown Trial days: |
    How many days' notice to cancel {x}?
  unknown Acct ID: |
    Which promo code did {x} use?
  unknown ~Payment: |
    Who has the fastest broadband?
