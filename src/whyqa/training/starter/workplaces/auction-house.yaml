tables:
  Lot:
    names: invented
    columns:
      Dept: {holds: [Paintings, Ceramics, Jewellery, Clocks, Furniture, Books, Wine, Coins], called: [department, category]}
      Consignor: {holds: person, called: [seller, vendor]}
      Sold to: {holds: person, called: [buyer, purchaser, winning bidder]}
      Cat. by: {holds: Specialist, called: [cataloguer, specialist]}
      Est: {holds: money, range: [100, 60000], called: [estimate, guide price]}
      Reserve: {holds: money, range: [50, 40000], called: [reserve, minimum price]}
      Hammer: {holds: money, range: [200, 150000], called: [hammer price, winning bid]}
      n_bids: {holds: number, range: [1, 64], called: [number of bids, bid count]}
      Rec'd: {holds: date, called: [date received, intake date]}
      Restored: {holds: yesno}
      Offered in: {holds: Sale, called: [sale, auction]}
  Sale:
    names: invented
    columns:
      On rostrum: {holds: person, called: [auctioneer]}
      Held: {holds: date, called: [sale date, auction day]}
      Starts: {holds: time, called: [start time]}
      Saleroom: {holds: place, called: [venue, saleroom]}
      Bidding: {holds: [In room, Telephone, Online, Absentee, Sealed], several: true, called: [bidding methods, ways to bid]}
  Specialist:
    names: person
    columns:
      Yrs in trade: {holds: number, range: [1, 42], called: [experience]}
      Prev firm: {holds: company, called: [previous employer, old firm]}
      Junior: {holds: person, called: [assistant, junior]}
