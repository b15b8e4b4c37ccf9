tables:
  Room:
    names: invented
    columns:
      Bldg: {holds: Building, called: [building, block]}
      Floor: {holds: number, range: [1, 24], called: [floor, level, storey]}
      Seats: {holds: number, range: [2, 90], called: [capacity, seat count]}
      Area m2: {holds: number, range: [8, 220], called: [floor area, square metreage]}
      Per hour: {holds: money, range: [10, 180], called: [hourly rate, hire cost]}
      Equipment: {holds: [Whiteboard, Projector, Speakerphone, Coffee machine, Air conditioning, Hearing loop, Webcam], several: true, called: [equipment, facilities]}
      Booked via: {holds: person, called: [booking contact, diary keeper]}
      Refurbished: {holds: date, called: [renovation date, refit date]}
      Step-free: {holds: yesno}
  Building:
    names: place
    columns:
      Facilities mgr: {holds: person, called: [facilities manager, caretaker]}
      Fire warden: {holds: person, called: [fire marshal, fire warden]}
      Opens: {holds: time, called: [opening time]}
      Locks: {holds: time, called: [closing time, lock-up time]}
      Parking: {holds: number, range: [0, 300], called: [number of parking spaces, car park size]}
questions:
  ask Bldg: |
    Which block is {x} in?
    First day here and I'm lost. Which building for {x}?
    {x} can be found inside:
  ask Floor: |
    What button do I press in the lift for {x}?
    How many storeys up is {x}?
    {x} level?
  ask Seats: |
    How many people fit in {x}?
    {x} holds how many
    What's the most I can invite to a meeting in {x}?
  ask Area m2: |
    How much floor space does {x} have?
    Ordering carpet for {x}; how many square metres?
  ask Per hour: |
    What does it cost to use {x}?
    Sixty minutes in {x} will run you:
  ask Equipment: |
    What's {x} fitted with?
    What will I find in {x} apart from chairs?
  ask Booked via: |
    Who do I ask to reserve {x}?
    Who keeps the calendar for {x}?
  ask Refurbished: |
    When was {x} done up?
    {x} had its makeover on:
  ask Facilities mgr: |
    Who looks after the upkeep of {x}?
    toilet's leaking at {x} who do i tell
  ask Fire warden: |
    Who leads the evacuation at {x}?
    If the smoke alarm goes in {x}, who takes the roll call?
  ask Opens: |
    How early can I get into {x}?
    Doors at {x} are unlocked from:
  ask Locks: |
    How late can we stay at {x}?
    When does {x} shut for the night?
  ask Parking: |
    How many cars can {x} take?
    number of bays outside {x}
  ask ~Bldg: |
    Suggest somewhere to meet in {x}.
  ask ~Equipment: |
    Where can I find a {x}?
    My session won't work without {x}. Which room?
  ask ~Booked via: |
    Which space does {x} take reservations for?
  ask ~Floor: |
    What's up on level {x}?
  ask ~Seats: |
    Which has exactly {x} chairs?
  ask ~Fire warden: |
    Where is {x} the marshal?
  ask ~Facilities mgr: |
    Which premises does {x} maintain?
  ask Bldg > Locks: |
    We're in {x} this evening. When do we get locked out?
    Closing time of the building that houses {x}:
  ask Bldg > Opens: |
    What's the earliest I can go and set up {x}?
  ask Bldg > Facilities mgr: |
    The radiator in {x} is broken. Who sorts that out?
  ask Bldg > Fire warden: |
    Who's the fire marshal covering {x}?
  ask Bldg > Parking: |
    Guests are driving to a meeting in {x}. How many spaces are there?
  ask ~Booked via > Seats: |
    How many can sit in the room {x} books out?
  ask ~Booked via > Bldg: |
    {x} keeps the diary for a room in which block?
  ask ~Facilities mgr > Fire warden: |
    Who's the warden at the building {x} maintains?
  ask ~Booked via > Bldg > Opens: |
    When do doors open at the building with the room {x} handles?
  not Equipment: |
    What's missing from {x}?
    {x} comes with everything here but:
  not ~Equipment: |
    Which room has no {x}?
  not ~Bldg: |
    Which of these would I not find in {x}?
  lacks Step-free: |
    Which is no good for a wheelchair?
  lacks Equipment = Air conditioning: |
    Which has nothing to cool it in summer?
  check Equipment: |
    Is there a {y} in {x}?
  check-not Equipment: |
    {x} lacks a {y}. True or false?
  check Bldg: |
    {x} is over in {y}, yeah?
  check Step-free: |
    Can someone get to {x} without using stairs?
  check Equipment = Projector: |
    Can I beam my slides up in {x}?
  check Bldg > Fire warden: |
    Is {y} the marshal for the building {x} is in?
  check-over Seats: |
    Does {x} take more than {n} people?
  check-under Per hour: |
    Is {x} under {n} an hour?
  has Step-free: |
    My visitor uses a wheelchair. Which should I pick?
  has Equipment = Whiteboard: |
    Where can we sketch things out with marker pens?
  has Equipment = Coffee machine: |
    Where can I get an espresso without leaving the room?
  has Equipment = Hearing loop: |
    Which is set up for someone who's partly deaf?
  has Equipment = Webcam: |
    Where will the people dialling in be able to see us?
  most Seats: |
    Which fits the most people?
  least Area m2: |
    Which is the pokiest by floor space?
  most Floor: |
    Which is highest up?
  least Floor: |
    Which is nearest the ground?
  least Per hour: |
    No budget left, so cheapest please.
  most Refurbished: |
    Which was most freshly renovated?
  least Refurbished: |
    Which has gone longest since a refit?
  most Locks: |
    Which building stays open latest?
  least Bldg > Opens: |
    Which room can I get into earliest in the morning?
  at-least Seats: |
    There'll be {n} of us. Which is big enough?
  at-most Per hour: |
    I can stretch to {n} an hour, tops.
  over Floor: |
    Which is above level {n}?
  count ~Bldg: |
    How many rooms has {x} got?
  count-under Seats: |
    How many rooms seat fewer than {n}?
  unknown Booked via: |
    Who's in {x} right now?
    Who left their umbrella in {x}?
  unknown Seats: |
    How many power sockets does {x} have?
    How many meetings were held in {x} last week?
  unknown Refurbished: |
    When is {x} next free?
  unknown Per hour: |
    What did the refit of {x} cost?
  unknown Opens: |
    What time does the post arrive at {x}?
    When's the alarm test at {x}?
  unknown Facilities mgr: |
    Who was the architect of {x}?
  unknown Parking: |
    How many bike racks at {x}?
  unknown ~Bldg: |
    Which room is the quietest?
