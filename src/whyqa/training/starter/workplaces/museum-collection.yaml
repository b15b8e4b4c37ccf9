tables:
  Object:
    names: invented
    columns:
      Donor: {holds: person, called: [donor, benefactor]}
      Conservator: {holds: person, called: [conservator, restorer]}
      Accessioned: {holds: date, called: [accession date, date of acquisition]}
      Last cond. check: {holds: date, called: [last condition check, latest inspection date]}
      Ins. value: {holds: money, range: [200, 90000], called: [insured value, valuation]}
      Wt (kg): {holds: number, range: [1, 400], called: [weight]}
      Material: {holds: [Bronze, Marble, Silk, Oak, Glass, Terracotta], called: [material, medium]}
      Findspot: {holds: place, called: [findspot, place of discovery]}
      Displayed in: {holds: Hall, called: [hall, display location]}
      Replica: {holds: yesno}
  Hall:
    names: invented
    columns:
      Curator: {holds: person, called: [curator, keeper]}
      Sponsor: {holds: company, called: [sponsor, corporate backer]}
      Closes: {holds: time, called: [closing time]}
      Visitor aids: {holds: [Audio guide, Braille labels, Benches, Lift, Hearing loop, Magnifiers], several: true, called: [visitor aids, access provisions]}
questions:
  ask Donor: |
    My grandmother always claimed {x} came from our family. Who actually gave it to you?
    The museum owes its possession of {x} to the generosity of:
    whose gift was {x}
  ask Conservator: |
    I'm no expert, but I think there's a new crack in {x}. Who does the repairs on it?
    Name the specialist charged with preserving {x}.
    conservator for {x} pls
  ask Accessioned: |
    On what date did {x} enter the collection?
    I'm writing a piece for the parish newsletter and need to say when you got {x}.
    {x} has been ours since when?
  ask Last cond. check: |
    When did anybody last look {x} over for damage?
    The state of {x} was most recently assessed on:
  ask Ins. value: |
    If {x} were stolen, how much would we claim?
    My son won't stop asking what {x} is worth. Can you tell him?
    For what sum is {x} covered?
  ask Wt (kg): |
    We're hiring a hoist to shift {x}. How heavy is it?
    Placed on the scales, {x} would register how many kilos?
  ask Material: |
    I couldn't get close enough to tell. What's {x} made of?
    From which substance was {x} fashioned?
  ask Findspot: |
    Where was {x} dug up?
    Archaeologists unearthed {x} at:
  ask Displayed in: |
    It's our first visit and we've only come for {x}. Which room do we head for?
    where can i see {x}
  ask Curator: |
    Who decides what goes on show in {x}?
    I'm a doctoral student hoping to study the cases in {x}. Who is in charge there?
  ask Sponsor: |
    Which firm puts up the money for {x}?
    {x} is supported financially by:
  ask Closes: |
    Our train doesn't get in until the afternoon. How late can we stay in {x}?
    Visitors are ushered out of {x} at what hour?
  ask Visitor aids: |
    My father needs a bit of help getting round museums. What's provided in {x}?
  ask ~Donor: |
    I'm the nephew of {x} and would love to see the thing that was gifted. Which is it?
    Which piece was presented to the museum by {x}?
  ask ~Conservator: |
    What's {x} restoring?
    Identify the artefact whose repair is entrusted to {x}.
  ask ~Findspot: |
    I grew up in {x}. Have you anything that was found there?
    Excavations at {x} yielded which treasure?
  ask ~Accessioned: |
    What did we acquire on {x}?
  ask ~Curator: |
    Which room does {x} look after?
  ask ~Sponsor: |
    I work for {x} and I'm told we fund one of your rooms. Which?
  ask ~Displayed in: |
    Name an exhibit to be seen in {x}.
  ask Displayed in > Curator: |
    I spotted a mistake on the label for {x}. Who runs the room it's in?
    The hall housing {x} is curated by:
  ask Displayed in > Closes: |
    I'd like to sketch {x} after work. What time would I be asked to leave?
    Until what hour can {x} be viewed?
  ask Displayed in > Sponsor: |
    Which company backs the room that contains {x}?
  ask ~Donor > Displayed in: |
    My late friend {x} left you something. Where is it on show?
    In which hall would one find the gift of {x}?
  ask ~Donor > Ins. value: |
    How much is the piece {x} gave us worth?
  ask ~Findspot > Material: |
    The object discovered at {x} is made of:
  ask ~Curator > Sponsor: |
    who funds the room {x} curates
  ask ~Conservator > Donor: |
    {x} is restoring something. Who gave it to the museum originally?
  ask ~Donor > Displayed in > Curator: |
    Who is keeper of the hall that holds the item donated by {x}?
  ask ~Findspot > Displayed in > Closes: |
    We've come a long way to see the find from {x}. When does its room shut?
  not ~Displayed in: |
    All but one of these are exhibited in {x}. Spot the exception.
    We only have time for {x}. Which of these will we miss?
  not Visitor aids: |
    Which of the following is not provided in {x}?
  not ~Material: |
    Which artefact is made of something other than {x}?
  lacks Replica: |
    I haven't come all this way to look at copies. Which is the real thing?
    Which of these is an original?
  lacks Visitor aids = Benches: |
    Which room has nowhere to sit down?
  check Donor: |
    True or false: the museum received {x} from {y}.
  check Displayed in: |
    My old guidebook puts {x} in {y}. Is that right?
  check Replica: |
    Is {x} just a copy?
    {x} is a modern reproduction, isn't it?
  check-not Replica: |
    Is {x} the genuine article?
  check-not Findspot: |
    True or false: {x} was not discovered at {y}.
  check Material = Marble: |
    Was {x} carved from stone?
  check Displayed in > Curator: |
    Does {y} run the room where {x} stands?
  check-over Wt (kg): |
    Is {x} heavier than {n} kilos?
  has Replica: |
    One of these is a facsimile. Which?
  has Material = Bronze: |
    Which object was cast from an alloy of copper and tin?
  has Material = Terracotta: |
    My class is learning about fired clay. What should I show them?
  has Material = Silk: |
    Which exhibit is a textile?
  has Visitor aids = Braille labels: |
    My wife is blind and reads by touch. Which room caters for that?
  most Ins. value: |
    Which would be the costliest loss?
  least Ins. value: |
    The least valuable of these pieces is:
  most Wt (kg): |
    Which will give the porters the hardest job lifting it?
  least Wt (kg): |
    lightest object?
  least Accessioned: |
    Which has belonged to the museum longest?
  most Accessioned: |
    We come every year and have seen most things. What's your newest acquisition?
  least Last cond. check: |
    Which has gone longest without an inspection?
  most Closes: |
    Which room stays open latest?
  over Ins. value: |
    Which piece is worth upwards of {n}?
  at-most Wt (kg): |
    The plinth takes {n} kg and no more. What can go on it?
  under Accessioned: |
    Which was already in the collection before {n}?
  count ~Displayed in: |
    How many exhibits does {x} contain?
  count-over Ins. value: |
    How many objects are valued above {n}?
  unknown Donor: |
    Which archaeologist dug up {x}?
    {x} was crafted by:
  unknown Conservator: |
    Who photographed {x} for the catalogue?
  unknown Accessioned: |
    On what date was {x} unearthed?
    We missed it last time. When does {x} go out on loan?
  unknown Ins. value: |
    How much did it cost to restore {x}?
  unknown Wt (kg): |
    How tall is {x}?
  unknown Findspot: |
    Which town will {x} tour to next?
  unknown Closes: |
    We're early risers. What time does {x} open?
  unknown Sponsor: |
    Which firm built the display cases in {x}?
  unknown ~Material: |
    Which object sells the most postcards?
  unknown Displayed in > Curator: |
    Who guards the room containing {x} at night?
