tables:
  Dog:
    names: invented
    columns:
      Breed: {holds: [Labrador, Greyhound, Poodle, Dachshund, Husky, Dalmatian, Border collie], called: [breed, type]}
      Owner: {holds: person, called: [owner, human]}
      Walked by: {holds: person, called: [walker]}
      Vet practice: {holds: company, called: [vet, surgery]}
      In: {holds: date, called: [arrival date, drop-off date]}
      Out: {holds: date, called: [departure date, collection date]}
      kg: {holds: number, range: [4, 48], called: [weight]}
      Food g/day: {holds: number, range: [80, 650], called: [daily ration, food allowance]}
      Walk at: {holds: time, called: [walk time]}
      Scared of: {holds: [Thunder, Fireworks, Cats, Vacuum cleaners, Baths, Strangers], several: true, called: [fears, triggers]}
      On meds: {holds: yesno}
      Housed in: {holds: Block, called: [block, wing, quarters]}
  Block:
    names: place
    columns:
      Night cover: {holds: person, called: [night warden, overnight attendant]}
      Pens: {holds: number, range: [4, 30], called: [number of pens, capacity]}
      Per night: {holds: money, range: [18, 70], called: [nightly rate, boarding fee]}
      Lights out: {holds: time, called: [bedtime]}
      Heated: {holds: yesno}
