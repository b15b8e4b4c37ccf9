tables:
  Piece:
    names: invented
    columns:
      Item: {holds: [Ring, Necklace, Brooch, Bangle, Earrings, Cufflinks, Tiara], called: [type of piece, article]}
      Metal: {holds: [Yellow gold, Rose gold, Silver, Platinum, Titanium, Palladium], called: [metal, material]}
      Set with: {holds: [Diamond, Ruby, Sapphire, Emerald, Pearl, Opal, Amethyst], several: true, called: [stones, gems]}
      Made by: {holds: Goldsmith, called: [maker, goldsmith, jeweller]}
      Drawn by: {holds: person, called: [designer]}
      Commissioned by: {holds: person, called: [customer, client]}
      Wt g: {holds: number, range: [2, 180], called: [weight]}
      Bench hrs: {holds: number, range: [2, 160], called: [labour, hours of work]}
      Matl cost: {holds: money, range: [30, 9000], called: [cost of materials, outlay]}
      Ticket: {holds: money, range: [120, 28000], called: [selling price, price tag]}
      Promised: {holds: date, called: [due date, deadline]}
      Hallmarked: {holds: yesno}
  Goldsmith:
    names: person
    columns:
      Apprenticed to: {holds: person, called: [master, teacher]}
      Speciality: {holds: [Engraving, Enamelling, Casting, Stone setting, Filigree, Restoration], called: [speciality, forte]}
      Day rate: {holds: money, range: [110, 480], called: [daily pay, day rate]}
      With us since: {holds: date, called: [start date]}
      Safe code: {holds: yesno}
