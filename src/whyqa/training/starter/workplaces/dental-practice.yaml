tables:
  Patient:
    names: person
    columns:
      Dentist: {holds: Dentist, called: [dentist, practitioner]}
      Hygienist: {holds: person, called: [hygienist]}
      Tx: {holds: [Filling, Extraction, Root canal, Whitening, Braces, Dentures, Crown], called: [planned treatment, procedure]}
      Appt: {holds: time, called: [appointment time, slot]}
      Last X-ray: {holds: date, called: [last X-ray date]}
      Recall: {holds: date, called: [recall date, next check-up date]}
      Bal: {holds: money, range: [10, 2400], called: [balance, amount owed]}
      Insurer: {holds: company, called: [insurer, plan provider]}
      Nervous: {holds: yesno}
  Dentist:
    names: person
    columns:
      Nurse: {holds: person, called: [nurse, assistant]}
      Surgery: {holds: code, called: [surgery, room]}
      Yrs qualified: {holds: number, range: [1, 38], called: [years in practice, experience]}
      Days: {holds: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday], several: true, called: [working days]}
questions:
  ask Dentist: |
    whose list is {x} on
    Which practitioner is {x} registered with?
    {x} chipped a tooth, not urgent, who do they normally see
  ask Hygienist: |
    who does {x}'s scale and polish
    Routine cleaning for {x} is performed by:
  ask Tx: |
    whats {x} having done
    Describe the procedure planned for {x}.
    setting up the tray, whats {x} in for
  ask Appt: |
    what time is {x} in
    For what hour is {x} booked?
  ask Last X-ray: |
    when did we last image {x}
    Give the date of the most recent radiograph of {x}.
  ask Recall: |
    whens {x} due back
    The next routine examination of {x} falls on:
  ask Bal: |
    what does {x} owe us
    State the sum outstanding on the account of {x}.
    {x} at the desk with card out, how much
  ask Insurer: |
    whos {x} covered by
    To which company should the claim for {x} be submitted?
  ask Nurse: |
    whos chairside with {x}
    By whom is {x} assisted during procedures?
  ask Surgery: |
    which room is dr {x} in
    Specify the clinical room allotted to {x}.
  ask Yrs qualified: |
    how long has {x} been practising
    How many years have elapsed since {x} qualified?
  ask Days: |
    what day can i catch dr {x}
    Name a weekday on which {x} holds a clinic.
  ask ~Appt: |
    whos the {x}
    Who is expected in the chair at {x}?
  ask ~Hygienist: |
    whose teeth does {x} clean
  ask ~Insurer: |
    {x} rang about a claim, which patient is with them
  ask ~Recall: |
    Whose check-up is due on {x}?
  ask ~Nurse: |
    who does {x} assist
  ask ~Surgery: |
    light left on in {x}, whose room
  ask ~Days: |
    which dentist does {x}s
  ask Dentist > Surgery: |
    {x} has arrived, which room do i send them to
    In which room does the practitioner treating {x} work?
  ask Dentist > Nurse: |
    which nurse will be in with {x}
  ask Dentist > Days: |
    what day is {x}'s dentist in
  ask Dentist > Yrs qualified: |
    How experienced is the clinician responsible for {x}?
  ask ~Appt > Tx: |
    whats the {x} having
  ask ~Appt > Dentist: |
    Which practitioner sees the patient booked for {x}?
  ask ~Surgery > Nurse: |
    whos nursing in {x}
  ask ~Insurer > Bal: |
    What is owed by the patient covered by {x}?
  ask ~Appt > Dentist > Surgery: |
    which room for the {x} patient
  not Days: |
    which day is {x} off
    On which of these days is {x} unavailable?
  not ~Dentist: |
    who isnt one of {x}'s
  not ~Days: |
    Which clinician does not attend on {x}?
  lacks Nervous: |
    whos not bothered by the drill
  check Dentist: |
    {x} sees {y} right
  check Nervous: |
    is {x} a scared one
  check Days: |
    dr {x} in on {y}?
  check Insurer: |
    The claim form shows {x} as covered by {y}. Does this reconcile?
  check-not Tx: |
    True or false: {y} is not what is planned for {x}.
  check Tx = Extraction: |
    is {x} having a tooth out
  check-over Bal: |
    Is {x} indebted by more than {n}?
  has Tx = Braces: |
    whos getting their teeth straightened
  has Tx = Dentures: |
    Who is to be fitted with false teeth?
  has Tx = Whitening: |
    whos in for bleaching
  has Days = Saturday: |
    can only do weekends, which dentist
  has Nervous: |
    Which patient is flagged for anxiety?
  least Appt: |
    whos first in the chair
  most Appt: |
    last one of the day is who
  most Bal: |
    Identify the largest debtor.
  least Last X-ray: |
    whose radiographs are most out of date
  least Recall: |
    Who is soonest due a check-up?
  least Yrs qualified: |
    whos our greenest dentist
  most Dentist > Yrs qualified: |
    Who is treated by the most seasoned clinician?
  over Bal: |
    chasing anyone owing above {n}, who
  at-least Yrs qualified: |
    A trainer must have practised {n} years or longer. Who is eligible?
  under Last X-ray: |
    whose last xray was before {n}
  count Days: |
    how many days a wk does {x} do
  count ~Dentist: |
    State the number of patients registered to {x}.
  unknown Hygienist: |
    who took {x}'s booking
  unknown Dentist: |
    Who provided a second opinion on {x}?
  unknown Appt: |
    what time did {x} actually leave
  unknown Last X-ray: |
    when did {x}'s toothache start
    On what date did {x} join the practice?
  unknown Bal: |
    how much has {x} paid so far
    What is the monthly premium of {x}?
  unknown Insurer: |
    who does {x} work for
  unknown Yrs qualified: |
    how old is dr {x}
  unknown ~Tx: |
    who never flosses
