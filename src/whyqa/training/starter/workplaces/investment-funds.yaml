tables:
  Fund:
    names: invented
    columns:
      PM: {holds: person, called: [portfolio manager, stock picker]}
      Risk offr: {holds: person, called: [risk officer, risk monitor]}
      Asset cls: {holds: [Equities, Government bonds, Real estate, Gold, Cash, Cryptocurrency, Farmland], called: [asset class, holdings type]}
      AUM ($m): {holds: number, range: [20, 9000], called: [size, assets under management]}
      OCF (bps): {holds: number, range: [5, 190], called: [annual charge, fee]}
      Min. inv.: {holds: money, range: [100, 50000], called: [minimum investment, entry stake]}
      Inception: {holds: date, called: [launch date]}
      Next div: {holds: date, called: [next payout date, dividend date]}
      Screens out: {holds: [Tobacco, Weapons, Coal, Gambling, Alcohol, Fur], several: true, called: [exclusions, banned sectors]}
      Passive: {holds: yesno}
      House: {holds: Provider, called: [provider, fund house]}
  Provider:
    names: company
    columns:
      CEO: {holds: person, called: [chief executive, boss]}
      HQ: {holds: place, called: [head office, base]}
      Tax dom.: {holds: place, called: [tax home, domicile]}
      Cut-off: {holds: time, called: [dealing deadline]}
questions:
  ask PM: |
    who calls the shots on what {x} buys
    Who picks the investments for {x}?
    The money in {x} is run by:
  ask Risk offr: |
    The watchdog over {x}'s exposures is:
    Who checks that {x} stays within its limits?
  ask Asset cls: |
    What does {x} put its money into?
    {x} mainly buys ____.
  ask AUM ($m): |
    How big is {x}?
    How many millions sit in {x}?
  ask OCF (bps): |
    What does it cost a year to hold {x}?
    running charge on {x}?
  ask Min. inv.: |
    What do I need to get started in {x}?
    To buy into {x} you must put up:
  ask Inception: |
    When was {x} set up?
    {x} has been going since:
  ask Next div: |
    When does {x} pay out again?
    I hold {x}. When's my income coming?
  ask Screens out: |
    What does {x} steer clear of?
  ask House: |
    {x} is marketed by ____.
    Which firm offers {x}?
  ask CEO: |
    Who's at the top of {x}?
  ask HQ: |
    Where is {x} run from?
  ask Tax dom.: |
    Where does {x} file its returns?
  ask Cut-off: |
    By what time must orders reach {x}?
  ask ~PM: |
    What does {x} pick stocks for?
  ask ~Risk offr: |
    Whose exposure limits does {x} police?
  ask ~Asset cls: |
    I fancy some {x}. What should I buy?
  ask ~House: |
    Name a product from {x}.
  ask ~Inception: |
    What launched on {x}?
  ask ~HQ: |
    Which firm is run out of {x}?
  ask House > CEO: |
    Who leads the firm behind {x}?
  ask House > Cut-off: |
    How late in the day can I place an order for {x}?
    Trades in {x} must be in by:
  ask House > HQ: |
    Where's the company that sells {x} based?
  ask House > Tax dom.: |
    Where is the firm offering {x} taxed?
  ask ~PM > Asset cls: |
    What does the portfolio run by {x} buy?
  ask ~PM > AUM ($m): |
    How much money does {x} run?
  ask ~PM > Risk offr: |
    Who polices the limits on {x}'s portfolio?
  ask ~Risk offr > PM: |
    Which stock picker does {x} keep in check?
  ask ~Asset cls > OCF (bps): |
    Yearly cost of the {x} one?
  ask ~CEO > ~House: |
    What's sold by the firm {x} leads?
  ask ~PM > House > HQ: |
    Where's the head office of the firm whose fund {x} runs?
  ask ~PM > Inception: |
    When did the portfolio {x} runs get going?
  ask ~PM > House: |
    Which firm sells the portfolio {x} runs?
  ask ~PM > Screens out: |
    What won't {x} buy for the portfolio?
  ask ~Risk offr > AUM ($m): |
    How big is the portfolio whose limits {x} polices?
  ask ~Asset cls > PM: |
    Who runs our {x} portfolio?
  ask ~Asset cls > Min. inv.: |
    What's the least I can put into the {x} one?
  ask ~Next div > House: |
    Which firm has a payout coming on {x}?
  ask ~CEO > Tax dom.: |
    Where is {x}'s company taxed?
  ask ~HQ > CEO: |
    Who leads the firm run from {x}?
  ask ~Tax dom. > ~House: |
    Name a product from a firm taxed in {x}.
  ask ~Next div: |
    What pays out on {x}?
  ask ~Screens out: |
    I object to {x}. Which one avoids it?
  not Screens out: |
    {x} shuns all of these apart from:
    Which isn't on {x}'s banned list?
  not ~House: |
    Which is not sold by {x}?
  check PM: |
    Does {y} choose what {x} buys?
  check Passive: |
    Does {x} just track an index?
  check Asset cls = Equities: |
    Is {x} invested in company shares?
  check Screens out: |
    Does {x} avoid {y}?
  check-not House: |
    {x} isn't a {y} product, is that right?
  check House > Tax dom.: |
    Is the firm behind {x} taxed in {y}?
  check-more AUM ($m): |
    Is {x} bigger than {y}?
  check-under OCF (bps): |
    Does {x} charge below {n} basis points?
  has Asset cls = Gold: |
    Which holds bullion?
  has Asset cls = Real estate: |
    Which is in bricks and mortar?
  has Screens out = Tobacco: |
    Which shuns cigarette makers?
  has Passive: |
    Which is a tracker?
  lacks Passive: |
    Which is actively managed?
  least OCF (bps): |
    Which is cheapest to hold?
  most OCF (bps): |
    Which takes the biggest yearly cut?
  least Inception: |
    Which has the longest track record?
    Oldest of these?
  most Inception: |
    Which is the youngest?
  least Next div: |
    Which pays out soonest?
  most AUM ($m): |
    Which is the giant here?
  least Min. inv.: |
    Which takes the least cash to get into?
  most House > Cut-off: |
    Which fund can I trade latest in the day?
  at-most Min. inv.: |
    I've only got {n}. What can I get into?
  over Inception: |
    Which was started after {n}?
  count ~House: |
    How many products does {x} sell?
  check-less Inception: |
    Is {x} older than {y}?
  check House > CEO: |
    Does {y} lead the firm behind {x}?
  has Screens out = Gambling: |
    Which won't touch casinos?
  least AUM ($m): |
    Which is the minnow?
  most Min. inv.: |
    Which has the steepest entry stake?
  under Next div: |
    Which pays out before {n}?
  at-least AUM ($m): |
    Which holds {n} million or more?
  unknown PM: |
    Who is the largest investor in {x}?
    Who used to run {x}?
  unknown OCF (bps): |
    What did {x} return last year?
  unknown Min. inv.: |
    What's one unit of {x} worth?
  unknown Next div: |
    When is {x}'s annual report out?
  unknown AUM ($m): |
    How many people have money in {x}?
  unknown House: |
    Which firm audits {x}?
  unknown CEO: |
    Who founded {x}?
  unknown HQ: |
    Where's {x}'s call centre?
