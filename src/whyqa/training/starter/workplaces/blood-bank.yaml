tables:
  Bag:
    names: code
    columns:
      Component: {holds: [Red cells, Platelets, Plasma, Cryoprecipitate, Whole blood, Granulocytes], called: [product, component]}
      Given by: {holds: Donor, called: [donor, giver]}
      Drawn by: {holds: person, called: [phlebotomist, nurse]}
      Screened by: {holds: person, called: [lab scientist, tester]}
      bleed_dt: {holds: date, called: [collection date, donation date]}
      Exp: {holds: date, called: [expiry date, use-by date]}
      Vol ml: {holds: number, range: [40, 520], called: [volume, amount]}
      Shelf: {holds: number, range: [1, 48], called: [shelf number, storage slot]}
      Irradiated: {holds: yesno}
      Issued to: {holds: Hospital, called: [receiving hospital, destination]}
  Donor:
    names: person
    columns:
      ABO/Rh: {holds: [O negative, O positive, A negative, A positive, B negative, B positive, AB positive], called: [blood group, blood type]}
      Hb g/L: {holds: number, range: [120, 180], called: [haemoglobin, iron reading]}
      Lifetime dons: {holds: number, range: [1, 110], called: [donation total, times donated]}
      Eligible from: {holds: date, called: [next eligible date, earliest return]}
      Attends: {holds: place, called: [donor centre, usual venue]}
  Hospital:
    names: place
    columns:
      Transfusion lead: {holds: person, called: [transfusion lead, contact]}
      Courier: {holds: company, called: [courier, delivery firm]}
      Daily drop: {holds: time, called: [delivery time, drop-off]}
      Run charge: {holds: money, range: [20, 300], called: [delivery charge, transport cost]}
