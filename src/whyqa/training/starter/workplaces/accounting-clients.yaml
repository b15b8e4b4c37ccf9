tables:
  Client:
    names: company
    columns:
      Entity: {holds: [Sole trader, Partnership, Limited company, Charity, Family trust, Co-operative], called: [legal form, business structure]}
      Prepared by: {holds: Accountant, called: [preparer, accountant]}
      Signing ptnr: {holds: person, called: [signing partner, engagement partner]}
      client_contact: {holds: person, called: [contact, point of contact]}
      Fee p.a.: {holds: money, range: [600, 48000], called: [annual fee, yearly charge]}
      T/O: {holds: money, range: [40000, 9000000], called: [turnover, revenue, sales]}
      Y/E: {holds: date, called: [year end, accounting reference date]}
      Onboarded: {holds: date, called: [sign-up date, engagement date]}
      Unbilled hrs: {holds: number, range: [1, 160], called: [unbilled time, work in progress]}
      VAT reg: {holds: yesno}
      Services: {holds: [Payroll, Audit, Bookkeeping, Tax planning, Forecasting, Valuation], several: true, called: [services, engagements]}
  Accountant:
    names: person
    columns:
      Rate/hr: {holds: money, range: [45, 380], called: [charge-out rate, hourly rate]}
      Qualified: {holds: date, called: [qualification date]}
      reviewed by: {holds: Accountant, called: [reviewer, checker]}
      sits at: {holds: Branch, called: [branch, office]}
  Branch:
    names: place
    columns:
      Practice mgr: {holds: person, called: [practice manager, office manager]}
      Desks: {holds: number, range: [4, 90], called: [desk count, workstations]}
      Landlord: {holds: company, called: [landlord, freeholder]}
