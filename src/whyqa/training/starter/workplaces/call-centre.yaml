tables:
  Agent:
    names: person
    columns:
      TL: {holds: person, called: [team leader, supervisor]}
      Trained by: {holds: Agent, called: [trainer, coach]}
      AHT secs: {holds: number, range: [120, 900], called: [average handling time, call length]}
      CSAT: {holds: number, range: [45, 100], called: [satisfaction score, customer rating]}
      Calls/day: {holds: number, range: [20, 130], called: [daily calls, call volume]}
      Log on: {holds: time, called: [shift start, start time]}
      Lunch: {holds: time, called: [lunch break, meal break]}
      Hired: {holds: date, called: [hire date, joining date]}
      Langs: {holds: [Spanish, Polish, Welsh, Urdu, French, Mandarin, German], several: true, called: [languages]}
      WFH: {holds: yesno}
      answers for: {holds: Queue, called: [queue, line]}
  Queue:
    names: invented
    columns:
      On behalf of: {holds: company, called: [client, brand]}
      Topic: {holds: [Billing, Complaints, Tech support, Cancellations, New sales, Deliveries], called: [subject, call type]}
      Avg hold min: {holds: number, range: [1, 35], called: [waiting time, hold time]}
      Closes: {holds: time, called: [closing time]}
      Esc. to: {holds: person, called: [escalation contact, escalation manager]}
      overflows to: {holds: Queue, called: [overflow queue, backup line]}
