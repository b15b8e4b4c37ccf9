tables:
  Component:
    names: code
    columns:
      Kind: {holds: [Resistor, Capacitor, Diode, Fuse, LED, Relay, Buzzer], called: [component type, kind]}
      Mfr: {holds: company, called: [manufacturer, maker]}
      Disti: {holds: company, called: [distributor, reseller]}
      Vmax: {holds: number, range: [3, 600], called: [voltage rating, maximum voltage]}
      Stock: {holds: number, range: [10, 20000], called: [stock, quantity on hand]}
      Reel cost: {holds: money, range: [4, 900], called: [reel price, cost]}
      EOL: {holds: date, called: [end-of-life date, discontinuation date]}
      Alt: {holds: Component, called: [substitute, alternative]}
      Used on: {holds: Board, called: [board, assembly]}
      RoHS: {holds: yesno}
  Board:
    names: invented
    columns:
      Layout: {holds: person, called: [layout engineer, designer]}
      Test eng: {holds: person, called: [tester, test engineer]}
      Layers: {holds: number, range: [2, 16], called: [layer count]}
      Next build: {holds: date, called: [next build date, production date]}
      Ports: {holds: [USB, Ethernet, HDMI, Audio, Serial, Antenna], several: true, called: [connectors, ports]}
questions:
  ask Kind: |
    What's a {x}?
    Reel marked {x}, no description. What sort of part?
  ask Mfr: |
    Whose factory does {x} come out of?
    Not who sells it. Who makes {x}?
  ask Disti: |
    Who do we order {x} through?
    PO for more {x} goes to:
  ask Vmax: |
    How many volts will {x} stand?
    What can I put across {x} before it pops?
  ask Stock: |
    How many {x} in stores?
    {x} qty?
  ask Reel cost: |
    What's a reel of {x} run us?
    how much for {x}
  ask EOL: |
    When do they stop making {x}?
    {x} goes obsolete when?
  ask Alt: |
    Can't get {x}. What do I fit instead?
    What's the drop-in for {x}?
  ask Used on: |
    What does {x} get soldered to?
    Which PCB needs {x}?
  ask Layout: |
    Who routed {x}?
    Footprint's backwards on {x}. Who drew it?
  ask Test eng: |
    Who checks {x} works when it comes off the line?
  ask Layers: |
    How many coppers in the {x} stack-up?
  ask Next build: |
    When are we running {x} again?
    When's {x} on the line next?
  ask Ports: |
    What can you plug into {x}?
  ask ~Mfr: |
    Which part's made by {x}?
  ask ~Disti: |
    Parcel from {x}. What'll be in it?
  ask ~EOL: |
    What gets discontinued on {x}?
  ask ~Alt: |
    What can {x} stand in for?
  ask ~Used on: |
    Name something on the {x} parts list.
  ask ~Layout: |
    Which PCB did {x} draw?
  ask ~Test eng: |
    What's {x} testing?
  ask ~Next build: |
    What are we building {x}?
  ask Alt > Stock: |
    How many have we got of the substitute for {x}?
  ask Alt > Reel cost: |
    What's the replacement for {x} cost?
  ask Alt > Mfr: |
    Who makes the stand-in for {x}?
  ask Used on > Next build: |
    When does the line next need {x}?
  ask Used on > Layout: |
    Who designed the board {x} sits on?
  ask Used on > Test eng: |
    Dodgy batch of {x}. Which tester should I warn?
  ask ~Mfr > Disti: |
    Who do we buy the {x} part through?
  ask ~Disti > Used on: |
    {x} are late shipping. Which board's held up?
  ask ~Layout > Test eng: |
    Who tests what {x} laid out?
  ask ~Mfr > Used on > Layout: |
    Which engineer laid out the board with the part {x} make?
  ask Alt > Used on > Next build: |
    The alternative to {x} goes on a board; when's that next built?
  not Ports: |
    What's {x} got no socket for?
  not ~Used on: |
    Kitting up {x}. Which do I leave on the shelf?
  not ~Kind: |
    Which shouldn't be in the {x} drawer?
  lacks RoHS: |
    Which fails the hazardous substances rules?
    Which isn't compliant?
  lacks Ports = Ethernet: |
    Which can't take a network cable?
  check Alt: |
    Can I swap {x} out for {y}?
  check RoHS: |
    Does {x} meet the lead-free rules?
  check Used on: |
    Is there a {x} on {y}?
  check Used on > Layout: |
    {x} goes on a board {y} laid out, correct?
  check-not Mfr: |
    {x} is not a {y}-made part. True or false?
  check Kind = Capacitor: |
    Does {x} store charge?
  check-over Vmax: |
    Is {x} good for more than {n} volts?
  check-under Stock: |
    Are we under {n} on {x}?
  has Kind = LED: |
    Which one lights up?
  has Kind = Fuse: |
    Which is meant to blow if the current's too high?
  has Kind = Buzzer: |
    Which is there to beep?
  has Ports = Audio: |
    Which can I plug headphones into?
  has RoHS: |
    Which passes the restricted substances directive?
  most Vmax: |
    Which takes the most volts?
  least Vmax: |
    Which would fry first as the voltage goes up?
  least Stock: |
    What are we shortest of?
  most Reel cost: |
    Which reel's the dearest?
  least EOL: |
    What goes obsolete soonest?
  most EOL: |
    Which will stay in production longest?
  most Layers: |
    Which PCB has the most layers?
  least Next build: |
    What's first on the line?
  least Used on > Next build: |
    Which part does production need soonest?
  at-least Vmax: |
    Rail's {n} volts. What's rated for that or higher?
  under Reel cost: |
    Which is cheaper than {n} a reel?
  at-most Layers: |
    Fab can only do up to {n} layers. Which can they make?
  count ~Used on: |
    How many different parts go on {x}?
  count-under Stock: |
    How many parts are we below {n} on?
  unknown Vmax: |
    How many amps will {x} carry?
    How hot can {x} run?
  unknown Stock: |
    What's the minimum order on {x}?
  unknown Reel cost: |
    What import duty do we pay on {x}?
  unknown EOL: |
    When did {x} first come out?
  unknown Disti: |
    Which courier brings {x}?
  unknown Alt: |
    Which part sits next to {x} on the board?
  unknown Layout: |
    Who wrote the firmware for {x}?
  unknown Test eng: |
    Who hand-solders {x}?
  unknown Layers: |
    How many {x} failed test?
  unknown Next build: |
    When was the first prototype of {x} made?
  unknown ~Kind: |
    Which is physically smallest?
