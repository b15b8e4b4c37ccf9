tables:
  Stray:
    names: invented
    columns:
      Type: {holds: [Dog, Cat, Rabbit, Ferret, Parrot, Tortoise, Hamster], called: [species, kind of animal]}
      Handed in by: {holds: person, called: [finder, person who brought it in]}
      Reserved for: {holds: person, called: [adopter, new owner]}
      intake_dt: {holds: date, called: [intake date, admission date]}
      Going home: {holds: date, called: [collection date, leaving date]}
      Est age mths: {holds: number, range: [2, 170], called: [age, estimated age]}
      Enquiries: {holds: number, range: [1, 60], called: [enquiries, expressions of interest]}
      Vet bill: {holds: money, range: [30, 2400], called: [treatment cost, medical bill]}
      Rehome fee: {holds: money, range: [10, 350], called: [adoption fee, rehoming charge]}
      Chipped: {holds: yesno}
      Notes: {holds: [Nervous, Bites, Deaf, Diabetic, Good with kids, Escapes], several: true, called: [traits, quirks]}
      Staying with: {holds: Fosterer, called: [fosterer, temporary carer]}
  Fosterer:
    names: person
    columns:
      Village: {holds: place, called: [village, home town]}
      Vetted by: {holds: person, called: [home checker, assessor]}
      Spaces: {holds: number, range: [1, 12], called: [capacity, places]}
      Regd practice: {holds: company, called: [vet practice, surgery]}
      Garden: {holds: yesno}
