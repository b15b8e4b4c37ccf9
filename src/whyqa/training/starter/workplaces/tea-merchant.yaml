tables:
  Tea:
    names: invented
    columns:
      Style: {holds: [Black, Green, Oolong, White, Matcha, Chai], called: [type, kind]}
      Notes: {holds: [Malt, Honey, Smoke, Citrus, Grass, Jasmine], several: true, called: [flavours]}
      Plucked: {holds: date, called: [picking date]}
      BBE: {holds: date, called: [best before, expiry date]}
      Steep s: {holds: number, range: [30, 360], called: [brewing time]}
      Water C: {holds: number, range: [60, 100], called: [brewing temperature]}
      Per 100g: {holds: money, range: [4, 70], called: [price]}
      Packed at: {holds: place, called: [packing plant]}
      Decaf: {holds: yesno}
      Origin: {holds: Estate, called: [estate, plantation]}
  Estate:
    names: invented
    columns:
      Grower: {holds: person, called: [planter, farmer]}
      Broker: {holds: person, called: [agent, middleman]}
      Dist.: {holds: place, called: [district, region]}
      Elev. m: {holds: number, range: [100, 2400], called: [altitude]}
      Estd: {holds: number, range: [1840, 2015], called: [founding year]}
questions:
  ask Style: |
    What sort of cuppa is {x}?
  ask Notes: |
    What does {x} taste of?
    Sip {x} and you'll get a hint of ____.
  ask Plucked: |
    When was {x} harvested?
    {x} came off the bush on:
  ask BBE: |
    How long will {x} keep? Need the date.
    {x} goes stale after:
  ask Steep s: |
    How long do I leave {x} in the pot?
    timer for {x}
  ask Water C: |
    How hot for {x}?
    For {x}, set the kettle to ____.
  ask Per 100g: |
    How much is {x}?
    A hundred grams of {x} comes to:
  ask Packed at: |
    Where is {x} put into tins?
    {x} gets boxed up in:
  ask Origin: |
    Which plantation is {x} from?
  ask Grower: |
    Who farms {x}?
  ask Broker: |
    Who do we go through to buy from {x}?
  ask Dist.: |
    Whereabouts is {x}?
  ask Elev. m: |
    How high up is {x}?
  ask Estd: |
    {x} was founded in ____.
  ask ~Origin: |
    What do we sell from {x}?
  ask ~Notes: |
    Got anything that tastes of {x}?
  ask ~BBE: |
    What goes out of date on {x}?
  ask ~Grower: |
    Which plantation does {x} farm?
  ask Origin > Grower: |
    whose bushes does {x} come off
    Who grew {x}?
    The farmer to thank for {x} is:
  ask Origin > Broker: |
    We buy {x} through which agent?
    We're out of {x}. Which go-between do I email?
    middleman for {x}
  ask Origin > Dist.: |
    What part of the world is {x} grown in?
    The bushes for {x} stand in which region?
  ask Origin > Elev. m: |
    {x} is picked at a height of ____ metres.
    How far above sea level does {x} grow?
  ask Origin > Estd: |
    When was the plantation behind {x} founded?
  ask ~Grower > ~Origin: |
    Which of our leaves did {x} grow?
  ask ~Broker > ~Origin: |
    What brew do we source through {x}?
  ask ~Dist. > ~Origin: |
    Something to drink that's grown in {x}?
  ask ~Broker > Grower: |
    Which farmer does {x} act for?
  ask ~Grower > Broker: |
    Who sells on behalf of {x}?
  ask ~Origin > Packed at: |
    Where does leaf from {x} get boxed?
  ask ~Origin > Plucked: |
    When was our leaf from {x} picked?
  ask ~Origin > Per 100g: |
    What do we charge for the leaf from {x}?
    price of {x}'s crop in our shop
  ask ~Origin > BBE: |
    When does our stock from {x} expire?
  ask ~Grower > Dist.: |
    In what region does {x} farm?
  ask ~Dist. > Grower: |
    Who farms in {x}?
  ask ~Packed at > Origin: |
    Which plantation's leaf is boxed in {x}?
  not Notes: |
    What won't I taste in {x}?
    {x} has hints of all but:
  not ~Origin: |
    Which wasn't grown at {x}?
  check Notes: |
    Does {x} taste of {y}?
  check Decaf: |
    Has {x} had the caffeine taken out?
  check Origin > Dist.: |
    Is {x} grown in {y}?
  check Origin > Grower: |
    Did {y} grow {x}?
  check Origin > Broker: |
    Do we get {x} through {y}?
  check Plucked: |
    Was {x} harvested on {y}?
  check-not Packed at: |
    {x} isn't boxed in {y}, is it?
  check-under Per 100g: |
    Is {x} cheaper than {n}?
  has Decaf: |
    Which won't keep me awake?
  has Notes = Smoke: |
    Which tastes like a bonfire?
  has Style = Chai: |
    The spiced Indian one is:
  lacks Decaf: |
    Which still has its caffeine?
  has Style = Matcha: |
    Which is the powder you whisk?
  has Notes = Citrus: |
    anything lemony?
  most Plucked: |
    Freshest crop?
    Which was picked most recently?
  most Steep s: |
    Which needs longest in the pot?
  most Water C: |
    Which wants it hottest?
  most Estd: |
    Most recently founded?
  least Plucked: |
    oldest leaf in the shop
  least BBE: |
    What do we have to shift first, before it expires?
  least Elev. m: |
    Lowest-lying plantation:
  least Origin > Estd: |
    Which brew is from the plantation with the longest history?
  most BBE: |
    Which will keep furthest into the future?
  least Steep s: |
    In a rush. What brews quickest?
  least Water C: |
    Which likes the coolest pot?
  most Per 100g: |
    The most extravagant buy:
  least Per 100g: |
    Easiest on the wallet?
  least Estd: |
    Oldest plantation:
  most Origin > Elev. m: |
    Which brew is grown highest up?
  most Origin > Estd: |
    Which brew comes from the youngest plantation?
  under Per 100g: |
    What's going for less than {n}?
  under BBE: |
    What won't last until {n}?
  at-least Elev. m: |
    Which plantation is {n} metres up or higher?
  count ~Origin: |
    How many of our range come from {x}?
  over Plucked: |
    What was harvested after {n}?
  at-most Steep s: |
    What's ready in {n} seconds or less?
  unknown Steep s: |
    How many spoonfuls of {x} per cup?
    How many tins of {x} are left?
  unknown Plucked: |
    When did {x} clear customs?
  unknown Per 100g: |
    What's the import duty on {x}?
  unknown Packed at: |
    Which cafe serves {x}?
  unknown Elev. m: |
    How much rain does {x} get?
    How many pickers work at {x}?
  unknown Grower: |
    Who founded {x}?
  unknown Broker: |
    Who audits wages at {x}?
