tables:
  Cruise:
    names: invented
    columns:
      Emb. port: {holds: place, called: [departure port, starting point]}
      Disemb. port: {holds: place, called: [final port, end point]}
      Sails: {holds: date, called: [departure date]}
      Bal. due: {holds: date, called: [payment deadline]}
      Nts: {holds: number, range: [3, 40], called: [nights, duration]}
      Fare pp: {holds: money, range: [400, 7000], called: [fare, price]}
      Sgl supp: {holds: money, range: [90, 1500], called: [single supplement]}
      Incl.: {holds: [Drinks, Flights, Tips, Wifi, Excursions, Laundry], several: true, called: [inclusions, perks]}
      Adults only: {holds: yesno}
      Vsl: {holds: Ship, called: [ship, vessel]}
  Ship:
    names: invented
    columns:
      Master: {holds: person, called: [captain, skipper]}
      Ents dir.: {holds: person, called: [entertainment director]}
      Blt: {holds: number, range: [1975, 2025], called: [build year]}
      Pax: {holds: number, range: [120, 5000], called: [passenger capacity]}
      Line: {holds: company, called: [operator]}
questions:
  ask Emb. port: |
    Where do I get on for {x}?
    {x} sets out from ____.
  ask Disemb. port: |
    Where does {x} finish?
    Booking a taxi for the end of {x}. From where?
  ask Sails: |
    When does {x} leave?
    Anchors aweigh for {x} on:
  ask Bal. due: |
    When must I have paid for {x}?
    last day to settle up for {x}
  ask Nts: |
    How long are we away on {x}?
    length of {x}
  ask Fare pp: |
    How much a head is {x}?
    A ticket for {x} costs ____.
  ask Sgl supp: |
    Going on {x} alone. How much extra?
    Surcharge for not sharing a cabin on {x}:
  ask Incl.: |
    What's thrown in with {x}?
    What comes free on {x}?
  ask Vsl: |
    Which boat does {x}?
    For {x} you'll be aboard:
  ask Master: |
    Who commands {x}?
  ask Ents dir.: |
    Who puts on the shows aboard {x}?
  ask Blt: |
    What year did {x} come out of the yard?
  ask Pax: |
    How many guests can {x} carry?
  ask Line: |
    Whose fleet is {x} in?
  ask ~Emb. port: |
    What can I join at {x}?
  ask ~Disemb. port: |
    Which trip winds up in {x}?
  ask ~Sails: |
    anything leaving {x}
  ask ~Master: |
    What does {x} command?
  ask Vsl > Master: |
    captain on the {x} trip
    Who'll be on the bridge for {x}?
    {x} is skippered by:
  ask Vsl > Ents dir.: |
    Who keeps us amused during {x}?
    Evening cabaret on {x} is run by ____.
  ask Vsl > Line: |
    The boat doing {x} is in the fleet of ____.
    Which company would I be sailing with on {x}?
  ask Vsl > Pax: |
    If {x} sells out, how many holidaymakers is that?
  ask Vsl > Blt: |
    What year was the boat for {x} completed?
    The boat used for {x} dates from:
  ask ~Master > ~Vsl: |
    Which voyage is {x} in command of?
  ask ~Line > ~Vsl: |
    Name a holiday run by {x}.
  ask ~Emb. port > Disemb. port: |
    If I board at {x}, where do I end up?
  ask ~Disemb. port > Emb. port: |
    The trip that ends at {x} begins where?
  ask ~Sails > Fare pp: |
    How much is the one leaving {x}?
  ask ~Master > Ents dir.: |
    Who runs the shows on the boat {x} commands?
  ask ~Emb. port > Sails: |
    When's the departure from {x}?
    The one out of {x} leaves on:
  ask ~Disemb. port > Vsl: |
    Which boat drops its passengers at {x}?
  ask ~Sails > Bal. due: |
    By when do I pay for the trip leaving {x}?
  ask ~Master > Line: |
    Which company's boat does {x} command?
  ask ~Ents dir. > ~Vsl: |
    On which voyage would I see {x}'s shows?
  ask ~Ents dir. > Master: |
    Who commands the boat where {x} runs the shows?
  not Incl.: |
    What will I pay extra for on {x}?
    The price of {x} covers everything but:
  not ~Vsl: |
    Which trip isn't aboard {x}?
  check Emb. port: |
    Does {x} start at {y}?
  check Incl.: |
    Do I get {y} free with {x}?
  check Adults only: |
    Is {x} child-free?
  check Vsl > Line: |
    Is {x} run by {y}?
  check Vsl > Master: |
    Will {y} be in command for {x}?
  check Sails: |
    Does {x} leave on {y}?
  check-not Disemb. port: |
    {x} doesn't end at {y}, does it?
  check-over Nts: |
    Is {x} longer than {n} nights?
  has Adults only: |
    Which trip bans kids?
  has Incl. = Tips: |
    Where are gratuities covered?
  lacks Adults only: |
    Which can I bring the grandchildren on?
  lacks Incl. = Flights: |
    Which leaves me to buy my own plane ticket?
  has Incl. = Wifi: |
    Which comes with free internet?
  least Fare pp: |
    Best bargain per head?
    cheapest trip
  least Nts: |
    Shortest break:
  least Vsl > Blt: |
    Which trip is on the oldest boat?
  most Nts: |
    Which keeps me at sea longest?
  most Fare pp: |
    Money no object. Which costs most?
    priciest ticket
  most Sails: |
    Which is last to depart?
  most Bal. due: |
    Which gives me longest to pay?
  most Pax: |
    Which carries the most people?
  least Sails: |
    Need to get away asap. What goes soonest?
  least Bal. due: |
    Which has to be paid off first?
  least Sgl supp: |
    Which penalises solo travellers least?
  most Blt: |
    Newest in the fleet:
  least Blt: |
    Which has been afloat longest?
  most Vsl > Blt: |
    Which holiday is on the most modern boat?
  least Vsl > Pax: |
    I hate crowds. Which trip uses the smallest boat?
  at-most Fare pp: |
    What's within a budget of {n} each?
  at-least Nts: |
    I want a minimum of {n} nights away. Options?
  over Sails: |
    What leaves later than {n}?
  count ~Vsl: |
    How many voyages is {x} doing?
  under Bal. due: |
    What needs paying before {n}?
  under Blt: |
    Which boat is older than {n} vintage?
  unknown Master: |
    Who's the doctor on {x}?
    Who christened {x}?
  unknown Pax: |
    How many crew work on {x}?
    How fast can {x} go?
  unknown Blt: |
    What year was {x} refitted?
  unknown Sgl supp: |
    What's the cancellation charge for {x}?
  unknown Emb. port: |
    Where does {x} stop on day two?
  unknown Sails: |
    When did {x} go on sale?
  unknown Line: |
    Which shipyard built {x}?
