tables:
  Tour:
    names: invented
    columns:
      Leader: {holds: person, called: [tour leader, guide]}
      Departs: {holds: date, called: [departure date]}
      Balance due: {holds: date, called: [payment deadline, balance date]}
      Nts: {holds: number, range: [2, 24], called: [number of nights, length]}
      Max pax: {holds: number, range: [6, 52], called: [group size, maximum party size]}
      Price pp: {holds: money, range: [300, 6500], called: [price per person, cost]}
      Deposit: {holds: money, range: [40, 290], called: [deposit, down payment]}
      Travel by: {holds: [Coach, Rail, Riverboat, Bicycle, Camel, Foot], called: [mode of transport]}
      Includes: {holds: [Flights, Breakfast, Insurance, Tips, Visa, Wine tasting], several: true, called: [inclusions]}
      Guaranteed: {holds: yesno}
      Stays at: {holds: Hotel, called: [hotel, accommodation]}
  Hotel:
    names: company
    columns:
      Resort: {holds: place, called: [resort, town]}
      Local rep: {holds: person, called: [local rep, representative]}
      Check-in: {holds: time, called: [check-in time]}
      Km to beach: {holds: number, range: [1, 60], called: [distance to the beach]}
questions:
  ask Leader: |
    I'm travelling alone for the first time, on {x}. Who'll be showing us around?
    Guests on {x} are escorted throughout by:
  ask Departs: |
    I need to book the dog into kennels. When does {x} set off?
    Day one of {x} falls on:
  ask Balance due: |
    We've put something down on {x}. When do you need the rest?
    last day to settle up for {x}?
  ask Nts: |
    My boss wants to know how long I'll be gone on {x}.
    How many sleeps does {x} involve?
  ask Max pax: |
    We don't like being herded. How many people go on {x} at most?
    {x} is capped at how many travellers?
  ask Price pp: |
    We've just retired and have our eye on {x}. What's it come to each?
    State the full fare for one adult on {x}.
  ask Deposit: |
    I don't get paid until Friday. How much secures a place on {x}?
    What's payable up front for {x}?
  ask Travel by: |
    I get travel sick, so I ought to ask: how do we get about on {x}?
    By what means do those on {x} journey?
  ask Includes: |
    What's thrown in with {x}?
  ask Stays at: |
    My daughter wants to know where I'll be sleeping on {x}.
    Where are customers on {x} put up?
  ask Resort: |
    I can't find {x} on the map. What town is it in?
    {x} is situated in:
  ask Local rep: |
    We're at {x} and the shower's broken. Who's your person on the spot?
  ask Check-in: |
    We land at dawn. When can we have our room at {x}?
    Keys are handed out at {x} from:
  ask Km to beach: |
    How far is {x} from the sea?
    The brochure shows sand, but how far is it really from {x}?
  ask ~Leader: |
    We had {x} last year and want nobody else. Which trip are they taking?
    Which itinerary is guided by {x}?
  ask ~Departs: |
    My leave begins on {x}. What goes that day?
  ask ~Balance due: |
    Which holiday has to be paid off by {x} exactly?
  ask ~Stays at: |
    We honeymooned at {x} and would love to go back. Which package uses it?
  ask ~Resort: |
    Where do you put people up in {x}?
  ask ~Local rep: |
    Which property does {x} cover?
  ask Stays at > Resort: |
    Friends might join us for dinner during {x}. Which town will we be in?
    {x} is based in which resort?
  ask Stays at > Local rep: |
    Who's the rep at the hotel used by {x}?
  ask Stays at > Check-in: |
    From what time can those on {x} get into their rooms?
  ask Stays at > Km to beach: |
    I like a morning swim. On {x}, how far will I be from the shore?
  ask ~Leader > Departs: |
    When does {x} head off with a group?
  ask ~Leader > Stays at: |
    I must get a message to your guide {x}. Which hotel is the party at?
  ask ~Departs > Price pp: |
    What does the holiday leaving on {x} cost per head?
  ask ~Resort > Local rep: |
    My mother's had a fall in {x}. Who represents you there?
  ask ~Leader > Stays at > Resort: |
    In which town does the group led by {x} lodge?
  ask ~Departs > Stays at > Local rep: |
    We fly out on {x}. Which rep will meet us at the hotel?
  not Includes: |
    I hate hidden extras. Which of these isn't covered on {x}?
    The price of {x} takes in everything here but:
  not ~Stays at: |
    We had a dreadful time at {x}. Which tour avoids it?
  not ~Travel by: |
    Which does not go by {x}?
  lacks Guaranteed: |
    Which might still be called off for low numbers?
  lacks Includes = Flights: |
    For which would I have to buy my own plane tickets?
  check Leader: |
    Someone on a forum said {y} guides {x}. Can you confirm?
  check Includes: |
    Does {x} come with {y}?
  check Guaranteed: |
    I don't want to book time off for nothing. Is {x} definitely running?
  check-not Guaranteed: |
    Is {x} still unconfirmed?
  check-not Stays at: |
    Please reassure me that {x} doesn't use {y}.
  check Travel by = Rail: |
    Is {x} a train journey?
  check Stays at > Resort: |
    True or false: guests on {x} sleep in {y}.
  check-over Nts: |
    Would {x} keep me away more than {n} nights?
  has Guaranteed: |
    We've been cancelled on twice. Which is certain to go ahead?
  has Travel by = Bicycle: |
    We're keen to pedal. Which one's for us?
  has Travel by = Camel: |
    On which does one ride a ship of the desert?
  has Travel by = Foot: |
    I've new hiking boots to wear in. Which is a walking holiday?
  has Includes = Breakfast: |
    Which feeds you in the morning?
  has Includes = Tips: |
    Which has gratuities taken care of?
  least Price pp: |
    The boiler's just gone, so what's your least expensive trip?
  most Price pp: |
    Which sits at the top of the price list?
  most Nts: |
    Which keeps you away from home longest?
  least Departs: |
    I need to get away as soon as possible. What leaves first?
  least Max pax: |
    Which travels in the smallest party?
  most Balance due: |
    Which gives us until latest to pay?
  least Km to beach: |
    Which hotel is nearest the sand?
  least Stays at > Km to beach: |
    On which tour do you sleep closest to the sea?
  at-most Nts: |
    The cat sitter can do {n} nights, tops. What fits?
  under Price pp: |
    Anything for less than {n} a head?
  at-least Max pax: |
    Our choir numbers {n}. Which tour could take us all?
  over Departs: |
    Term ends on {n}. What leaves later than that?
  count ~Stays at: |
    How many of your tours use {x}?
  count-over Nts: |
    How many holidays exceed {n} nights?
  unknown Leader: |
    Who planned the route for {x}?
    Who will I be sharing a room with on {x}?
  unknown Deposit: |
    I'm a widow and want my own room on {x}. What's the single supplement?
  unknown Price pp: |
    How much spending money should I take on {x}?
  unknown Max pax: |
    How many have booked {x} so far?
  unknown Balance due: |
    When will my tickets for {x} be posted?
  unknown Check-in: |
    By what time must we vacate our room at {x}?
  unknown Km to beach: |
    How far is {x} from the airport?
  unknown Local rep: |
    The head chef at {x} is:
  unknown Stays at > Check-in: |
    What time is dinner at the hotel on {x}?
  unknown ~Travel by: |
    Which tour gets the best weather?
