tables:
  Animal:
    names: invented
    columns:
      Species: {holds: [Giraffe, Penguin, Tiger, Python, Gorilla, Elephant, Kangaroo], called: [species, kind]}
      Keeper: {holds: person, called: [keeper, carer]}
      Vet: {holds: person, called: [vet, doctor]}
      Age (yrs): {holds: number, range: [1, 55], called: [age]}
      Mass kg: {holds: number, range: [4, 3000], called: [weight, body mass]}
      Arrived: {holds: date, called: [arrival date]}
      Next jab: {holds: date, called: [next vaccination date]}
      Feed: {holds: time, called: [feeding time, mealtime]}
      Adoption fee: {holds: money, range: [15, 200], called: [adoption fee, sponsorship price]}
      Hand-reared: {holds: yesno}
      Lives in: {holds: Enclosure, called: [enclosure, home]}
  Enclosure:
    names: place
    columns:
      Section head: {holds: person, called: [section head, supervisor]}
      Area m2: {holds: number, range: [40, 9000], called: [area, size]}
      Built by: {holds: company, called: [builder, contractor]}
      Features: {holds: [Pool, Heat lamps, Climbing ropes, Webcam, Mud wallow, Cave], several: true, called: [features, fittings]}
questions:
  ask Species: |
    My toddler keeps talking about {x} after the nursery trip. What sort of creature is that?
    Zoologically speaking, {x} is a:
  ask Keeper: |
    Who mucks out and feeds {x}?
    My daughter drew {x} and wants to give the picture to whoever looks after him day to day.
  ask Vet: |
    {x} seems to be limping. Who treats her?
    Who is responsible for the medical care of {x}?
  ask Age (yrs): |
    How many candles on the cake for {x}?
    We've a bet on in the car. How old is {x}?
  ask Mass kg: |
    {x} tips the scales at:
    It's for a school project, not a diet! How heavy is {x}?
  ask Arrived: |
    I don't remember {x} from our last visit. When did he come here?
    On which date did the zoo welcome {x}?
  ask Next jab: |
    When's {x} due a booster?
    date of the upcoming injection for {x}
  ask Feed: |
    The kids would love to watch {x} eat. When should we be there?
    Dinner is served to {x} at:
  ask Adoption fee: |
    I'm stuck for a present for my godson. How much to sponsor {x}?
    What does it cost to adopt {x}?
  ask Lives in: |
    We've been round twice and can't find {x}. Where should we look?
    Which habitat does {x} occupy?
  ask Section head: |
    Who has overall charge of {x}?
    There's a loose fence panel at {x}. Who's the supervisor there?
  ask Area m2: |
    How much ground does {x} cover?
  ask Built by: |
    Which firm constructed {x}?
  ask Features: |
    What has {x} been fitted out with?
  ask ~Keeper: |
    I'm shadowing {x} on a keeper-for-a-day voucher. Which animal will I meet?
    Who is in the daily care of {x}?
  ask ~Vet: |
    Which resident is a patient of {x}?
  ask ~Feed: |
    We'll be done with our picnic by {x}. Who gets fed then?
  ask ~Arrived: |
    Which creature came through the gates on {x}?
  ask ~Species: |
    What's the name of your {x}?
  ask ~Lives in: |
    We're standing at {x} and can't see a thing. Who's meant to be in here?
  ask ~Built by: |
    {x} put up which of the habitats?
  ask Lives in > Section head: |
    Who oversees the part of the zoo where {x} is kept?
  ask Lives in > Area m2: |
    I worry about animals being cramped. How much space does {x} have?
    The home of {x} measures how many square metres?
  ask Lives in > Built by: |
    {x} got out again. Which contractor made that pen?
  ask Lives in > Features: |
    What does {x} have in her quarters?
  ask ~Keeper > Lives in: |
    I'm dropping off lunch for {x}. Which enclosure is their animal in?
  ask ~Keeper > Species: |
    What type of beast does {x} tend?
  ask ~Keeper > Vet: |
    If the animal {x} keeps falls ill, who gets the call?
  ask ~Vet > Next jab: |
    When must {x} next vaccinate their patient?
  ask ~Feed > Keeper: |
    Who brings the bucket for the {x} feed?
  ask ~Vet > Lives in > Section head: |
    Name the supervisor of the enclosure housing the patient of {x}.
  not ~Lives in: |
    Three of these share {x}. Who lives elsewhere?
  not Features: |
    You would find all of these in {x} apart from:
    What's missing from {x}?
  not ~Species: |
    Which of the following is no {x}?
  lacks Hand-reared: |
    Which was brought up by its own mother?
  lacks Species = Python: |
    I'm terrified of snakes. Which of these isn't one?
  check Species: |
    My son says {x} is a {y} and I say not. Is he right?
  check Keeper: |
    Is it {y} who looks after {x}?
  check Lives in: |
    True or false: {y} is home to {x}.
  check Hand-reared: |
    Was {x} bottle-fed by staff as a baby?
  check-not Hand-reared: |
    {x} wasn't raised by people, correct?
  check-not Features: |
    True or false: {x} lacks {y}.
  check Species = Kangaroo: |
    Is {x} a marsupial?
  check Lives in > Built by: |
    Did {y} build the place {x} lives in?
  check-over Age (yrs): |
    Is {x} older than {n}?
  has Hand-reared: |
    Which one was raised by humans?
  has Species = Giraffe: |
    My little one wants to see the one with the long neck. What's it called?
  has Species = Penguin: |
    Which of these is a flightless bird?
  has Species = Elephant: |
    Who has a trunk?
  has Species = Tiger: |
    Pick out the striped big cat.
  has Features = Webcam: |
    We live overseas. Which habitat can we watch online?
  most Age (yrs): |
    Who's the oldest of these?
  least Age (yrs): |
    We'd like to see the baby of the bunch. Which is that?
  most Mass kg: |
    Which outweighs the other three?
  least Arrived: |
    Which has been at the zoo longest?
  least Next jab: |
    Who's first in line for the needle?
  most Feed: |
    Who eats last?
  least Adoption fee: |
    It's coming out of pocket money. Who costs least to sponsor?
  most Area m2: |
    The roomiest habitat is:
  least Lives in > Area m2: |
    Which animal has the smallest home?
  over Mass kg: |
    Which is too heavy for a crate rated at {n} kg?
  under Age (yrs): |
    Who hasn't yet turned {n}?
  under Feed: |
    We have to leave at {n}. Who's fed before then?
  count ~Lives in: |
    How many animals should we be able to spot in {x}?
  count-over Age (yrs): |
    How many residents are more than {n} years old?
  unknown Keeper: |
    Who chose the name {x}?
    Which member of the public has adopted {x}?
  unknown Feed: |
    What time does {x} go to bed?
  unknown Mass kg: |
    How many kilos of food does {x} get through in a week?
    What did {x} weigh at birth?
  unknown Age (yrs): |
    How many babies has {x} had?
  unknown Arrived: |
    I hear {x} is moving to another zoo. When?
  unknown Next jab: |
    When did {x} last see the dentist?
  unknown Adoption fee: |
    How much is a cuddly toy of {x} in the shop?
  unknown Built by: |
    Which company supplies the straw for {x}?
  unknown ~Species: |
    Which animal is the visitors' favourite?
  unknown Lives in > Area m2: |
    How high is the fence around {x}?