questions:
  ask TL: |
    Who supervises {x}?
    {x} has rung in sick. Which team leader needs to know?
  ask Trained by: |
    Who showed {x} the ropes?
    {x} learned the job from:
  ask AHT secs: |
    How long does {x} spend on a typical call?
    What's {x}'s handle time?
  ask CSAT: |
    How do callers rate {x}?
    How happy are customers with {x}?
  ask Calls/day: |
    How many callers does {x} get through in a shift?
  ask Log on: |
    What time does {x} start?
    When does {x} put the headset on each day?
  ask Lunch: |
    When does {x} stop to eat?
  ask Hired: |
    When did {x} come to work here?
  ask Langs: |
    What can {x} speak?
    In which language can {x} take calls?
  ask answers for: |
    Which line is {x} on?
  ask On behalf of: |
    Which company do we run {x} for?
  ask Topic: |
    What do people ring {x} about?
  ask Avg hold min: |
    How long is the wait on {x}?
  ask Closes: |
    How late can you phone {x}?
  ask Esc. to: |
    A caller on {x} demands a manager. Who takes it?
  ask overflows to: |
    Where do calls go when {x} is full?
  ask ~TL: |
    Who is on {x}'s team?
  ask ~Trained by: |
    Who did {x} teach?
    Name someone coached by {x}.
  ask ~Langs: |
    I've a caller who only has {x}. Who can help?
  ask ~Lunch: |
    Who goes off to eat at {x}?
  ask ~answers for: |
    Who picks up on {x}?
  ask ~On behalf of: |
    Which line do {x} customers come through on?
  ask ~overflows to: |
    Which queue spills into {x}?
  ask ~Esc. to: |
    Which line's difficult calls get passed up to {x}?
  ask answers for > On behalf of: |
    Which brand does {x} represent on the phone?
    Whose customers does {x} talk to?
  ask answers for > Topic: |
    What sort of enquiries does {x} deal with?
  ask answers for > Esc. to: |
    Who does {x} escalate a call to?
  ask answers for > Closes: |
    When does {x}'s line shut?
  ask answers for > Avg hold min: |
    How long do people wait in {x}'s queue?
  ask Trained by > CSAT: |
    What do customers score the person who taught {x}?
  ask Trained by > TL: |
    Who supervises {x}'s coach?
  ask Trained by > Hired: |
    When did {x}'s trainer join?
  ask ~Trained by > AHT secs: |
    How long are the calls of the person {x} trained?
  ask ~Trained by > answers for: |
    Which line did {x}'s trainee end up on?
  ask ~TL > Log on: |
    What time does the agent under {x} clock in?
  ask overflows to > Closes: |
    How late is the backup line for {x} open?
  ask ~On behalf of > Avg hold min: |
    How long are {x} customers kept holding?
  ask ~On behalf of > ~answers for: |
    Who takes calls for {x}?
  ask ~answers for > Langs: |
    What languages can callers to {x} be served in?
  ask ~Topic > Esc. to: |
    Who do {x} calls get escalated to?
  ask answers for > overflows to > Esc. to: |
    Who takes escalations on the line that backs up {x}'s?
  ask answers for > overflows to > Avg hold min: |
    When {x}'s queue spills over, how long is the wait on the other one?
  ask Trained by > answers for > On behalf of: |
    Which client does {x}'s trainer take calls for?
  ask ~TL > answers for > Topic: |
    What are the calls about for the agent {x} supervises?
  ask ~On behalf of > ~answers for > TL: |
    Who leads the people answering phones for {x}?
  ask ~Esc. to > ~answers for > CSAT: |
    What's the customer rating of the agent whose queue escalates to {x}?
  not Langs: |
    Which of these can't {x} speak?
  not ~TL: |
    Who doesn't report to {x}?
  not ~answers for: |
    Who would never pick up on {x}?
    All of these staff {x} apart from:
  not ~Trained by: |
    Who wasn't taught by {x}?
  lacks WFH: |
    Who has to come into the office?
  lacks Langs = Mandarin: |
    Who couldn't take a call in Chinese?
  lacks Topic = Billing: |
    Which line isn't for invoice queries?
  check WFH: |
    Is {x} remote?
  check Langs: |
    Could {x} handle a caller in {y}?
  check TL: |
    Is {y} {x}'s boss?
  check ~Trained by: |
    Did {x} teach {y} the job?
  check Topic = Deliveries: |
    Is {x} the line for missing parcels?
  check answers for > On behalf of: |
    Does {x} talk to {y} customers?
  check-not answers for: |
    True or false: {x} isn't on the {y} line.
  check-not WFH: |
    {x} doesn't work from home, correct?
  check-over Calls/day: |
    Does {x} take more than {n} a day?
  check-under Avg hold min: |
    Will I get through to {x} in under {n} minutes?
  has WFH: |
    Who takes calls from their own house?
  has Topic = Cancellations: |
    Which line is for people who want to leave?
  has Topic = Tech support: |
    My router won't connect. Which queue do I need?
  has Topic = Complaints: |
    Where do customers with a grievance get routed?
  has Langs = Polish: |
    Who speaks the language of Warsaw?
  most CSAT: |
    Who do callers like best?
  least AHT secs: |
    Who wraps up a call quickest?
  most AHT secs: |
    Whose conversations drag on longest?
  most Calls/day: |
    Who answers the phone most?
  least Log on: |
    Who's in first?
  most Lunch: |
    Who eats latest?
  least Hired: |
    Who is the longest serving?
  most Avg hold min: |
    Which line has the worst wait?
  most answers for > Closes: |
    Whose queue stays open latest?
  under CSAT: |
    Who is rated below {n}?
  over AHT secs: |
    Who averages more than {n} seconds per caller?
  at-least Calls/day: |
    The target is {n} calls daily. Who meets it?
  count Langs: |
    How many languages has {x} got?
  count ~answers for: |
    How many people staff {x}?
  unknown Calls/day: |
    How many sick days has {x} had?
    How many rings are allowed before we must answer?
  unknown CSAT: |
    What did {x} get in the compliance test?
  unknown Lunch: |
    What time does {x} go home?
  unknown Closes: |
    When does {x} open in the morning?
  unknown TL: |
    Who shares a desk with {x}?
    Who is allowed to listen to call recordings?
  unknown Hired: |
    When is {x}'s next appraisal?
  unknown On behalf of: |
    Who made {x}'s headset?
  unknown Langs: |
    Which language would {x} like to learn?
  unknown Avg hold min: |
    How many callers hang up on {x}?
