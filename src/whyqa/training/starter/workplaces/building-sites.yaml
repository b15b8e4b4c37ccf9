tables:
  Site:
    names: place
    columns:
      Site mgr: {holds: person, called: [site manager, site agent]}
      QS: {holds: person, called: [quantity surveyor, cost surveyor]}
      Client: {holds: company, called: [client, customer]}
      Job: {holds: [School, Hospital, Flats, Warehouse, Bridge, Hotel], called: [project type]}
      Contract value: {holds: money, range: [200000, 9000000], called: [contract value, contract sum]}
      Broke ground: {holds: date, called: [start date]}
      Handover: {holds: date, called: [handover date, completion date]}
      Plant: {holds: [Crane, Excavator, Dumper, Mixer, Generator, Roller], several: true, called: [plant, machinery]}
      Gates open: {holds: time, called: [opening time]}
  Subbie:
    names: company
    columns:
      Working at: {holds: Site, called: [site, current job]}
      Trade: {holds: [Roofing, Plumbing, Electrical, Bricklaying, Glazing, Scaffolding], called: [trade, line of work]}
      Ganger: {holds: person, called: [ganger, crew leader]}
      Crew: {holds: number, range: [2, 45], called: [crew size, headcount]}
      Insured: {holds: yesno}
questions:
  ask Site mgr: |
    Who's running the show at {x}?
    I'm at the gate of {x} and no one will let me in. Who's in charge?
    site agent, {x}
  ask QS: |
    Who keeps tabs on the costs at {x}?
    Who measures up and values the work on {x}?
  ask Client: |
    Who are we building {x} for?
    whos footing the bill at {x}
  ask Job: |
    What's going up at {x}?
    Drove past {x}. What's it going to be?
  ask Contract value: |
    What's {x} worth to us?
    We won {x} at a price of:
  ask Broke ground: |
    When did the first spade go in at {x}?
    Since when have we been on {x}?
  ask Handover: |
    When's {x} got to be done by?
    What day does the client get the keys to {x}?
  ask Plant: |
    What machinery's on {x}?
  ask Gates open: |
    How early can I get a wagon into {x}?
    what time do they unlock {x}
  ask Working at: |
    Where have we got {x}?
    Can't find {x} anywhere. What job are they on?
  ask Trade: |
    What do {x} actually do?
    {x} are in for the:
  ask Ganger: |
    Who leads the lads from {x}?
    Get me whoever heads up the {x} gang.
  ask Crew: |
    How many bodies have {x} sent?
    Doing a bacon roll run for {x}. How many of them are there?
  ask ~Site mgr: |
    Which job's {x} managing?
  ask ~QS: |
    Where's {x} doing the valuations?
  ask ~Client: |
    {x} are paying for which site?
    Client on the phone, {x}. Which job's theirs?
  ask ~Handover: |
    What's meant to be finished on {x}?
  ask ~Broke ground: |
    We started digging on {x}. Where?
  ask ~Ganger: |
    What outfit's {x} with?
  ask ~Trade: |
    Who've we got for {x}?
  ask ~Working at: |
    Give me a firm that's on {x}.
  ask Working at > Site mgr: |
    Which manager do {x} report to on site?
    {x} have left a right mess. Who runs the site they're on?
  ask Working at > QS: |
    {x} want their work valued. Which surveyor?
  ask Working at > Gates open: |
    What time can {x} get on site?
  ask Working at > Client: |
    Who's the end customer on the job {x} are doing?
  ask ~Client > Handover: |
    When do {x} get their building?
  ask ~Site mgr > Contract value: |
    How much money's in the job {x} manages?
  ask ~Ganger > Crew: |
    How big's {x}'s gang?
  ask ~Ganger > Working at > Job: |
    What's being built where {x}'s crew is?
  ask ~Ganger > Working at > Site mgr: |
    {x} leads a gang; that gang is on a site; that site is managed by:
  not Plant: |
    What haven't they got on {x}?
    Which would we have to bring in to {x}, since it's not there already?
  not ~Working at: |
    Which lot have no business being on {x}?
  not ~Plant: |
    Which site's managing without a {x}?
  lacks Insured: |
    Who's working with no cover?
    Which firm gets turfed off for not having a policy?
  check Working at: |
    {x} are over at {y}, aren't they?
  check Client: |
    Is {x} a job for {y}?
  check Insured: |
    are {x} covered if something goes wrong
  check-not Insured: |
    {x} are uninsured. Right or wrong?
  check-not Plant: |
    Is it true there's no {y} at {x}?
  check Trade = Electrical: |
    Are {x} sparkies?
  check Working at > Site mgr: |
    Does {y} manage the site {x} are on?
  check-under Crew: |
    Have {x} got fewer than {n} on the tools?
  has Trade = Plumbing: |
    Burst pipe. Who do I grab?
  has Trade = Glazing: |
    Who's putting the windows in?
  has Job = School: |
    Which one's going to be full of classrooms?
  has Plant = Generator: |
    Which site can make its own power?
  has Insured: |
    Which firm has liability cover in place?
  most Contract value: |
    Biggest earner on the books?
  least Contract value: |
    Which job's the smallest, money-wise?
  least Handover: |
    Which has to be finished first?
  most Broke ground: |
    Where did we start most recently?
  most Crew: |
    Who's brought the biggest mob?
  least Gates open: |
    Which site unlocks earliest?
  most Working at > Contract value: |
    Which subbie's on the priciest job?
  at-least Crew: |
    I need a gang of {n} or more.
  over Handover: |
    Which job runs on past {n}?
  under Contract value: |
    Which contract came in below {n}?
  count ~Working at: |
    How many firms are tripping over each other at {x}?
  count Plant: |
    How many kinds of plant on {x}?
  unknown Site mgr: |
    Who's the architect on {x}?
    Who's night watchman at {x}?
  unknown Client: |
    Who supplies the concrete to {x}?
    Who did we outbid for {x}?
  unknown Contract value: |
    How much have we spent so far on {x}?
  unknown Broke ground: |
    When did {x} get planning?
    When's the next pour at {x}?
  unknown Gates open: |
    What time's {x} locked up at night?
  unknown Crew: |
    How many vans have {x} got?
  unknown Ganger: |
    Who does the wages at {x}?
  unknown Working at: |
    Where are {x} off to after this one?
  unknown ~Job: |
    Which site's had the most accidents?
  unknown ~Trade: |
    Which subbie's cheapest?
