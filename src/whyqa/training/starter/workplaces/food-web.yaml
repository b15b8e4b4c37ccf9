tables:
  Species:
    names: invented
    columns:
      eats: {holds: Species, several: true, called: [prey, food, diet, dinner, quarry, meals, victims]}
      is parasite of: {holds: Species, called: [host, host species, carrier, unwilling landlord]}
      mimics: {holds: Species, called: [model, mimicry model, template]}
      evolved from: {holds: Species, called: [ancestor, forebear, progenitor, ancestral form]}
      lives in: {holds: Habitat, called: [habitat, home, haunt, range, stamping ground]}
      Class: {holds: [Bird, Fish, Insect, Mammal, Reptile, Amphibian, Mollusc], called: [class, animal group, kind, type]}
      described by: {holds: person, called: [describer, discoverer, naming authority]}
      Body mass: {holds: number, range: [1, 9000], called: [weight, mass, bulk]}
      Lifespan: {holds: number, range: [1, 80], called: [lifespan, life expectancy, longevity]}
      Nocturnal: {holds: yesno}
  Habitat:
    names: place
    columns:
      drains into: {holds: Habitat, called: [outlet, downstream site, sink]}
      Warden: {holds: person, called: [warden, ranger, keeper, custodian]}
      Rain mm: {holds: number, range: [40, 3500], called: [rainfall, precipitation]}
questions:
  ask eats: |
    What might turn up in a {x}'s stomach?
    What's one link below the {x} in the food chain?
    What does the {x} feed on?
    What is hunted by the {x}?
    The {x} is a predator of the:
    what's on the menu for a {x}
    Which species falls prey to the {x}?
    What does the {x} catch?
  ask ~eats: |
    In whose stomach might a {x} end up?
    What's one link above the {x} in the food chain?
    What feeds on the {x}?
    What is the {x} hunted by?
    Name a predator of the {x}.
    The {x} is food for the ____.
    To which species does the {x} fall prey?
    What should a {x} be afraid of?
  ask is parasite of: |
    The {x} lives off which host?
    What does the {x} infest?
    Which animal plays host to the {x}?
  ask ~is parasite of: |
    What parasitises the {x}?
    What infests the {x}?
    The {x} plays host to which animal?
    Name a parasite of the {x}.
  ask mimics: |
    The {x} is disguised as a ____.
    What does the {x} pretend to be?
    The {x} imitates which creature?
  ask ~mimics: |
    Which species is a mimic of the {x}?
    What passes itself off as the {x}?
    The {x} is imitated by:
  ask evolved from: |
    The {x} is a descendant of the:
    What is the {x} descended from?
    Which species gave rise to the {x}?
  ask ~evolved from: |
    The {x} is the ancestor of the:
    What is descended from the {x}?
    The {x} gave rise to what?
  ask lives in: |
    Where would I go to spot a {x}?
  ask ~lives in: |
    What inhabits {x}?
  ask Class: |
    What sort of animal is the {x}?
  ask described by: |
    Who gave the {x} its scientific name?
  ask Lifespan: |
    How long does a {x} live?
  ask drains into: |
    Where does runoff from {x} go?
  ask ~drains into: |
    Where does the runoff reaching {x} come from?
  ask Warden: |
    Who patrols {x}?
  ask eats > eats: |
    What does the prey of the {x} eat?
  ask ~eats > ~eats: |
    What hunts the hunter of the {x}?
  ask is parasite of > eats: |
    What does the {x}'s host feed on?
  ask eats > is parasite of: |
    What's the host of the {x}'s prey?
  ask mimics > evolved from: |
    What's the ancestor of the species the {x} imitates?
  ask evolved from > mimics: |
    What did the ancestor of the {x} imitate?
  ask ~eats > lives in: |
    Where does the {x}'s predator live?
  ask lives in > Rain mm: |
    How wet is it where the {x} lives?
  ask is parasite of > lives in > Warden: |
    Who's the ranger where the host of the {x} is found?
  not eats: |
    Which of these is safe from the {x}?
    The {x} will take all of the following except:
  not ~lives in: |
    Which won't you meet at {x}?
  check eats: |
    Does the {x} prey on the {y}?
    The {y} gets eaten by the {x}.
  check ~eats: |
    Is the {x} eaten by the {y}?
  check evolved from: |
    Is the {y} the ancestor of the {x}?
  check-not mimics: |
    True or false: the {x} doesn't imitate the {y}.
  check Nocturnal: |
    Does the {x} come out at night?
  check Class = Bird: |
    Has the {x} got feathers?
  has Class = Insect: |
    Which has six legs?
  has Class = Mammal: |
    Which suckles its young?
  lacks Nocturnal: |
    Which is up and about by day?
  most Body mass: |
    Which is the heaviest beast?
  least Lifespan: |
    Which dies youngest?
  least lives in > Rain mm: |
    Which lives in the driest spot?
  over Lifespan: |
    Which survives beyond {n} years?
  count ~eats: |
    How many predators does the {x} have?
  count eats: |
    How many species does the {x} hunt?
  unknown eats: |
    What does the {x} compete with for nest sites?
  unknown Lifespan: |
    How many eggs does the {x} lay?
    How fast can a {x} move?
  unknown described by: |
    Who first photographed the {x}?
  unknown Warden: |
    Who owns the land at {x}?
  unknown lives in: |
    Where has the {x} died out?
  unknown Body mass: |
    How tall is the {x}?
  unknown Rain mm: |
    How hot does {x} get?
  unknown mimics: |
    Which species shares a zoo enclosure with the {x}?
  unknown evolved from: |
    Which species was discovered on the same trip as the {x}?
  unknown drains into: |
    Which site is nearest to {x} by road?
  ask Body mass: |
    What does a {x} weigh?
  ask ~described by: |
    Which animal did {x} name?
  ask ~Class: |
    Give an example of a {x}.
  ask ~Warden: |
    Which reserve does {x} look after?
  ask eats > lives in: |
    Where does the {x}'s food live?
  ask ~is parasite of > Class: |
    What type of animal is the parasite on the {x}?
  ask ~eats > evolved from: |
    What did the {x}'s predator descend from?
  ask evolved from > ~eats: |
    What preyed on the {x}'s ancestor?
  check ~is parasite of: |
    Is the {x} host to the {y}?
  check lives in: |
    Would I find the {x} at {y}?
  lacks Class = Fish: |
    Which is not one of the finned, gilled swimmers?
  least Body mass: |
    Which is the tiniest?
