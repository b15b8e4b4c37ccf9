tables:
  Reagent:
    names: invented
    columns:
      Lot: {holds: code, called: [lot number, batch code]}
      Vendor: {holds: company, called: [vendor, supplier]}
      Ordered by: {holds: person, called: [requester, orderer]}
      mL left: {holds: number, range: [5, 2500], called: [remaining volume, stock level]}
      cost_per_bottle: {holds: money, range: [8, 600], called: [bottle price, cost]}
      Opened: {holds: date, called: [opening date]}
      Exp: {holds: date, called: [expiry date, use-by date]}
      Hazards: {holds: [Flammable, Corrosive, Toxic, Explosive, Carcinogenic, Radioactive], several: true, called: [hazards, warnings]}
      Kept in: {holds: Cabinet, called: [cabinet, storage spot]}
      SDS on file: {holds: yesno}
  Cabinet:
    names: code
    columns:
      Keyholder: {holds: person, called: [keyholder, custodian]}
      Temp C: {holds: number, range: [2, 28], called: [temperature]}
      Building: {holds: place, called: [building]}
      Vented: {holds: yesno}
questions:
  ask Lot: |
    What batch is our {x} from?
    There's a recall on. Read me the batch code off the {x}.
  ask Vendor: |
    Who do we buy {x} off?
    Nearly no {x} left, which company do I reorder from?
    {x} is sourced from:
  ask Ordered by: |
    Who asked for all this {x}?
    who put the req in for {x}
  ask mL left: |
    How much {x} is still in the bottle?
    What are we down to on {x}?
    State the remaining volume of {x}.
  ask cost_per_bottle: |
    Just dropped a full bottle of {x}. What's that set us back?
    how dear is {x}
  ask Opened: |
    When was the seal cracked on the {x}?
    The {x} was first uncapped on:
  ask Exp: |
    When does the {x} go off?
    How long's the {x} good till?
  ask Hazards: |
    What's nasty about {x}?
    Which warning goes on the {x} label?
  ask Kept in: |
    Where does {x} live?
    Done with the {x}. Where do I put it back?
  ask Keyholder: |
    Who can unlock {x}?
    {x} is locked and I've no way in. Who do I bother?
  ask Temp C: |
    How cold's it in {x}?
    {x} is held at how many degrees?
  ask Building: |
    Which block do I walk to for {x}?
  ask ~Lot: |
    Label's half gone, all I can read is {x}. What is it?
    batch {x} is which chemical
  ask ~Vendor: |
    What do {x} sell us?
  ask ~Ordered by: |
    What did {x} send off for?
  ask ~Exp: |
    Something goes out of date on {x}. What?
  ask ~Opened: |
    Which bottle got started on {x}?
  ask ~Keyholder: |
    What does {x}'s key open?
  ask ~Kept in: |
    Open {x} and you'll find:
  ask Kept in > Keyholder: |
    I need the {x}. Who's got the key?
    Who looks after the cupboard the {x} is in?
  ask Kept in > Temp C: |
    What temperature's the {x} sitting at?
  ask Kept in > Building: |
    Fire brigade want to know which building has the {x}.
  ask ~Lot > Exp: |
    When's batch {x} out of date?
  ask ~Lot > Vendor: |
    Lot {x} is contaminated. What firm do I complain to?
  ask ~Ordered by > Kept in: |
    Where'd the stuff {x} ordered get put?
  ask ~Vendor > cost_per_bottle: |
    What do {x} charge us a bottle?
  ask ~Ordered by > Kept in > Keyholder: |
    {x} wants to get at what they ordered. Who unlocks it?
  ask ~Lot > Kept in > Building: |
    In which building is the cabinet holding lot {x}?
  not Hazards: |
    Which of these don't I need to worry about with {x}?
    {x} is all of the following except:
  not ~Kept in: |
    Which doesn't belong in {x}?
  not ~Hazards: |
    Pick the one that isn't {x}.
  lacks SDS on file: |
    Which are we missing the safety sheet for?
  lacks Vented: |
    Which cupboard has no extraction?
  lacks Hazards = Flammable: |
    Which won't catch fire?
  check Hazards: |
    Is {x} {y} or am I imagining it?
  check Kept in: |
    {x} goes in {y}, correct?
  check SDS on file: |
    Have we got the data sheet for {x}?
  check Kept in > Vented: |
    Is the {x} stored somewhere with extraction?
  check-not Vendor: |
    True or false: we don't get {x} from {y}.
  check Hazards = Toxic: |
    Would {x} poison you?
  check-under mL left: |
    Are we below {n} mil of {x}?
  check-over Exp: |
    Will the {x} still be in date after {n}?
  has Hazards = Corrosive: |
    Which would eat through the bench?
  has Hazards = Explosive: |
    Which one could go bang?
  has Hazards = Carcinogenic: |
    Which is linked to cancer?
  has Hazards = Radioactive: |
    What would set a Geiger counter clicking?
  has Vented: |
    Which cupboard draws the fumes off?
  least mL left: |
    What are we lowest on?
  most mL left: |
    Which have we got the most of still?
  most cost_per_bottle: |
    Which one's hardest on the budget per bottle?
  least Exp: |
    What goes off first?
  most Exp: |
    Which will stay in date longest?
  least Opened: |
    Which has been sat open longest?
  least Temp C: |
    coldest cabinet?
  most Kept in > Temp C: |
    Which chemical's stored warmest?
  under cost_per_bottle: |
    Anything for less than {n} a bottle?
  at-least mL left: |
    The prep takes {n} mL. Which have we enough of?
  under Exp: |
    Which expires ahead of {n}?
  count Hazards: |
    How many warnings does {x} carry?
  count-under mL left: |
    How many bottles have under {n} mL in?
  unknown Ordered by: |
    Who spilled the {x}?
    Who used the {x} last?
  unknown Vendor: |
    Which firm takes our waste {x} away?
  unknown mL left: |
    What does {x} boil at?
    How much {x} do we get through a month?
  unknown Opened: |
    When was the {x} manufactured?
  unknown cost_per_bottle: |
    What's the shipping charge on {x}?
  unknown Lot: |
    What's the CAS number for {x}?
  unknown Keyholder: |
    Who left {x} unlocked?
  unknown Temp C: |
    What's the humidity in {x}?
  unknown ~Hazards: |
    Which one stinks the worst?
    Which reagent is purest?
