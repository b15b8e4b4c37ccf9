tables:
  Piece:
    names: invented
    columns:
      Artist: {holds: person, called: [sculptor]}
      Patineur: {holds: person, called: [finisher, colourist]}
      Alloy: {holds: [Bronze, Iron, Aluminium, Brass, Silver, Pewter], called: [metal]}
      Pour: {holds: date, called: [casting date]}
      Unveil: {holds: date, called: [unveiling date]}
      H cm: {holds: number, range: [20, 600], called: [height]}
      Wt kg: {holds: number, range: [5, 3000], called: [weight]}
      Ins. val: {holds: money, range: [3000, 250000], called: [insured value]}
      Our fee: {holds: money, range: [900, 60000], called: [casting charge]}
      Outdoor: {holds: yesno}
      Comm. by: {holds: Patron, called: [client, commissioner]}
  Patron:
    names: company
    columns:
      Curator: {holds: person, called: [art adviser]}
      A/P contact: {holds: person, called: [accounts clerk]}
      Ship to: {holds: place, called: [delivery address]}
      Bill to: {holds: place, called: [invoice address]}
      Client since: {holds: number, range: [1970, 2025], called: [first order year]}
questions:
  ask Artist: |
    Who sculpted {x}?
    {x} was modelled by ____.
  ask Patineur: |
    Who's colouring the surface of {x}?
    The finish on {x} is down to:
  ask Alloy: |
    What's {x} made of?
    what do we melt for {x}
  ask Pour: |
    When is {x} being cast?
    Molten metal goes into the mould for {x} on:
  ask Unveil: |
    When does the public first see {x}?
    big reveal for {x}?
  ask H cm: |
    How tall is {x}?
    {x} stands ____ high.
  ask Wt kg: |
    Hiring a crane for {x}. How heavy?
  ask Ins. val: |
    What's {x} covered for?
    If {x} were stolen we'd claim:
  ask Our fee: |
    What are we charging to make {x}?
  ask Comm. by: |
    Who ordered {x}?
    Who's footing the bill for {x}?
  ask Curator: |
    Who looks after the collection at {x}?
  ask A/P contact: |
    Who pays the invoices at {x}?
  ask Ship to: |
    Where do crates for {x} go?
  ask Bill to: |
    Where do I post {x}'s invoice?
  ask Client since: |
    What year did {x} first use us?
  ask ~Artist: |
    Name a work by {x}.
  ask ~Patineur: |
    What's {x} putting the finish on?
  ask ~Pour: |
    What are we casting on {x}?
  ask ~Comm. by: |
    What has {x} ordered?
  ask Comm. by > Ship to: |
    drop-off address for {x}
    {x} is on the lorry. Where's it headed?
    Deliver {x} to:
  ask Comm. by > Bill to: |
    The bill for {x} is posted to ____.
    Where does the invoice for {x} get sent?
  ask Comm. by > A/P contact: |
    Who at the buyer's end pays the invoice for {x}?
    No money yet for {x}. Which clerk do I chase?
  ask Comm. by > Curator: |
    Who'll look after {x} in the buyer's collection?
  ask Comm. by > Client since: |
    Since when have we worked for the buyer of {x}?
  ask ~Artist > Comm. by: |
    Who's paying for {x}'s statue?
  ask ~Artist > Patineur: |
    Who colours the work {x} modelled?
  ask ~Artist > Unveil: |
    When is {x}'s statue revealed?
  ask ~Patineur > Artist: |
    Whose sculpture is {x} finishing?
  ask ~Comm. by > Our fee: |
    What are we charging {x}?
  ask ~Comm. by > Artist: |
    Which sculptor did {x} choose?
  ask ~Ship to > ~Comm. by: |
    Which statue gets delivered to {x}?
  ask ~Artist > Pour: |
    When are we casting {x}'s work?
    {x} wants to watch their statue being cast. What day?
  ask ~Artist > Ins. val: |
    What's {x}'s statue covered for?
  ask ~Comm. by > Unveil: |
    When does {x} reveal the statue it ordered?
  ask ~Comm. by > Alloy: |
    What metal did {x} go for?
  ask ~Curator > ~Comm. by: |
    Which work will join the collection {x} looks after?
  ask ~Pour > Artist: |
    Whose work are we casting on {x}?
  not ~Comm. by: |
    Which wasn't ordered by {x}?
  not ~Artist: |
    {x} sculpted all but:
  not ~Alloy: |
    Which isn't made of {x}?
  check Artist: |
    Is {x} by {y}?
  check Pour: |
    Are we casting {x} on {y}?
  check Outdoor: |
    Will {x} stand in the open air?
  check Comm. by > Ship to: |
    Is {x} being delivered to {y}?
  check Patineur: |
    Is {y} colouring {x}?
  check Comm. by: |
    Did {y} order {x}?
  check Comm. by > Bill to: |
    Does the invoice for {x} go to {y}?
  check-not Alloy: |
    {x} isn't {y}, is it?
  check-over H cm: |
    Is {x} taller than {n}?
  has Outdoor: |
    Which will get rained on?
  has Alloy = Iron: |
    Which could rust?
  lacks Outdoor: |
    Which is meant for inside?
  has Alloy = Silver: |
    Which is in a precious metal?
  most H cm: |
    Which towers over the rest?
  most Pour: |
    Last to be cast:
  most Our fee: |
    Our most lucrative job by what we charge?
  least Wt kg: |
    Easiest to lift?
  least H cm: |
    Which stands lowest?
    shortest statue
  least Ins. val: |
    Which is covered for the smallest sum?
  most Wt kg: |
    heaviest statue
  least Pour: |
    What's first in the queue for the furnace?
  least Unveil: |
    Which goes on show soonest?
  most Unveil: |
    Last to be revealed:
  most Ins. val: |
    Which is worth most?
  least Our fee: |
    Which job earns us least?
  least Client since: |
    Our longest-standing customer is ____.
  most Client since: |
    newest customer
  least Comm. by > Client since: |
    Which statue is for our oldest customer?
  at-most Wt kg: |
    The hoist takes {n} kilos. What can it lift?
  over H cm: |
    What's too tall for a {n} cm doorway?
  over Pour: |
    What are we casting later than {n}?
  under Unveil: |
    What goes on show before {n}?
  under Client since: |
    Who was already using us before {n}?
  count ~Comm. by: |
    How many works has {x} ordered?
  at-least Ins. val: |
    What's covered for {n} or more?
  unknown Artist: |
    Who posed for {x}?
  unknown Patineur: |
    Who welded {x}?
    Who carved the plinth for {x}?
  unknown H cm: |
    How wide is {x}?
    How many copies of {x} are there?
  unknown Our fee: |
    What will transporting {x} cost?
  unknown Pour: |
    When was the contract for {x} signed?
  unknown Curator: |
    Who chairs the board of {x}?
  unknown Client since: |
    What year was {x} founded?
