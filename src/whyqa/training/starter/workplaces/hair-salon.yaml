tables:
  Client:
    names: person
    columns:
      sees: {holds: Stylist, called: [stylist, hairdresser]}
      booked_for: {holds: [Dry cut, Highlights, Perm, Blow-dry, Extensions, Bridal updo, Beard trim], called: [service, treatment]}
      natural_shade: {holds: [Black, Brown, Blonde, Red, Grey, White], called: [natural colour, own hair colour]}
      next_appt: {holds: date, called: [next appointment, next visit]}
      last_in: {holds: date, called: [last visit, previous appointment]}
      appt_time: {holds: time, called: [appointment time, slot]}
      chair_mins: {holds: number, range: [15, 240], called: [appointment length, duration]}
      no_shows: {holds: number, range: [0, 9], called: [missed appointments]}
      avg_spend: {holds: money, range: [14, 260], called: [usual bill, average spend]}
      voucher_bal: {holds: money, range: [0, 150], called: [gift card balance, credit]}
      patch_tested: {holds: yesno}
  Stylist:
    names: person
    columns:
      Junior: {holds: person, called: [assistant, apprentice]}
      Trained at: {holds: company, called: [academy, college]}
      Yrs exp: {holds: number, range: [1, 38], called: [experience, years in the trade]}
      Chair rent: {holds: money, range: [60, 320], called: [chair rent, weekly rent]}
      Days in: {holds: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday], several: true, called: [working days, shifts]}
      Home visits: {holds: yesno}
