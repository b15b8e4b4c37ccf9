tables:
  Client:
    names: person
    columns:
      NOK: {holds: person, called: [next of kin, family contact]}
      GP: {holds: person, called: [doctor]}
      DOB: {holds: date, called: [birth date]}
      Rvw due: {holds: date, called: [review date]}
      AM call: {holds: time, called: [first visit]}
      Hrs/wk: {holds: number, range: [2, 40], called: [weekly hours]}
      Needs: {holds: [Bathing, Dressing, Meals, Shopping, Tablets, Laundry], several: true, called: [tasks]}
      Lives alone: {holds: yesno}
      Key wkr: {holds: Carer, called: [carer, helper]}
  Carer:
    names: person
    columns:
      Supv.: {holds: person, called: [supervisor, line manager]}
      Pay/hr: {holds: money, range: [11, 28], called: [wage]}
      Billed/hr: {holds: money, range: [29, 55], called: [charge-out rate]}
      Hired: {holds: date, called: [start date]}
      Patch: {holds: place, called: [area, district]}
questions:
  ask NOK: |
    {x} has had a fall. Which relative do I ring?
    Closest family for {x}:
  ask GP: |
    Who writes {x}'s prescriptions?
    {x} is a patient of Dr ____.
  ask DOB: |
    When was {x} born?
  ask Rvw due: |
    When do we next reassess {x}?
    {x}'s plan has to be looked at again by:
  ask AM call: |
    What time does someone first pop in on {x}?
    {x} expects the first knock at ____.
  ask Hrs/wk: |
    How much help does {x} get in a week?
    size of {x}'s package
  ask Needs: |
    What does {x} want a hand with?
    {x} can't manage:
  ask Key wkr: |
    Who looks after {x}?
    which of our staff goes in to {x}
  ask Supv.: |
    Who does {x} answer to?
    {x}'s boss is:
  ask Pay/hr: |
    What does {x} earn?
  ask Billed/hr: |
    What do we charge for {x}'s time?
  ask Hired: |
    When did we take {x} on?
  ask Patch: |
    Which part of town does {x} cover?
  ask ~NOK: |
    {x} is on the phone about a relative. Who would that be?
    Whose family is {x}?
  ask ~Key wkr: |
    Who's on {x}'s round?
    {x} is off sick. Who'll miss a visit?
  ask ~Supv.: |
    Who reports to {x}?
  ask ~Rvw due: |
    Who are we reassessing on {x}?
  ask Key wkr > Supv.: |
    {x}'s regular helper is managed by ____.
    Who manages the person who visits {x}?
    {x} has a complaint about their helper. Which boss hears it?
  ask Key wkr > Billed/hr: |
    What is {x} charged by the hour?
    An hour's help costs {x}:
  ask Key wkr > Pay/hr: |
    hourly wage of whoever goes in to {x}
    What does the one looking after {x} earn?
  ask Key wkr > Hired: |
    When did {x}'s regular helper join us?
  ask ~NOK > Key wkr: |
    Who looks after {x}'s relative?
  ask ~NOK > GP: |
    Which doctor treats {x}'s loved one?
  ask ~NOK > AM call: |
    What time do we first drop in on {x}'s relative?
  ask ~Key wkr > NOK: |
    Who's family to the person {x} visits?
  ask ~Key wkr > Needs: |
    What jobs does {x} help with on the round?
  ask ~Supv. > ~Key wkr: |
    Who gets visits from someone on {x}'s team?
  ask ~Supv. > Patch: |
    Where does {x} have staff working?
  ask Key wkr > Patch: |
    Which district does the person visiting {x} cover?
  ask ~NOK > Rvw due: |
    When is {x}'s relative being reassessed?
    {x} wants the date we next look at their mum's plan.
  ask ~NOK > Hrs/wk: |
    How much help a week does {x}'s relative get?
  ask ~GP > NOK: |
    Who's closest family to {x}'s patient?
  ask ~GP > Key wkr: |
    Which of our staff visits {x}'s patient?
  ask ~Key wkr > GP: |
    Which doctor treats the person {x} looks after?
  not Needs: |
    What can {x} still do unaided?
    We help {x} with everything here but:
  not ~Key wkr: |
    Who doesn't {x} visit?
  check Key wkr: |
    Does {y} look after {x}?
  check NOK: |
    Is {y} down as {x}'s closest relative?
  check Lives alone: |
    Is {x} on their own at home?
  check Key wkr > Supv.: |
    Does {x}'s helper report to {y}?
  check Needs: |
    Does {x} want a hand with {y}?
  check Supv.: |
    Is {y} {x}'s boss?
  check-not GP: |
    {x} isn't a patient of {y}, correct?
  check-over Pay/hr: |
    Does {x} earn more than {n}?
  has Lives alone: |
    Who has nobody else in the house?
  lacks Lives alone: |
    Who shares their home with someone?
  lacks Needs = Bathing: |
    Who can wash themselves?
  has Needs = Meals: |
    Who do we cook for?
  has Needs = Laundry: |
    Whose clothes do we wash?
  least DOB: |
    Who's the eldest?
    The oldest person we visit is ____.
  least Hrs/wk: |
    Smallest package:
    Who gets the least of our time?
  least Pay/hr: |
    Worst paid?
  most DOB: |
    youngest on our books
  most Rvw due: |
    Whose reassessment is furthest off?
  most AM call: |
    Who gets their first visit latest?
  most Key wkr > Billed/hr: |
    Who's charged most by the hour?
  least Rvw due: |
    Whose reassessment comes up first?
  least AM call: |
    Who's seen earliest in the day?
  most Hrs/wk: |
    Who takes up most of our time?
  least Hired: |
    longest-serving staff member
    Who's worked for us the most years?
  most Hired: |
    Latest recruit:
  most Pay/hr: |
    Top earner?
  least Billed/hr: |
    Who's cheapest for a family to book?
  most Key wkr > Hired: |
    Who's looked after by our newest employee?
  at-least Hrs/wk: |
    Who gets {n} hours or more?
  under Rvw due: |
    Who must be reassessed before {n}?
  under Pay/hr: |
    Who's earning below {n}?
  under DOB: |
    Who was born before {n}?
  count ~Key wkr: |
    How many people does {x} visit?
  over Hired: |
    Who did we take on after {n}?
  unknown GP: |
    Who's {x}'s dentist?
    Which social worker has {x} got?
  unknown NOK: |
    Who lives next door to {x}?
  unknown Rvw due: |
    When did {x} come out of hospital?
  unknown AM call: |
    What time does {x} go to bed?
  unknown Hrs/wk: |
    What's the key safe code for {x}?
  unknown Pay/hr: |
    How much mileage did {x} claim?
  unknown Hired: |
    When does {x}'s first aid certificate lapse?
  unknown Patch: |
    Where was {x} born?
