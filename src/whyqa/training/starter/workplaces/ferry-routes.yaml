tables:
  Route:
    names: code
    columns:
      From: {holds: place, called: [departure port, origin]}
      To: {holds: place, called: [destination, arrival port]}
      First dep: {holds: time, called: [first sailing, earliest departure]}
      Last dep: {holds: time, called: [last sailing, final departure]}
      Crossing mins: {holds: number, range: [10, 420], called: [journey time, duration]}
      NM: {holds: number, range: [1, 140], called: [distance, nautical miles]}
      Foot fare: {holds: money, range: [2, 60], called: [passenger fare, walk-on price]}
      Car fare: {holds: money, range: [15, 260], called: [vehicle fare]}
      Runs: {holds: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday], several: true, called: [sailing days, days of operation]}
      Summer only: {holds: yesno}
      Worked by: {holds: Vessel, called: [ship, boat, vessel]}
  Vessel:
    names: invented
    columns:
      Master: {holds: person, called: [captain, skipper]}
      Ch. Eng: {holds: person, called: [chief engineer]}
      Pax max: {holds: number, range: [40, 1800], called: [passenger capacity]}
      Launched: {holds: date, called: [launch date]}
      Yard: {holds: company, called: [shipbuilder, shipyard]}
      On board: {holds: [Cafe, Cabins, Lift, Pet lounge, Play area, Duty-free shop], several: true, called: [facilities, amenities]}
