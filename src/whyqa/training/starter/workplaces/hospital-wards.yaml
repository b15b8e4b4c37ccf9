tables:
  Patient:
    names: person
    columns:
      Ward: {holds: Ward, called: [ward]}
      Cons.: {holds: person, called: [consultant, responsible doctor]}
      NOK: {holds: person, called: [next of kin, family contact]}
      Admitted: {holds: date, called: [admission date]}
      EDD: {holds: date, called: [expected discharge date]}
      Age: {holds: number, range: [18, 99], called: [age]}
      Wt (kg): {holds: number, range: [42, 140], called: [weight]}
      Allergies: {holds: [Penicillin, Latex, Peanuts, Shellfish, Codeine, Pollen], several: true, called: [allergies]}
      Falls risk: {holds: yesno}
  Ward:
    names: invented
    columns:
      Sister: {holds: person, called: [ward sister, nurse in charge]}
      Specialty: {holds: [Cardiology, Orthopaedics, Oncology, Renal, Respiratory, Neurology], called: [specialty]}
      Beds: {holds: number, range: [8, 44], called: [bed count, capacity]}
      Visiting ends: {holds: time, called: [end of visiting hours]}
questions:
  ask Ward: |
    porter here, where am i collecting {x} from
    flowers at reception for {x}, no idea where to send them
    State the unit in which {x} is accommodated.
  ask Cons.: |
    whos {x} under
    need a senior dr for {x} asap, whose pt is it
    Overall medical responsibility for {x} rests with:
  ask NOK: |
    {x} had a rough night, which relative do i ring
    Identify the family member to be notified in respect of {x}.
  ask Admitted: |
    when did {x} come in
    On what date did the inpatient stay of {x} commence?
    {x} has been with us since when?
  ask EDD: |
    whens {x} going home
    not chasing, just planning transport. what day should {x} be out
  ask Age: |
    how old is {x}
    Record the age of {x} in years.
  ask Wt (kg): |
    working out a dose, how heavy is {x}
    what did the scales say for {x}
  ask Allergies: |
    anything {x} reacts to??
    Name a substance to which {x} must not be exposed.
  ask Sister: |
    who runs the nursing team on {x}
    The nurse accountable for {x} is:
  ask Specialty: |
    what sort of cases does {x} take
    To which branch of medicine is {x} dedicated?
  ask Beds: |
    how many can {x} sleep when its full
  ask Visiting ends: |
    what time do relatives get kicked off {x}
    By what hour must guests have left {x}?
  ask ~NOK: |
    {x} on line 2 asking after a relative, who would that be
    For which inpatient is {x} the nominated family contact?
  ask ~Cons.: |
    who does dr {x} need to see on the round
  ask ~Admitted: |
    who came in on {x}
  ask ~EDD: |
    whos meant to be going home {x}
  ask ~Sister: |
    where is {x} in charge
  ask ~Ward: |
    Name a person currently occupying a bed on {x}.
  ask Ward > Sister: |
    whos the head nurse where {x} is
    Identify the sister of the ward to which {x} was admitted.
  ask Ward > Visiting ends: |
    how late can i come and see {x}
  ask Ward > Specialty: |
    what does the ward {x} is on specialise in
  ask ~NOK > Ward: |
    {x} is at the desk looking for their relative, where do i point them
  ask ~NOK > Cons.: |
    {x} wants a word with the doctor treating their mum. who?
  ask ~Sister > Beds: |
    For how many beds is Sister {x} accountable?
  ask ~NOK > Ward > Sister: |
    Who leads the nurses on the ward housing the relative of {x}?
  not Allergies: |
    which of these is {x} ok with
    {x} has a documented reaction to each of the following except:
  not ~Ward: |
    one of these isnt on {x}, who
  lacks Falls risk: |
    who isnt flagged as likely to take a tumble
  lacks Allergies = Latex: |
    who doesnt react to rubber gloves
  check Cons.: |
    {x} is under {y} yeah?
  check Falls risk: |
    is {x} liable to topple over
  check Ward > Sister: |
    Confirm that {y} is the nurse in charge of the ward holding {x}.
  check-not Allergies: |
    True or false: {x} has no recorded sensitivity to {y}.
  check Specialty = Renal: |
    is {x} the kidney unit
  check-over Age: |
    is {x} older than {n}
  has Specialty = Cardiology: |
    where do the heart pts go
  has Specialty = Orthopaedics: |
    broken hip coming up from A&E, which ward suits
  has Allergies = Shellfish: |
    who mustnt get the prawn salad
  has Falls risk: |
    Which individual has been assessed as prone to falling?
  most Age: |
    whos our oldest
  least Admitted: |
    Which inpatient has had the longest stay to date?
  most Admitted: |
    newest arrival?
  least EDD: |
    desperate for a bed, whos due out soonest
  least Wt (kg): |
    whos lightest
  most Ward > Beds: |
    Who is accommodated on the largest ward?
  over Wt (kg): |
    hoist only takes {n} kg, whos too heavy for it
  at-least Age: |
    Identify the patient aged {n} or above.
  count ~Ward: |
    how many pts on {x} rn
  count-under Beds: |
    How many wards have fewer than {n} beds?
  unknown Cons.: |
    whos {x}'s GP
    Which anaesthetist attended {x}?
  unknown Admitted: |
    when was {x} operated on
    State the date of birth of {x}.
  unknown Wt (kg): |
    how tall is {x}
    whats {x}'s pulse
  unknown Sister: |
    whos the pharmacist covering {x}
  unknown Visiting ends: |
    what time does visiting start on {x}
  unknown Ward: |
    where was {x} before the transfer
  unknown ~Specialty: |
    Which ward attracted the most complaints?
  unknown NOK: |
    who visited {x} yesterday
  ask ~Allergies: |
    who needs a red band for {x}
    Which inpatient is known to react to {x}?
  ask ~Specialty: |
    wheres {x} these days
  ask ~Cons. > EDD: |
    whens dr {x}'s pt going home
    State the planned date of discharge for the patient under {x}.
  ask ~Cons. > NOK: |
    dr {x} needs to ring their patient's family, name?
  ask ~NOK > Ward > Visiting ends: |
    {x} is driving up to see dad, how late can they stay
  not ~Allergies: |
    Who has no documented reaction to {x}?
  check Ward: |
    {x} still on {y}?
    The bed board shows {x} on {y}. Does the record concur?
  check-not Falls risk: |
    {x} is not considered likely to fall. True or false?
  has Specialty = Oncology: |
    Which unit treats cancer?
  most Visiting ends: |
    which ward lets family stay latest
  under EDD: |
    whos due out before {n}
  unknown EDD: |
    whens {x}'s scan
    When is {x} to attend outpatient follow-up?
  unknown Beds: |
    how many nurses on {x} tonight