questions:
  ask sees: |
    Who does {x}'s hair?
    Whose chair does {x} go to?
  ask booked_for: |
    What's {x} having done?
    What is {x} coming in for?
  ask natural_shade: |
    What colour is {x} under the dye?
  ask next_appt: |
    When is {x} due back?
    What day are we expecting {x}?
  ask last_in: |
    When did we last see {x}?
    {x}'s most recent visit was on:
  ask appt_time: |
    What time is {x} coming?
  ask chair_mins: |
    How long will {x} take?
    How much of the diary do I block out for {x}?
  ask no_shows: |
    How many times has {x} stood us up?
  ask avg_spend: |
    What does {x} usually pay?
  ask voucher_bal: |
    How much is left on {x}'s gift card?
  ask Junior: |
    Who shampoos and sweeps up for {x}?
    Who's {x}'s apprentice?
  ask Trained at: |
    Where did {x} learn to cut?
  ask Yrs exp: |
    How long has {x} been hairdressing?
  ask Chair rent: |
    What does {x} pay us for their station?
  ask Days in: |
    When does {x} work?
  ask ~sees: |
    Whose hair does {x} do?
    Name one of {x}'s regulars.
  ask ~appt_time: |
    Who's our {x}?
  ask ~next_appt: |
    Who's booked in on {x}?
  ask ~last_in: |
    Someone left a scarf on {x}. Who was last here that day?
  ask ~booked_for: |
    Who wants the {x}?
  ask ~Junior: |
    Who does {x} assist?
  ask ~Trained at: |
    Who's a graduate of {x}?
  ask ~Days in: |
    Who's on the floor on a {x}?
  ask ~natural_shade: |
    Who is naturally {x}?
  ask sees > Days in: |
    Which day can {x} get their usual hairdresser?
    When is {x}'s stylist in?
  ask sees > Junior: |
    Which apprentice will be helping with {x}?
  ask sees > Yrs exp: |
    How experienced is the person who cuts {x}'s hair?
  ask sees > Trained at: |
    Where did {x}'s hairdresser qualify?
  ask sees > Chair rent: |
    What rent does the stylist {x} goes to pay?
  ask ~sees > appt_time: |
    What time does {x} have a client?
  ask ~sees > booked_for: |
    What treatment is {x} down to give?
  ask ~sees > avg_spend: |
    What does {x}'s regular normally spend?
  ask ~appt_time > sees: |
    Who's taking the {x} appointment?
  ask ~appt_time > booked_for: |
    What is the {x} having?
  ask ~appt_time > chair_mins: |
    How long is the {x} booking?
  ask ~next_appt > sees: |
    Which stylist has someone coming on {x}?
  ask ~booked_for > sees: |
    Who's doing the {x}?
  ask ~Junior > Days in: |
    Which day is the stylist {x} helps in the salon?
  ask ~Junior > ~sees: |
    Which customer will the apprentice {x} be helping with?
  ask ~Trained at > Yrs exp: |
    How many years has our {x} graduate been in the trade?
  ask ~Days in > Junior: |
    Which apprentice assists someone who works {x}?
  ask ~appt_time > sees > Junior: |
    Who's assisting the stylist with the {x} client?
  ask ~booked_for > sees > Yrs exp: |
    How much experience has the person doing the {x} got?
  ask ~next_appt > sees > Trained at: |
    Which academy taught the hairdresser with a booking on {x}?
  ask ~Junior > ~sees > appt_time: |
    What time does the stylist {x} assists have someone in?
  ask ~Junior > ~sees > booked_for: |
    What service will the apprentice {x} be helping with?
  ask ~Trained at > ~sees > next_appt: |
    When is the client of the stylist from {x} next due?
  not Days in: |
    Which day does {x} have off?
    I can book {x} on any of these but:
  not ~sees: |
    Who doesn't go to {x}?
  not ~booked_for: |
    Who's having something other than {x}?
  not sees > Days in: |
    Which day is {x}'s hairdresser away?
  lacks patch_tested: |
    Who still needs an allergy test before colour?
  lacks Home visits: |
    Who only works in the salon?
  lacks natural_shade = Red: |
    Who wasn't born ginger?
  check sees: |
    Does {y} cut {x}'s hair?
  check booked_for: |
    Is {x} coming in for {y}?
  check Days in: |
    Does {x} work on {y}?
  check patch_tested: |
    Have we checked {x} for a reaction to dye?
  check Home visits: |
    Will {x} come to my house?
  check natural_shade = Brown: |
    Is {x} a natural brunette?
  check-not patch_tested: |
    {x} hasn't had a skin test. True or false?
  check-not Trained at: |
    True or false: {x} didn't study at {y}.
  check sees > Junior: |
    Does {y} assist {x}'s stylist?
  check-over chair_mins: |
    Will {x} be here longer than {n} minutes?
  check-under voucher_bal: |
    Has {x} got less than {n} of credit?
  has patch_tested: |
    Who has had their allergy check?
  has Home visits: |
    My mum's housebound. Who could go to her?
  has booked_for = Bridal updo: |
    Who's having wedding hair?
  has booked_for = Perm: |
    Who's getting lasting curls put in?
  has booked_for = Extensions: |
    Who will leave with longer hair than they came with?
  most avg_spend: |
    Who's our biggest spender?
  most no_shows: |
    Who is worst at turning up?
  least last_in: |
    Who has gone longest without a visit?
  least next_appt: |
    Who's back soonest?
  most appt_time: |
    Who has the latest slot?
  least chair_mins: |
    Who'll be in and out quickest?
  most voucher_bal: |
    Who has the most gift credit left?
  least Yrs exp: |
    Who's newest to hairdressing?
  most sees > Yrs exp: |
    Who goes to the most seasoned stylist?
  at-least no_shows: |
    Who has missed {n} or more appointments?
  at-most chair_mins: |
    I have a gap of {n} minutes. Who would fit?
  over Chair rent: |
    Who pays more than {n} for their station?
  under appt_time: |
    Who's coming before {n}?
  count ~sees: |
    How many regulars has {x} got?
  count Days in: |
    How many days a week is {x} here?
  unknown sees: |
    Who does {x}'s nails?
  unknown Junior: |
    Who should a chemical burn be reported to?
  unknown avg_spend: |
    How much does {x} tip?
    What's the fee for cancelling late?
  unknown chair_mins: |
    How long must combs soak in disinfectant?
    How many inches is {x} having off?
  unknown last_in: |
    When did {x} first come to us?
  unknown natural_shade: |
    What colour does {x} want to go?
  unknown Trained at: |
    Which brand of scissors does {x} use?
  unknown appt_time: |
    What time does the salon lock up?
  unknown Yrs exp: |
    How many awards has {x} won?
