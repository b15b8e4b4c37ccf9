tables:
  Piece:
    names: invented
    columns:
      Form: {holds: [Table, Wardrobe, Bed, Bookcase, Chair, Desk], called: [furniture type, kind]}
      Wood: {holds: [Oak, Walnut, Ash, Pine, Cherry, Beech], called: [timber, wood]}
      W cm: {holds: number, range: [40, 260], called: [width]}
      Bench hrs: {holds: number, range: [4, 140], called: [build time, labour hours]}
      Sell at: {holds: money, range: [150, 7000], called: [price, selling price]}
      For: {holds: person, called: [customer, buyer]}
      Promised: {holds: date, called: [delivery date, promised date]}
      Built by: {holds: Maker, called: [maker, builder]}
      Fittings: {holds: [Hinges, Castors, Lock, Mirror, Drawers, Handles], several: true, called: [fittings, hardware]}
      Knock-down: {holds: yesno}
  Maker:
    names: person
    columns:
      Bench: {holds: code, called: [bench, workbench]}
      Trained under: {holds: Maker, called: [teacher, mentor]}
      Hourly: {holds: money, range: [14, 55], called: [hourly rate, wage]}
      Joined: {holds: date, called: [joining date, start date]}
questions:
  ask Form: |
    What's the {x} going to be when it's done?
    What sort of furniture is the {x}?
  ask Wood: |
    What's the {x} made out of?
    Which boards do I pull for the {x}?
    nice grain on that {x}, what is it
  ask W cm: |
    How wide's the {x}?
    Not sure it'll go in the alcove. What's the {x} side to side?
  ask Bench hrs: |
    How long does the {x} take to build?
    How much labour's in the {x}?
  ask Sell at: |
    What are we asking for the {x}?
    The {x} will set you back:
  ask For: |
    Who ordered the {x}?
    Whose house is the {x} going to?
  ask Promised: |
    When did we say they'd have the {x}?
    How long have I got on the {x}? Give me the date.
  ask Built by: |
    Who's knocking up the {x}?
    Lovely dovetails on the {x}. Whose?
  ask Fittings: |
    What hardware goes on the {x}?
    What's still to screw onto the {x} once the carcass is done?
  ask Bench: |
    Where in the shop does {x} work?
    These chisels are {x}'s. Where do I leave them?
  ask Trained under: |
    Who taught {x}?
    Who did {x} serve their time with?
  ask Hourly: |
    What do we pay {x}?
  ask Joined: |
    When did {x} come to us?
    {x}'s first day was:
  ask ~For: |
    {x} is in the showroom asking after their order. Which is it?
    What's {x} buying?
  ask ~Promised: |
    What's got to be on the van {x}?
  ask ~Built by: |
    What's {x} making?
  ask ~Bench: |
    Who left {x} in that state? Whose spot is it?
  ask ~Trained under: |
    Name one of {x}'s apprentices.
    Who learned the trade off {x}?
  ask ~Wood: |
    What's all this {x} for?
  ask ~Joined: |
    Who started here on {x}?
  ask Built by > Bench: |
    Which bench is the {x} being put together on?
  ask Built by > Hourly: |
    Costing the {x}. What's its maker on an hour?
  ask Built by > Trained under: |
    Who trained whoever's building the {x}?
  ask ~For > Promised: |
    When's {x} getting their order?
  ask ~For > Wood: |
    What timber did {x} choose?
  ask ~For > Sell at: |
    How much do I bill {x}?
  ask ~For > Built by: |
    Who's doing the job for {x}?
  ask Trained under > Trained under: |
    Who taught {x}'s teacher?
  ask ~Bench > Joined: |
    When did the one at bench {x} start with us?
  ask ~For > Built by > Bench: |
    Customer {x} wants a look at it being made. Which bench do I take them to?
  not Fittings: |
    What doesn't the {x} have?
  not ~Built by: |
    Which is none of {x}'s work?
  not ~Wood: |
    We're out of {x}. Which isn't made of it?
  not ~Trained under: |
    Who wasn't taught by {x}?
  lacks Knock-down: |
    Which won't come apart for the stairs?
  lacks Fittings = Lock: |
    Which can't be shut with a key?
  check Wood: |
    That's {y} on the {x}, is it?
  check Knock-down: |
    Does the {x} go flat-pack?
  check Trained under: |
    Was {x} {y}'s apprentice?
  check ~For > Built by: |
    Is {y} building the order for {x}?
  check-not Fittings: |
    The {x} comes without {y}: true or false?
  check Form = Bed: |
    Is the {x} for sleeping in?
  check-under W cm: |
    Is the {x} narrower than {n} cm?
  check-over Bench hrs: |
    Is there more than {n} hours' work in the {x}?
  has Form = Wardrobe: |
    Which one do you hang clothes in?
  has Form = Bookcase: |
    I've hundreds of paperbacks and nowhere to put them.
  has Fittings = Castors: |
    Which rolls about on little wheels?
  has Fittings = Mirror: |
    Which can you see your reflection in?
  has Wood = Pine: |
    Which is softwood?
  has Knock-down: |
    Which one dismantles?
  most W cm: |
    Which takes up most wall?
  least W cm: |
    Narrowest?
  most Bench hrs: |
    Which is the most graft to build?
  least Sell at: |
    What's the most affordable piece?
  least Promised: |
    What do I need to finish first?
  most Joined: |
    Who's the new kid?
  least Joined: |
    Who's been here since before all the rest?
  most Hourly: |
    Best-paid in the shop:
  least Built by > Hourly: |
    Which piece has the cheapest pair of hands on it?
  at-most W cm: |
    Gap's {n} cm. What's no wider than that?
  over Sell at: |
    Which goes for upwards of {n}?
  under Bench hrs: |
    What can be built in less than {n} hours?
  count ~Built by: |
    How many jobs has {x} got on?
  count ~Trained under: |
    How many has {x} trained up?
  unknown For: |
    Who drew the plans for the {x}?
    Who's delivering the {x}?
  unknown Built by: |
    Who's French polishing the {x}?
  unknown W cm: |
    How tall's the {x}?
  unknown Bench hrs: |
    How long does the lacquer on the {x} take to dry?
  unknown Sell at: |
    What deposit did they leave on the {x}?
    What did the boards for the {x} cost?
  unknown Promised: |
    When was the {x} ordered?
  unknown Joined: |
    When's {x} retiring?
  unknown Trained under: |
    Who covers when {x} is off?
  unknown Hourly: |
    What's {x}'s tool allowance?
  unknown ~Wood: |
    Which was in the magazine?
