tables:
  Unit:
    names: code
    columns:
      Tenant: {holds: person, called: [tenant, occupier]}
      Block: {holds: Block, called: [block, building]}
      Bedrms: {holds: number, range: [1, 6], called: [bedroom count]}
      Rent pcm: {holds: money, range: [380, 1500], called: [monthly rent]}
      Arrears: {holds: money, range: [0, 4200], called: [arrears, rent debt]}
      Let from: {holds: date, called: [tenancy start date]}
      Gas cert exp: {holds: date, called: [gas certificate expiry date]}
      Open repairs: {holds: [Mould, Boiler, Leaking tap, Broken window, Door lock, Wiring], several: true, called: [open repairs, reported faults]}
  Block:
    names: place
    columns:
      HO: {holds: person, called: [housing officer]}
      Caretaker: {holds: person, called: [caretaker, janitor]}
      Cleaning co: {holds: company, called: [cleaning contractor]}
      Storeys: {holds: number, range: [2, 24], called: [number of floors, height in storeys]}
      Lift: {holds: yesno}
questions:
  ask Tenant: |
    who lives at {x}
    In whose name is {x} let?
    no answer at {x}, whos meant to be in there
  ask Block: |
    which building is {x} in
    Dwelling {x} forms part of:
  ask Bedrms: |
    {x} is a how many bed
    State the number of sleeping rooms in {x}.
  ask Rent pcm: |
    whats {x} a month
    What periodic charge is levied for occupation of {x}?
    how much do we let {x} for
  ask Arrears: |
    how far behind is {x}
    Quantify the unpaid rent attaching to {x}.
  ask Let from: |
    when did the current lot move into {x}
    The tenancy of {x} took effect on:
  ask Gas cert exp: |
    when does the gas safety run out on {x}
    Until when is {x} certified in respect of gas?
  ask Open repairs: |
    whats wrong at {x}
    Cite a defect outstanding at {x}.
    sending a van to {x}, what needs fixing
  ask HO: |
    which officer covers {x}
    Tenancy matters at {x} are handled by:
  ask Caretaker: |
    whos the super at {x}
    Name the on-site custodian of {x}.
  ask Cleaning co: |
    who mops the stairs at {x}
    Which firm is engaged to clean the common parts of {x}?
  ask Storeys: |
    how high does {x} go
    Over how many floors is {x} arranged?
  ask ~Tenant: |
    which flat is {x}
    Identify the dwelling occupied by {x}.
  ask ~HO: |
    which building is on officer {x}'s patch
  ask ~Caretaker: |
    wheres {x} the janitor
  ask ~Cleaning co: |
    Which building is serviced by {x}?
  ask ~Gas cert exp: |
    which flat's gas cert dies on {x}
  ask ~Let from: |
    Which tenancy commenced on {x}?
  ask ~Open repairs: |
    where have we got a job open for {x}
  ask ~Tenant > Arrears: |
    how much does {x} owe
    What debt is recorded against {x}?
  ask ~Tenant > Rent pcm: |
    what does {x} pay monthly
  ask ~Tenant > Open repairs: |
    {x} on the phone again, whats broken at theirs
  ask ~Tenant > Block: |
    In which building does {x} reside?
  ask Block > HO: |
    Which officer has responsibility for dwelling {x}?
  ask Block > Caretaker: |
    locked out of {x}, whos the caretaker there
  ask ~Caretaker > Cleaning co: |
    who cleans the building {x} is janitor of
  ask ~Tenant > Block > HO: |
    whos {x}'s housing officer
  ask ~Tenant > Block > Storeys: |
    How many floors has the building containing the home of {x}?
  not Open repairs: |
    which of these hasnt been reported at {x}
  not ~Block: |
    Which dwelling is situated elsewhere than {x}?
    which flat isnt in {x}
  lacks Lift: |
    which block is stairs only
  lacks Open repairs = Mould: |
    Which home has no report of black fungal growth?
  check Tenant: |
    is {y} the one at {x}
  check Lift: |
    {x} got an elevator?
  check-not Lift: |
    It is noted that {x} has no lift. Is the note correct?
  check ~Tenant > Block: |
    does {x} live in {y}
  check-not Cleaning co: |
    {y} dont clean {x}, right?
  check Open repairs = Wiring: |
    Is an electrical fault outstanding at {x}?
  check-over Arrears: |
    is {x} more than {n} behind
  has Open repairs = Boiler: |
    which flat has the heating and hot water out
  has Open repairs = Broken window: |
    glazier is free this pm, where do i send him
  has Open repairs = Leaking tap: |
    Where has a dripping faucet been reported?
  has Lift: |
    which building can you get to the top of without climbing
  most Arrears: |
    which flat is deepest in the red
  least Rent pcm: |
    Which dwelling is the most affordable?
  most Bedrms: |
    which has most bedrooms
  least Let from: |
    Identify the longest-standing tenancy.
  least Gas cert exp: |
    which gas check is most urgent
  most Storeys: |
    tallest block?
  least Block > Storeys: |
    Which dwelling is in the lowest-rise building?
  at-least Bedrms: |
    family needs {n} beds at least, which flat
  over Storeys: |
    Buildings above {n} floors are in scope. Which is?
  at-most Rent pcm: |
    benefit covers {n} and not a penny more, which works
  count Open repairs: |
    how many jobs open on {x}
  count-over Arrears: |
    How many accounts are in debt by more than {n}?
  unknown Tenant: |
    who had {x} before this tenant
    Who stands guarantor for {x}?
  unknown Rent pcm: |
    whats the council tax on {x}
  unknown Arrears: |
    What has been spent on repairs at {x}?
  unknown Gas cert exp: |
    when does the electrical cert run out on {x}
  unknown Let from: |
    When was the kitchen of {x} installed?
  unknown Storeys: |
    how many parking bays at {x}
  unknown Bedrms: |
    how many ppl live in {x}
  unknown Cleaning co: |
    Which contractor erected {x}?
  unknown ~Block: |
    which flat is the noisy one
