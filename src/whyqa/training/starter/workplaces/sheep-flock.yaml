tables:
  Ewe:
    names: code
    columns:
      Brd: {holds: [Texel, Suffolk, Merino, Herdwick, Cheviot, Romney], called: [breed]}
      DOB: {holds: date, called: [birth date]}
      Due: {holds: date, called: [lambing date, due date]}
      LW kg: {holds: number, range: [40, 105], called: [liveweight, body weight]}
      Fleece g: {holds: number, range: [1500, 6000], called: [fleece weight, wool yield]}
      Shorn by: {holds: person, called: [shearer]}
      Bred by: {holds: person, called: [breeder]}
      Vacc: {holds: [Orf, Footrot, Tetanus, Bluetongue, Pasteurella, Toxoplasmosis], several: true, called: [vaccinations, jabs]}
      Horned: {holds: yesno}
      Fld: {holds: Field, called: [field, pasture, paddock]}
  Field:
    names: place
    columns:
      Shepherd: {holds: person, called: [stockman, looker]}
      Landlord: {holds: person, called: [landowner]}
      Ac: {holds: number, range: [3, 90], called: [acreage, area]}
      Rent pa: {holds: money, range: [300, 9000], called: [annual rent]}
      Lease end: {holds: date, called: [lease expiry]}
questions:
  ask Brd: |
    What kind of sheep is {x}?
    By the look of her, {x} is a ____.
  ask DOB: |
    When was {x} born?
    {x} came into the world on:
  ask Due: |
    When's {x} expected to give birth?
    {x} looks fit to burst. What day should she lamb?
  ask LW kg: |
    How heavy is {x}?
    {x} tipped the scales at:
  ask Fleece g: |
    How much wool came off {x}?
    what did the clip from {x} weigh
  ask Shorn by: |
    Who clipped {x}?
    {x} had her wool taken off by ____.
  ask Bred by: |
    Whose breeding is {x}?
    In whose flock was {x} born?
  ask Vacc: |
    What's {x} been jabbed for?
    {x} is immunised against:
  ask Fld: |
    Where's {x} grazing?
    where do I find {x}
  ask Shepherd: |
    Who checks the stock on {x}?
  ask Landlord: |
    Whose land is {x}?
    We rent {x} from:
  ask Ac: |
    How big is {x}?
  ask Rent pa: |
    What does {x} cost us a year?
  ask Lease end: |
    When do we have to hand {x} back?
  ask ~Fld: |
    Which animal's turned out on {x}?
  ask ~Shorn by: |
    Which one did {x} clip?
  ask ~Due: |
    Who should lamb on {x}?
  ask ~Landlord: |
    Which ground belongs to {x}?
  ask Fld > Shepherd: |
    who's minding {x}
    If {x} gets out, which stockman fetches her back?
    {x} is limping. Who looks after her?
    Day to day, {x} is tended by:
  ask Fld > Landlord: |
    The pasture {x} stands in is the property of ____.
    Whose grass is {x} eating?
    Who owns the ground {x} is on?
  ask Fld > Ac: |
    size of the paddock with {x} in it
    How much room has {x} got to roam?
  ask Fld > Lease end: |
    We keep {x}'s pasture until:
    When does the tenancy run out where {x} grazes?
  ask Fld > Rent pa: |
    Yearly cost of the pasture {x} is in:
  ask ~Shepherd > ~Fld: |
    Which sheep is in {x}'s care?
    {x} keeps an eye on ewe ____.
  ask ~Landlord > ~Fld: |
    Which of ours is on {x}'s land?
  ask ~Landlord > Rent pa: |
    What do we pay {x} each year?
  ask ~Shepherd > Landlord: |
    On whose property does {x} tend sheep?
  ask ~Due > Fld: |
    Which paddock will have a birth on {x}?
  ask ~Bred by > Shorn by: |
    Who clipped the ewe that {x} bred?
  ask ~Landlord > Lease end: |
    When does our agreement with {x} finish?
    {x} gets the land back on:
  ask ~Landlord > Shepherd: |
    Who tends the stock on {x}'s land?
  ask ~Shorn by > Fleece g: |
    How much wool did {x} get off that ewe?
  ask ~Bred by > Due: |
    When does the ewe {x} bred give birth?
  not Vacc: |
    Which jab has {x} missed?
    {x} is protected from all but:
  not ~Fld: |
    Which shouldn't be in {x}?
  check Fld: |
    Is {x} out on {y}?
  check Shorn by: |
    Did {y} take the wool off {x}?
  check Horned: |
    Has {x} got horns?
  check Fld > Landlord: |
    Is {x} grazing {y}'s land?
  check Bred by: |
    Was {x} born in {y}'s flock?
  check Fld > Shepherd: |
    Does {y} tend {x}?
  check-not Vacc: |
    {x} never had the {y} jab, true?
  check-over LW kg: |
    Is {x} heavier than {n}?
  has Horned: |
    Which could get her horns stuck in the fence?
  lacks Horned: |
    Which is polled?
  lacks Vacc = Tetanus: |
    Who isn't covered for lockjaw?
  has Brd = Merino: |
    Which is of the fine-wool breed Australia is famous for?
  least DOB: |
    Oldest girl in the flock?
    Which was born first?
  least Fleece g: |
    Who gave the least wool?
  least Ac: |
    Smallest bit of ground?
  most DOB: |
    youngest ewe
  most LW kg: |
    Heaviest on the scales:
    biggest ewe by weight
  most Rent pa: |
    Which grazing costs us most?
  most Lease end: |
    Which ground do we hold furthest into the future?
  least Due: |
    Who'll lamb soonest?
    First to give birth will be:
  most Due: |
    Which will keep us waiting longest for lambs?
  most Fleece g: |
    Best wool producer?
  least LW kg: |
    Which is the lightest animal?
  least Rent pa: |
    cheapest grazing
  least Lease end: |
    Which tenancy is up first?
  most Fld > Ac: |
    Which sheep is in the largest pasture?
  under DOB: |
    Which was born earlier than {n}?
  under Due: |
    Who'll have lambed before {n}?
    births expected earlier than {n}
  at-least LW kg: |
    Which has reached {n} kilos?
  over Ac: |
    Any ground bigger than {n} acres?
  count ~Fld: |
    Headcount on {x}?
  unknown Due: |
    When was {x} last dipped?
    What day was {x} weaned?
  unknown Shorn by: |
    Who trimmed {x}'s feet?
    Who scanned {x}?
  unknown LW kg: |
    How many lambs is {x} carrying?
  unknown Rent pa: |
    What did fencing {x} cost?
  unknown Landlord: |
    Who cuts the hedges round {x}?
  unknown Lease end: |
    When was {x} reseeded?
  unknown Fld: |
    At which market will {x} be sold?