questions:
  ask Item: |
    What sort of jewellery is {x}?
    What exactly is {x}?
  ask Metal: |
    What's {x} made of?
  ask Set with: |
    Which gems are in {x}?
    {x} sparkles with:
  ask Made by: |
    Who crafted {x}?
    Whose bench is {x} on?
  ask Drawn by: |
    Who designed {x}?
    Who did the sketches for {x}?
  ask Commissioned by: |
    Who ordered {x}?
    Who are we making {x} for?
  ask Wt g: |
    How heavy is {x}?
  ask Bench hrs: |
    How long did {x} take to make?
    How much work has gone into {x}?
  ask Matl cost: |
    What did we spend on metal and stones for {x}?
  ask Ticket: |
    What does {x} sell for?
  ask Promised: |
    When must {x} be finished?
    What's the deadline on {x}?
  ask Apprenticed to: |
    Who taught {x} the trade?
  ask Speciality: |
    What is {x} best at?
  ask Day rate: |
    What do we pay {x}?
  ask With us since: |
    When did {x} join the workshop?
  ask ~Made by: |
    Which is {x}'s handiwork?
  ask ~Drawn by: |
    Which piece did {x} dream up?
  ask ~Commissioned by: |
    {x} has come to collect. Which piece is it?
  ask ~Promised: |
    What's due on {x}?
  ask ~Metal: |
    What have we got in {x}?
  ask ~Set with: |
    Which piece features {x}?
  ask ~Speciality: |
    Who's our expert in {x}?
  ask ~Apprenticed to: |
    Who trained under {x}?
  ask Made by > Speciality: |
    What is the maker of {x} known for?
  ask Made by > Apprenticed to: |
    Who trained the person who made {x}?
  ask Made by > Day rate: |
    What does the jeweller on {x} cost us a day?
  ask Made by > With us since: |
    When did whoever crafted {x} start here?
  ask ~Commissioned by > Promised: |
    When did we tell {x} it would be ready?
  ask ~Commissioned by > Ticket: |
    How much will {x} be paying?
  ask ~Commissioned by > Made by: |
    Who's working on {x}'s order?
  ask ~Commissioned by > Set with: |
    Which stones did our client {x} choose?
  ask ~Commissioned by > Item: |
    What kind of thing has {x} ordered?
  ask ~Commissioned by > Drawn by: |
    Who did the design for {x}'s commission?
  ask ~Made by > Metal: |
    What metal is {x} working in?
  ask ~Made by > Commissioned by: |
    Which customer is {x} making something for?
  ask ~Made by > Bench hrs: |
    How many hours has {x} put into their piece?
  ask ~Drawn by > Made by: |
    Who is bringing {x}'s sketch to life?
  ask ~Drawn by > Matl cost: |
    What do the materials for {x}'s design come to?
  ask ~Promised > Commissioned by: |
    Who's expecting their jewellery on {x}?
  ask ~Item > Wt g: |
    What does the {x} weigh?
  ask ~Apprenticed to > Speciality: |
    What did {x}'s pupil go on to specialise in?
  ask ~Commissioned by > Made by > Apprenticed to: |
    Who taught the goldsmith handling {x}'s order?
  ask ~Commissioned by > Made by > Speciality: |
    What's the forte of the jeweller working for our customer {x}?
  ask ~Drawn by > Made by > Day rate: |
    What's the daily pay of the person making {x}'s design?
  ask ~Apprenticed to > ~Made by > Ticket: |
    What's the price of the piece made by {x}'s former apprentice?
  ask ~Speciality > ~Made by > Promised: |
    When is our {x} specialist's job due?
  ask ~Promised > Made by > With us since: |
    When did the maker of the piece due on {x} join us?
  not Set with: |
    Which gem isn't in {x}?
    {x} has all of these stones except:
  not ~Made by: |
    Which of these didn't {x} make?
  not ~Metal: |
    Which is not made of {x}?
  not ~Drawn by: |
    Which was designed by someone other than {x}?
  lacks Hallmarked: |
    Which still has to go to the assay office?
  lacks Safe code: |
    Who can't open the strongbox?
  lacks Item = Ring: |
    Which isn't worn on a finger?
  check Metal: |
    Is {x} made from {y}?
  check Made by: |
    Is {x} the work of {y}?
  check Commissioned by: |
    Did {y} order {x}?
  check Hallmarked: |
    Has {x} been stamped by the assay office?
  check Safe code: |
    Does {x} know the combination?
  check Item = Bangle: |
    Does {x} go round the wrist?
  check-not Set with: |
    There's no {y} in {x}, correct?
  check-not Hallmarked: |
    True or false: {x} has no assay mark yet.
  check Made by > Apprenticed to: |
    Did the maker of {x} learn from {y}?
  check-over Wt g: |
    Is {x} heavier than {n} grams?
  check-under Ticket: |
    Could I buy {x} for less than {n}?
  has Hallmarked: |
    Which carries its official purity stamp?
  has Item = Tiara: |
    Which is worn on the head?
  has Set with = Emerald: |
    Which has a green precious stone?
  has Set with = Pearl: |
    Which includes something from an oyster?
  has Speciality = Engraving: |
    I want an inscription cut. Who's best for that?
  has Speciality = Restoration: |
    Who should mend my grandmother's antique locket?
  most Ticket: |
    Which would cost a buyer most?
  most Matl cost: |
    Which used the priciest materials?
  least Wt g: |
    Which is lightest?
  most Bench hrs: |
    Which took longest to make?
  least Promised: |
    Which job is most urgent?
  least With us since: |
    Who's our longest-serving jeweller?
  most Day rate: |
    Who's paid best?
  least Made by > Day rate: |
    Which piece has the cheapest maker?
  over Ticket: |
    Which sells for more than {n}?
  under Bench hrs: |
    Which was done in under {n} hours?
  at-least Wt g: |
    Which weighs {n} grams or more?
  at-most Matl cost: |
    Which needed no more than {n} in materials?
  count ~Made by: |
    How many pieces has {x} made?
  count Set with: |
    How many kinds of gem does {x} have?
  unknown Commissioned by: |
    Who is {x} a present for?
  unknown Made by: |
    Who photographed {x} for the catalogue?
    Who must witness the weighing of scrap gold?
  unknown Wt g: |
    How many carats is the main stone in {x}?
  unknown Bench hrs: |
    How many months does our guarantee last?
  unknown Ticket: |
    What deposit was left on {x}?
    What do we charge for resizing?
  unknown Promised: |
    When was work on {x} started?
  unknown With us since: |
    When does {x} retire?
  unknown Metal: |
    Which metal is {x}'s client allergic to?
  unknown Set with: |
    Which stone must never go in the ultrasonic bath?