questions:
  ask Entity: |
    How is {x} set up legally?
    What form of business is {x}?
  ask Prepared by: |
    Who does the books for {x}?
    The accounts of {x} are drawn up by:
  ask Signing ptnr: |
    Which partner signs off {x}?
    The {x} accounts are finished. Whose signature do they need?
  ask client_contact: |
    Who do I ring at {x}?
    We're missing some bank statements from {x}. Who do I chase at their end?
  ask Fee p.a.: |
    What do we charge {x} a year?
    How much is {x} worth to the firm annually?
  ask T/O: |
    What are {x}'s annual sales?
    How much revenue does {x} make?
  ask Y/E: |
    When does {x} close its books?
    The financial year of {x} finishes on:
  ask Onboarded: |
    When did we take {x} on?
    Since when has {x} been with us?
  ask Unbilled hrs: |
    How much time on {x} have we yet to invoice?
  ask Services: |
    What work do we do for {x}?
  ask Rate/hr: |
    What does an hour with {x} cost?
  ask Qualified: |
    When did {x} become chartered?
  ask reviewed by: |
    Who checks {x}'s work?
  ask sits at: |
    Where is {x} based?
  ask Practice mgr: |
    Who runs the {x} office?
  ask Landlord: |
    Who do we rent {x} from?
  ask ~Prepared by: |
    Whose accounts does {x} put together?
    Name a business in {x}'s portfolio.
  ask ~Signing ptnr: |
    Which client does {x} sign for?
  ask ~client_contact: |
    I've a voicemail from a customer called {x}. Which business is that?
  ask ~Y/E: |
    Whose books close on {x}?
  ask ~reviewed by: |
    Whose files does {x} look over?
  ask ~sits at: |
    Who works out of {x}?
  ask Prepared by > Rate/hr: |
    What's the hourly charge for the person doing {x}'s books?
    {x} asked what their accountant costs per hour. What do I say?
  ask Prepared by > sits at: |
    Which office does {x}'s accountant work from?
    {x} wants to drop receipts off with their accountant. Where?
  ask Prepared by > reviewed by: |
    Who checks the work of whoever prepares {x}?
  ask Prepared by > Qualified: |
    When did the accountant for {x} qualify?
  ask ~client_contact > Y/E: |
    When is year end at {x}'s business?
  ask ~client_contact > Prepared by: |
    {x} is in reception. Who does their company's accounts?
  ask ~client_contact > T/O: |
    What does {x}'s firm turn over?
  ask ~Signing ptnr > Fee p.a.: |
    What do we bill yearly to the client {x} signs off?
  ask ~Prepared by > Entity: |
    What legal form does {x}'s client take?
  ask ~Prepared by > client_contact: |
    Who does {x} deal with on the customer side?
  ask sits at > Practice mgr: |
    Who manages the office {x} works in?
  ask sits at > Desks: |
    How many workstations are there at {x}'s branch?
  ask reviewed by > Rate/hr: |
    What is {x}'s reviewer charged out at?
  ask reviewed by > sits at: |
    Where would I find the person who checks {x}'s files?
  ask ~Practice mgr > Landlord: |
    Who owns the building {x} manages?
  ask ~sits at > ~Prepared by: |
    Which client has its books done at {x}?
  ask Prepared by > sits at > Practice mgr: |
    Who runs the office where {x}'s accounts get done?
  ask Prepared by > reviewed by > Rate/hr: |
    What's the hourly rate of the reviewer of {x}'s accountant?
  ask ~client_contact > Prepared by > sits at: |
    Where is the accountant for {x}'s company based?
  ask ~Signing ptnr > Prepared by > Qualified: |
    When did the person preparing the accounts {x} signs become chartered?
  ask ~reviewed by > ~Prepared by > Y/E: |
    {x} reviews a colleague. When does that colleague's client close its year?
  ask reviewed by > sits at > Landlord: |
    Who lets us the office where {x}'s checker sits?
  not Services: |
    What don't we do for {x}?
    {x} buys all of these from us except:
  not ~Prepared by: |
    Whose books does {x} not do?
  not ~sits at: |
    Who isn't based in {x}?
  not ~Signing ptnr: |
    {x} signs for three of these. Which is the odd one out?
  lacks VAT reg: |
    Who has no VAT number?
    Which of these isn't registered for sales tax?
  lacks Services = Payroll: |
    Whose wages do we not process?
  check Prepared by: |
    Does {y} do {x}'s accounts?
  check Signing ptnr: |
    Is {y} the partner on {x}?
  check VAT reg: |
    Does {x} charge VAT?
  check Entity = Sole trader: |
    Is {x} one person working for themselves?
  check ~reviewed by: |
    Does {x} check {y}'s work?
  check Prepared by > sits at: |
    Is the accountant for {x} in our {y} office?
  check-not Services: |
    True or false: we don't provide {y} to {x}.
  check-not VAT reg: |
    {x} isn't signed up for VAT, right?
  check-over T/O: |
    Do sales at {x} exceed {n}?
  check-under Fee p.a.: |
    Does {x} pay us less than {n} a year?
  has Entity = Charity: |
    Which of these raises money for good causes?
  has Entity = Co-operative: |
    Which business is owned by its members?
  has Services = Payroll: |
    Whose payslips do we produce?
  has Services = Valuation: |
    Who has hired us to work out what their business is worth?
  has VAT reg: |
    Who has to file VAT returns?
  most Fee p.a.: |
    Who pays us the most?
  most T/O: |
    Which is the biggest business by sales?
  most Onboarded: |
    Who is our newest client?
  least Onboarded: |
    Which customer have we had the longest?
  least Y/E: |
    Whose books close first?
  most Unbilled hrs: |
    Where has the most uninvoiced time piled up?
  least Rate/hr: |
    Who is cheapest by the hour?
  most Qualified: |
    Who got their letters most recently?
  most Prepared by > Rate/hr: |
    Which client has the priciest accountant?
  over T/O: |
    Whose revenue tops {n}?
  under Fee p.a.: |
    Who do we bill less than {n} a year?
  at-least Desks: |
    Which office can seat {n} or more?
  count ~Prepared by: |
    How many sets of accounts does {x} handle?
  count-over Unbilled hrs: |
    How many clients have more than {n} hours waiting to be invoiced?
  unknown T/O: |
    What profit did {x} make?
    How big is {x}'s tax bill?
  unknown client_contact: |
    Who founded {x}?
  unknown Landlord: |
    Who does {x} bank with?
  unknown Y/E: |
    When did {x} last pay an invoice?
  unknown Rate/hr: |
    What salary is {x} on?
  unknown Unbilled hrs: |
    How many people does {x} employ?
    For how many years must we keep client records?
  unknown Signing ptnr: |
    Who should a suspicion of money laundering be reported to?
  unknown Fee p.a.: |
    What's the most I can accept as a gift from a client?
  unknown sits at: |
    Where did {x} go to university?
