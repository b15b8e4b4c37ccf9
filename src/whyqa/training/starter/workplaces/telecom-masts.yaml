tables:
  Mast:
    names: code
    columns:
      Locality: {holds: place, called: [location, village]}
      Landlord: {holds: person, called: [landlord, landowner]}
      Rigger: {holds: person, called: [rigger, climber]}
      Ht m: {holds: number, range: [10, 120], called: [height]}
      Outages: {holds: number, range: [0, 40], called: [outage count]}
      Rent pa: {holds: money, range: [750, 24000], called: [annual rent]}
      Live since: {holds: date, called: [go-live date]}
      Lease end: {holds: date, called: [lease expiry date]}
      Plant: {holds: [Generator, Solar panel, Microwave dish, Aircraft light, Perimeter fence, Air conditioning], several: true, called: [equipment, plant]}
      5G: {holds: yesno}
      Hub: {holds: Hub, called: [hub, exchange]}
  Hub:
    names: invented
    columns:
      Duty mgr: {holds: person, called: [duty manager]}
      Fibre supplier: {holds: company, called: [fibre supplier, carrier]}
      Maint. window: {holds: time, called: [maintenance start time]}
questions:
  ask Locality: |
    wheres {x}
    In the vicinity of which settlement does {x} stand?
    in the van, no postcode, what village for {x}
  ask Landlord: |
    whose land is {x} on
    The freeholder of the plot beneath {x} is:
    gate padlocked at {x}, who owns the field
  ask Rigger: |
    who climbs {x}
    Work at height on {x} is undertaken by whom?
  ask Ht m: |
    how talls {x}
    State the vertical extent of structure {x}.
  ask Outages: |
    how many times has {x} gone down
    How many service interruptions are logged against {x}?
  ask Rent pa: |
    what do we pay the farmer for {x}
    The yearly consideration for the site of {x} is:
  ask Live since: |
    when did {x} get switched on
    From what date has {x} carried traffic?
  ask Lease end: |
    when do we lose the right to be at {x}
    On what date does the tenancy for {x} determine?
  ask Plant: |
    what kit is at {x}
    Itemise one installation present at {x}.
  ask Hub: |
    what does {x} backhaul to
    Through which exchange is {x} routed?
  ask Duty mgr: |
    whos on duty at {x}
    Incidents at {x} are escalated to:
  ask Fibre supplier: |
    whose cable goes into {x}
    Which carrier provides connectivity to {x}?
  ask Maint. window: |
    what time can we take {x} down for work
    Planned works at {x} may commence at:
  ask ~Locality: |
    no signal in {x}, which tower is that
    Which structure is sited at {x}?
  ask ~Landlord: |
    {x} rang about the tower on their land, id?
  ask ~Rigger: |
    which one does {x} go up
  ask ~Lease end: |
    Which site agreement expires on {x}?
  ask ~Live since: |
    what went on air {x}
  ask ~Duty mgr: |
    Which exchange is in the charge of {x}?
  ask ~Fibre supplier: |
    {x} have cut a cable, which hub is theirs
  ask Hub > Duty mgr: |
    {x} just dropped, which manager do i wake
    Who is on duty at the exchange serving {x}?
  ask Hub > Fibre supplier: |
    whose fibre does {x} end up on
  ask Hub > Maint. window: |
    When does maintenance begin at the hub on which {x} depends?
  ask ~Locality > Landlord: |
    who owns the ground under the {x} tower
  ask ~Locality > Ht m: |
    How high is the structure at {x}?
  ask ~Landlord > Rent pa: |
    how much does {x} get off us a year
  ask ~Landlord > Lease end: |
    When does the agreement with {x} expire?
  ask ~Rigger > Locality: |
    what village is {x} climbing in
  ask ~Locality > Hub > Duty mgr: |
    Name the duty manager of the hub serving the mast at {x}.
  not Plant: |
    whats not installed at {x}
  not ~Hub: |
    if {x} dies, which of these isnt on it
    Which mast is routed otherwise than through {x}?
  lacks 5G: |
    which still hasnt had the 5g upgrade
  lacks Plant = Perimeter fence: |
    Which compound is unenclosed?
  check 5G: |
    {x} doing 5g yet?
  check Hub: |
    {x} hangs off {y} right
  check Landlord: |
    Rent for {x} is paid to {y}. Is that the recorded landowner?
  check-not Plant: |
    True or false: no {y} is installed at {x}.
  check Plant = Solar panel: |
    does {x} get power from the sun
  check ~Locality > Rigger: |
    is it {y} who climbs the one at {x}
  check-over Ht m: |
    Does {x} stand higher than {n} metres?
  has Plant = Generator: |
    power cut coming, which has a diesel backup
  has Plant = Aircraft light: |
    Which structure carries a beacon to warn pilots?
  has Plant = Air conditioning: |
    heatwave, which cabin has cooling
  has 5G: |
    Which site supports fifth-generation service?
  most Outages: |
    flakiest tower?
  least Outages: |
    Which site has proved the most reliable?
  most Ht m: |
    whats the longest climb
  most Rent pa: |
    Which plot is dearest to occupy?
  least Lease end: |
    which deal needs renewing first
  most Live since: |
    newest on air
  least Hub > Maint. window: |
    Which mast hangs off the hub whose works start earliest?
  over Outages: |
    More than {n} interruptions breaches the SLA. Which site is in breach?
  at-most Ht m: |
    cherry picker reaches {n} m, which can we do
  under Lease end: |
    any lease up before {n}
  count ~Hub: |
    how many towers feed into {x}
  count-over Rent pa: |
    For how many sites does the rent exceed {n}?
  unknown Outages: |
    how many calls does {x} carry
    For how many hours in total was {x} unavailable?
  unknown Rent pa: |
    whats the electric bill for {x}
  unknown Live since: |
    When was planning consent granted for {x}?
  unknown Lease end: |
    when was {x} last climbed
  unknown Landlord: |
    who objected to {x}
  unknown Rigger: |
    Who designed the foundations of {x}?
  unknown Ht m: |
    how far does the signal from {x} reach
  unknown Fibre supplier: |
    Which firm guards {x}?
  unknown ~Locality: |
    which tower has the falcon nesting on it
