tables:
  Block:
    names: place
    columns:
      Variety: {holds: [Merlot, Chardonnay, Riesling, Syrah, Pinot Noir, Malbec], called: [grape, variety]}
      Soil: {holds: [Chalk, Clay, Gravel, Sand, Slate, Loam], called: [soil, ground]}
      Ha: {holds: number, range: [1, 40], called: [area, size]}
      Brix: {holds: number, range: [14, 29], called: [sugar level, ripeness]}
      Planted: {holds: date, called: [planting date]}
      Pick: {holds: date, called: [harvest date, picking date]}
      Pruner: {holds: person, called: [pruner]}
      Pests: {holds: [Mildew, Birds, Deer, Wasps, Rabbits, Snails], several: true, called: [pests, problems]}
      Drip: {holds: yesno}
  Wine:
    names: invented
    columns:
      Fruit from: {holds: Block, called: [source block, parcel]}
      Winemaker: {holds: person, called: [winemaker, maker]}
      Months in oak: {holds: number, range: [2, 36], called: [barrel time, ageing time]}
      Cellar door: {holds: money, range: [9, 120], called: [bottle price, price]}
      Importer: {holds: company, called: [importer, overseas agent]}
questions:
  ask Variety: |
    What's growing in {x}?
    Which grape have we got down at {x}?
  ask Soil: |
    What's the dirt like in {x}?
    Stick a spade in {x} and you hit:
  ask Ha: |
    How much ground is {x}?
    Mixing spray for {x}. How many hectares?
  ask Brix: |
    How sweet's the fruit in {x}?
    what did the refractometer say for {x}
  ask Planted: |
    When did the vines go in at {x}?
    {x} was established on what date?
  ask Pick: |
    When are we taking the grapes off {x}?
    No point booking a crew till I know the day for {x}.
  ask Pruner: |
    Who cuts back {x} in winter?
    Who's had the secateurs on {x}?
  ask Pests: |
    What's getting at the crop in {x}?
    What are we fighting in {x}?
  ask Fruit from: |
    Where are the grapes for {x} grown?
    {x} comes off which bit of the estate?
  ask Winemaker: |
    Who's behind the {x}?
    who made {x}
  ask Months in oak: |
    How long does {x} sit in barrel?
    Time in wood for {x}?
  ask Cellar door: |
    What's a bottle of {x}?
    Not bad, this {x}. How much?
  ask Importer: |
    Who handles {x} abroad?
    Which firm brings {x} in overseas?
  ask ~Pick: |
    Where are we picking on {x}?
  ask ~Planted: |
    Which vines went in the ground {x}?
  ask ~Pruner: |
    Which rows does {x} cut back?
  ask ~Variety: |
    Where've we got {x} growing?
  ask ~Fruit from: |
    What do the grapes off {x} end up as?
    Which label is made out of {x}?
  ask ~Winemaker: |
    Pour me the one {x} made. Which is it?
  ask ~Importer: |
    What do {x} take off us?
  ask Fruit from > Variety: |
    What grape's in {x}?
    {x} is made from which variety?
  ask Fruit from > Soil: |
    What ground does {x} come off?
  ask Fruit from > Pick: |
    When's the fruit for {x} being harvested?
  ask Fruit from > Pruner: |
    Who prunes the vines that give us {x}?
  ask ~Winemaker > Cellar door: |
    What does {x}'s wine sell at?
  ask ~Pruner > Ha: |
    How many hectares has {x} got to prune?
  ask ~Fruit from > Winemaker: |
    Trailer load from {x}. Which winemaker wants it?
  ask ~Importer > Months in oak: |
    How long's the one {x} import been barrelled?
  ask ~Winemaker > Fruit from > Variety: |
    Which grape does {x} make wine with?
  ask ~Importer > Fruit from > Planted: |
    {x} are asking when the vines behind their wine were put in.
  not Pests: |
    What's leaving {x} alone?
  not ~Variety: |
    Which isn't down to {x}?
  not ~Soil: |
    Each of these sits on {x}, save one. Name it.
  not ~Fruit from: |
    Which has no {x} fruit in it?
  lacks Drip: |
    Which is dry-farmed?
    Where's there no irrigation?
  check Variety: |
    Is that {y} up in {x}?
  check Drip: |
    Does {x} get watered?
  check Fruit from > Variety: |
    {x} is a {y}, am I right?
  check Winemaker: |
    True or false: {y} made {x}.
  check-not Pests: |
    We've no bother with {y} in {x}, agreed?
  check Pests = Mildew: |
    Has {x} got fungus on the leaves?
  check-over Brix: |
    Has {x} gone past {n} Brix?
  check-under Cellar door: |
    Is {x} under {n} a bottle?
  has Pests = Birds: |
    Where are the starlings stripping the bunches?
  has Pests = Wasps: |
    Where are the pickers likely to get stung?
  has Pests = Rabbits: |
    Where have the bunnies got in?
  has Soil = Gravel: |
    Which is on small loose stones?
  has Drip: |
    Which has water piped to the vines?
  most Brix: |
    Where's ripest?
  least Brix: |
    Which has least sugar so far?
  least Planted: |
    Where are the oldest vines?
  most Pick: |
    What comes off last?
  least Ha: |
    Tiniest parcel?
  most Months in oak: |
    Which spends longest in the barrel?
  most Cellar door: |
    What's your top-priced bottle?
  most Fruit from > Planted: |
    Which wine's off the youngest vines?
  at-least Brix: |
    We pick at {n} Brix or more. What's ready?
  at-most Cellar door: |
    It's a present, {n} max. Which?
  over Ha: |
    Which covers more than {n} hectares?
  count ~Variety: |
    How many blocks of {x} are there?
  count-under Pick: |
    How many blocks get picked before {n}?
  unknown Pruner: |
    Who sprays {x}?
    Who planted {x}?
  unknown Pick: |
    When did {x} flower?
    When did the frost hit {x}?
  unknown Ha: |
    How many tonnes came off {x}?
  unknown Brix: |
    How steep is {x}, in degrees?
  unknown Months in oak: |
    What's the alcohol on {x}?
    How many cases of {x} are left?
  unknown Importer: |
    Who makes the corks for {x}?
  unknown Winemaker: |
    Which critic reviewed {x}?
  unknown ~Soil: |
    Which block gets the most sun?
  unknown ~Fruit from: |
    Which wine scored highest at the tasting?