questions:
  ask Component: |
    What's in {x}?
    Which blood product is {x}?
  ask Given by: |
    Who donated {x}?
    Whose arm did {x} come from?
  ask Drawn by: |
    Who put the needle in for {x}?
    Which nurse collected {x}?
  ask Screened by: |
    Who tested {x} for infections?
  ask bleed_dt: |
    When was {x} taken?
  ask Exp: |
    How long is {x} good until?
    {x} must be used by:
  ask Vol ml: |
    How much is there in {x}?
  ask Shelf: |
    I'm at the cold store. Where has {x} been put?
  ask Issued to: |
    Where is {x} going?
    Which hospital gets {x}?
  ask ABO/Rh: |
    What blood type is {x}?
  ask Hb g/L: |
    What did {x}'s iron test read?
  ask Lifetime dons: |
    How many times has {x} given blood?
  ask Eligible from: |
    When can {x} give again?
    What's the soonest we may invite {x} back?
  ask Attends: |
    Where does {x} usually go to donate?
  ask Transfusion lead: |
    Who do I ring at {x}?
  ask Courier: |
    Who drives our stock to {x}?
  ask Daily drop: |
    What time does the van reach {x}?
  ask Run charge: |
    What does one delivery to {x} cost?
  ask ~Given by: |
    Which unit came from {x}?
  ask ~Drawn by: |
    Which bag did {x} fill at the couch?
  ask ~Screened by: |
    Which pack did {x} clear in the lab?
  ask ~Exp: |
    What goes out of date on {x}?
  ask ~ABO/Rh: |
    We're short of {x}. Who can we call in?
  ask ~Issued to: |
    Which unit is bound for {x}?
  ask ~Courier: |
    Where does {x} deliver?
  ask Given by > ABO/Rh: |
    What group is {x}?
    What's the blood type of whoever gave {x}?
  ask Given by > Hb g/L: |
    What was the haemoglobin of the person behind {x}?
  ask Given by > Eligible from: |
    When may the donor of {x} come back?
  ask Given by > Attends: |
    Which centre does the giver of {x} go to?
  ask Issued to > Transfusion lead: |
    {x} has been recalled. Who do we tell at the other end?
  ask Issued to > Courier: |
    Which firm will carry {x}?
  ask Issued to > Daily drop: |
    At what time of day will {x} be delivered?
  ask ~Given by > Issued to: |
    Where did {x}'s blood end up?
  ask ~Given by > Drawn by: |
    Who took blood from {x}?
  ask ~Given by > bleed_dt: |
    On what day did {x} donate?
  ask ~Given by > Vol ml: |
    How many millilitres did {x} give?
  ask ~Drawn by > Given by: |
    Whom did {x} bleed?
  ask ~Drawn by > Screened by: |
    Who tested the unit {x} collected?
  ask ~Issued to > Component: |
    What product are we sending {x}?
  ask ~Shelf > Exp: |
    When does the pack on shelf {x} run out?
  ask ~Courier > Run charge: |
    What does {x} bill per trip?
  ask ~Given by > Issued to > Transfusion lead: |
    Who's our contact at the hospital that got {x}'s blood?
  ask ~Given by > Issued to > Courier: |
    Which company transports what {x} donated?
  ask ~Issued to > Given by > ABO/Rh: |
    Which blood type is on its way to {x}?
  ask ~Drawn by > Given by > Lifetime dons: |
    How often has the person {x} bled donated in all?
  ask ~Transfusion lead > ~Issued to > Exp: |
    When does the unit sent to {x}'s hospital expire?
  ask ~Attends > ~Given by > Issued to: |
    Which hospital receives blood from a regular at {x}?
  not ~Issued to: |
    Which of these isn't going to {x}?
  not ~Given by: |
    {x} gave all of these but one. Which?
  not ~ABO/Rh: |
    Who is not {x}?
  not ~Attends: |
    Who donates somewhere other than {x}?
  not ~Component: |
    Which bag doesn't contain {x}?
  lacks Irradiated: |
    Which hasn't had radiation treatment?
    Pick the non-irradiated unit.
  lacks ABO/Rh = O negative: |
    Who isn't a universal donor?
  check Given by: |
    Did {x} come from {y}?
  check Screened by: |
    Was it {y} who ran the lab tests on {x}?
  check Irradiated: |
    Has {x} been treated with gamma rays?
  check ABO/Rh = AB positive: |
    Is {x} a universal recipient?
  check Given by > ABO/Rh: |
    Is the blood in {x} {y}?
  check Courier: |
    Does {y} do the run to {x}?
  check-not Issued to: |
    {x} isn't meant for {y}, is that right?
  check-not Irradiated: |
    True or false: {x} was never irradiated.
  check-over Lifetime dons: |
    Has {x} given more than {n} times?
  check-under Hb g/L: |
    Is {x}'s haemoglobin below {n}?
  has Irradiated: |
    Which unit has been through the irradiator?
  has Component = Plasma: |
    Which holds the straw-coloured liquid part of blood?
  has Component = Red cells: |
    Which is a pack of erythrocytes?
  has Component = Whole blood: |
    Which was never separated into parts?
  has ABO/Rh = O negative: |
    Whose blood can go to anybody?
  least Exp: |
    Which should be used first, before it goes off?
  most bleed_dt: |
    Which is the freshest?
  most Vol ml: |
    Which bag is fullest?
  most Lifetime dons: |
    Who has rolled up a sleeve most often?
  least Hb g/L: |
    Who is closest to being anaemic?
  least Eligible from: |
    Who can come back soonest?
  least Daily drop: |
    Which hospital gets its delivery earliest?
  most Run charge: |
    Where is dearest to deliver to?
  under Vol ml: |
    Which holds less than {n} ml?
  at-least Lifetime dons: |
    Who has reached {n} donations?
  over Hb g/L: |
    Whose iron reading tops {n}?
  at-most Run charge: |
    Where can we send a van for {n} or less?
  count ~Issued to: |
    How many units is {x} getting?
  count-under Vol ml: |
    How many packs are below {n} ml?
  unknown Given by: |
    Which patient received {x}?
  unknown Screened by: |
    Who can authorise an emergency release?
  unknown Hb g/L: |
    What is {x}'s blood pressure?
  unknown Lifetime dons: |
    How many months must you wait after a tattoo?
    How old is {x}?
  unknown Shelf: |
    At what temperature is {x} kept?
  unknown Eligible from: |
    When did {x} first register with us?
  unknown Daily drop: |
    What's the cut-off time for routine orders?
  unknown Courier: |
    Who manufactures our collection bags?
  unknown Attends: |
    Where has {x} travelled recently?
  unknown Run charge: |
    How much does {x} spend on blood a year?
