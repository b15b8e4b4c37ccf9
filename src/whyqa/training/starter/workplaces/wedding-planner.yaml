tables:
  Wedding:
    names: code
    columns:
      Bride: {holds: person, called: [bride]}
      Groom: {holds: person, called: [groom, bridegroom]}
      Coordinator: {holds: person, called: [coordinator, planner]}
      Big day: {holds: date, called: [wedding date]}
      RSVP by: {holds: date, called: [reply deadline, RSVP date]}
      Vows at: {holds: time, called: [ceremony time]}
      Guests: {holds: number, range: [12, 320], called: [guest count, headcount]}
      Budget: {holds: money, range: [4000, 90000], called: [budget, total spend]}
      Caterer: {holds: company, called: [caterer]}
      Booked extras: {holds: [Fireworks, String quartet, Photo booth, Horse and carriage, Magician, Creche], several: true, called: [extras, add-ons]}
      Held at: {holds: Venue, called: [venue]}
  Venue:
    names: invented
    columns:
      Setting: {holds: [Castle, Barn, Beach, Vineyard, Yacht, Rooftop], called: [setting, type of place]}
      Nearest town: {holds: place, called: [nearest town]}
      Hire: {holds: money, range: [600, 15000], called: [hire charge, rental fee]}
      Carriages: {holds: time, called: [finish time, curfew]}
      Confetti OK: {holds: yesno}
questions:
  ask Bride: |
    I'm doing the calligraphy for {x}. What's the name of the wife-to-be?
    Who wears the white dress at {x}?
  ask Groom: |
    The husband-to-be in booking {x} is:
    I've a morning suit to deliver for {x}. Who's the lucky man?
  ask Coordinator: |
    I'm the mother of the bride for {x} and have a few thoughts. Who on your team is handling it?
    who's running {x}
  ask Big day: |
    When do the couple in {x} tie the knot?
    The invitation for {x} went through the wash. What date is it?
  ask RSVP by: |
    I don't yet know if I can get to {x}. How long have I got to answer?
    Replies for {x} close on:
  ask Vows at: |
    I'd hate to walk in behind the bride. What time is the service for {x}?
    At what hour are the "I do"s at {x}?
  ask Guests: |
    I'm baking the cake for {x}. How many am I feeding?
    How many people are invited to {x}?
  ask Budget: |
    How much have the couple set aside for {x}?
  ask Caterer: |
    I have a nut allergy and am going to {x}. Who's doing the food?
    The meal at {x} is provided by:
  ask Booked extras: |
    What special touches are laid on for {x}?
  ask Held at: |
    I'm the florist, van's loaded. Where is {x} happening?
  ask Setting: |
    I can't decide on shoes. What kind of place is {x}?
  ask Nearest town: |
    We'll need a B&B close to {x}. Which town should we try?
  ask Hire: |
    We got engaged last week and adore {x}. What does it cost for the day?
    Exclusive use of {x} is priced at:
  ask Carriages: |
    When does everyone have to be out of {x}?
  ask ~Bride: |
    Hi, I'm {x}, getting married with you, and I've lost my booking reference.
  ask ~Groom: |
    Under which reference is {x} getting hitched?
  ask ~Coordinator: |
    Which job has {x} been assigned?
  ask ~Big day: |
    What's in the diary for {x}?
  ask ~Caterer: |
    This is {x}. Remind me which wedding we're cooking for?
  ask ~Nearest town: |
    All my family live in {x}. Which venue is near them?
  ask ~Held at: |
    Which booking is at {x}?
  ask ~Bride > Groom: |
    Who is {x} marrying?
    I've not seen {x} since college and must write the card. What's her fiance called?
  ask ~Groom > Bride: |
    {x} is engaged to:
  ask ~Groom > Big day: |
    I'm best man to {x} and, embarrassingly, have forgotten the date.
  ask ~Bride > Held at: |
    Where will {x} walk down the aisle?
  ask ~Bride > Coordinator: |
    {x} is on the phone in tears. Who's her planner?
  ask Held at > Carriages: |
    I'm ordering a taxi home from {x}. When does it wind up?
  ask Held at > Nearest town: |
    Which town is handiest for guests at {x}?
  ask Held at > Hire: |
    What's the venue charging for {x}?
  ask ~Bride > Held at > Nearest town: |
    My cousin {x} is the bride and I'm coming by train. Which town do I aim for?
  ask ~Groom > Held at > Setting: |
    In what sort of surroundings will {x} take a wife?
  not Booked extras: |
    Which of these did the couple not order for {x}?
  not ~Held at: |
    Three of these receptions are at {x}. Which is the exception?
  not ~Booked extras: |
    Which wedding is going without {x}?
  lacks Confetti OK: |
    Where is throwing paper petals banned?
  lacks Booked extras = Fireworks: |
    Our dog hates bangs. Which celebration has no rockets going off?
  lacks Setting = Yacht: |
    My fiance gets seasick. Which is on dry land?
  check ~Bride > Groom: |
    Is it true {x} is marrying {y}?
  check Big day: |
    I've pencilled {x} in for {y}. Have I got that right?
  check Confetti OK: |
    The flower girls have cones of petals. May they throw them at {x}?
  check Held at > Confetti OK: |
    Can guests bring confetti to {x}?
  check-not Confetti OK: |
    {x} forbids confetti: true or false?
  check-not Caterer: |
    {y} aren't the ones cooking for {x}. Is that correct?
  check Booked extras = Creche: |
    We've a toddler. Is there childcare at {x}?
  check-over Guests: |
    Are more than {n} coming to {x}?
  has Confetti OK: |
    I've always pictured being showered with petals. Where's that allowed?
  has Setting = Castle: |
    She wants turrets and battlements. Which venue?
  has Setting = Beach: |
    We dream of marrying barefoot on the sand. Where?
  has Setting = Vineyard: |
    Which is surrounded by grapes?
  has Booked extras = Magician: |
    At which will a conjuror work the tables?
  most Guests: |
    Which is the biggest do?
  least Guests: |
    The most intimate gathering is:
  most Budget: |
    Which is the most lavish, by spend?
  least Big day: |
    Which couple marries first?
  least RSVP by: |
    Which invitation needs answering soonest?
  most Vows at: |
    Which ceremony is latest in the day?
  least Hire: |
    We'd rather save for a house. Which venue costs least?
  most Carriages: |
    Our lot never want to stop dancing. Where can we go on latest?
  at-most Hire: |
    Dad's offered {n} for the venue and not a penny more. Where can we have?
  over Guests: |
    Which guest list tops {n}?
  under Big day: |
    Which takes place ahead of {n}?
  count ~Held at: |
    How many weddings have we placed at {x}?
  count-over Budget: |
    How many couples are spending above {n}?
  unknown Groom: |
    Who is best man at {x}?
  unknown Bride: |
    The maid of honor for {x} is:
  unknown Coordinator: |
    Who's taking the photos at {x}?
  unknown Big day: |
    When did the couple in {x} get engaged?
  unknown Vows at: |
    I'm the DJ. What time is the first dance at {x}?
  unknown Guests: |
    How many vegetarians are coming to {x}?
  unknown Budget: |
    What did the dress for {x} cost?
  unknown Caterer: |
    Which firm is supplying the flowers for {x}?
  unknown ~Bride > Big day: |
    When is the hen night for {x}?
  unknown Held at > Nearest town: |
    Where are the newlyweds from {x} honeymooning?
  unknown Hire: |
    How much is corkage at {x}?
