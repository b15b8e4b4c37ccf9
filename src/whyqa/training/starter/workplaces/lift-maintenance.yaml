tables:
  Lift:
    names: code
    columns:
      Premises: {holds: Building, called: [building, address]}
      Drive: {holds: [Hydraulic, Traction, Screw, Vacuum, Chain], called: [drive type, mechanism]}
      SWL kg: {holds: number, range: [250, 3000], called: [safe load, capacity]}
      Stops: {holds: number, range: [2, 45], called: [floor count, number of landings]}
      Callouts YTD: {holds: number, range: [1, 40], called: [callout count, breakdown count]}
      Eng: {holds: person, called: [engineer, mechanic]}
      Serviced: {holds: date, called: [last service date]}
      Cert expires: {holds: date, called: [certificate expiry]}
      Defects: {holds: [Doors, Ropes, Alarm, Lighting, Brake, Buttons], several: true, called: [defects, faults]}
      Running: {holds: yesno}
  Building:
    names: place
    columns:
      Caretaker: {holds: person, called: [caretaker, super]}
      Managing agent: {holds: company, called: [managing agent, property firm]}
      Annual fee: {holds: money, range: [900, 28000], called: [contract fee, yearly charge]}
      Access from: {holds: time, called: [access time, earliest entry]}
questions:
  ask Premises: |
    Where's {x}?
    Someone's stuck in {x}. Where am I going?
  ask Drive: |
    What makes {x} go up and down?
    What type of machine is on {x}?
  ask SWL kg: |
    What'll {x} carry?
    Got a piano to move. How much weight can {x} take?
  ask Stops: |
    How many floors does {x} do?
    Landings served by {x}:
  ask Callouts YTD: |
    How many times have we been dragged out to {x} this year?
    breakdowns so far this year on {x}
  ask Eng: |
    Whose route is {x} on?
    Who fixes {x}?
  ask Serviced: |
    When was {x} last greased and gone over?
    Pit's filthy on {x}. When was the last maintenance visit?
  ask Cert expires: |
    When's the ticket run out on {x}?
    {x} is legal until:
  ask Defects: |
    What's knackered on {x}?
    What needs putting right on {x}?
  ask Caretaker: |
    Who's the janitor at {x}?
    Locked out at {x}. Who looks after the place on site?
  ask Managing agent: |
    Which firm manages {x}?
    What company do we deal with for {x}?
  ask Annual fee: |
    What's {x} pay us a year?
  ask Access from: |
    How early will they let us in at {x}?
    No sense turning up at {x} before what time?
  ask ~Eng: |
    Which unit's {x} responsible for?
    Which elevator does {x} service?
  ask ~Serviced: |
    Which one did we do on {x}?
  ask ~Cert expires: |
    Whose paperwork lapses {x}?
  ask ~Caretaker: |
    {x} left a message, no address. Which building?
  ask ~Managing agent: |
    Which block do {x} run?
  ask ~Premises: |
    What unit have we got at {x}?
  ask ~Defects: |
    Which has a fault with the {x}?
  ask Premises > Caretaker: |
    Which caretaker do I see to get at {x}?
    Who's the super where {x} is?
  ask Premises > Access from: |
    What's the earliest I can start on {x}?
  ask Premises > Managing agent: |
    Which firm gets the repair quote for {x}?
  ask Premises > Annual fee: |
    What's the contract worth on the building {x} is in?
  ask ~Eng > Premises: |
    At what building is the lift {x} looks after?
  ask ~Eng > Cert expires: |
    When's the cert up on {x}'s unit?
  ask ~Caretaker > Managing agent: |
    Which agents run the block {x} is caretaker of?
  ask ~Premises > Eng: |
    Name a mechanic who covers {x}.
  ask ~Eng > Premises > Caretaker: |
    Which caretaker lets engineer {x} in?
  ask ~Serviced > Premises > Managing agent: |
    Which agent do I bill for the service on {x}?
  not Defects: |
    Which of these is fine on {x}?
  not ~Premises: |
    Which isn't at {x}?
  not ~Drive: |
    Spot the one that's not {x}.
  lacks Running: |
    Which is out of order?
    Which one's dead?
  lacks Defects = Ropes: |
    Which has nothing wrong with its hoisting cables?
  check Running: |
    Is {x} working?
  check-not Running: |
    Is {x} down?
  check Eng: |
    {x} is one of {y}'s, isn't it?
  check Defects: |
    Any trouble with the {y} on {x}?
  check Premises > Managing agent: |
    Do {y} manage the place {x} is in?
  check-not Premises: |
    True or false: {x} is not installed at {y}.
  check Drive = Hydraulic: |
    Does {x} go up on an oil ram?
  check-over SWL kg: |
    Will {x} take more than {n} kilos?
  has Defects = Lighting: |
    Which car's gone dark inside?
  has Defects = Alarm: |
    In which is the emergency bell faulty?
  has Defects = Buttons: |
    Where do you press for a floor and nothing registers?
  has Drive = Vacuum: |
    Which is sucked up by air pressure?
  has Running: |
    Which is in service?
  most Callouts YTD: |
    Which is forever breaking down, the worst?
  least Callouts YTD: |
    Which has given least bother this year?
  most SWL kg: |
    Which takes the heaviest load?
  most Stops: |
    Which serves most floors?
  least Serviced: |
    Which has been left longest without a visit?
  least Cert expires: |
    Whose ticket runs out first?
  most Annual fee: |
    Fattest contract?
  least Access from: |
    Where can I get in earliest?
  most Premises > Access from: |
    Which lift do I have to wait latest in the day to get at?
  at-least SWL kg: |
    Load's {n} kilos. Which is rated for it?
  over Callouts YTD: |
    Which has had us out more than {n} times?
  under Cert expires: |
    Which certificate lapses before {n}?
  count ~Premises: |
    How many cars at {x}?
  count Defects: |
    How many faults are open on {x}?
  unknown Eng: |
    Who got trapped in {x}?
    Which insurance inspector signed off {x}?
  unknown Serviced: |
    When was {x} put in?
    When did {x} last get stuck?
  unknown Stops: |
    What floor's {x} sat at now?
  unknown SWL kg: |
    What's the counterweight on {x} weigh?
  unknown Callouts YTD: |
    How many callouts did {x} have last year?
  unknown Caretaker: |
    Who lives in the penthouse at {x}?
  unknown Managing agent: |
    Which firm had the lift contract at {x} before us?
  unknown Access from: |
    What time do we have to be out of {x}?
  unknown Annual fee: |
    What's parking cost at {x}?
  unknown ~Drive: |
    Which one's fastest?
