tables:
  Cow:
    names: invented
    columns:
      Tag: {holds: code, called: [ear tag, tag number]}
      Breed: {holds: [Holstein, Jersey, Guernsey, Ayrshire, Shorthorn, Brown Swiss], called: [breed]}
      Dam: {holds: Cow, called: [mother, dam]}
      DOB: {holds: date, called: [birth date, birthday]}
      Due: {holds: date, called: [calving date, due date]}
      L per day: {holds: number, range: [8, 55], called: [daily yield, milk yield]}
      Wt kg: {holds: number, range: [380, 820], called: [weight]}
      Group: {holds: Herd, called: [herd, group]}
      Treated for: {holds: [Mastitis, Lameness, Worms, Ringworm, Pneumonia, Lice], several: true, called: [past ailments, treated conditions]}
      Organic: {holds: yesno}
  Herd:
    names: code
    columns:
      Milker: {holds: person, called: [milker, parlour hand]}
      Vet: {holds: person, called: [vet, veterinarian]}
      Grazing: {holds: place, called: [pasture, field]}
      AM milking: {holds: time, called: [milking time]}
questions:
  ask Tag: |
    What's it say in {x}'s ear?
    Ministry wants an ID for {x}.
  ask Breed: |
    What kind of cow's {x}?
    She's no beauty, {x}. What sort is she?
  ask Dam: |
    Who's {x} out of?
    which cow had {x}
    {x}'s mum is:
  ask DOB: |
    When was {x} born?
    What day did {x} come into the world?
  ask Due: |
    When's {x} going to calve?
    {x} is bagging up already. When's she meant to drop?
  ask L per day: |
    What's {x} giving?
    How much does {x} put in the tank daily?
    litres off {x}
  ask Wt kg: |
    How heavy's {x}?
    Need to get the dose right. What does {x} go on the scales?
  ask Group: |
    Which lot does {x} run with?
    {x} is out on the lane. Which bunch do I put her back in with?
  ask Treated for: |
    What's been wrong with {x}?
    What have we had to dose {x} for?
  ask Milker: |
    Who puts {x} through the parlour?
    Who's cupping on for {x}?
  ask Vet: |
    Got a sick one in {x}. Who do I ring?
    who's the cow doctor for {x}
  ask Grazing: |
    Where's {x} turned out?
    What field are {x} on?
  ask AM milking: |
    What time do {x} come in to be milked?
  ask ~Tag: |
    Found tag {x} in the muck. Whose is it?
    Which one's {x}?
  ask ~Dam: |
    Name a daughter of {x}.
    Who's {x} mother to?
  ask ~Due: |
    Who's calving on {x}?
  ask ~DOB: |
    Which of them was born {x}?
  ask ~Milker: |
    Which lot does {x} milk?
  ask ~Grazing: |
    Whose turn is it on the grass at {x}, which herd?
  ask ~Vet: |
    Which group's on {x}'s veterinary round?
  ask Group > Vet: |
    {x} is down and won't get up. Who do I call out?
  ask Group > Milker: |
    Who milks {x}?
  ask Group > Grazing: |
    Which field will I find {x} in?
  ask Group > AM milking: |
    When's {x} wanted in the parlour?
  ask Dam > Dam: |
    Who's {x}'s granny on her mother's side?
  ask Dam > L per day: |
    What does {x}'s mother yield?
  ask Dam > Breed: |
    What breed's the cow that had {x}?
  ask ~Tag > Due: |
    when does number {x} calve
  ask ~Milker > AM milking: |
    What time does {x} start milking?
  ask ~Tag > Group > Vet: |
    Cow tagged {x} has a bad eye. Which vet covers her lot?
  ask Dam > Group > Grazing: |
    Where's {x}'s mum out at grass?
  not Treated for: |
    What's {x} never been treated for?
  not ~Group: |
    One of these has strayed in with {x} and shouldn't be there. Which?
  not ~Breed: |
    Three are {x}. Who's the odd one?
  not ~Treated for: |
    Who's escaped being treated for {x}?
  lacks Organic: |
    Whose milk can't go in the organic tank?
  lacks Treated for = Lameness: |
    Which has never been seen to for a limp?
  check Dam: |
    {x} is out of {y}, isn't she?
  check Breed: |
    That {x}, she a {y}?
  check Organic: |
    Does {x} count as organic?
  check Group > Milker: |
    {y} milks {x}. True?
  check-not Treated for: |
    {x} has never been treated for {y}. Is that right?
  check Treated for = Mastitis: |
    Has {x} had an infected udder?
  check-over L per day: |
    Is {x} doing better than {n} litres?
  check-under DOB: |
    Was {x} born before {n}?
  has Treated for = Lameness: |
    Who's been bad on her feet?
  has Treated for = Pneumonia: |
    Which one had it on her lungs?
  has Treated for = Mastitis: |
    Which has had udder trouble?
  has Organic: |
    Which cow's certified organic?
  most L per day: |
    Who fills the tank fastest?
    top yielder
  least L per day: |
    Who's giving least for her keep?
  least DOB: |
    Who's the old girl of the lot?
  most DOB: |
    Which is the youngest?
  least Due: |
    Who's first to calve?
  most Wt kg: |
    Which one's the biggest lump?
  least AM milking: |
    Which lot are through the parlour earliest?
  most Dam > L per day: |
    Whose mother gives the most?
  over Wt kg: |
    The crush is only good for {n} kilos. Who's too heavy?
  under L per day: |
    Who's dropped below {n} litres?
  over Due: |
    Who's not calving until after {n}?
  count ~Group: |
    How many head in {x}?
  count-over L per day: |
    How many are topping {n} litres?
  unknown Dam: |
    Who's {x}'s sire?
    Which cow does {x} bully?
  unknown Due: |
    When was {x} last TB tested?
    When did {x} have her feet trimmed?
  unknown L per day: |
    What's {x}'s butterfat?
    How much water does {x} drink in a day?
  unknown Wt kg: |
    What did {x} weigh at birth?
  unknown Milker: |
    Who mucks out after {x}?
  unknown Vet: |
    Who's the nutritionist for {x}?
  unknown Grazing: |
    Where did {x} spend last winter?
  unknown ~Breed: |
    Which one kicks?
    Who won at the county show?