questions:
  ask Dept: |
    What sort of item is {x}?
    {x} comes under which category?
  ask Consignor: |
    Who put {x} up for sale?
    Who gets the proceeds from {x}?
  ask Sold to: |
    Who bought {x}?
    {x} was knocked down to:
  ask Cat. by: |
    Who wrote the catalogue entry for {x}?
  ask Est: |
    What did we expect {x} to make?
    What was the guide on {x}?
  ask Reserve: |
    What's the least the owner would take for {x}?
    Below what figure could {x} not be sold?
  ask Hammer: |
    What did {x} fetch?
    How much did {x} go for in the end?
  ask n_bids: |
    How many offers were made on {x}?
  ask Rec'd: |
    When was {x} brought in to us?
  ask Offered in: |
    Which auction was {x} part of?
  ask On rostrum: |
    Who had the gavel at {x}?
    Who conducted {x}?
  ask Held: |
    What day did {x} take place?
  ask Starts: |
    What time does {x} get under way?
  ask Saleroom: |
    Where is {x} held?
  ask Bidding: |
    How can people bid in {x}?
  ask Yrs in trade: |
    How long has {x} been in antiques?
  ask Prev firm: |
    Where did {x} work before us?
  ask ~Consignor: |
    What was {x} selling?
  ask ~Sold to: |
    {x} is here to collect. What did they win?
    Which piece went home with {x}?
  ask ~Cat. by: |
    Which item did {x} write up?
  ask ~Hammer: |
    What sold for {x}?
  ask ~On rostrum: |
    Which sale did {x} call?
  ask ~Junior: |
    Which expert does {x} assist?
  ask Offered in > On rostrum: |
    Who brought the hammer down on {x}?
    Which auctioneer sold {x}?
  ask Offered in > Held: |
    On what date was {x} auctioned?
  ask Offered in > Saleroom: |
    Where did {x} go under the hammer?
  ask Offered in > Starts: |
    What time does the sale with {x} in it begin?
  ask Cat. by > Yrs in trade: |
    How experienced is the person who described {x}?
  ask Cat. by > Junior: |
    The cataloguer of {x} is away. Who's their assistant?
  ask ~Sold to > Hammer: |
    What was {x}'s winning bid?
  ask ~Sold to > Consignor: |
    Whose property did {x} buy?
  ask ~Sold to > Dept: |
    What kind of thing did {x} purchase?
  ask ~Consignor > Sold to: |
    Who ended up with the piece {x} was selling?
  ask ~Consignor > Reserve: |
    What minimum did {x} set on their item?
  ask ~Consignor > Hammer: |
    {x} rang to ask how much their piece made.
  ask ~Consignor > Rec'd: |
    When did {x} drop off the thing they're selling?
  ask ~Cat. by > Est: |
    What's the guide price on the lot {x} wrote up?
  ask ~On rostrum > Saleroom: |
    At which venue is {x} the auctioneer?
  ask ~Held > ~Offered in: |
    Name something auctioned on {x}.
  ask ~Sold to > Offered in > Held: |
    On what day did {x} win their lot?
  ask ~Consignor > Offered in > On rostrum: |
    Which auctioneer sold the item {x} entered?
  ask ~Consignor > Cat. by > Prev firm: |
    Where did the cataloguer of {x}'s consignment use to work?
  ask ~On rostrum > ~Offered in > Sold to: |
    Who bought something at the auction {x} conducted?
  ask ~Junior > ~Cat. by > Hammer: |
    What price was reached by the lot catalogued by the expert {x} assists?
  ask ~Sold to > Cat. by > Junior: |
    Who assists the specialist who wrote up {x}'s purchase?
  not Bidding: |
    Which way of bidding isn't accepted at {x}?
  not ~Offered in: |
    Which wasn't up for grabs at {x}?
    {x} featured all of these except:
  not ~Cat. by: |
    Which entry did {x} not write?
  not ~Sold to: |
    Which of these didn't go to {x}?
  lacks Restored: |
    Which is in untouched original condition?
  lacks Bidding = Online: |
    Which auction can't be joined over the internet?
  lacks Dept = Wine: |
    Which of these can't you drink?
  check Sold to: |
    Did {y} win {x}?
  check Consignor: |
    Was {y} the one selling {x}?
  check Hammer: |
    I heard {x} fetched {y}. Did it?
  check Restored: |
    Has {x} had repair work?
  check Dept = Clocks: |
    Does {x} tell the time?
  check Offered in > Saleroom: |
    Was {x} auctioned at {y}?
  check-not On rostrum: |
    True or false: {y} did not conduct {x}.
  check-not Restored: |
    {x} has never been restored, has it?
  check-over Hammer: |
    Did {x} make more than {n}?
  check-under Est: |
    Was {x} expected to go for under {n}?
  has Dept = Jewellery: |
    Which of these could be a necklace or brooch?
  has Dept = Ceramics: |
    Which lot is pottery?
  has Dept = Coins: |
    Which would interest a numismatist?
  has Bidding = Telephone: |
    At which sale can I ring in my bids?
  has Restored: |
    Which piece has been done up?
  most Hammer: |
    Which went for the most?
    The top seller was:
  least Est: |
    Which was expected to make least?
  most Reserve: |
    Which had the highest floor price?
  most n_bids: |
    Which was most hotly contested?
  least Rec'd: |
    Which came in first?
  most Held: |
    Which auction was the latest on the calendar?
  most Yrs in trade: |
    Who is our most seasoned expert?
  least Offered in > Held: |
    Which item was auctioned earliest?
  over Hammer: |
    Which sold for upwards of {n}?
  under n_bids: |
    Which drew fewer than {n} bids?
  at-most Reserve: |
    Which would the seller have let go for {n} or less?
  count ~Offered in: |
    How many items were in {x}?
  count-over Hammer: |
    How many lots fetched over {n}?
  unknown Sold to: |
    Who was the underbidder on {x}?
    Who originally made {x}?
  unknown Hammer: |
    What will it cost to ship {x}?
    What's our fee for withdrawing a lot?
  unknown Rec'd: |
    When was {x} paid for?
  unknown n_bids: |
    How tall is {x}?
    How many days do buyers get to collect?
  unknown On rostrum: |
    Who may authorise staff to bid in a sale?
  unknown Saleroom: |
    Where was {x} discovered?
  unknown Starts: |
    What time does viewing close for {x}?
  unknown Prev firm: |
    Who insures {x}?
