tables:
  Plot:
    names: code
    columns:
      Tenant: {holds: person, called: [tenant, plotholder, gardener]}
      prev_holder: {holds: person, called: [previous tenant, former holder]}
      Rods: {holds: number, range: [2, 20], called: [size, area]}
      Dist to tap m: {holds: number, range: [2, 120], called: [distance to the tap, walk to water]}
      Rent pa: {holds: money, range: [20, 190], called: [annual rent, yearly fee]}
      Arrears: {holds: money, range: [1, 260], called: [arrears, debt, unpaid balance]}
      Let since: {holds: date, called: [tenancy start, letting date]}
      Last insp: {holds: date, called: [last inspection, latest check]}
      Growing: {holds: [Potatoes, Leeks, Runner beans, Raspberries, Dahlias, Pumpkins, Mint], several: true, called: [crops, produce]}
      Shed: {holds: yesno}
      Site: {holds: Field, called: [site, field]}
  Field:
    names: place
    columns:
      Steward: {holds: person, called: [steward, site rep]}
      Leased from: {holds: company, called: [landowner, freeholder]}
      Soil: {holds: [Clay, Sand, Loam, Chalk, Peat, Silt], called: [soil type, ground]}
      Wait list: {holds: number, range: [3, 140], called: [waiting list, queue]}
      Gates lock: {holds: time, called: [closing time, locking-up time]}
