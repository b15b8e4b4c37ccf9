tables:
  Client:
    names: person
    columns:
      Motif: {holds: [Rose, Anchor, Dragon, Skull, Swallow, Compass], called: [design, subject]}
      Placement: {holds: [Forearm, Ankle, Shoulder, Neck, Calf, Ribs], called: [body part, position]}
      Consult: {holds: date, called: [consultation date]}
      Sitting: {holds: date, called: [session date, inking date]}
      Dep.: {holds: money, range: [20, 150], called: [deposit]}
      Quote: {holds: money, range: [160, 1800], called: [total price, estimate]}
      Inks: {holds: [Black, Red, Blue, Yellow, Green, Purple], several: true, called: [colours, palette]}
      Ref. by: {holds: person, called: [referrer]}
      Cover-up: {holds: yesno}
      Bkd with: {holds: Artist, called: [artist, tattooist]}
  Artist:
    names: person
    columns:
      Rate/hr: {holds: money, range: [50, 220], called: [hourly rate]}
      Started: {holds: date, called: [hire date]}
      Appr. under: {holds: person, called: [mentor, teacher]}
      Home shop: {holds: place, called: [usual studio]}
      Guest spot: {holds: place, called: [guest studio]}
questions:
  ask Motif: |
    What's {x} getting?
    {x} wants a picture of a ____.
  ask Placement: |
    Where on the body is {x} having it?
    Which bit of {x} do I shave?
  ask Consult: |
    When does {x} come in to talk it over?
    Planning chat for {x}:
  ask Sitting: |
    When does {x} go under the needle?
    what day is {x} actually getting it done
  ask Dep.: |
    How much did {x} put down?
    Up front, {x} paid:
  ask Quote: |
    What's the whole piece costing {x}?
    all-in figure we gave {x}
  ask Inks: |
    Which pigment do I lay out for {x}?
  ask Ref. by: |
    Who sent {x} our way?
    {x} heard about us from ____.
  ask Bkd with: |
    Who's doing {x}'s piece?
    {x} is at the desk. Whose chair?
  ask Rate/hr: |
    What does {x} charge?
    Sixty minutes with {x} costs:
  ask Started: |
    When did {x} join the team?
  ask Appr. under: |
    Who taught {x} the trade?
  ask Home shop: |
    Where does {x} normally work?
  ask Guest spot: |
    Where's {x} doing a visiting stint?
  ask ~Bkd with: |
    Who's {x} working on?
  ask ~Ref. by: |
    Who did {x} recommend us to?
  ask ~Sitting: |
    Who gets inked on {x}?
  ask ~Appr. under: |
    Who learned from {x}?
  ask Bkd with > Rate/hr: |
    hourly price of whoever's doing {x}
    What's {x} paying by the hour?
    Each hour in the chair costs {x} ____.
  ask Bkd with > Appr. under: |
    {x}'s tattooist learned the trade from ____.
    Who trained the person inking {x}?
  ask Bkd with > Home shop: |
    Where does {x}'s tattooist usually work?
    Regular studio of whoever's doing {x}:
  ask Bkd with > Started: |
    Since when has the one tattooing {x} been with us?
  ask ~Bkd with > Motif: |
    What's {x} got to draw?
  ask ~Bkd with > Sitting: |
    What day is {x} inking someone?
  ask ~Ref. by > Bkd with: |
    Who's tattooing the friend {x} sent us?
  ask ~Ref. by > Quote: |
    What's the job that {x} brought us worth?
  ask ~Sitting > Placement: |
    Which body part is being done on {x}?
  ask ~Appr. under > ~Bkd with: |
    Who is {x}'s old pupil working on?
  ask ~Appr. under > Guest spot: |
    Where is {x}'s protege visiting?
  ask Bkd with > Guest spot: |
    Where's the person inking {x} doing a visiting stint?
  ask ~Bkd with > Consult: |
    When is {x} talking a design over with a customer?
  ask ~Bkd with > Dep.: |
    What did {x}'s customer put down?
  ask ~Ref. by > Motif: |
    What's the friend {x} sent us getting?
  ask ~Ref. by > Sitting: |
    When is the person {x} recommended us to being inked?
  ask ~Sitting > Bkd with: |
    Who's holding the needle on {x}?
    artist tattooing on {x}
  ask ~Home shop > ~Bkd with: |
    Who's being done by someone who normally works at {x}?
  not Inks: |
    Which bottle can stay on the shelf for {x}?
    {x}'s piece uses all but:
  not ~Bkd with: |
    Who isn't one of {x}'s customers?
  check Bkd with: |
    Is {y} doing {x}'s piece?
  check Ref. by: |
    Did {x} come on {y}'s recommendation?
  check Cover-up: |
    Is {x} hiding an old tattoo?
  check Bkd with > Appr. under: |
    Was {x}'s tattooist taught by {y}?
  check Placement: |
    Is {x} having it on the {y}?
  check Inks: |
    Will I need {y} for {x}?
  check Home shop: |
    Does {x} normally work at {y}?
  check-not Motif: |
    {x} isn't getting a {y}, right?
  check-over Quote: |
    Will {x} spend more than {n} altogether?
  has Cover-up: |
    Who wants an old mistake hidden?
  has Placement = Calf: |
    Who's having the back of the lower leg done?
  lacks Cover-up: |
    Who's starting on bare skin?
  lacks Inks = Red: |
    Whose piece has no red in it?
  has Motif = Dragon: |
    Who chose the fire-breathing beast?
  has Motif = Rose: |
    Who's having a flower?
  least Rate/hr: |
    cheapest tattooist
  least Consult: |
    Whose planning chat comes first?
    Earliest to come in and talk it over:
  least Quote: |
    Whose piece is cheapest all told?
  least Bkd with > Started: |
    Who's booked with our longest-serving tattooist?
  most Rate/hr: |
    Whose time is dearest?
  most Dep.: |
    Who paid most up front?
  least Started: |
    Longest-serving on the team?
    Who's worked here longest?
  most Started: |
    Our newest hire is:
  least Sitting: |
    Who's next under the needle?
  most Sitting: |
    Who has the longest wait to be inked?
  most Quote: |
    Biggest spender overall?
  least Dep.: |
    Who put least down?
  most Bkd with > Rate/hr: |
    Which customer picked the priciest tattooist?
  over Quote: |
    Whose piece comes to upwards of {n}?
  at-most Rate/hr: |
    I can stretch to {n} an hour. Who can I afford?
  under Started: |
    Who was on the team before {n}?
  under Sitting: |
    Who gets inked before {n}?
  count ~Bkd with: |
    How many people has {x} got lined up?
  at-least Dep.: |
    Who has put down {n} or more?
  unknown Ref. by: |
    Who's {x}'s emergency contact?
    Who pierced {x}'s ears?
  unknown Sitting: |
    When's {x}'s birthday?
    When did {x} sign the consent form?
  unknown Dep.: |
    How much did {x} tip?
  unknown Rate/hr: |
    What chair rent does {x} pay?
  unknown Home shop: |
    Where did {x} grow up?
  unknown Started: |
    When is {x} on holiday?
  unknown Placement: |
    Where does {x} have a scar?
