tables:
  Substation:
    names: place
    columns:
      SAP: {holds: person, called: [switching engineer, authorised person]}
      Landowner: {holds: person, called: [landlord, freeholder]}
      Fed from: {holds: Substation, called: [upstream supply, source]}
      Energised: {holds: date, called: [commissioning date]}
      Next outage: {holds: date, called: [planned shutdown]}
      Rating (MVA): {holds: number, range: [60, 240], called: [capacity]}
      Peak (MW): {holds: number, range: [4, 58], called: [maximum demand, peak load]}
      Custs: {holds: number, range: [300, 60000], called: [customers, homes served]}
      Risks: {holds: [Flooding, Theft, Lightning, Subsidence, Wildfire, Asbestos], several: true, called: [hazards, threats]}
      SCADA: {holds: yesno}
      Ctrl desk: {holds: Desk, called: [control room, desk]}
  Desk:
    names: invented
    columns:
      Duty eng: {holds: person, called: [controller]}
      Handover: {holds: time, called: [shift change]}
      Fault crew: {holds: company, called: [repair contractor]}
questions:
  ask SAP: |
    who throws the switches at {x}
    Who's allowed to do the switching at {x}?
    {x} needs isolating on site. Send ____
  ask Landowner: |
    Whose ground is {x} built on?
    We pay rent for {x} to:
  ask Fed from: |
    {x} is supplied by ____
    Where does {x} get its power?
    what's upstream of {x}
  ask Energised: |
    commissioning day for {x}
    When did {x} first go live?
    {x} has been in service since:
  ask Next outage: |
    The planned shutdown of {x} falls on:
    When are we switching {x} off for work?
  ask Rating (MVA): |
    nameplate capacity of {x}
    How much is {x} built to handle?
  ask Peak (MW): |
    Highest load seen at {x}:
    How much is drawn from {x} at its busiest?
  ask Custs: |
    How many properties hang off {x}?
    How many homes go dark if {x} trips?
  ask Risks: |
    What could go wrong at {x}?
    What threatens {x}?
  ask Ctrl desk: |
    Which room monitors {x}?
  ask Duty eng: |
    Who's sitting at {x}?
  ask Handover: |
    When do shifts swap on {x}?
  ask ~Fed from: |
    What does {x} supply?
    One step downstream of {x}:
  ask ~SAP: |
    Where does {x} do switching?
  ask ~Landowner: |
    Which site stands in {x}'s field?
  ask ~Next outage: |
    What's being shut down on {x}?
  ask ~Ctrl desk: |
    Name a site watched from {x}.
  ask Ctrl desk > Duty eng: |
    Alarm at {x}. Which controller sees it?
  ask Ctrl desk > Fault crew: |
    Which firm turns out when {x} blows?
    emergency repair outfit for {x}
  ask Ctrl desk > Handover: |
    When do the people monitoring {x} change shift?
  ask Fed from > SAP: |
    Who switches at the site supplying {x}?
  ask Fed from > Next outage: |
    When is {x}'s source being shut down?
  ask ~Fed from > Custs: |
    How many homes are on the site that {x} supplies?
  ask ~Landowner > SAP: |
    Which switching engineer visits {x}'s land?
  ask ~Duty eng > ~Ctrl desk: |
    Which site is on {x}'s screens?
  ask Fed from > Ctrl desk > Duty eng: |
    Which controller watches the site upstream of {x}?
  not Risks: |
    What is {x} safe from?
  not ~Ctrl desk: |
    Which can't be seen from {x}?
  check Fed from: |
    Does {x} draw its power from {y}?
  check Landowner: |
    Is {x} on {y}'s property?
  check SCADA: |
    Can {x} be operated remotely?
  check Ctrl desk > Fault crew: |
    {y} does the repairs for {x}, right?
  check-not SAP: |
    True or false: {y} doesn't switch at {x}.
  check-over Custs: |
    Does {x} serve more than {n} homes?
  has Risks = Flooding: |
    Which could end up under water?
  has Risks = Theft: |
    Where might the copper get nicked?
  has SCADA: |
    Which has remote control?
  lacks SCADA: |
    Which can only be worked by hand, on site?
  least Energised: |
    Longest-serving site?
  most Energised: |
    The latest to join the grid:
  least Next outage: |
    Which gets shut down soonest?
  most Peak (MW): |
    Where is demand heaviest?
  least Rating (MVA): |
    Which is built to handle the least?
  most Custs: |
    Which would black out the most homes?
  least Handover: |
    Which room swaps shifts earliest?
  under Energised: |
    Which was already live before {n}?
  at-most Custs: |
    Which serves no more than {n} homes?
  count ~Ctrl desk: |
    How many sites does {x} watch?
  unknown SAP: |
    Who cuts the grass at {x}?
  unknown Landowner: |
    Who complained about the hum from {x}?
  unknown Next outage: |
    When did {x} last trip?
  unknown Energised: |
    When was planning permission granted for {x}?
  unknown Rating (MVA): |
    What voltage is {x}?
  unknown Custs: |
    How many breakers are at {x}?
  unknown Fault crew: |
    Who wrote the software on {x}?
  unknown Handover: |
    What time is lunch on {x}?
  unknown Fed from: |
    Which site is closest to {x}?
  ask Fault crew: |
    Which firm does {x} call out for repairs?
  ask ~Energised: |
    What went live on {x}?
  ask ~Risks: |
    Which is exposed to {x}?
  ask ~Duty eng: |
    Which room is {x} manning?
  ask Fed from > Landowner: |
    Who owns the ground under {x}'s source?
  ask Fed from > Rating (MVA): |
    What's the capacity of the site supplying {x}?
  ask Fed from > Fed from: |
    Two steps upstream of {x}:
  ask ~Fed from > SAP: |
    Who switches at the site just downstream of {x}?
  ask ~SAP > Landowner: |
    Whose land does {x} go onto for switching?
  ask ~Next outage > Custs: |
    How many homes are on the site shutting down {x}?
  ask ~Duty eng > Handover: |
    When does {x} change shift?
  not ~SAP: |
    Where does {x} not do the switching?
  check ~Fed from: |
    Does {x} supply {y}?
  check Risks = Subsidence: |
    Might the ground sink under {x}?
  has Risks = Lightning: |
    Which is in danger in a thunderstorm?
  least Custs: |
    Which serves fewest homes?
  most Rating (MVA): |
    biggest by capacity
  least Peak (MW): |
    The most lightly loaded is ____
  most Next outage: |
    Whose shutdown is furthest off?
  over Peak (MW): |
    Where does demand top {n} megawatts?
