tables:
  Horse:
    names: invented
    columns:
      sired by: {holds: Horse, called: [sire, father, dad, daddy, male parent, old man, papa]}
      Dam: {holds: Horse, called: [dam, mother, mum, mama, female parent, mom]}
      last beat: {holds: Horse, called: [latest victim, last beaten rival, most recent scalp]}
      stabled at: {holds: Yard, called: [yard, stable, home, barn, digs]}
      bred at: {holds: Yard, called: [stud, breeder, birthplace, nursery]}
      owned by: {holds: person, called: [owner, proprietor, patron]}
      Jockey: {holds: person, called: [jockey, rider, pilot]}
      Colour: {holds: [Bay, Chestnut, Grey, Black, Roan, Palomino], called: [colour, coat, coat color]}
      Foaled: {holds: date, called: [foaling date, birthday, date of birth]}
      Winnings: {holds: money, range: [0, 950000], called: [prize money, earnings, purse total]}
      Retired: {holds: yesno}
  Yard:
    names: place
    columns:
      Trainer: {holds: person, called: [trainer, handler, guvnor]}
      Boxes: {holds: number, range: [6, 180], called: [number of stalls, capacity]}
questions:
  ask sired by: |
    who's {x}'s pa
    {x} is the get of which stallion?
    Which stallion is {x} by?
    Who fathered {x}?
    {x} is a son of the stallion ____
    Who sired {x}?
  ask ~sired by: |
    Whose father is {x}?
    Who was sired by {x}?
    Which horse is by {x}?
    Who did {x} father?
    Name one of the stallion {x}'s progeny.
    {x} is the sire of:
    which colt has {x} for a dad
  ask Dam: |
    Which broodmare gave birth to {x}?
    Which mare is {x} out of?
    Who foaled {x}?
    Who's {x}'s mummy?
  ask ~Dam: |
    Whose dam is {x}?
    The broodmare {x} gave birth to:
    Which horse is out of {x}?
    Name a foal the mare {x} produced.
    {x} is the mother of which runner?
  ask last beat: |
    Who lost to {x} most recently?
    Who did {x} defeat last time out?
    Who finished behind {x} in its latest win?
  ask ~last beat: |
    Which horse got the better of {x}?
    Who defeated {x}?
    {x} lost to which horse?
  ask stabled at: |
    Where is {x} kept?
  ask ~stabled at: |
    Which horse lives at {x} now?
  ask bred at: |
    Where was {x} born?
  ask ~bred at: |
    Which horse was born at {x}?
  ask owned by: |
    Who does {x} belong to?
  ask ~owned by: |
    What runs in {x}'s silks as owner?
  ask Jockey: |
    Who's in the saddle on {x}?
  ask ~Jockey: |
    What's {x}'s mount?
  ask Colour: |
    I've no racecard. What coat am I looking for on {x}?
  ask Foaled: |
    When was {x} born?
  ask Winnings: |
    How much has {x} banked?
  ask Dam > sired by: |
    Who is the damsire of {x}?
    Name the father of {x}'s mother.
    {x}'s maternal grandsire:
  ask sired by > Dam: |
    Name the mother of {x}'s father.
    Which mare is {x}'s sire out of?
  ask sired by > sired by: |
    Who is {x}'s paternal grandsire?
  ask Dam > Dam: |
    Second dam of {x}?
  ask ~sired by > Dam: |
    Which mare has had a foal by {x}?
  ask ~Dam > sired by: |
    Which stallion fathered a foal out of {x}?
  ask sired by > owned by: |
    Who owns {x}'s daddy?
  ask ~Dam > Jockey: |
    Who rides the mare {x}'s offspring?
  ask stabled at > Trainer: |
    Who trains {x}?
  ask Dam > sired by > Colour: |
    What colour was the sire of the dam of {x}?
  ask last beat > stabled at > Trainer: |
    Who trains the horse {x} most recently defeated?
  not ~sired by: |
    Which of these is not by {x}?
  not ~stabled at: |
    Three are kept at {x}. Who's the outsider?
  check sired by: |
    Is {x} by {y}?
    {y} fathered {x}, didn't he?
  check ~Dam: |
    Is {x} the mother of {y}?
  check last beat: |
    Was {y} the horse {x} defeated last?
  check-not Jockey: |
    {y} doesn't ride {x}. True or false?
  check Retired: |
    Are {x}'s racing days over?
  has Retired: |
    Which has been put out to grass?
  lacks Retired: |
    Which is still racing?
  has Colour = Palomino: |
    Which is golden with a white mane?
  most Foaled: |
    Which is the youngest?
  least Foaled: |
    Who's the veteran of the field?
  most Winnings: |
    Top earner?
  most sired by > Winnings: |
    Whose father won the most money?
  under Winnings: |
    Which has earned less than {n}?
  count ~sired by: |
    How many foals has {x} fathered?
  unknown Jockey: |
    Who shoes {x}?
    Who is {x}'s vet?
  unknown Winnings: |
    What did {x} fetch at the yearling sales?
  unknown Foaled: |
    When does {x} run next?
  unknown last beat: |
    Which horse does {x} share a paddock with?
  unknown owned by: |
    Who was the underbidder for {x}?
  unknown stabled at: |
    Where does {x} spend the winter holiday?
  unknown Boxes: |
    How many acres has {x}?
  unknown Trainer: |
    Who's head lad at {x}?
  unknown sired by: |
    Which horse acts as pacemaker for {x}?
  unknown Colour: |
    What colour are {x}'s blinkers?
  ask Trainer: |
    Who holds the training licence at {x}?
  ask ~Trainer: |
    Which yard does {x} train out of?
  ask Boxes: |
    How many horses can {x} house?
  ask ~Colour: |
    Which of these is the {x}?
  ask ~sired by > ~sired by: |
    Name a horse by a son of {x}.
  ask Dam > bred at: |
    Where was {x}'s mother born?
  ask ~Jockey > sired by: |
    Who's the father of the horse {x} rides?
  ask ~owned by > stabled at: |
    Where does {x} keep the horse he owns?
  ask sired by > last beat: |
    Who did {x}'s sire last defeat?
  ask last beat > sired by: |
    Who sired the horse {x} last defeated?
  check Dam: |
    {x} is out of {y}.
  check ~sired by: |
    Did {x} sire {y}?
  check-over Winnings: |
    Has {x} won more than {n}?
  least Boxes: |
    Which yard is the smallest?
