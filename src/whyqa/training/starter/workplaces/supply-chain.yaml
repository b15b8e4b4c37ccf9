tables:
  Firm:
    names: company
    columns:
      supplies: {holds: Firm, called: [customer, client, buyer, purchaser, account, downstream partner]}
      subcontracts to: {holds: Firm, called: [subcontractor, subbie, outsourcing partner, contract manufacturer]}
      owes money to: {holds: Firm, called: [creditor, lender, payee]}
      ships via: {holds: Port, called: [port, harbour, export gateway, shipping point]}
      produces: {holds: [Cotton yarn, Microchips, Cardboard, Cocoa, Steel coil, Batteries, Dye, Timber], called: [product, output, goods, wares]}
      Acct mgr: {holds: person, called: [account manager, rep, contact, salesperson]}
      Lead time (d): {holds: number, range: [2, 120], called: [lead time, wait, turnaround]}
      Annual spend: {holds: money, range: [5000, 900000], called: [annual spend, yearly bill]}
      Contract ends: {holds: date, called: [contract expiry, end date]}
      ISO cert: {holds: yesno}
  Port:
    names: place
    columns:
      transships to: {holds: Port, called: [hub, onward port, next port]}
      Customs broker: {holds: person, called: [customs broker, clearing agent, broker]}
      Country: {holds: [Vietnam, Ghana, Chile, Turkey, Spain, Korea, Morocco], called: [country, nation]}
questions:
  ask supplies: |
    {x} provides goods to which firm?
    Who depends on deliveries from {x}?
    Whose supplier is {x}?
    Who does {x} sell to?
    Who buys from {x}?
    {x} is a vendor to:
    Where do {x}'s goods go next?
    If {x} shuts down, who runs short?
    who is supplied by {x}
  ask ~supplies: |
    Which firm is directly upstream of {x}?
    Who provides {x} with goods?
    Whose customer is {x}?
    Who sells to {x}?
    Who does {x} buy from?
    Name a vendor of {x}.
    Where does {x} source its inputs?
    {x} is a customer of ____
    who is {x} supplied by
  ask subcontracts to: |
    {x} outsources to:
    Who does {x} farm work out to?
    Who takes on {x}'s overflow?
  ask ~subcontracts to: |
    {x} does outsourced work on behalf of:
    Who farms work out to {x}?
    For whom is {x} a subcontractor?
  ask owes money to: |
    Whose debtor is {x}?
    Who is {x} in debt to?
    Who's waiting to be paid by {x}?
  ask ~owes money to: |
    who owes {x}
    Whose creditor is {x}?
    Who is in debt to {x}?
    Name a debtor of {x}.
    From whom is {x} awaiting payment?
  ask ships via: |
    Where are {x}'s containers loaded?
  ask ~ships via: |
    Who exports through {x}?
  ask produces: |
    What does {x} make?
  ask ~produces: |
    We're out of {x}. Who makes it?
  ask Acct mgr: |
    Who's our contact at {x}?
  ask Lead time (d): |
    How many days does {x} take to deliver?
  ask Contract ends: |
    When's the deal with {x} up?
  ask transships to: |
    Cargo leaving {x} goes on to where?
  ask ~transships to: |
    Which port forwards its cargo to {x}?
  ask Customs broker: |
    Who clears goods at {x}?
  ask supplies > supplies: |
    Who is the customer's customer for {x}?
  ask ~supplies > ~supplies: |
    Name a tier-two supplier of {x}.
    Who sells to the firm that sells to {x}?
  ask ~supplies > produces: |
    What does {x}'s vendor make?
  ask supplies > produces: |
    What does {x}'s client make?
  ask supplies > owes money to: |
    Who is the creditor of {x}'s buyer?
  ask owes money to > supplies: |
    Who is the buyer for {x}'s creditor?
  ask subcontracts to > Acct mgr: |
    Who's the rep at {x}'s subbie?
  ask ships via > Country: |
    Out of which country does {x} export?
  ask ~supplies > ships via > Customs broker: |
    Who handles customs at the port {x}'s supplier uses?
  not ~supplies: |
    Which of these doesn't sell to {x}?
  not ~ships via: |
    Strike at {x}! Who is unaffected because they load elsewhere?
  check supplies: |
    Does {y} buy from {x}?
    {x} is a supplier to {y}.
  check ~supplies: |
    Does {x} buy from {y}?
  check owes money to: |
    Is {x} in debt to {y}?
  check-not subcontracts to: |
    {x} outsources nothing to {y}: true or false?
  check ISO cert: |
    Is {x} certified to the quality standard?
  has produces = Cocoa: |
    Who would a chocolate maker call?
  has produces = Microchips: |
    Which is in semiconductors?
  lacks ISO cert: |
    Who's uncertified?
  least Lead time (d): |
    Who delivers fastest?
  most Annual spend: |
    Who costs us the most each year?
  least Contract ends: |
    Whose agreement runs out first?
  over Lead time (d): |
    Who keeps us waiting more than {n} days?
  count ~supplies: |
    How many vendors does {x} have?
  count-under Lead time (d): |
    How many can deliver in fewer than {n} days?
  unknown supplies: |
    Who insures {x}?
    Which firm is suing {x}?
  unknown Annual spend: |
    How large is {x}'s debt?
  unknown Contract ends: |
    When did we last visit {x}?
  unknown Customs broker: |
    Who's the harbour pilot at {x}?
  unknown subcontracts to: |
    Who shares a warehouse with {x}?
  unknown Acct mgr: |
    Who drives the truck for {x}?
  unknown ships via: |
    Which port did {x} use before the current one?
  unknown Lead time (d): |
    How many days' credit does {x} give?
  unknown produces: |
    What does {x} plan to start making next year?
  unknown owes money to: |
    Who guarantees {x}'s loans?
  ask Annual spend: |
    What do we pay {x} over a year?
  ask ~Acct mgr: |
    Which firm is {x} the rep for?
  ask Country: |
    What nation is {x} in?
  ask ~Customs broker: |
    Where does {x} clear shipments?
  ask subcontracts to > ~supplies: |
    Who sells to {x}'s subcontractor?
  ask ~supplies > subcontracts to: |
    Who does {x}'s vendor outsource to?
  ask ~supplies > Lead time (d): |
    How long does the firm selling to {x} take to deliver?
  ask ships via > transships to: |
    After its loading port, where does {x}'s cargo call next?
  check ~owes money to: |
    {y} has a debt to {x}, correct?
  check transships to: |
    Does freight from {x} go on to {y}?
  has ISO cert: |
    Who has the quality certificate?
  most ~supplies > Annual spend: |
    Whose vendor do we spend the most with?
  check-under Lead time (d): |
    Can {x} get it here in under {n} days?
