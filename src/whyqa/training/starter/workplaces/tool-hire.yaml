tables:
  Tool:
    names: code
    columns:
      Item: {holds: [Chainsaw, Jackhammer, Sander, Pressure washer, Dehumidifier, Lawnmower, Ladder], called: [tool type, description]}
      Per day: {holds: money, range: [8, 140], called: [day rate, hire charge]}
      Deposit: {holds: money, range: [20, 600], called: [deposit, security]}
      Kg: {holds: number, range: [2, 90], called: [weight]}
      Out: {holds: date, called: [collection date, hire start]}
      Due back: {holds: date, called: [return date, off-hire date]}
      Hirer: {holds: Customer, called: [hirer, customer]}
      Served by: {holds: person, called: [counter clerk, server]}
      Tested by: {holds: person, called: [tester, workshop checker]}
      Comes with: {holds: [Case, Goggles, Manual, Gloves, Trolley, Ear defenders], several: true, called: [accessories, extras]}
  Customer:
    names: person
    columns:
      Firm: {holds: company, called: [firm, employer]}
      Job site: {holds: place, called: [job site, work address]}
      Owes: {holds: money, range: [5, 2500], called: [balance, debt]}
      ID seen: {holds: yesno}
questions:
  ask Item: |
    What is {x} when it's at home?
    Sheet just says {x}. What kind of tool?
  ask Per day: |
    How much to have {x} for a day?
    whats {x} go out at
  ask Deposit: |
    What do I take off them up front for {x}, the refundable bit?
    How much do we hold against {x}?
  ask Kg: |
    I've no one to help lift. How heavy's {x}?
    {x} tips the scales at:
  ask Out: |
    When did {x} leave the yard?
    What day was {x} picked up?
  ask Due back: |
    When do we see {x} again?
    Fella's waiting on {x}. When's it in?
  ask Hirer: |
    Who's got {x}?
    {x} isn't on the rack. Who took it?
  ask Served by: |
    Who was on the counter when {x} went out?
    Which of us wrote up the hire for {x}?
  ask Tested by: |
    Who checked {x} over in the workshop?
    {x} won't start. Who passed it as working?
  ask Comes with: |
    What do I get thrown in with {x}?
    What else should come back with {x}?
  ask Firm: |
    Who's {x} work for?
    What company's {x} from?
  ask Job site: |
    Where's {x} working?
  ask Owes: |
    How much is {x} into us for?
    What's on {x}'s slate?
  ask ~Hirer: |
    What's {x} got of ours?
    {x} is here to drop off. Which one should it be?
  ask ~Due back: |
    What's coming in on {x}?
  ask ~Out: |
    What went out the door on {x}?
  ask ~Tested by: |
    Which did {x} have on the test bench?
  ask ~Served by: |
    Which hire did {x} put through the till?
  ask ~Firm: |
    Who comes in from {x}?
  ask ~Job site: |
    Which customer's doing a job at {x}?
  ask ~Item: |
    Give me the fleet number of a {x}.
  ask Hirer > Job site: |
    Van's going to fetch {x}. Where to?
    Where's {x} being used?
  ask Hirer > Firm: |
    Which company's got {x}?
  ask Hirer > Owes: |
    What does the one who took {x} owe us?
  ask ~Firm > Owes: |
    What's the balance for the chap from {x}?
  ask ~Hirer > Due back: |
    When's {x} got to bring it back?
  ask ~Hirer > Served by: |
    Who dealt with {x} at the desk?
  ask ~Tested by > Hirer: |
    Who walked off with the one {x} tested?
  ask ~Job site > Firm: |
    What firm's our customer at {x} with?
  ask ~Served by > Hirer > Job site: |
    {x} booked a tool out to someone. Where's that someone working?
  not Comes with: |
    What's not included with {x}?
  not ~Hirer: |
    Which of these hasn't {x} had off us?
  not ~Comes with: |
    Which goes out minus the {x}?
  not ~Item: |
    I asked for a {x}. Which of these is something else?
  lacks ID seen: |
    Who never showed us any identification?
  lacks Comes with = Manual: |
    Which has no instructions with it?
  check Hirer: |
    Has {y} got {x}?
  check Comes with: |
    Do I get the {y} with {x}?
  check ID seen: |
    Did {x} prove who they are?
  check Hirer > ID seen: |
    Did we see identification from whoever has {x}?
  check-not Tested by: |
    It wasn't {y} who tested {x}. Correct?
  check Item = Sander: |
    Is {x} for smoothing floorboards?
  check-over Owes: |
    Is {x} more than {n} in the red?
  check-under Due back: |
    Is {x} due in before {n}?
  has Item = Chainsaw: |
    Got a tree to take down. Which?
  has Item = Jackhammer: |
    What'll break up a concrete path?
  has Item = Dehumidifier: |
    Need to dry out a flooded room.
  has Item = Lawnmower: |
    Grass is up to my knees. Which do I want?
  has Comes with = Trolley: |
    Which has something to wheel it about on?
  has ID seen: |
    Whose identity have we checked?
  least Per day: |
    Cheapest to hire?
  most Deposit: |
    Which needs the most money down?
  least Kg: |
    Bad back. What's lightest?
  most Kg: |
    Which is the worst to lift?
  least Out: |
    What's been out longest?
  least Due back: |
    What's back soonest?
  most Owes: |
    Who's deepest in debt to us?
  most Hirer > Owes: |
    Which tool's with the customer who owes most?
  under Per day: |
    What can I get for less than {n} a day?
  over Kg: |
    Over {n} kilos is a two-man lift. Which is?
  at-least Owes: |
    Who's run up {n} or more?
  count ~Hirer: |
    How many bits of kit has {x} got out?
  count-over Owes: |
    How many punters owe above {n}?
  unknown Hirer: |
    Who's booked {x} next?
    Who had {x} the time before?
  unknown Served by: |
    Who loaded {x} on the van?
  unknown Per day: |
    What's delivery on {x}?
  unknown Deposit: |
    What did we pay for {x} new?
  unknown Out: |
    When did we buy {x}?
    What date was {x} tested?
  unknown Kg: |
    How many decibels is {x}?
  unknown Owes: |
    What's {x}'s credit limit?
  unknown Job site: |
    Where does {x} live?
  unknown Firm: |
    Who does {x} bank with?
  unknown ~Item: |
    Which one breaks down most?