questions:
  ask Tenant: |
    Who rents {x}?
    The brambles on {x} are coming through my fence. Whose patch is it?
    {x} is currently worked by:
  ask prev_holder: |
    Who had {x} before the present occupant?
    Who was the last person to give up {x}?
  ask Rods: |
    How big is {x}?
    How many rods does {x} measure?
  ask Dist to tap m: |
    How far must you lug a watering can to reach {x}?
    How close is the nearest standpipe to {x}?
  ask Rent pa: |
    What does {x} cost a year?
    What's the rent on {x}?
  ask Arrears: |
    How much is still owing on {x}?
  ask Let since: |
    When did the current tenancy of {x} begin?
  ask Last insp: |
    When did the committee last look {x} over?
  ask Growing: |
    What's been planted on {x}?
    Name something you could harvest from {x}.
  ask Site: |
    Where would I find {x}?
  ask Steward: |
    Who's in charge at {x}?
    Who is the site rep for {x}?
  ask Leased from: |
    Who owns the land at {x}?
  ask Soil: |
    What's the earth like at {x}?
  ask Wait list: |
    How many people are queuing for a place at {x}?
  ask Gates lock: |
    What time does {x} shut for the night?
  ask ~Tenant: |
    Which plot does {x} rent?
    Which patch is {x} digging these days?
  ask ~prev_holder: |
    Which plot used to belong to {x}?
  ask ~Growing: |
    On which bed would I see {x} coming up?
  ask ~Last insp: |
    Which one was inspected on {x}?
  ask ~Site: |
    Name a plot at {x}.
  ask ~Steward: |
    Which field does {x} look after?
  ask ~Leased from: |
    Which of our sites sits on land belonging to {x}?
  ask Site > Steward: |
    Who is the steward for the field {x} is in?
    Which rep covers {x}?
  ask Site > Soil: |
    What sort of ground would I be digging on {x}?
  ask Site > Gates lock: |
    I'm weeding {x} this evening. By when must I be out?
  ask Site > Leased from: |
    Who holds the freehold of the land under {x}?
  ask Site > Wait list: |
    How long is the queue for the site {x} belongs to?
  ask ~Tenant > Growing: |
    What does {x} grow?
    Which crop has {x} put in?
  ask ~Tenant > Arrears: |
    How far behind with payments is {x}?
  ask ~Tenant > Rent pa: |
    How much is {x} charged each year?
  ask ~Tenant > prev_holder: |
    Who did {x} take over from?
  ask ~Tenant > Site: |
    Where does {x} garden?
  ask ~Tenant > Let since: |
    Since when has {x} had an allotment here?
  ask ~prev_holder > Tenant: |
    Who got {x}'s old patch?
  ask ~prev_holder > Rods: |
    What size was the plot {x} gave up?
  ask ~Steward > Wait list: |
    How many hopefuls are waiting for the field {x} runs?
  ask ~Site > Tenant: |
    Name someone who gardens at {x}.
  ask ~Growing > Tenant: |
    I'm after some spare {x}. Who grows that?
  ask ~Tenant > Site > Steward: |
    Which site rep should {x} take a complaint to?
  ask ~Tenant > Site > Soil: |
    What kind of earth does {x} have to work with?
  ask ~Tenant > Site > Gates lock: |
    When do they lock up where {x} gardens?
  ask ~prev_holder > Site > Leased from: |
    Who owns the field where {x} once had a plot?
  ask ~Steward > ~Site > Tenant: |
    Who rents a patch on the site {x} oversees?
  ask ~Leased from > ~Site > Growing: |
    What is cultivated on the land we lease from {x}?
  not Growing: |
    Which of these won't you find on {x}?
    {x} produces all of the following except:
  not ~Site: |
    Which plot isn't at {x}?
  not ~Growing: |
    Where has nobody planted {x}?
  not ~Site > Tenant: |
    Who doesn't garden at {x}?
  not ~Tenant > Growing: |
    What does {x} not grow?
  lacks Shed: |
    Which has no hut for tools?
    Which plot is without a shed?
  lacks Growing = Potatoes: |
    Which one has no spuds in?
  check Tenant: |
    Does {y} rent {x} at the moment?
  check prev_holder: |
    {x} used to be {y}'s, didn't it?
  check Shed: |
    Is there somewhere to lock up a spade on {x}?
  check Growing = Raspberries: |
    Is there any soft fruit on {x}?
  check Soil: |
    Is the ground at {x} mostly {y}?
  check Site > Steward: |
    Is {y} the rep for the field containing {x}?
  check-not Site: |
    True or false: {x} is not at {y}.
  check-not Shed: |
    {x} comes without an outbuilding, right?
  check-over Arrears: |
    Is more than {n} owed on {x}?
  check-under Dist to tap m: |
    Is {x} less than {n} metres from water?
  has Shed: |
    Which comes with a tool store?
  has Growing = Dahlias: |
    Where could I cut flowers for a vase?
  has Growing = Pumpkins: |
    Which plot could supply our Halloween lanterns?
  has Growing = Mint: |
    Which has a herb on it?
  has Soil = Clay: |
    Which field has heavy, sticky earth?
  most Rods: |
    Which plot is the biggest?
  least Rent pa: |
    Which is cheapest to take on?
  most Arrears: |
    Which has run up the largest debt?
  least Dist to tap m: |
    My back's bad. Which is handiest for water?
  least Let since: |
    Which has been in the same hands longest?
  most Last insp: |
    Which was checked most recently?
  most Wait list: |
    Which site is most in demand?
  most Gates lock: |
    Where can you stay latest in the evening?
  over Rent pa: |
    Which costs more than {n} a year?
  under Rods: |
    Which is smaller than {n} rods?
  at-least Arrears: |
    Reminders go out at {n} or more unpaid. Which plot gets one?
  at-most Wait list: |
    Where are no more than {n} people waiting?
  count ~Site: |
    How many plots make up {x}?
  count-over Arrears: |
    How many plots owe over {n}?
  unknown Tenant: |
    Who waters {x} during the holidays?
    Who is allowed to sign off a new greenhouse?
  unknown Rent pa: |
    What deposit is taken for a gate key?
  unknown Rods: |
    How many hens may a tenant keep?
  unknown Dist to tap m: |
    How far is {x} from the car park?
  unknown Last insp: |
    When was {x} last manured?
  unknown Gates lock: |
    From what time are bonfires permitted?
    When does {x} open in the morning?
  unknown Growing: |
    Which crop on {x} won a rosette?
  unknown Leased from: |
    Which firm delivers compost to {x}?
  unknown Site: |
    Where is this year's seed swap being held?
