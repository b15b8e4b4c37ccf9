tables:
  Skip:
    names: code
    columns:
      Takes: {holds: [Glass, Cardboard, Timber, Metal, Garden waste, Rubble, Textiles, Batteries], called: [waste type, material]}
      Full %: {holds: number, range: [3, 99], called: [fill level, fullness]}
      Cu yd: {holds: number, range: [6, 45], called: [size, capacity]}
      Attendant: {holds: person, called: [attendant, minder]}
      Emptied: {holds: date, called: [last emptying date]}
      Next lift: {holds: date, called: [next collection date]}
      Found in it: {holds: [Nappies, Food, Paint, Needles, Tyres, Gas bottles], several: true, called: [contaminants, stray items]}
      Hauled by: {holds: Haulier, called: [haulier, carrier]}
      Lid: {holds: yesno}
  Haulier:
    names: company
    columns:
      Driver: {holds: person, called: [driver]}
      Dispatcher: {holds: person, called: [dispatcher, bookings contact]}
      Tips at: {holds: place, called: [tipping site, destination]}
      Per lift: {holds: money, range: [60, 480], called: [collection charge, fee]}
      Arrives: {holds: time, called: [arrival time]}
questions:
  ask Takes: |
    What goes in {x}?
    Sign's blown off {x}. What's it meant for?
  ask Full %: |
    How near the top is {x}?
    how rammed is {x}
  ask Cu yd: |
    What size is {x}?
    {x} holds how many yards?
  ask Attendant: |
    Who's stood by {x}?
    Who's supposed to stop folk chucking rubbish in {x}?
  ask Emptied: |
    When was {x} last tipped?
    {x} was last cleared out on:
  ask Next lift: |
    When's {x} getting taken away?
    Can't get another thing in {x}. When are they coming for it?
  ask Found in it: |
    What's turned up in {x} that shouldn't have?
    What did some idiot sling in {x}?
  ask Hauled by: |
    Which firm carts {x} off?
    Who collects {x}?
  ask Driver: |
    Who's behind the wheel for {x}?
    Who brings the {x} wagon in?
  ask Dispatcher: |
    Who do I ring at {x} to book a pickup?
    Who's on the desk at {x}?
  ask Tips at: |
    Where do {x} dump it all?
  ask Per lift: |
    What do {x} sting us for each time?
    cost of one collection, {x}
  ask Arrives: |
    What time do {x} roll up?
  ask ~Takes: |
    Boot full of {x}, where d'you want it?
    {x} goes in which one, pal?
  ask ~Attendant: |
    Where's {x} posted?
  ask ~Next lift: |
    Which is being swapped on {x}?
  ask ~Emptied: |
    Which one got tipped on {x}?
  ask ~Driver: |
    Who does {x} drive for?
  ask ~Tips at: |
    Which lot run out to {x}?
  ask ~Arrives: |
    Whose wagon's due at {x}?
  ask ~Found in it: |
    Where did we find the {x}?
  ask Hauled by > Tips at: |
    Where does the stuff in {x} end up?
  ask Hauled by > Driver: |
    Which driver picks up {x}?
  ask Hauled by > Dispatcher: |
    {x} is overflowing. Who do I phone to book it out?
  ask Hauled by > Per lift: |
    What's it cost to get {x} emptied?
  ask Hauled by > Arrives: |
    What time does the lorry for {x} get here?
  ask ~Attendant > Takes: |
    What waste is {x} looking after?
  ask ~Driver > Arrives: |
    When's {x} pulling in?
  ask ~Driver > Dispatcher: |
    Who hands {x} the day's runs?
  ask ~Attendant > Hauled by > Driver: |
    Which driver comes for the skip {x} minds?
  ask ~Attendant > Hauled by > Tips at: |
    Where does {x}'s skip get taken?
  not Found in it: |
    What haven't we fished out of {x}?
  not ~Hauled by: |
    Which won't {x} be lifting?
  not ~Takes: |
    Where must I not put {x}?
  lacks Lid: |
    Which is open to the rain?
    Which has no cover?
  lacks Found in it = Needles: |
    Which has had no syringes in it?
  check Takes: |
    Can I chuck {y} in {x}?
  check Lid: |
    Does {x} have a top that shuts?
  check Hauled by: |
    It's {y} that fetch {x}, no?
  check Hauled by > Tips at: |
    Does {x} get taken to {y}?
  check-not Found in it: |
    No {y} turned up in {x}. That true?
  check Takes = Timber: |
    Is {x} the one for old planks?
  check-over Full %: |
    Is {x} past {n} percent?
  has Takes = Glass: |
    Where do wine bottles and jam jars go?
  has Takes = Garden waste: |
    Hedge clippings?
  has Takes = Rubble: |
    Knocked a wall down. Where do the bricks go?
  has Takes = Textiles: |
    Got three bags of old clothes here.
  has Takes = Cardboard: |
    Where do I put flattened boxes?
  has Lid: |
    Which one's covered over?
  most Full %: |
    Which is closest to overflowing?
  least Full %: |
    Which is emptiest?
  most Cu yd: |
    Biggest container on site?
  least Emptied: |
    Which has gone longest since it was tipped?
  least Next lift: |
    Which goes next?
  least Per lift: |
    Who's cheapest to collect?
  most Arrives: |
    Who turns up last?
  most Hauled by > Per lift: |
    Which skip's dearest to have taken away?
  at-least Full %: |
    Shut off anything {n} percent full or more. Which?
  under Per lift: |
    Who'll do a lift for less than {n}?
  under Cu yd: |
    Which is smaller than {n} yards?
  count ~Hauled by: |
    How many of ours do {x} collect?
  count-over Full %: |
    How many are more than {n} percent full?
  unknown Attendant: |
    Who set fire to {x}?
    Who reversed into {x}?
  unknown Emptied: |
    When was {x} last painted?
  unknown Cu yd: |
    How many tonnes are in {x}?
  unknown Full %: |
    How many cars used {x} today?
  unknown Hauled by: |
    Which firm manufactured {x}?
  unknown Driver: |
    Who's the mechanic at {x}?
  unknown Per lift: |
    How much were {x} fined?
  unknown Arrives: |
    What time does the office at {x} shut?
  unknown Tips at: |
    Where do {x} park up overnight?
  unknown ~Takes: |
    Which is nearest the gate?
  unknown ~Tips at: |
    Which haulier has most lorries?
