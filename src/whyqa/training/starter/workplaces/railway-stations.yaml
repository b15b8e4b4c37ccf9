tables:
  Station:
    names: place
    columns:
      Line: {holds: Line, called: [line, route]}
      Stn Mgr: {holds: person, called: [station manager, stationmaster]}
      Plats: {holds: number, range: [1, 16], called: [platform count]}
      Footfall: {holds: number, range: [200, 90000], called: [daily footfall, daily passenger total]}
      First dep: {holds: time, called: [first departure time]}
      Office closes: {holds: time, called: [ticket office closing time]}
      Refurb: {holds: date, called: [refurbishment date]}
      Amenities: {holds: [Left luggage, Taxi rank, Cycle racks, Waiting room, Cash machine, Newsagent], several: true, called: [amenities]}
      Step-free: {holds: yesno}
  Line:
    names: invented
    columns:
      TOC: {holds: company, called: [operator, train company]}
      Controller: {holds: person, called: [controller, route controller]}
      Route km: {holds: number, range: [12, 640], called: [length]}
      Traction: {holds: [Diesel, Overhead electric, Steam, Battery, Hydrogen], called: [traction, motive power]}
questions:
  ask Line: |
    what route is {x} on
    {x} is served by which railway?
    lost, not from round here. which line for {x}
  ask Stn Mgr: |
    who runs {x}
    Name the postholder responsible for the premises at {x}.
    leak in the roof at {x} whos the gaffer there
  ask Plats: |
    how many platforms has {x} got
    The number of boarding faces at {x} is:
  ask Footfall: |
    how many ppl go through {x} a day
    Quantify daily patronage at {x}.
  ask First dep: |
    earliest i can get out of {x}?
    At what time do services from {x} commence?
    when do trains start at {x}
  ask Office closes: |
    how late can i buy a ticket off a human at {x}
    Counter sales at {x} cease at:
  ask Refurb: |
    when was {x} done up
    Give the date of renovation works at {x}.
  ask Amenities: |
    hour to kill at {x}, whats there
    Cite a facility offered to passengers at {x}.
  ask TOC: |
    whose trains run on {x}
    Which undertaking holds the franchise for {x}?
  ask Controller: |
    whos on the control desk for {x}
    Train movements on {x} are directed by:
  ask Route km: |
    how long is {x} end to end
    What distance does {x} cover?
  ask Traction: |
    what do the trains on {x} run on
    By what means is rolling stock on {x} powered?
  ask ~Stn Mgr: |
    wheres {x} stationmaster
    Which premises are managed by {x}?
  ask ~TOC: |
    which route do {x} run
  ask ~Controller: |
    Which route falls under the control of {x}?
  ask ~Line: |
    gimme a stop on {x}
  ask ~Refurb: |
    Where was a renovation recorded on {x}?
  ask ~First dep: |
    where does the day start with the {x}
  ask ~Amenities: |
    which stop has {x}
  ask Line > TOC: |
    whose trains call at {x}
    A passenger at {x} seeks a refund from the operator. Which company is that?
  ask Line > Controller: |
    cow on the track at {x}!! which controller do i ring
    Who controls the route on which {x} stands?
  ask Line > Traction: |
    what powers the trains through {x}
  ask Line > Route km: |
    How long is the route serving {x}?
  ask ~Stn Mgr > Footfall: |
    how many a day use {x}'s station
  ask ~Stn Mgr > Line: |
    On which route does the station managed by {x} lie?
  ask ~TOC > Controller: |
    who controls the line {x} operate
  ask ~Stn Mgr > Line > TOC: |
    which company's trains stop at the place {x} manages
  not ~Line: |
    which of these doesnt {x} stop at
    Each of the following lies on {x}, with one exception:
  not Amenities: |
    what hasnt {x} got
  lacks Step-free: |
    which one means lugging the pram up stairs
    Which station fails the level-access requirement?
  lacks Amenities = Cash machine: |
    where is there no atm
  check Line: |
    {x} is on {y} isnt it
  check Step-free: |
    can a wheelchair get round {x} ok
  check Stn Mgr: |
    Please verify that {x} is managed by {y}.
  check Line > TOC: |
    do {y} serve {x}
  check-not Amenities: |
    no {y} at {x}, correct?
  check Amenities = Taxi rank: |
    can i grab a cab outside {x}
  check-over Plats: |
    Has {x} more than {n} platforms?
  has Amenities = Left luggage: |
    where can i dump my suitcase for the day
  has Amenities = Cycle racks: |
    where can i lock my bike
  has Traction = Steam: |
    Which route is worked by coal-fired locomotives?
  has Step-free: |
    mum cant do stairs, which stn works
  most Footfall: |
    which gets most crowded, by daily numbers
  least Footfall: |
    Identify the least patronised station.
  least First dep: |
    where do trains get going earliest
  most Office closes: |
    Whose booking counter remains open latest?
  most Refurb: |
    which was done up most recently
  least Route km: |
    shortest line?
  most Line > Route km: |
    Which station stands on the longest route?
  over Footfall: |
    Barriers are mandatory above {n} users a day. Where does this apply?
  at-least Plats: |
    need {n} platforms minimum
  under Refurb: |
    which was done up before {n}
  count ~Line: |
    how many stops on {x}
  count-over Route km: |
    How many routes exceed {n} km?
  unknown First dep: |
    whens the last train from {x}
  unknown Office closes: |
    At what time does the ticket office at {x} open?
  unknown Plats: |
    which platform for the airport at {x}
    How many ticket machines are installed at {x}?
  unknown Footfall: |
    how many fare dodgers at {x}
  unknown Refurb: |
    When was {x} originally built?
  unknown Stn Mgr: |
    who was the architect of {x}
  unknown TOC: |
    Which company laid the track on {x}?
  unknown Route km: |
    whats the speed limit on {x}
  unknown ~Traction: |
    Which route has the worst punctuality?
