tables:
  Instrument:
    names: code
    columns:
      Custodian: {holds: person, called: [keeper, holder]}
      Cal tech: {holds: person, called: [calibrator, technician]}
      OEM: {holds: company, called: [maker, manufacturer]}
      Bought from: {holds: company, called: [vendor, dealer]}
      Kind: {holds: [Thermometer, Balance, Micrometer, Voltmeter, Barometer, Stopwatch], called: [type, sort]}
      Cal date: {holds: date, called: [last calibration, certificate date]}
      Cal due: {holds: date, called: [expiry date, recall date]}
      Purch price: {holds: money, range: [150, 24000], called: [purchase cost]}
      Cal fee: {holds: money, range: [30, 900], called: [calibration charge]}
      Drift (ppm): {holds: number, range: [1, 400], called: [drift, deviation]}
      Quarantined: {holds: yesno}
      Ref std: {holds: Standard, called: [reference, master]}
  Standard:
    names: invented
    columns:
      Certified by: {holds: company, called: [certifying body, accreditor]}
      Vault: {holds: place, called: [storage place, strongroom]}
      Uncert (ppb): {holds: number, range: [2, 900], called: [uncertainty, error margin]}
questions:
  ask Custodian: |
    {x} is signed out to ____
    Who holds on to {x} day to day?
    I want to borrow {x}. Who's got it?
  ask Cal tech: |
    who adjusted {x}
    Who checked {x} for accuracy?
    {x} was trued up by:
  ask OEM: |
    Whose factory did {x} come out of?
    Who makes {x}?
    brand of {x}
  ask Bought from: |
    Who sold us {x}?
    We ordered {x} through ____
  ask Kind: |
    What exactly is {x}?
  ask Cal date: |
    The cert for {x} was issued:
    When was {x} last verified?
  ask Cal due: |
    How long can I keep using {x}?
    When does the cert on {x} lapse?
    {x} is good until:
  ask Purch price: |
    {x} set us back how much to buy?
    What did we pay for {x} new?
  ask Cal fee: |
    charge for re-checking {x}
    How much to get {x} recertified?
  ask Drift (ppm): |
    How far has {x} wandered?
  ask Ref std: |
    What is {x} compared against?
    {x} traces back to ____
  ask Vault: |
    Where's {x} locked away?
  ask Certified by: |
    Who vouches for {x}?
  ask ~Custodian: |
    What's signed out to {x}?
  ask ~Cal tech: |
    Which gauge did {x} adjust?
  ask ~Bought from: |
    What did {x} sell us?
  ask ~Cal due: |
    What expires {x}?
  ask ~Ref std: |
    {x} got dropped. Which gauge relies on it?
  ask Ref std > Vault: |
    Where do I fetch the master for {x}?
  ask Ref std > Certified by: |
    Who accredited the thing {x} is checked against?
    The body behind {x}'s master:
  ask Ref std > Uncert (ppb): |
    error margin of the master used for {x}
  ask ~Custodian > Cal due: |
    When does the gauge {x} holds run out of date?
  ask ~Custodian > Cal tech: |
    Who adjusted the gauge that {x} keeps?
  ask ~Cal tech > Custodian: |
    {x} has finished adjusting it. Who does it go back to?
  ask ~OEM > Bought from: |
    Which dealer got us the one made by {x}?
  ask ~Vault > ~Ref std: |
    Which gauge depends on a master stored at {x}?
  ask ~Custodian > Ref std > Vault: |
    Where's the master kept for the gauge {x} holds?
  not ~Ref std: |
    Which doesn't trace to {x}?
  not ~OEM: |
    {x} built all of these but one:
  check OEM: |
    Did {y} make {x}?
  check Custodian: |
    {y} has {x}, yes?
  check Quarantined: |
    Has {x} been pulled from use?
  check Ref std > Vault: |
    Is the master for {x} kept at {y}?
  check-not Bought from: |
    We didn't get {x} from {y}, did we?
  check-over Purch price: |
    Did we spend over {n} buying {x}?
  has Kind = Balance: |
    Which would I weigh a sample on?
  has Kind = Barometer: |
    Which reads air pressure?
  has Kind = Thermometer: |
    need to know how hot the bath is, which one
  has Quarantined: |
    Which is off limits?
  lacks Quarantined: |
    Which am I allowed to use?
  least Cal due: |
    Which lapses first?
  most Cal due: |
    Which stays valid longest?
  most Cal date: |
    Which has the freshest cert?
  least Cal date: |
    Whose certificate is oldest?
  most Purch price: |
    Our most expensive buy:
  least Cal fee: |
    Cheapest to recertify?
  least Drift (ppm): |
    Which is the steadiest?
  least Uncert (ppb): |
    Which master is the most exact?
  under Cal due: |
    What runs out before {n}?
  at-most Cal fee: |
    Which can be recertified for {n} or less?
  count ~Ref std: |
    How many gauges hang off {x}?
  unknown Cal date: |
    When did we buy {x}?
    When was the battery in {x} changed?
  unknown Purch price: |
    What's {x} insured for?
    What did the repair to {x} cost?
  unknown Custodian: |
    Who approved buying {x}?
  unknown OEM: |
    Which courier ships {x}?
  unknown Drift (ppm): |
    How many decimal places does {x} show?
  unknown Vault: |
    Where was {x} made?
  unknown Uncert (ppb): |
    What humidity is {x} stored at?
  ask Uncert (ppb): |
    What's the plus-or-minus on {x}?
  ask ~OEM: |
    What have we got that {x} built?
  ask ~Cal date: |
    What was verified on {x}?
  ask ~Vault: |
    Which master lives at {x}?
  ask ~Certified by: |
    What does {x} vouch for?
  ask ~Bought from > Purch price: |
    How much did we pay {x} for the gauge?
  ask ~Bought from > OEM: |
    Who made the thing {x} sold us?
  ask ~Cal due > Custodian: |
    Who holds the one lapsing on {x}?
  ask ~Cal tech > Ref std: |
    Which master did {x} compare against?
  ask ~Custodian > Kind: |
    What sort of gauge has {x} got?
  ask ~Certified by > Vault: |
    Where's the master that {x} accredited?
  not ~Custodian: |
    Which isn't in {x}'s keeping?
  check Cal tech: |
    Was it {y} who adjusted {x}?
  check Kind = Stopwatch: |
    Can I time things with {x}?
  has Kind = Voltmeter: |
    Which would test a battery?
  most Drift (ppm): |
    Which has strayed furthest?
  least Purch price: |
    cheapest to buy
  most Cal fee: |
    The dearest to recertify is ____
  least Ref std > Uncert (ppb): |
    Which gauge has the most exact master?
  over Drift (ppm): |
    Which has wandered past {n} ppm?
  over Cal date: |
    Which has been verified since {n}?
