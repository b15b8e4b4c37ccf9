tables:
  Flight:
    names: code
    columns:
      Orig: {holds: place, called: [origin, departure city]}
      Dest: {holds: place, called: [destination, arrival city]}
      STD: {holds: time, called: [departure time]}
      Capt: {holds: person, called: [captain, pilot]}
      Purser: {holds: person, called: [purser, cabin crew chief]}
      Pax: {holds: number, range: [30, 180], called: [passenger count]}
      Fare: {holds: money, range: [39, 950], called: [fare, ticket price]}
      Delayed: {holds: yesno}
      A/C: {holds: Aircraft, called: [aircraft, plane]}
  Aircraft:
    names: invented
    columns:
      Lessor: {holds: company, called: [lessor, owner]}
      Seats: {holds: number, range: [180, 410], called: [seat count, capacity]}
      Delivered: {holds: date, called: [delivery date]}
      Cabin: {holds: [Wi-Fi, Flat beds, Power sockets, Bassinets, Seatback screens, Bar], several: true, called: [cabin features, onboard amenities]}
questions:
  ask Orig: |
    wheres {x} coming from
    State the point of embarkation for {x}.
    {x} takes off from where
  ask Dest: |
    wheres {x} headed
    bag tagged {x} left on the belt, where should it end up
    {x} terminates at:
  ask STD: |
    when does {x} leave
    stuck in traffic!! what time is {x} off
    Give the scheduled time of pushback for {x}.
  ask Capt: |
    whos flying {x}
    The pilot in command of {x} is:
  ask Purser: |
    whos leading the cabin on {x}
    Who supervises the attendants aboard {x}?
  ask Pax: |
    how many booked on {x}
    What number of travellers is manifested for {x}?
    catering need a headcount for {x}
  ask Fare: |
    how much is a ticket on {x}
    What tariff applies to travel on {x}?
  ask A/C: |
    which jet is doing {x}
    Identify the airframe allocated to {x}.
  ask Lessor: |
    who do we rent {x} off
    Legal title to {x} is held by:
  ask Seats: |
    how many can {x} fit
    State the maximum passenger capacity of {x}.
  ask Delivered: |
    when did we get {x}
    On what date was {x} handed over to the airline?
  ask Cabin: |
    what mod cons has {x} got
  ask ~Dest: |
    need to get to {x}, which flight
    Which service lands at {x}?
  ask ~Orig: |
    whats going out of {x}
  ask ~Capt: |
    whats {x} piloting today
    Which sector is under the command of {x}?
  ask ~Purser: |
    purser {x} called in sick, which flight is short
  ask ~STD: |
    which ones the {x} departure
  ask ~Lessor: |
    Which airframe is hired from {x}?
  ask ~A/C: |
    {x} has a fault, name a flight that hits
  ask A/C > Seats: |
    how many does {x} hold if we sell out
    What is the capacity of the aircraft operating {x}?
  ask A/C > Lessor: |
    Who owns the equipment used for {x}?
  ask A/C > Cabin: |
    im on {x}, what perks are on board
  ask ~Capt > Dest: |
    wheres captain {x} off to
  ask ~Capt > Purser: |
    whos running the cabin for capt {x}
  ask ~Dest > STD: |
    what time is the one to {x}
  ask ~Dest > Fare: |
    What does it cost to fly to {x}?
  ask ~Orig > Capt: |
    whos piloting the one out of {x}
  ask ~Capt > A/C > Delivered: |
    When did the airline receive the aircraft that {x} is rostered to fly?
  ask ~Purser > A/C > Lessor: |
    who owns the plane purser {x} is working on
  not Cabin: |
    whats missing on {x}
    Which feature may not be advertised for {x}, as it is not fitted?
  not ~A/C: |
    which of these isnt flown by {x}
  lacks Delayed: |
    anything actually on time
    Which service is running to schedule?
  lacks Cabin = Wi-Fi: |
    which plane has no internet
  check Dest: |
    {x} goes to {y} yes?
  check Orig: |
    Is it the case that {x} originates in {y}?
  check Delayed: |
    is {x} running late
  check-not Delayed: |
    {x} is on time right
  check-not Capt: |
    True or false: someone other than {y} commands {x}.
  check A/C > Cabin: |
    will i get {y} on {x}
  check Cabin = Power sockets: |
    can i charge my laptop on {x}
  check-under Fare: |
    is {x} less than {n}
  has Delayed: |
    Which service is behind schedule?
  has Cabin = Bassinets: |
    flying with a newborn, which plane has cots
  has Cabin = Flat beds: |
    which jet can i lie down and sleep on
  has Cabin = Seatback screens: |
    Which airframe lets each traveller watch films on a built-in display?
  least Fare: |
    dont care where, cheapest?
  most Fare: |
    Which service commands the highest price?
  least STD: |
    first one out?
  most STD: |
    whats the last departure of the day
  most Pax: |
    Which service carries the most travellers?
  least Delivered: |
    which plane have we had longest
  least Seats: |
    smallest jet?
  most A/C > Seats: |
    which flight gets the biggest plane
  at-most Fare: |
    got {n} max, what can i book
  under Pax: |
    Services with fewer than {n} travellers are to be reviewed. Name one.
  at-least Seats: |
    charter for {n} ppl, which plane fits them all
  count ~A/C: |
    How many services are assigned to {x}?
  count-under Fare: |
    how many flights are below {n}
  unknown STD: |
    what time does {x} land
    At what time does check-in close for {x}?
  unknown Capt: |
    whos first officer on {x}
  unknown Purser: |
    Who dispatched {x}?
  unknown Pax: |
    how many bags on {x}
    How many infants are travelling on {x}?
  unknown Fare: |
    how much is an extra suitcase on {x}
  unknown Dest: |
    where does {x} divert to if theres fog
  unknown Lessor: |
    Who manufactured the engines of {x}?
  unknown Delivered: |
    when does the lease on {x} end
  unknown ~Dest: |
    which flight is the bumpiest
