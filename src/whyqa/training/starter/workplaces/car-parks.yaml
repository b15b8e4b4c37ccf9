tables:
  Car park:
    names: place
    columns:
      Operator: {holds: company, called: [operator, management company]}
      Attendant: {holds: person, called: [attendant]}
      Bays: {holds: number, range: [20, 1400], called: [number of spaces, capacity]}
      Headroom cm: {holds: number, range: [180, 320], called: [height limit, headroom]}
      Per hr: {holds: money, range: [1, 12], called: [hourly rate]}
      PCN: {holds: money, range: [25, 130], called: [penalty charge, fine]}
      Closes: {holds: time, called: [closing time]}
      Services: {holds: [EV charging, CCTV, Car wash, Valet, Motorcycle bays, Air pump], several: true, called: [services]}
      Covered: {holds: yesno}
  Permit:
    names: code
    columns:
      Holder: {holds: person, called: [holder]}
      Valid at: {holds: Car park, called: [car park, lot]}
      Issued: {holds: date, called: [issue date]}
      Exp: {holds: date, called: [expiry date]}
questions:
  ask Operator: |
    which firm runs {x}
    The concession for {x} is held by:
    machine ate my money at {x}, what company is it
  ask Attendant: |
    whos in the booth at {x}
    Which employee is stationed at {x}?
    barrier stuck at {x} whos on site
  ask Bays: |
    how many cars fit in {x}
    State the number of marked spaces at {x}.
  ask Headroom cm: |
    how tall can my van be for {x}
    What vertical clearance is available at {x}?
    roofbox on, whats the bar set at for {x}
  ask Per hr: |
    whats an hour at {x}
    The tariff for sixty minutes at {x} is:
  ask PCN: |
    forgot to pay at {x} whats the damage
    What sanction is levied for a contravention at {x}?
    how much is the fine at {x}
  ask Closes: |
    when do i have to be out of {x}
    At what hour is {x} shut to vehicles?
  ask Services: |
    what else does {x} offer besides parking
    Name an ancillary provision at {x}.
  ask Holder: |
    whose pass is {x}
    In whose favour was {x} granted?
  ask Valid at: |
    where can i park with {x}
    At which facility is {x} honoured?
  ask Issued: |
    when did we give out {x}
    State the date of grant of {x}.
  ask Exp: |
    how long is {x} good till
    On what date does {x} cease to be valid?
  ask ~Holder: |
    {x} lost their pass, whats the number
    Which authorisation stands in the name of {x}?
  ask ~Attendant: |
    which lot is {x} manning
  ask ~Operator: |
    Which facility is managed by {x}?
  ask ~Exp: |
    which pass runs out {x}
  ask ~Issued: |
    Which authorisation was granted on {x}?
  ask ~Closes: |
    which one shuts at {x}
  ask ~Services: |
    which lot offers {x}
  ask ~Holder > Valid at: |
    where does {x} park
    Which facility is {x} entitled to use?
  ask ~Holder > Exp: |
    when does {x} need to renew
  ask Valid at > Operator: |
    Which company manages the site at which {x} is valid?
  ask Valid at > Closes: |
    on pass {x}, what time does my lot shut
  ask Valid at > Attendant: |
    whos the attendant where {x} is used
  ask ~Attendant > Operator: |
    which firm runs the lot {x} works at
  ask ~Attendant > Bays: |
    How many spaces are supervised by {x}?
  ask ~Holder > Valid at > Headroom cm: |
    {x} is buying a camper, whats the height limit where they park
  ask ~Holder > Valid at > Attendant: |
    Who attends the facility for which {x} holds a permit?
  not Services: |
    what cant i get at {x}
    Which provision is not made at {x}?
  not ~Valid at: |
    which of these passes wont work at {x}
  lacks Covered: |
    which is open air
  lacks Services = CCTV: |
    Which site is without camera surveillance?
  check Valid at: |
    will {x} get me into {y}
  check Holder: |
    Verify that {x} was granted to {y}.
  check Covered: |
    has {x} got a roof
  check-not Services: |
    {x} doesnt do {y}, true?
  check Services = EV charging: |
    can i plug in at {x}
  check-over Headroom cm: |
    is the clearance at {x} more than {n}
  check ~Holder > Valid at: |
    Is {x} authorised to park at {y}?
  has Services = EV charging: |
    battery on 4% where do i go
  has Services = Valet: |
    where will someone park it for me
  has Services = Air pump: |
    Where may tyres be inflated?
  has Covered: |
    hail forecast, which is sheltered
  least Per hr: |
    cheapest to park?
  most PCN: |
    Where is a contravention most costly?
  most Bays: |
    which lot is biggest
  least Headroom cm: |
    Which entrance is the lowest?
  most Closes: |
    show finishes late, which shuts last
  least Exp: |
    Which permit is first to lapse?
  most Issued: |
    latest pass we gave out
  most Valid at > Per hr: |
    Which permit is for the site with the dearest hourly tariff?
  over Headroom cm: |
    van is {n} cm, need higher than that
  at-most Per hr: |
    not paying more than {n} an hour
  under Exp: |
    Identify a permit lapsing before {n}.
  count ~Valid at: |
    how many passes out for {x}
  count-over Bays: |
    How many facilities have more than {n} spaces?
  unknown Bays: |
    how many spaces free at {x} rn
    How many disabled bays has {x}?
  unknown Closes: |
    when does {x} open
  unknown Per hr: |
    whats a season ticket at {x}
  unknown PCN: |
    What were the takings at {x} yesterday?
  unknown Operator: |
    who resurfaced {x}
  unknown Holder: |
    Which officer approved {x}?
  unknown Issued: |
    when was {x} last scanned
  unknown Headroom cm: |
    how wide are the bays at {x}
  unknown ~Attendant: |
    which lot has most break ins
