tables:
  Machine:
    names: code
    columns:
      Op: {holds: person, called: [operator, minder]}
      Setter: {holds: person, called: [setter, tool setter]}
      Type: {holds: [Lathe, Press, Grinder, Welder, Drill, Bandsaw], called: [type, kind]}
      Parts per hr: {holds: number, range: [20, 900], called: [hourly output, run rate]}
      Scrap %: {holds: number, range: [1, 25], called: [scrap rate, reject rate]}
      Installed: {holds: date, called: [install date]}
      Next PM: {holds: date, called: [next service date, maintenance due date]}
      Bay: {holds: Bay, called: [bay, shop-floor area]}
      PPE: {holds: [Goggles, Earplugs, Gloves, Respirator, Apron, Hard hat], several: true, called: [protective kit, PPE]}
      Guarded: {holds: yesno}
  Bay:
    names: invented
    columns:
      Foreman: {holds: person, called: [foreman, gaffer]}
      Shift start: {holds: time, called: [start time, clocking-on time]}
      Ext: {holds: code, called: [phone extension]}
questions:
  ask Op: |
    Who runs {x}?
    {x} is sat idle and nobody's on it. Who should be working it?
    whos minding {x}
    Name of the operator on {x}:
  ask Setter: |
    Who sets {x} up?
    Tooling needs changing over on {x}. Whose job?
    not the operator, the one who does the set-ups on {x}
  ask Type: |
    What sort of machine's {x}?
    First day here. What actually is {x}?
  ask Parts per hr: |
    How fast does {x} knock them out?
    Run {x} for sixty minutes and you get how many?
    throughput on {x}
  ask Scrap %: |
    How much of what {x} makes goes in the bin?
    Give me the reject figure for {x}.
  ask Installed: |
    When did {x} get bolted down?
    {x} has been on the floor since:
    when'd we put {x} in
  ask Next PM: |
    When's {x} due a service?
    I can't plan a long run till I know when maintenance want {x}.
  ask Bay: |
    Whereabouts is {x}?
    Got a pallet for {x}, where am I dropping it?
  ask PPE: |
    What do I have to wear on {x}?
    Don't go near {x} without:
  ask Foreman: |
    Who's the gaffer in {x}?
    who do the lads in {x} answer to
  ask Shift start: |
    What time do they clock on in {x}?
    Don't want to be late again. When does {x} get going?
  ask Ext: |
    What do I dial for {x}?
  ask ~Op: |
    What's {x} running?
    Which machine stands idle if its operator {x} rings in sick?
  ask ~Setter: |
    Which one does {x} do the changeovers on?
    {x} is setter for what?
  ask ~Installed: |
    What went in on {x}?
  ask ~Next PM: |
    Fitters are coming {x}. What are they servicing?
  ask ~Foreman: |
    Which patch is {x} in charge of?
  ask ~Ext: |
    Missed call from {x}. Which bay's that?
  ask ~Bay: |
    Name a machine that stands in {x}.
  ask Bay > Foreman: |
    {x} is leaking oil. Which foreman do I tell?
    Who's boss of the area {x} sits in?
  ask Bay > Shift start: |
    What time does the shift kick off where {x} is?
  ask Bay > Ext: |
    need to ring the bay with {x} in it, number?
  ask ~Op > Setter: |
    Who sets up the machine {x} runs?
    {x} is operating and needs a tool change. Who do they shout for?
  ask ~Setter > Op: |
    Once {x} has finished setting, who takes over and runs it?
  ask ~Op > Parts per hr: |
    How many an hour does operator {x} get off the machine?
  ask ~Foreman > Ext: |
    How do I get {x} on the phone?
  ask ~Op > Bay > Foreman: |
    Which foreman does operator {x} come under?
  ask ~Setter > Bay > Shift start: |
    Take the machine {x} sets. When does its bay start work?
  not PPE: |
    What can I leave in my locker when I'm on {x}?
    All of these are compulsory at {x} bar one:
  not ~Bay: |
    Which of these won't I find in {x}?
  not ~Type: |
    Which one's not a {x}?
  lacks Guarded: |
    Which one's got no guard on it?
    Inspector's in. Which has its moving parts exposed?
  lacks PPE = Earplugs: |
    Which can I run with nothing to protect my hearing?
  check Op: |
    {y} runs {x}, yeah?
  check Setter: |
    Is it {y} that does set-ups on {x}?
  check Guarded: |
    Has {x} got its guards on?
  check Bay > Foreman: |
    True or false: {x} is on {y}'s patch.
  check-not Bay: |
    {x} is somewhere other than {y}. True or false?
  check PPE = Goggles: |
    Do I need to cover my eyes on {x}?
  check-over Scrap %: |
    Is {x} binning more than {n} percent?
  has Type = Lathe: |
    I need a shaft turning. Which one does that?
  has Type = Welder: |
    Which one fuses two plates together?
  has PPE = Respirator: |
    Which needs a mask for the fumes?
  has PPE = Gloves: |
    Where must you keep your hands covered?
  has Guarded: |
    Which one's properly caged in?
  most Parts per hr: |
    Rush job. What's quickest?
  least Parts per hr: |
    Which is the slowcoach?
  most Scrap %: |
    Worst for rejects?
  least Scrap %: |
    Can't afford to waste bar. Which spoils the smallest share?
  least Installed: |
    Which old beast has been here longest?
  most Installed: |
    newest machine on the floor
  least Next PM: |
    What's up for a service soonest?
  least Shift start: |
    Which bay's in first of a morning?
  over Parts per hr: |
    Which will do better than {n} an hour?
  under Installed: |
    Which was put in before {n}?
  at-most Scrap %: |
    I want one scrapping {n} percent tops.
  count ~Bay: |
    How many machines have we crammed into {x}?
  count-over Scrap %: |
    How many are running above {n} percent scrap?
  unknown Op: |
    Who broke {x}?
    Who signed off the purchase of {x}?
  unknown Setter: |
    Who wired {x} in?
  unknown Installed: |
    When did {x} last break down?
    What date does the warranty on {x} run out?
  unknown Parts per hr: |
    What's {x} weigh?
    how many hours has {x} got on the clock
  unknown Foreman: |
    Who's first aider in {x}?
    Who's the union rep for {x}?
  unknown Shift start: |
    What time do {x} knock off?
  unknown ~Type: |
    Which machine cost us the most?
    Which one's loudest?
  unknown Bay: |
    Where's {x} getting moved to at shutdown?
