tables:
  Job:
    names: code
    columns:
      Cust: {holds: company, called: [customer, client]}
      Product: {holds: [Flyers, Posters, Menus, Calendars, Business cards, Invitations, Labels], called: [product, item]}
      Run: {holds: number, range: [50, 20000], called: [print run, quantity]}
      gsm: {holds: number, range: [70, 400], called: [paper weight, stock weight]}
      Quote: {holds: money, range: [30, 4500], called: [quoted price, quote]}
      Artwork: {holds: person, called: [designer, artworker]}
      Booked in: {holds: date, called: [order date]}
      Deadline: {holds: date, called: [deadline, due date]}
      Finishing: {holds: [Folding, Laminating, Stapling, Foiling, Embossing, Perforating], several: true, called: [finishing, finishes]}
      On press: {holds: Press, called: [press, machine]}
      Proof OK: {holds: yesno}
  Press:
    names: invented
    columns:
      Minder: {holds: person, called: [minder, press operator]}
      Sheets/h: {holds: number, range: [900, 18000], called: [speed, running speed]}
      Leased from: {holds: company, called: [leasing company, lessor]}
      Wash-up: {holds: time, called: [wash-up time, cleaning time]}
questions:
  ask Cust: |
    Who's {x} for?
    Boxes marked {x} by the door. Who's ordered them?
  ask Product: |
    What are we printing on {x}?
    {x} is an order for:
  ask Run: |
    How many copies on {x}?
    What do I set the counter to for {x}?
  ask gsm: |
    How thick's the paper for {x}?
    what weight stock do i load for {x}
  ask Quote: |
    What did we say we'd do {x} for?
    How much is {x} going to bill at?
  ask Artwork: |
    Who laid out {x}?
    There's no bleed on {x}. Who designed it?
  ask Booked in: |
    When did {x} come in?
    What day did they order {x}?
  ask Deadline: |
    When's {x} wanted?
    {x} has to be out of here by:
  ask Finishing: |
    What happens to {x} once it's printed?
    What's the bindery doing to {x}?
  ask On press: |
    What's {x} running on?
    Plates are ready for {x}. Which machine?
  ask Minder: |
    Who works {x}?
    Paper jam on {x}. Who's its printer today?
  ask Sheets/h: |
    How quick's {x}?
  ask Leased from: |
    Who do we rent {x} off?
    Which company really owns {x}?
  ask Wash-up: |
    What time does {x} stop to be cleaned?
  ask ~Cust: |
    {x} are on the line. What's their job number?
    Which docket is for {x}?
  ask ~Artwork: |
    What did {x} design?
  ask ~Deadline: |
    What's got to go out on {x}?
  ask ~Booked in: |
    Which order did we take on {x}?
  ask ~Minder: |
    Which machine's {x} on?
  ask ~Leased from: |
    {x} want their machine back. Which?
  ask ~On press: |
    What's queued on {x}?
  ask On press > Minder: |
    Who's printing {x}?
    Colour's off on {x}. Who's on the press?
  ask On press > Sheets/h: |
    How fast's the machine {x} is going on?
  ask On press > Wash-up: |
    When's wash-up on the press doing {x}?
  ask ~Cust > Deadline: |
    When did we promise {x} their stuff?
  ask ~Cust > Run: |
    How many did {x} order?
  ask ~Cust > Artwork: |
    {x} hate the layout. Who did it?
  ask ~Artwork > Cust: |
    Which client is {x} designing for?
  ask ~Minder > Wash-up: |
    When does {x} clean down?
  ask ~Cust > On press > Minder: |
    Who's running off the order for {x}?
  ask ~Artwork > On press > Leased from: |
    {x}'s design goes on a press rented from whom?
  not Finishing: |
    Which step can I skip on {x}?
  not ~On press: |
    Which isn't going through {x}?
  not ~Finishing: |
    Which of these doesn't need {x}?
  lacks Proof OK: |
    Which hasn't been signed off?
    What are we still waiting on approval for?
  lacks Finishing = Laminating: |
    Which goes out with no plastic film on?
  check Proof OK: |
    Have they approved {x}?
  check-not Proof OK: |
    {x} still isn't signed off, is that the case?
  check Cust: |
    Is {x} the one for {y}?
  check Finishing: |
    {x} wants {y}, doesn't it?
  check ~Cust > On press: |
    Is the {x} job going on {y}?
  check Finishing = Foiling: |
    Does {x} get shiny metallic bits?
  check-over Run: |
    Is {x} more than {n} copies?
  has Product = Menus: |
    Which job lists what a restaurant serves?
  has Product = Calendars: |
    Which one's a page for each month?
  has Product = Invitations: |
    Which is for asking guests to a wedding?
  has Finishing = Perforating: |
    Which needs a tear-off line?
  has Finishing = Embossing: |
    Which gets raised lettering?
  has Proof OK: |
    Which has the customer given the go-ahead on?
  most Run: |
    Longest run on the board?
  least gsm: |
    Which is on the flimsiest paper?
  most gsm: |
    Which is on the heaviest card?
  most Quote: |
    Which job brings in most?
  least Deadline: |
    What's most urgent?
  most Deadline: |
    Which can wait till last?
  least Booked in: |
    Which order's been with us longest?
  least Sheets/h: |
    Slowest machine in the shop:
  most On press > Sheets/h: |
    Which job's on the fastest press?
  under Deadline: |
    What's due before {n}?
  over gsm: |
    Folder can't take above {n} gsm. Which job's too thick?
  at-most Run: |
    Which is {n} copies or fewer?
  count ~On press: |
    How many jobs are lined up for {x}?
  count-over Quote: |
    How many jobs are priced over {n}?
  unknown Artwork: |
    Who proofread {x}?
    Who's delivering {x}?
  unknown Cust: |
    Which mill made the paper for {x}?
  unknown Run: |
    How many sheets did we spoil on {x}?
  unknown gsm: |
    How wide is {x} trimmed?
  unknown Quote: |
    What did the ink for {x} cost?
  unknown Booked in: |
    What day was {x} paid for?
  unknown Minder: |
    Who repaired {x} last?
  unknown Wash-up: |
    What time's {x} switched on?
  unknown Leased from: |
    Who do we get blankets for {x} from?
  unknown ~Product: |
    Which one had the typo?
    Which is black and white only?