questions:
  ask Type: |
    What kind of animal is {x}?
    Going by species, {x} is a:
  ask Handed in by: |
    Who brought {x} to us?
    We'd like to thank whoever found {x}. Who was it?
  ask Reserved for: |
    Who is adopting {x}?
    Who has first claim on {x}?
  ask intake_dt: |
    When did {x} come in?
    On what day did the rescue admit {x}?
  ask Going home: |
    When does {x} leave us?
    What date is {x} being collected by the new family?
  ask Est age mths: |
    Roughly how old is {x}?
  ask Enquiries: |
    How many people have asked about {x}?
  ask Vet bill: |
    What have we spent on treating {x}?
    How much did patching up {x} come to?
  ask Rehome fee: |
    What would I pay to take {x} on?
  ask Notes: |
    Is there anything I should know about {x}?
    What's flagged on {x}'s card?
  ask Staying with: |
    Who is fostering {x}?
    Who's putting {x} up for now?
  ask Village: |
    Where does {x} live?
  ask Vetted by: |
    Who did the home check on {x}?
  ask Spaces: |
    How many animals can {x} take at once?
  ask Regd practice: |
    Which surgery does {x} use?
  ask ~Handed in by: |
    Which stray did {x} bring in?
  ask ~Reserved for: |
    {x} is at the desk with an empty carrier. Who are they adopting?
    Which pet is being held for {x}?
  ask ~Staying with: |
    Who is lodging with {x}?
  ask ~intake_dt: |
    Who arrived on {x}?
  ask ~Going home: |
    Who do we wave off on {x}?
  ask ~Vetted by: |
    Whose house did {x} assess?
  ask ~Village: |
    Which carer do we have in {x}?
  ask Staying with > Village: |
    Where do I drive to meet {x}?
    In which village is {x} being fostered?
  ask Staying with > Regd practice: |
    {x} is off his food. Which vets is his carer signed up with?
  ask Staying with > Vetted by: |
    Who approved the household {x} is lodging in?
  ask Staying with > Spaces: |
    How many can the person minding {x} accommodate?
  ask ~Reserved for > Going home: |
    When can {x} pick up their new pet?
  ask ~Reserved for > Rehome fee: |
    What will {x} be charged for the adoption?
  ask ~Reserved for > Type: |
    What sort of pet has {x} chosen?
  ask ~Reserved for > Staying with: |
    Who currently has the animal promised to {x}?
  ask ~Handed in by > Reserved for: |
    Who's adopting the stray {x} found?
  ask ~Handed in by > intake_dt: |
    When did {x} turn up with a stray?
  ask ~Handed in by > Vet bill: |
    What did treatment cost for the one {x} rescued?
  ask ~Staying with > Type: |
    What species is {x} looking after?
  ask ~Staying with > Notes: |
    What quirk does {x}'s foster pet have?
  ask ~Going home > Reserved for: |
    Which adopter is collecting on {x}?
  ask ~Village > Vetted by: |
    Who assessed our fosterer in {x}?
  ask ~Vetted by > ~Staying with: |
    Which animal went to a home that {x} checked?
  ask ~Regd practice > Village: |
    Where does the carer who uses {x} live?
  ask ~Reserved for > Staying with > Village: |
    Where must {x} travel to visit the pet they've reserved?
  ask ~Reserved for > Staying with > Regd practice: |
    Which surgery does the fosterer of {x}'s future pet go to?
  ask ~Handed in by > Staying with > Village: |
    In what village has the stray {x} found ended up?
  ask ~Handed in by > Staying with > Vetted by: |
    Who home-checked the carer of the animal {x} brought in?
  ask ~Village > ~Staying with > Type: |
    What kind of creature is being fostered in {x}?
  ask ~Vetted by > ~Staying with > Going home: |
    When does the animal in the household {x} approved move on?
  not Notes: |
    Which of these doesn't describe {x}?
  not ~Staying with: |
    {x} is minding three of these. Which is the odd one out?
    Who isn't at {x}'s house?
  not ~Type: |
    Which of them is not a {x}?
  lacks Chipped: |
    Who still needs a microchip?
    Which one would show nothing on the scanner?
  lacks Garden: |
    Which carer has no outdoor space?
  lacks Type = Cat: |
    I'm allergic to felines. Which isn't one?
  check Reserved for: |
    Is {y} the one adopting {x}?
  check Handed in by: |
    Was it {y} who found {x}?
  check Chipped: |
    Has {x} had an ID implant?
  check Garden: |
    Could a dog run about outside at {x}'s?
  check Notes = Deaf: |
    Is {x} unable to hear?
  check Staying with > Village: |
    Is {x} being looked after in {y}?
  check-not Staying with: |
    {y} isn't fostering {x}, correct?
  check-not Chipped: |
    True or false: {x} has no microchip.
  check-over Vet bill: |
    Have {x}'s medical costs gone past {n}?
  check-under Est age mths: |
    Is {x} younger than {n} months?
  has Notes = Good with kids: |
    We have two toddlers. Who would suit us?
  has Notes = Diabetic: |
    Who needs insulin?
  has Notes = Nervous: |
    Which is the timid one?
  has Type = Tortoise: |
    Which of these has a shell?
  has Garden: |
    Who has a back yard?
  least intake_dt: |
    Who has been waiting with us longest?
  most intake_dt: |
    Who's the newest arrival?
  least Going home: |
    Who leaves first?
  most Est age mths: |
    Which is the most elderly?
  least Enquiries: |
    Who is getting the least interest?
  most Vet bill: |
    Whose treatment was dearest?
  least Rehome fee: |
    Which is cheapest to adopt?
  most Spaces: |
    Who has room for the most animals?
  over Enquiries: |
    Who have more than {n} people asked after?
  under Est age mths: |
    Who is not yet {n} months old?
  at-most Rehome fee: |
    I can pay {n} at most. Who could I adopt?
  at-least Spaces: |
    Who could take a litter of {n} or more?
  count ~Staying with: |
    How many lodgers has {x} got right now?
  count-under Est age mths: |
    How many of our animals are under {n} months?
  unknown Handed in by: |
    Who owned {x} originally?
  unknown Reserved for: |
    Who has the final say when an adoption is refused?
  unknown intake_dt: |
    When was {x} neutered?
    When did {x} go missing from home?
  unknown Enquiries: |
    How much does {x} weigh?
    How many days must a stray be held before rehoming?
  unknown Vet bill: |
    What does it cost to insure {x}?
  unknown Rehome fee: |
    What food allowance may fosterers claim?
  unknown Village: |
    Where was {x} born?
  unknown Regd practice: |
    Which company does {x} work for?
  unknown Type: |
    Which species are we not licensed to accept?
