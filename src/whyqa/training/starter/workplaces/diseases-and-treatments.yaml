tables:
  Condition:
    names: invented
    columns:
      can lead to: {holds: Condition, called: [complication, consequence, sequel, knock-on illness, after-effect]}
      is a subtype of: {holds: Condition, called: [parent category, broader diagnosis, umbrella term, family]}
      presents with: {holds: [Fever, Rash, Cough, Dizziness, Nausea, Joint pain, Fatigue, Insomnia], several: true, called: [symptoms, signs, complaints, telltale signs]}
      affects: {holds: [Liver, Lungs, Skin, Heart, Kidneys, Eyes, Brain], called: [affected organ, body part, site]}
      First line: {holds: Drug, called: [first-line treatment, remedy, cure, medicine, therapy, go-to drug, meds]}
      Cases per yr: {holds: number, range: [3, 90000], called: [incidence, yearly cases, caseload]}
      Contagious: {holds: yesno}
  Drug:
    names: invented
    columns:
      may cause: {holds: Condition, called: [side effect, adverse reaction, unwanted effect, downside]}
      reverses: {holds: Drug, called: [reversal target, counteracted drug]}
      derived from: {holds: Drug, called: [parent compound, precursor, source drug]}
      made by: {holds: company, called: [manufacturer, maker, producer, drug company]}
      Dose mg: {holds: number, range: [1, 1000], called: [dose, dosage, strength]}
      Approved: {holds: date, called: [approval date, licensing date]}
questions:
  ask can lead to: |
    Patients with {x} go on to develop:
    What does {x} cause?
    What might {x} turn into?
    Left untreated, {x} brings on what?
    Which illness results from {x}?
    {x} is a risk factor for:
  ask ~can lead to: |
    {x} is secondary to:
    What causes {x}, among the diseases?
    What might turn into {x}?
    {x} is a complication of which illness?
    Which illness does {x} result from?
    What underlying disease is behind {x}?
  ask is a subtype of: |
    {x} is one kind of ____.
    {x} is a form of what?
    Under which broader diagnosis does {x} fall?
  ask ~is a subtype of: |
    Which is a variety of {x}?
    Name a form of {x}.
    Which narrower diagnosis falls under {x}?
  ask presents with: |
    How does {x} show itself?
    What would someone with {x} notice?
  ask ~presents with: |
    Patient reports {x}, no other history. What could it be?
  ask affects: |
    Which organ does {x} attack?
  ask ~affects: |
    What damages the {x}?
  ask First line: |
    Just diagnosed with {x}. What will they give me?
    What treats {x}?
    What do we prescribe for {x}?
    {x} is managed initially with ____.
  ask ~First line: |
    Found {x} in Dad's cabinet. What's it for?
    What does {x} treat?
    Why would someone be put on {x}?
    {x} is indicated for:
  ask may cause: |
    What's the catch with taking {x}?
    What can taking {x} give you?
    Which illness is the warning on {x} about?
  ask ~may cause: |
    Drug-induced {x} points to which culprit?
    Which medicine can bring on {x}?
    {x} is a side effect of what?
  ask reverses: |
    {x} undoes the effect of:
    {x} is the antidote to what?
    What does {x} counteract?
  ask ~reverses: |
    Overdose of {x}! What do we give?
    What is the antidote to {x}?
    What counteracts {x}?
  ask derived from: |
    Which compound was {x} developed from?
  ask ~derived from: |
    Name a derivative of {x}.
  ask made by: |
    Who manufactures {x}?
  ask Dose mg: |
    How much {x} is given?
  ask Approved: |
    When did the regulator clear {x}?
  ask can lead to > First line: |
    What treats the complication of {x}?
  ask First line > may cause: |
    What side effect comes with the remedy for {x}?
  ask may cause > First line: |
    What's the remedy for the side effect of {x}?
  ask ~can lead to > affects: |
    Which organ is hit by the disease that gives rise to {x}?
  ask can lead to > can lead to: |
    {x} causes a second illness, which causes which third?
  ask First line > made by: |
    Whose product do we prescribe for {x}?
  ask ~reverses > derived from: |
    What was the antidote to {x} developed from?
  ask derived from > ~reverses: |
    What's the antidote to the parent compound of {x}?
  ask can lead to > First line > Dose mg: |
    What dose is the drug for {x}'s complication given at?
  not presents with: |
    All are features of {x} EXCEPT:
    Which symptom doesn't fit {x}?
  not ~First line: |
    {x} is not the drug of choice for which?
  check can lead to: |
    Can {y} result from {x}?
  check ~can lead to: |
    Can {x} result from {y}?
  check ~First line: |
    Does {x} treat {y}?
  check reverses: |
    {x} is the antidote for {y}.
  check-not presents with: |
    True or false: {y} is no sign of {x}.
  check Contagious: |
    Can I catch {x} from someone?
  has Contagious: |
    Which spreads from person to person?
  lacks Contagious: |
    Which can't be passed on?
  has affects = Heart: |
    Which would a cardiologist see?
  has presents with = Insomnia: |
    Which keeps you awake at night?
  least Cases per yr: |
    Which is rarest?
  most Cases per yr: |
    Which is the commonest?
  most Approved: |
    Which medicine is newest to market?
  over Dose mg: |
    Which is given at more than {n} mg?
  count ~First line: |
    How many illnesses is {x} the first choice for?
  unknown First line: |
    Which drug is being trialled for {x}?
  unknown Cases per yr: |
    How many die of {x} each year?
  unknown Approved: |
    When does the patent on {x} expire?
  unknown made by: |
    Which wholesaler delivers our {x}?
  unknown can lead to: |
    What is {x} most often mistaken for?
  unknown Dose mg: |
    How many tablets come in a box of {x}?
    What's the half-life of {x}?
  unknown affects: |
    Which organ was {x} wrongly thought to affect?
  unknown may cause: |
    What was {x} originally invented for?
  unknown derived from: |
    Which drug is shelved next to {x}?
  ask Cases per yr: |
    How common is {x}?
  ask ~made by: |
    What does {x} produce?
  ask is a subtype of > First line: |
    What treats the broader disease {x} is a form of?
  ask may cause > presents with: |
    What symptom signals the side effect of {x}?
  ask ~First line > affects: |
    Which organ is diseased in people prescribed {x}?
  check is a subtype of: |
    Is {x} a kind of {y}?
  check may cause: |
    Could {x} give me {y}?
  has affects = Eyes: |
    Which threatens sight?
  least Dose mg: |
    Which is taken in the tiniest amount?
