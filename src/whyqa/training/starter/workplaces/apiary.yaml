tables:
  Hive:
    names: invented
    columns:
      Strain: {holds: [Buckfast, Carniolan, Italian, Native black, Caucasian, Russian], called: [strain, breed, race of bee]}
      Tended by: {holds: person, called: [beekeeper, keeper]}
      Sponsor: {holds: person, called: [sponsor, patron]}
      yield_kg: {holds: number, range: [3, 70], called: [honey yield, crop, harvest]}
      Mite drop: {holds: number, range: [1, 95], called: [mite count, varroa count]}
      Last insp: {holds: date, called: [last inspection, latest check]}
      Requeened: {holds: date, called: [requeening date]}
      Q from: {holds: company, called: [queen breeder, queen supplier]}
      Swarmed: {holds: yesno}
      split from: {holds: Hive, called: [parent colony, mother hive]}
      Stands at: {holds: Yard, called: [yard, site, apiary]}
  Yard:
    names: place
    columns:
      Landowner: {holds: person, called: [landowner, farmer]}
      Forage: {holds: [Heather, Oilseed rape, Clover, Apple blossom, Lavender, Ivy, Bramble], several: true, called: [forage, nectar sources]}
      Miles out: {holds: number, range: [2, 60], called: [distance, mileage]}
      Ground rent: {holds: money, range: [20, 600], called: [rent, site fee]}
      Vehicle access: {holds: yesno}
