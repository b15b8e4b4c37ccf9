tables:
  Ticket:
    names: code
    columns:
      Requester: {holds: person, called: [requester, reporter, caller]}
      Handler: {holds: Agent, called: [agent, handler, assignee]}
      Topic: {holds: [Password reset, Refund, Late delivery, App crash, Damaged goods, Address change], called: [topic, issue]}
      Channel: {holds: [Phone, Email, Live chat, Twitter, Letter, Walk-in], called: [channel, contact method]}
      Opened: {holds: date, called: [opening date, date logged]}
      SLA date: {holds: date, called: [resolution deadline, target date]}
      Wait (min): {holds: number, range: [1, 240], called: [waiting time, first response time]}
      Replies: {holds: number, range: [0, 40], called: [reply count, number of responses]}
      Escalated: {holds: yesno}
  Agent:
    names: person
    columns:
      Team lead: {holds: person, called: [supervisor, team leader]}
      Shift start: {holds: time, called: [start time, clock-in time]}
      CSAT: {holds: number, range: [40, 100], called: [satisfaction score, customer rating]}
      Centre: {holds: place, called: [call centre, base]}
questions:
  ask Requester: |
    Who raised {x}?
    Which customer is behind {x}?
    {x} was reported by:
  ask Handler: |
    Who's dealing with {x}?
    whose queue is {x} in
    Still no answer on {x}! Who's meant to be fixing it?
  ask Topic: |
    What's {x} about?
    What's the trouble in {x}?
    gist of {x} pls
  ask Channel: |
    How did {x} reach us?
    By what means did the customer get in touch for {x}?
  ask Opened: |
    When did {x} come in?
    {x} dates from:
    What day was {x} first logged?
  ask SLA date: |
    When have we promised to resolve {x} by?
    {x} breaches when?
  ask Wait (min): |
    How long was the customer kept hanging on {x}?
    Minutes before anyone picked up {x}:
  ask Replies: |
    How many responses has {x} had?
    How long is the thread on {x}, in messages?
  ask Team lead: |
    Who supervises {x}?
    {x} called in sick. Which boss needs to know?
  ask Shift start: |
    What time does {x} clock on?
    When's {x} in?
  ask CSAT: |
    How do customers rate {x}?
    happiness score for {x}
  ask Centre: |
    Where does {x} take calls from?
    {x} is stationed at:
  ask ~Requester: |
    {x} has lost their reference number. What is it?
    Which case did {x} log?
  ask ~Handler: |
    Name something in {x}'s queue.
  ask ~Topic: |
    I need an example of a {x} case for training.
  ask ~Channel: |
    Which arrived by {x}?
  ask ~SLA date: |
    What must be resolved by {x} exactly?
  ask ~Team lead: |
    Who's on {x}'s team?
  ask ~Shift start: |
    who starts at {x}
  ask Handler > Team lead: |
    The customer on {x} demands the agent's supervisor. Who's that?
    Who oversees whoever has {x}?
  ask Handler > Shift start: |
    What time does the person working {x} get in?
  ask Handler > Centre: |
    Which site is {x} being handled from?
  ask Handler > CSAT: |
    How well rated is the agent on {x}?
  ask ~Requester > Handler: |
    Who's helping {x}?
  ask ~Requester > Topic: |
    Why did {x} contact us?
  ask ~Requester > Wait (min): |
    How long did we keep {x} waiting?
  ask ~Requester > Channel: |
    How did {x} get hold of us?
  ask ~Handler > Requester: |
    Name a customer {x} is assisting.
  ask ~Requester > Handler > Team lead: |
    Who supervises the agent looking into {x}'s problem?
  not ~Handler: |
    Which isn't {x}'s to deal with?
  not ~Topic: |
    Each concerns {x}, bar one. Which?
  not ~Channel: |
    Which didn't come via {x}?
  lacks Escalated: |
    Which hasn't been passed up the chain?
  lacks Channel = Phone: |
    Which didn't start with somebody ringing us?
  check Escalated: |
    Has {x} been kicked upstairs?
  check Handler: |
    {y} has {x}, right?
  check Requester: |
    Did {x} come from {y}?
  check-not Channel: |
    True or false: {x} did not arrive by {y}.
  check Topic = Refund: |
    Does the customer in {x} want their money back?
  check ~Requester > Handler: |
    Is {x} being helped by {y}?
  check-over Wait (min): |
    Did {x} sit unanswered longer than {n} minutes?
  check-under CSAT: |
    Is {x} rated below {n}?
  has Escalated: |
    Which was bumped to a higher tier?
  has Topic = Password reset: |
    Which is from somebody who forgot their login?
  has Topic = Late delivery: |
    Which is about a parcel that's overdue?
  has Topic = Address change: |
    Which is from someone who's moved house?
  has Channel = Letter: |
    Which came in an envelope?
  has Channel = Twitter: |
    Which one started on social media?
  least Opened: |
    oldest ticket?
  most Opened: |
    Which is the freshest?
  least SLA date: |
    Which will breach first?
  most Wait (min): |
    Where did we take longest to respond?
  least Wait (min): |
    Which got picked up quickest?
  most Replies: |
    Which has had the most back-and-forth?
  most CSAT: |
    Who do customers like best?
  most Shift start: |
    Who comes in latest?
  least Handler > CSAT: |
    Which ticket is with the worst-rated agent?
  over Replies: |
    Which has dragged on past {n} responses?
  under Shift start: |
    Who's at their desk before {n}?
  at-least CSAT: |
    Bonus goes to anyone rated {n} or higher. Who gets it?
  count ~Handler: |
    How many cases has {x} got on?
  count-over Wait (min): |
    How many tickets waited beyond {n} minutes?
  unknown Opened: |
    When did the customer on {x} place their order?
    When was the most recent reply on {x} sent?
  unknown Requester: |
    Who's cc'd on {x}?
    Which developer caused the fault in {x}?
  unknown Replies: |
    How many screenshots came with {x}?
  unknown Shift start: |
    What time does {x} go home?
    When's {x}'s tea break?
  unknown Team lead: |
    Who trained {x}?
  unknown CSAT: |
    How many words a minute does {x} type?
  unknown Centre: |
    Where did {x} grow up?
  unknown ~Topic: |
    Which ticket has the rudest wording?