questions:
  ask Breed: |
    What kind of dog is {x}?
  ask Owner: |
    Who does {x} belong to?
    Whose dog is {x}?
  ask Walked by: |
    Who takes {x} out?
    Who exercises {x}?
  ask Vet practice: |
    {x} has been sick. Which surgery do I phone?
    Where is {x} registered for medical care?
  ask In: |
    When was {x} dropped off?
    {x}'s stay begins on:
  ask Out: |
    When does {x} go home?
    What day is {x} being picked up?
  ask kg: |
    How heavy is {x}?
  ask Food g/day: |
    How much does {x} eat?
    How much kibble do I weigh out for {x} each day?
  ask Walk at: |
    When's walkies for {x}?
  ask Scared of: |
    What frightens {x}?
  ask Housed in: |
    Where does {x} sleep?
  ask Night cover: |
    Who keeps an eye on {x} after dark?
  ask Pens: |
    How many kennels are there in {x}?
  ask Per night: |
    What's the boarding rate in {x}?
  ask Lights out: |
    When does {x} settle down for the night?
  ask ~Owner: |
    {x} is at the gate to collect. Which dog do I fetch?
    What's {x}'s dog called?
  ask ~Walked by: |
    Which dog does {x} take out?
  ask ~Out: |
    Who's leaving on {x}?
  ask ~In: |
    Who checks in on {x}?
  ask ~Breed: |
    Which one's the {x}?
  ask ~Housed in: |
    Who's staying in {x}?
  ask ~Scared of: |
    Who is nervous about {x}?
  ask ~Night cover: |
    Where does {x} do nights?
  ask ~Vet practice: |
    Which boarder is a patient at {x}?
  ask Housed in > Per night: |
    What does a night cost for {x}?
    How much are we charging to board {x}?
  ask Housed in > Night cover: |
    Who would hear if {x} howled at 3am?
  ask Housed in > Lights out: |
    When's bedtime for {x}?
  ask Housed in > Pens: |
    How many pens are in the wing {x} is in?
  ask ~Owner > Breed: |
    What sort of dog has {x} got?
  ask ~Owner > Out: |
    When is {x} coming back for their dog?
  ask ~Owner > In: |
    When does {x} bring their dog in?
  ask ~Owner > Vet practice: |
    Which vet does {x} use?
  ask ~Owner > Walked by: |
    Who exercises {x}'s pet?
  ask ~Owner > Food g/day: |
    What ration is {x}'s dog on?
  ask ~Walked by > Walk at: |
    What time does {x} head out with the lead?
  ask ~Walked by > Scared of: |
    What might spook the dog {x} walks?
  ask ~Breed > Owner: |
    Whose is the {x}?
  ask ~Breed > kg: |
    What does the {x} weigh?
  ask ~Out > Owner: |
    Which customer is collecting on {x}?
  ask ~Walk at > Walked by: |
    Who does the {x} walk?
  ask ~Night cover > ~Housed in: |
    Which dog does {x} watch overnight?
  ask ~Owner > Housed in > Per night: |
    What's {x} paying a night?
  ask ~Owner > Housed in > Night cover: |
    Who minds {x}'s dog overnight?
  ask ~Breed > Housed in > Lights out: |
    When do the lights go off for the {x}?
  ask ~Walked by > Housed in > Pens: |
    How big is the block {x} fetches their dog from for its walk?
  ask ~Night cover > ~Housed in > Vet practice: |
    Which surgery would {x} ring for a dog on their night shift?
  ask ~Night cover > ~Housed in > Owner: |
    Whose pet is in the block {x} covers at night?
  not Scared of: |
    What doesn't bother {x}?
    {x} is frightened of all but one of these. Which?
  not ~Housed in: |
    Who isn't sleeping in {x}?
  not ~Walked by: |
    Which dog does {x} not take out?
  not ~Breed: |
    Which of these is not a {x}?
  lacks On meds: |
    Who needs no tablets?
  lacks Heated: |
    Which block gets cold in winter?
  lacks Scared of = Thunder: |
    Who won't mind tonight's storm?
  check Owner: |
    Does {x} belong to {y}?
  check Out: |
    Is {x} going home on {y}?
  check Scared of: |
    Is {x} afraid of {y}?
  check On meds: |
    Does {x} take any pills?
  check Heated: |
    Is {x} kept warm?
  check Breed = Dachshund: |
    Is {x} a sausage dog?
  check-not On meds: |
    {x} isn't on any medication, right?
  check-not Walked by: |
    True or false: {y} doesn't exercise {x}.
  check Housed in > Night cover: |
    Does {y} watch over {x} at night?
  check-over kg: |
    Is {x} heavier than {n} kilos?
  check-under Per night: |
    Is a night in {x} less than {n}?
  has On meds: |
    Who has a prescription?
  has Breed = Dalmatian: |
    Which is the white one with black spots?
  has Breed = Husky: |
    Which was bred to pull sledges?
  has Scared of = Fireworks: |
    Who will hate Bonfire Night?
  has Heated: |
    Which wing has radiators?
  most kg: |
    Who's the biggest dog?
  least kg: |
    Who's lightest?
  most Food g/day: |
    Who gets through the most food?
  least In: |
    Who arrived first?
  least Out: |
    Who's next to leave?
  most Out: |
    Who'll be the last to go home?
  least Walk at: |
    Who gets out earliest in the day?
  most Per night: |
    Which block is dearest?
  least Housed in > Per night: |
    Which dog has the cheapest lodgings?
  under kg: |
    The small pens are for dogs below {n} kilos. Who fits?
  over Food g/day: |
    Who eats more than {n} grams a day?
  at-least Pens: |
    Which block has {n} kennels or more?
  over Walk at: |
    Who's exercised after {n}?
  count ~Housed in: |
    How many dogs are boarding in {x}?
  count-over kg: |
    How many boarders weigh over {n} kilos?
  unknown Owner: |
    Who bred {x}?
  unknown Walked by: |
    Who grooms {x}?
    Who do we tell if a dog bites?
  unknown kg: |
    How old is {x}?
    How many dogs may one person walk at once?
  unknown In: |
    When was {x} last wormed?
  unknown Walk at: |
    What time is {x} fed?
  unknown Vet practice: |
    Who is {x} insured with?
  unknown Per night: |
    What's the surcharge for late collection?
  unknown Housed in: |
    Where has {x}'s family gone on holiday?
  unknown Pens: |
    For how many days must a coughing dog be isolated?
