tables:
  City:
    names: place
    columns:
      Country: {holds: Country, called: [country, nation]}
      Mayor: {holds: person, called: [mayor]}
      Founder: {holds: person, called: [founder]}
      Pop.: {holds: number, range: [20000, 9000000], called: [population]}
      Alt m: {holds: number, range: [1, 3600], called: [altitude, elevation]}
      River: {holds: invented, called: [river]}
      Coastal: {holds: yesno}
  Country:
    names: invented
    columns:
      President: {holds: person, called: [president, head of state]}
      Currency: {holds: invented, called: [currency]}
      Language: {holds: [Spanish, French, Arabic, Portuguese, Swahili, Dutch], called: [official language]}
      Area km2: {holds: number, range: [2000, 2000000], called: [area, size]}
      GDP pc: {holds: money, range: [900, 80000], called: [income per head, GDP per capita]}
      Independence: {holds: date, called: [independence date]}
      Exports: {holds: [Coffee, Copper, Oil, Wool, Wine, Diamonds, Rice], several: true, called: [exports]}
questions:
  ask Country: |
    quick, {x} is where
    Within which sovereign state is {x} situated?
    posting a parcel to {x}, what goes on the last line
  ask Mayor: |
    who runs city hall in {x}
    The municipal government of {x} is headed by:
  ask Founder: |
    who started {x}
    By whom was the settlement of {x} established?
  ask Pop.: |
    how many ppl live in {x}
    State the number of inhabitants of {x}.
  ask Alt m: |
    how high up's {x}
    {x} lies how far above sea level?
  ask River: |
    what flows through {x}
    On the banks of which watercourse does {x} stand?
  ask President: |
    whos in power in {x}
    The head of state of {x} is:
  ask Currency: |
    what money do i need for {x}
    What is legal tender in {x}?
  ask Language: |
    what do they speak in {x}
    In which tongue is official business conducted in {x}?
  ask Area km2: |
    how much land has {x} got
    Give the territorial extent of {x}.
  ask GDP pc: |
    how rich is {x} per person
    State the economic output per inhabitant of {x}.
  ask Independence: |
    when did {x} break free
    On what date did {x} attain sovereignty?
  ask Exports: |
    what does {x} sell abroad
    Name a commodity shipped overseas by {x}.
  ask ~Mayor: |
    wheres {x} mayor of
  ask ~Founder: |
    Which city owes its existence to {x}?
  ask ~River: |
    pub quiz help!! city on the {x}
  ask ~President: |
    Over which nation does {x} preside?
  ask ~Currency: |
    found some {x} in a drawer, where can i spend it
  ask ~Independence: |
    Which state became self-governing on {x}?
  ask ~Exports: |
    who do we buy {x} from
  ask ~Country: |
    name a city in {x}
  ask Country > Currency: |
    landing in {x} in an hr what cash do they use
    In what currency would a supplier in {x} ordinarily invoice?
  ask Country > Language: |
    which phrasebook for {x}
  ask Country > President: |
    Who is head of state to the residents of {x}?
  ask Country > Independence: |
    when did the country {x} is in go independent
  ask ~Mayor > Pop.: |
    How many residents does Mayor {x} serve?
  ask ~River > Mayor: |
    whos mayor of the town on the {x}
  ask ~Founder > Country: |
    In which nation is the city established by {x}?
  ask ~President > Currency: |
    what money do they use where {x} is president
  ask ~Mayor > Country > President: |
    whos mayor {x}'s head of state
  ask ~River > Country > Language: |
    What is the official language in the city through which the {x} runs?
  not ~Country: |
    odd one out, which isnt in {x}
    Which of these cities lies beyond the borders of {x}?
  not Exports: |
    what doesnt {x} sell abroad
  lacks Coastal: |
    Which city is inland?
  lacks Exports = Oil: |
    who doesnt ship any crude
  check Country: |
    settle a bet, {x} is in {y}
  check Coastal: |
    is {x} by the sea
  check River: |
    The {y} passes through {x}. True or false?
  check-not Coastal: |
    {x} is inland yeah
  check-not Language: |
    Is it correct that {y} is not the official language of {x}?
  check Country > Currency: |
    can i pay in {y} in {x}
  check Exports = Diamonds: |
    Does {x} sell gemstones abroad?
  check-over Pop.: |
    more than {n} ppl in {x}?
  has Coastal: |
    want seaside, which city
  has Exports = Wool: |
    Which nation trades in sheep's fleece?
  has Exports = Coffee: |
    who ships the beans for my espresso
  has Language = Dutch: |
    where do they talk like in amsterdam
  most Pop.: |
    Which city is the most populous?
  least Pop.: |
    where do fewest ppl live
  most Alt m: |
    wheres the air thinnest
  least Area km2: |
    tiniest country?
  least GDP pc: |
    Which nation is poorest per head?
  most Independence: |
    youngest country?
  most Country > GDP pc: |
    Which city lies in the wealthiest nation per head?
  at-least Pop.: |
    Host cities must have {n} residents or more. Which qualifies?
  under Alt m: |
    doc says stay below {n} m, where can i go
  count ~Country: |
    how many cities listed for {x}
  count-over Area km2: |
    How many states cover more than {n} square kilometres?
  unknown President: |
    whos finance minister of {x}
    Who was the first ever president of {x}?
  unknown Mayor: |
    whos police chief in {x}
  unknown Pop.: |
    How many tourists visit {x} annually?
    what was the population of {x} a century ago
  unknown Independence: |
    whens the next election in {x}
  unknown Exports: |
    What does {x} chiefly import?
  unknown GDP pc: |
    whats minimum wage in {x}
  unknown Country: |
    Which nation borders {x}'s own to the north?
  unknown ~River: |
    which city has the worst traffic
