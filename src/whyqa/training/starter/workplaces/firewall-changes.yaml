tables:
  Change:
    names: code
    columns:
      Raised by: {holds: person, called: [requester]}
      Impl by: {holds: person, called: [implementer, engineer]}
      Src zone: {holds: place, called: [source, origin]}
      Dst zone: {holds: place, called: [destination]}
      Logged: {holds: date, called: [request date]}
      Go-live: {holds: date, called: [rollout date]}
      Window: {holds: time, called: [start time, slot]}
      Downtime (min): {holds: number, range: [1, 180], called: [outage length]}
      Risk score: {holds: number, range: [1, 25], called: [risk rating]}
      Svcs: {holds: [Email, Web, File transfer, Remote desktop, Printing, Voice], several: true, called: [services, traffic types]}
      CAB ok: {holds: yesno}
      Device: {holds: Firewall, called: [firewall, appliance]}
  Firewall:
    names: invented
    columns:
      Vendor: {holds: company, called: [maker]}
      MSP: {holds: company, called: [support provider]}
      EoL: {holds: date, called: [end-of-life date]}
      Gbps: {holds: number, range: [1, 100], called: [throughput]}
questions:
  ask Raised by: |
    {x} was requested by ____
    Who asked for {x}?
    {x} was whose idea?
  ask Impl by: |
    who's applying {x}
    Who's carrying out {x}?
    hands on keyboard for {x}:
  ask Src zone: |
    Connections under {x} originate in:
    Where does the traffic in {x} come from?
  ask Dst zone: |
    What does {x} give access to?
    {x} lets packets through to ____
  ask Logged: |
    When did {x} get submitted?
    When was {x} put in the queue?
  ask Go-live: |
    What day does {x} take effect?
    when are we rolling out {x}
  ask Window: |
    {x} kicks off at:
    What time does work on {x} begin?
  ask Downtime (min): |
    length of the outage for {x}
    How long will we be offline for {x}?
  ask Risk score: |
    How dicey is {x}?
  ask Svcs: |
    What kind of traffic does {x} allow?
  ask Device: |
    Which box does {x} touch?
  ask Vendor: |
    Who makes {x}?
  ask MSP: |
    Who do we pay to look after {x}?
  ask EoL: |
    When does {x} go out of support?
    {x} stops getting patches on:
  ask ~Raised by: |
    What did {x} ask for?
  ask ~Impl by: |
    Which ticket is {x} carrying out?
  ask ~Dst zone: |
    Which one opens a way into {x}?
  ask ~Src zone: |
    Which one lets traffic out of {x}?
  ask ~Go-live: |
    What rolls out on {x}?
  ask Device > Vendor: |
    What brand of kit is {x} applied to?
  ask Device > MSP: |
    If {x} bricks the box, which support firm do we ring?
  ask Device > EoL: |
    When does the box in {x} go out of support?
  ask Device > Gbps: |
    How fast is the appliance {x} touches?
  ask ~Raised by > Impl by: |
    Who's doing the work {x} asked for?
  ask ~Impl by > Raised by: |
    Whose request is {x} working on?
  ask ~Raised by > Go-live: |
    When will {x} get what they asked for?
  ask ~MSP > ~Device: |
    Which ticket affects a box that {x} supports?
  ask ~Impl by > Device > Vendor: |
    Which maker's kit will {x} be configuring?
  not Svcs: |
    What does {x} not let through?
  not ~Device: |
    Which leaves {x} untouched?
  check Raised by: |
    Did {y} ask for {x}?
  check Dst zone: |
    Does {x} open access into {y}?
  check CAB ok: |
    Has the board signed off {x}?
  check Device > MSP: |
    {y} supports the box in {x}, right?
  check-not Impl by: |
    True or false: {y} isn't carrying out {x}.
  check-under Downtime (min): |
    Will {x} have us offline for less than {n} minutes?
  has Svcs = Voice: |
    Which is about phone calls?
  has Svcs = Web: |
    Which lets browsers through?
  has CAB ok: |
    Which has the green light?
  lacks CAB ok: |
    Which still needs approval?
  least Logged: |
    Which request is oldest?
  most Logged: |
    latest one to come in
  least Go-live: |
    What rolls out soonest?
  most Downtime (min): |
    Which knocks us offline longest?
  least Risk score: |
    The safest bet is:
  most Window: |
    Which starts latest at night?
  least EoL: |
    Which box becomes obsolete first?
  most Device > Gbps: |
    Which ticket touches the fastest box?
  over Risk score: |
    Which is rated riskier than {n}?
  at-most Downtime (min): |
    We can spare {n} minutes, tops. Which fits?
  count ~Device: |
    How many tickets hit {x}?
  unknown Raised by: |
    Who objected to {x}?
  unknown Impl by: |
    Who tests {x} afterwards?
  unknown Go-live: |
    When does the rule from {x} expire?
  unknown Logged: |
    What day did the board discuss {x}?
  unknown Downtime (min): |
    How many users does {x} affect?
  unknown Risk score: |
    Which port number does {x} open?
  unknown EoL: |
    When was {x} last rebooted?
  unknown Vendor: |
    Who pen-tested {x}?
  unknown Gbps: |
    How many rules are on {x}?
  ask Gbps: |
    How much traffic can {x} push?
  ask ~Logged: |
    What was submitted on {x}?
  ask ~Device: |
    What's planned for {x}?
  ask ~Vendor: |
    Which box did {x} make?
  ask ~Src zone > Dst zone: |
    Where will traffic from {x} be allowed to go?
  ask ~Dst zone > Raised by: |
    Who asked for access into {x}?
  ask ~Impl by > Window: |
    What time does {x} start the work?
  ask ~Go-live > Impl by: |
    Who's doing the rollout on {x}?
  ask ~Raised by > Risk score: |
    How dicey is the thing {x} asked for?
  ask ~Vendor > MSP: |
    Who supports our box made by {x}?
  not ~Raised by: |
    {x} asked for all of these but:
  check Go-live: |
    {x} takes effect on {y}, yes?
  check Svcs = Email: |
    Does {x} let mail through?
  has Svcs = Remote desktop: |
    Which lets me control my office PC from home?
  most Risk score: |
    scariest one
  least Downtime (min): |
    Which has the briefest outage?
  most Go-live: |
    The last to roll out is ____
  least Gbps: |
    Slowest box?
  under EoL: |
    Which loses support before {n}?
  over Window: |
    Which begins later than {n}?