questions:
  ask From: |
    Where do I board {x}?
    {x} sets off from which port?
  ask To: |
    Where does {x} go?
    If I take {x}, where do I end up?
  ask First dep: |
    How early can I sail on {x}?
    When does {x} start in the morning?
  ask Last dep: |
    When's the final boat of the day on {x}?
  ask Crossing mins: |
    How long does {x} take?
    How long will I be at sea on {x}?
  ask NM: |
    How far is it across on {x}?
  ask Foot fare: |
    How much is {x} without a vehicle?
    What does a walk-on ticket cost for {x}?
  ask Car fare: |
    What's the price to drive on to {x}?
  ask Runs: |
    Which day can I catch {x}?
  ask Worked by: |
    Which ship does {x}?
  ask Master: |
    Who's in command of {x}?
    The skipper of {x} is:
  ask Ch. Eng: |
    Who keeps the engines going on {x}?
  ask Pax max: |
    How many people can {x} carry?
  ask Launched: |
    When did {x} first take to the water?
  ask Yard: |
    Who built {x}?
  ask On board: |
    What is there for passengers on {x}?
  ask ~To: |
    How do I get to {x}?
    Which service goes to {x}?
  ask ~From: |
    Which service leaves from {x}?
  ask ~Worked by: |
    What run is {x} on?
  ask ~Master: |
    Which ship does {x} captain?
  ask ~Ch. Eng: |
    Whose engine room does {x} run?
  ask ~Yard: |
    Which of the fleet came from {x}?
  ask ~Last dep: |
    Which route makes its final departure at {x}?
  ask ~Runs: |
    What sails on a {x}?
  ask Worked by > Master: |
    Who's the captain on {x}?
  ask Worked by > Pax max: |
    How many passengers fit on one sailing of {x}?
  ask Worked by > On board: |
    What facilities will I have when crossing on {x}?
  ask Worked by > Yard: |
    Who made the boat used for {x}?
  ask Worked by > Launched: |
    When was the ship on {x} launched?
  ask ~To > From: |
    Where do I catch the ferry to {x}?
  ask ~From > To: |
    Where can I sail to from {x}?
  ask ~To > Crossing mins: |
    How long is the trip to {x}?
  ask ~To > Car fare: |
    How much to take the car over to {x}?
  ask ~To > Foot fare: |
    What does a pedestrian pay to get to {x}?
  ask ~To > First dep: |
    When's the earliest boat to {x}?
  ask ~From > Last dep: |
    I don't want to be stranded. When does the last ferry leave {x}?
  ask ~From > Runs: |
    On which day is there a boat out of {x}?
  ask ~Worked by > To: |
    Where is {x} bound for?
  ask ~Worked by > NM: |
    How far does {x} travel each crossing?
  ask ~Master > Ch. Eng: |
    Who is Captain {x}'s chief engineer?
  ask ~Master > ~Worked by: |
    Which route does {x} skipper?
  ask ~Ch. Eng > Master: |
    Which captain does {x} sail under?
  ask ~To > Worked by > Master: |
    Who commands the ferry to {x}?
  ask ~To > Worked by > On board: |
    What's on the boat to {x}?
  ask ~From > Worked by > Pax max: |
    How many can the ship leaving {x} hold?
  ask ~Master > ~Worked by > To: |
    Where does Captain {x} take passengers?
  ask ~Ch. Eng > ~Worked by > First dep: |
    When is the first sailing for the ship whose engines {x} tends?
  ask ~Yard > ~Worked by > From: |
    Which port does the boat built by {x} leave from?
  not Runs: |
    Which day is there no service on {x}?
    {x} sails on all of these days except:
  not On board: |
    What is {x} without?
  not ~Worked by: |
    Which crossing does {x} never make?
  not Worked by > On board: |
    What shouldn't I expect aboard when travelling on {x}?
  lacks Summer only: |
    Which route keeps going all year?
  lacks On board = Cafe: |
    On which boat can't I buy a coffee?
  lacks On board = Cabins: |
    Which ship has no private rooms to sleep in?
  check To: |
    Will {x} get me to {y}?
  check From: |
    Does {x} leave from {y}?
  check Runs: |
    Can I travel on {x} on a {y}?
  check Summer only: |
    Does {x} stop for the winter?
  check-not Summer only: |
    {x} isn't seasonal, is it?
  check Master: |
    True or false: {y} commands {x}.
  check-not Yard: |
    {x} wasn't built by {y}. True or false?
  check On board = Lift: |
    Can I change decks on {x} without using the stairs?
  check Worked by > Master: |
    Is {y} the skipper on route {x}?
  check-under Crossing mins: |
    Does {x} take less than {n} minutes?
  check-over Pax max: |
    Can {x} take more than {n} people?
  has Summer only: |
    Which service is seasonal?
  has On board = Pet lounge: |
    Which ship has somewhere to sit with my dog?
  has On board = Play area: |
    On which boat can the kids let off steam?
  has On board = Duty-free shop: |
    Where can I buy untaxed perfume?
  has Runs = Sunday: |
    Which route operates the day before Monday?
  least Crossing mins: |
    Which is the quickest crossing?
  most NM: |
    Which route covers the greatest distance?
  least Foot fare: |
    Which is cheapest for someone walking on?
  most Car fare: |
    Which costs motorists the most?
  least First dep: |
    Which gets going earliest?
  most Last dep: |
    Which runs latest into the night?
  most Launched: |
    Which is the newest ship?
  least Launched: |
    The old lady of the fleet is:
  most Worked by > Pax max: |
    Which route has the biggest boat?
  over Last dep: |
    Which can I still catch after {n}?
  under Car fare: |
    Where can I take a vehicle for under {n}?
  at-most Crossing mins: |
    I get seasick. Which takes {n} minutes at most?
  at-least Pax max: |
    Which ship could take a party of {n}?
  count Runs: |
    How many days a week does {x} operate?
  count-over NM: |
    How many routes are longer than {n} nautical miles?
  unknown Master: |
    Who's the purser on {x}?
    Who decides whether to cancel in bad weather?
  unknown Pax max: |
    How many lifeboats does {x} have?
    What's the top speed of {x}?
  unknown Crossing mins: |
    How many minutes before departure does check-in close?
  unknown Foot fare: |
    What's the parking charge at the terminal for {x}?
  unknown Car fare: |
    What compensation is due for a cancelled sailing?
  unknown Launched: |
    When does {x} next go into dry dock?
  unknown First dep: |
    When does the ticket office for {x} open?
  unknown Yard: |
    Who insures {x}?
  unknown To: |
    Where does {x} divert to in a storm?