questions:
  ask Strain: |
    What kind of bees live in {x}?
    {x} is a colony of which breed?
  ask Tended by: |
    Who looks after {x}?
    The lid has blown off {x}. Which beekeeper do I tell?
  ask Sponsor: |
    Who has adopted {x}?
    Whose donation pays for {x}?
  ask yield_kg: |
    How much honey did {x} give?
    What crop did we take off {x}?
  ask Mite drop: |
    How bad is the varroa in {x}?
    How many mites were on the board under {x}?
  ask Last insp: |
    When did anyone last look inside {x}?
    {x} was most recently checked on:
  ask Requeened: |
    When did {x} get its new queen?
  ask Q from: |
    Who bred the queen in {x}?
    Where did we buy {x}'s queen?
  ask split from: |
    Which colony was divided to make {x}?
    {x} is an offshoot of:
  ask Stands at: |
    Where is {x} kept?
  ask Landowner: |
    Whose land is {x}?
  ask Forage: |
    What do the bees feed on at {x}?
  ask Miles out: |
    How far is it to {x}?
  ask Ground rent: |
    What do we pay to use {x}?
  ask ~Tended by: |
    Which colony is in {x}'s care?
  ask ~Sponsor: |
    {x} is visiting to see the hive they fund. Which one?
  ask ~Q from: |
    Which hive is headed by a queen from {x}?
  ask ~split from: |
    Name a daughter colony of {x}.
    Which hive did we make by dividing {x}?
  ask ~Stands at: |
    Which bees are out at {x}?
  ask ~Last insp: |
    Which one did we go through on {x}?
  ask ~Landowner: |
    Which site belongs to {x}?
  ask Stands at > Landowner: |
    On whose property does {x} sit?
    Who owns the field {x} is in?
  ask Stands at > Forage: |
    What flowers grow around {x}?
    What are the bees from {x} working?
  ask Stands at > Miles out: |
    How far must I drive to reach {x}?
  ask Stands at > Ground rent: |
    What's the rent on the site where {x} lives?
  ask split from > yield_kg: |
    How much honey came off the parent of {x}?
  ask split from > Tended by: |
    Who keeps the colony {x} was taken from?
  ask split from > split from: |
    Which is the grandmother colony of {x}?
  ask ~split from > Stands at: |
    Where did we put the split we took off {x}?
  ask ~Sponsor > yield_kg: |
    {x} wants to know how much honey their adopted hive made.
  ask ~Sponsor > Tended by: |
    Who cares for the bees {x} sponsors?
  ask ~Tended by > Strain: |
    What breed does {x} keep?
  ask ~Tended by > Last insp: |
    When was the hive {x} looks after last opened?
  ask ~Q from > Mite drop: |
    What's the varroa count in the colony with the {x} queen?
  ask ~Landowner > ~Stands at: |
    Which hive is on {x}'s land?
  ask ~Landowner > Ground rent: |
    How much do we pay {x} for the pitch?
  ask ~Stands at > Tended by: |
    Who does the beekeeping at {x}?
  ask ~Sponsor > Stands at > Miles out: |
    How far away is the hive that {x} adopted?
  ask ~Tended by > Stands at > Landowner: |
    Whose land does {x} go onto to tend their bees?
  ask split from > Stands at > Forage: |
    What blooms near the mother hive of {x}?
  ask ~Landowner > ~Stands at > Strain: |
    What sort of bees are kept on {x}'s farm?
  ask ~Sponsor > split from > Q from: |
    Who supplied the queen for the parent of the colony {x} funds?
  ask ~split from > Stands at > Ground rent: |
    What do we pay for the yard that has {x}'s daughter colony?
  not Forage: |
    Which of these doesn't grow at {x}?
    Bees at {x} can find everything here but:
  not ~Stands at: |
    Which hive won't I find at {x}?
  not ~Tended by: |
    Which colony isn't {x}'s job?
  not ~Strain: |
    Which of these is not {x} stock?
  lacks Swarmed: |
    Which colony has never thrown a swarm?
  lacks Vehicle access: |
    Which site can only be reached on foot?
  lacks Forage = Apple blossom: |
    Which yard has no orchard flowers nearby?
  check Swarmed: |
    Did half the bees in {x} take off with the old queen?
  check Vehicle access: |
    Can I get the van into {x}?
  check Strain: |
    Are the bees in {x} {y}?
  check Sponsor: |
    Is it {y} who funds {x}?
  check split from: |
    True or false: {x} was made by dividing {y}.
  check Stands at > Landowner: |
    Is {x} on {y}'s ground?
  check-not Tended by: |
    {y} doesn't look after {x}, correct?
  check-not Swarmed: |
    True or false: {x} has not swarmed.
  check-over yield_kg: |
    Did we get more than {n} kilos of honey from {x}?
  check-under Miles out: |
    Is {x} less than {n} miles away?
  has Swarmed: |
    Which one lost a swarm?
  has Vehicle access: |
    Where can we drive right up to the hives?
  has Forage = Heather: |
    Which site offers the purple moorland flower?
  has Forage = Bramble: |
    Where are there blackberry bushes for the bees?
  has Strain = Italian: |
    Which colony's breed hails from the land of Rome and Milan?
  most yield_kg: |
    Which is our best producer?
  least yield_kg: |
    Which gave the least honey?
  most Mite drop: |
    Which is worst infested?
  least Last insp: |
    Which has gone longest without a check?
  most Requeened: |
    Which got a new queen most recently?
  least Miles out: |
    Which yard is nearest?
  most Ground rent: |
    The dearest site is:
  most Stands at > Miles out: |
    Which hive is the longest drive away?
  over Mite drop: |
    We treat above {n} mites. Which needs treating?
  under yield_kg: |
    Which fell short of {n} kg?
  at-least yield_kg: |
    Which made {n} kilos or better?
  at-most Ground rent: |
    Which site costs no more than {n}?
  count ~Stands at: |
    How many colonies have we got at {x}?
  count-under yield_kg: |
    How many hives produced less than {n} kg?
  unknown Mite drop: |
    How many bees live in {x}?
    How many stings must there be before I fill in an accident form?
  unknown yield_kg: |
    How much wax did {x} give?
  unknown Last insp: |
    When was {x} last fed syrup?
    When is the honey show?
  unknown Tended by: |
    Who painted {x}?
    Who has to be notified if we find foulbrood?
  unknown Q from: |
    Which firm made the frames in {x}?
  unknown Ground rent: |
    What does a jar from {x} sell for?
  unknown Stands at: |
    Where will {x} be moved for winter?
  unknown Miles out: |
    How high above sea level is {x}?
