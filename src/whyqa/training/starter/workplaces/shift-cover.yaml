tables:
  Staff member:
    names: person
    columns:
      covers for: {holds: Staff member, called: [absentee, person covered, absent colleague]}
      hands over to: {holds: Staff member, called: [relief, successor, replacement at shift end, next on duty]}
      was trained by: {holds: Staff member, called: [trainer, preceptor, coach, teacher, buddy]}
      gets a lift from: {holds: Staff member, called: [driver, ride, lift, chauffeur]}
      assigned to: {holds: Ward, called: [ward, post, unit, patch, floor]}
      Day off: {holds: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], called: [day off, rest day, free day]}
      In: {holds: time, called: [start time, clock-in time]}
      Out: {holds: time, called: [finish time, clock-out time, home time]}
      OT hrs: {holds: number, range: [0, 60], called: [overtime, extra hours]}
      Keyholder: {holds: yesno}
  Ward:
    names: invented
    columns:
      overflows to: {holds: Ward, called: [overflow ward, backup ward, fallback]}
      In charge: {holds: Staff member, called: [charge nurse, matron, ward manager, boss]}
      Beds: {holds: number, range: [4, 48], called: [bed count, capacity]}
questions:
  ask covers for: |
    On whose behalf is {x} working?
    {x} isn't normally on. Who's away?
    Who is {x} filling in for?
    Whose shift has {x} picked up?
    {x} is the stand-in for:
    Who's being covered by {x}?
    whose place is {x} taking
  ask ~covers for: |
    {x} rang in sick, who's got it
    Who's working in place of {x}?
    Who is filling in for {x}?
    {x} won't be in. Who has picked up the shift?
    Who's the stand-in for {x}?
    {x} is covered by ____
    who's subbing for {x}
  ask hands over to: |
    {x} passes the bleep to:
    Who relieves {x}?
    Who comes on when {x} goes off?
    Who gets {x}'s handover notes?
  ask ~hands over to: |
    Who's on right before {x}?
    {x} gets the bleep from:
    Whom does {x} relieve?
    Who goes off when {x} comes on?
    From whom does {x} take over?
  ask was trained by: |
    Whose trainee was {x}?
    Who showed {x} the ropes?
    {x} learned the job from whom?
  ask ~was trained by: |
    Whose trainer was {x}?
    Who did {x} show the ropes to?
    Name a trainee of {x}.
  ask gets a lift from: |
    Who picks {x} up in the morning?
    Who drives {x} to work?
    In whose car does {x} ride?
  ask ~gets a lift from: |
    Who does {x} pick up in the morning?
    Who does {x} drive to work?
    Who's {x}'s passenger?
  ask assigned to: |
    Where's {x} working?
  ask ~assigned to: |
    Who's rostered on {x}?
  ask Day off: |
    Which day is {x} not in?
  ask ~Day off: |
    Who doesn't work on {x}?
  ask In: |
    When does {x} clock on?
  ask Out: |
    What time does {x} knock off?
  ask OT hrs: |
    How much extra has {x} put in?
  ask overflows to: |
    {x} is full. Where do patients go?
  ask ~overflows to: |
    Whose extra patients does {x} take?
  ask In charge: |
    Who's running {x}?
  ask covers for > hands over to: |
    Who normally relieves the person {x} is filling in for?
  ask hands over to > covers for: |
    Who is {x}'s relief filling in for?
  ask ~covers for > was trained by: |
    Who trained {x}'s stand-in?
  ask was trained by > ~covers for: |
    Who stands in for {x}'s trainer?
  ask hands over to > hands over to: |
    Who's on two shifts after {x}?
  ask gets a lift from > Out: |
    When does {x}'s ride finish work?
  ask covers for > assigned to: |
    On which ward is the colleague {x} is subbing for?
  ask assigned to > In charge: |
    Who's the charge nurse where {x} works?
  ask assigned to > overflows to > In charge: |
    Who runs the ward that takes the overflow from {x}'s?
  not ~assigned to: |
    Who isn't on {x}?
  not ~was trained by: |
    {x} trained all of them except who?
  check covers for: |
    Is {x} standing in for {y}?
  check ~covers for: |
    Is {y} standing in for {x}?
  check hands over to: |
    {y} takes over from {x}, right?
  check gets a lift from: |
    Does {y} drive {x} in?
  check-not assigned to: |
    {x} is not posted to {y}.
  check Keyholder: |
    Can {x} lock up?
  has Keyholder: |
    Locked out! Who can let me in?
  lacks Keyholder: |
    Who can't unlock the doors?
  has Day off = Monday: |
    Who's off the day after Sunday?
  least In: |
    Who's first through the door?
  most Out: |
    Who stays latest?
  most OT hrs: |
    Who has racked up the most extra hours?
  least assigned to > Beds: |
    Who works on the smallest ward?
  under In: |
    Who's here before {n}?
  count ~assigned to: |
    How many are rostered on {x}?
  unknown covers for: |
    Who does {x} eat lunch with?
    Who approved {x}'s leave?
  unknown In: |
    When does {x} take a break?
  unknown OT hrs: |
    How many sick days has {x} had?
  unknown assigned to: |
    Which ward would {x} prefer?
  unknown hands over to: |
    Who did {x} complain about?
  unknown was trained by: |
    Who does {x}'s appraisal?
  unknown Day off: |
    Which day does {x} get paid?
  unknown Beds: |
    How many patients are on {x} right now?
  unknown In charge: |
    Who's the pharmacist for {x}?
  unknown Out: |
    When does {x}'s bus leave?
  ask Beds: |
    How many patients can {x} hold?
  ask ~In charge: |
    Which ward does {x} run?
  ask ~In: |
    Who starts at {x}?
  ask ~covers for > In: |
    When does {x}'s substitute start?
  ask covers for > Day off: |
    What's the rest day of the person {x} stands in for?
  ask gets a lift from > was trained by: |
    Who trained {x}'s driver?
  ask was trained by > gets a lift from: |
    Who drives {x}'s trainer in?
  check was trained by: |
    Did {y} teach {x} the job?
  check overflows to: |
    Does {y} take {x}'s spillover?
  least Out: |
    Who gets away soonest?
  count-over OT hrs: |
    How many have done over {n} extra hours?
