tables:
  Pitch:
    names: code
    columns:
      Booked by: {holds: person, called: [guest, occupant]}
      Arr: {holds: date, called: [arrival date]}
      Dep: {holds: date, called: [departure date, leaving date]}
      Unit: {holds: [Tent, Caravan, Motorhome, Yurt, Treehouse, Log cabin], called: [accommodation type, unit]}
      Sleeps: {holds: number, range: [1, 12], called: [capacity, number of berths]}
      Per night: {holds: money, range: [9, 160], called: [nightly rate, price]}
      To loos (m): {holds: number, range: [10, 450], called: [distance to the toilets]}
      EHU: {holds: yesno}
      Dogs: {holds: yesno}
      In: {holds: Field, called: [field, area]}
  Field:
    names: place
    columns:
      Warden: {holds: person, called: [warden]}
      Gate code: {holds: code, called: [gate code, barrier code]}
      Quiet from: {holds: time, called: [start of quiet hours, noise curfew]}
      Mown: {holds: date, called: [last mowing date]}
      Amenities: {holds: [Showers, Laundry, Fire pit, Playground, Wi-Fi, Shop], several: true, called: [amenities, facilities]}
questions:
  ask Booked by: |
    Our neighbours on {x} have left their headlights on. What name are they under?
    Who's taken {x}?
    The reservation for {x} was made by:
  ask Arr: |
    When do the people for {x} roll in?
    We've got {x} but I've deleted the email. What day does our stay begin?
  ask Dep: |
    We've our eye on {x} for the view. When are the current lot leaving?
    {x} is vacated on:
  ask Unit: |
    My husband did the booking, heaven help us. What are we sleeping in on {x}?
    What type of accommodation stands on {x}?
  ask Sleeps: |
    The in-laws might tag along. How many can bed down at {x}?
    max heads on {x}?
  ask Per night: |
    We're thinking of stopping an extra day on {x}. How much would that be?
    What is the overnight tariff for {x}?
  ask To loos (m): |
    I'm up twice a night. How long a walk is the toilet block from {x}?
    How many metres separate {x} from the lavatories?
  ask In: |
    We've arrived in the dark and can't find {x}. Which field?
    {x} lies within:
  ask Warden: |
    There's a wasps' nest in {x}. Who looks after that bit of the site?
    Who does the evening rounds of {x}?
  ask Gate code: |
    I'm at the barrier for {x} with a queue behind me. What do I punch in?
    What's the combination for {x}?
  ask Quiet from: |
    I've brought my guitar, but don't want to annoy anyone. When must it go away in {x}?
    Hush descends on {x} at:
  ask Mown: |
    My hay fever's awful. When was the grass in {x} cut?
  ask Amenities: |
    What's laid on for campers in {x}?
  ask ~Booked by: |
    Evening, name's {x}, sorry we're late. Where have you put us?
    I'm visiting my friend {x} for a barbecue. Which plot?
  ask ~Arr: |
    Which spot has people arriving on {x}?
  ask ~Dep: |
    What frees up on {x}?
  ask ~Warden: |
    Which meadow is in the care of {x}?
  ask ~Gate code: |
    I wrote {x} on my hand. Which gate does it open?
  ask ~In: |
    Give me a pitch in {x}.
  ask In > Gate code: |
    We're on {x} and just back from the pub. What's the number for the barrier?
  ask In > Warden: |
    Our tap's leaking at {x}. Who do we tell?
    Which warden's patch includes {x}?
  ask In > Quiet from: |
    The people on {x} are still singing. From when are they meant to keep it down?
  ask In > Mown: |
    When did the mower last go round the field with {x} in it?
  ask ~Booked by > Dep: |
    When does {x} pack up and go?
  ask ~Booked by > Arr: |
    We're meeting {x} here. What day do they get in?
  ask ~Booked by > Unit: |
    What is {x} staying in?
  ask ~Booked by > Per night: |
    How much a night is {x} paying?
  ask ~Dep > Booked by: |
    Who checks out on {x}?
  ask ~Booked by > In > Gate code: |
    I'm delivering a pizza to {x}. What gets me through the gate?
  ask ~Booked by > In > Warden: |
    Name the warden of the field where {x} is camped.
  not ~In: |
    We'd like to be well away from {x}. Which of these isn't in it?
  not Amenities: |
    Campers in {x} must do without:
    Which of these would I have to leave {x} to find?
  lacks EHU: |
    We want to go properly off-grid. Which has no mains power?
  lacks Dogs: |
    My daughter's scared of anything that barks. Where are they banned?
  lacks Amenities = Wi-Fi: |
    I want the teenagers offline. Which field has no internet?
  check Booked by: |
    Can you confirm {x} is down for {y}?
  check EHU: |
    We've a fridge to run. Is there an electric hook-up on {x}?
  check Dogs: |
    Can our spaniel come to {x}?
  check-not Dogs: |
    Is {x} a no-dogs pitch?
  check-not EHU: |
    True or false: {x} has no electricity.
  check In: |
    {x} is over in {y}, isn't it?
  check Amenities = Laundry: |
    Everything we own is muddy. Can we wash clothes in {x}?
  check In > Warden: |
    Is {y} the warden for {x}?
  check-under To loos (m): |
    Is {x} less than {n} metres from the toilets?
  has EHU: |
    I use a breathing machine at night. Where can I plug in?
  has Dogs: |
    We never go anywhere without the labrador. Which would take us?
  has Unit = Treehouse: |
    Where could we sleep up among the branches?
  has Unit = Yurt: |
    Which has a round Mongolian-style dwelling?
  has Amenities = Playground: |
    Which field has swings for the little ones?
  has Amenities = Fire pit: |
    We've promised toasted marshmallows. Where can we burn logs?
  least To loos (m): |
    I'm seven months pregnant. Which is closest to the toilets?
  most To loos (m): |
    Which has the longest trek to the lavatory?
  least Per night: |
    We're backpacking on next to nothing. Cheapest spot?
  most Per night: |
    Which commands the top rate?
  most Sleeps: |
    Which takes the largest party?
  least Dep: |
    Which is vacated first?
  most Arr: |
    Which pitch has the last arrival?
  least Quiet from: |
    We're in bed very early. Which field goes silent soonest?
  least Mown: |
    Where has the grass been left uncut longest?
  at-least Sleeps: |
    Counting the cousins there are {n} of us. Which is big enough?
  at-most Per night: |
    Our limit is {n} a night. What have you got?
  over Dep: |
    Which is still occupied after {n}?
  over To loos (m): |
    Which is further than {n} m from the toilet block?
  count ~In: |
    How many plots are marked out in {x}?
  count-over Sleeps: |
    How many pitches sleep more than {n}?
  unknown Booked by: |
    I found a ring in the grass. Who had {x} before the present guests?
  unknown Arr: |
    On what date was the booking for {x} made?
  unknown Dep: |
    When is the balance on {x} due?
  unknown Per night: |
    What's the extra charge for a second car on {x}?
  unknown To loos (m): |
    How far is {x} from the river?
  unknown Sleeps: |
    How many children are in the party on {x}?
  unknown Gate code: |
    What's the Wi-Fi password in {x}?
  unknown Quiet from: |
    What time does the bread van call at {x}?
  unknown Warden: |
    Which farmer owns {x}?
  unknown Mown: |
    When did {x} last flood?
  unknown ~Booked by > In: |
    Which field did {x} stay in last summer?
  unknown ~Unit: |
    We burn easily. Which pitch has the most shade?
