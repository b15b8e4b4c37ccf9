tables:
  Patent:
    names: code
    columns:
      Inventor: {holds: person, called: [creator, originator]}
      Atty: {holds: person, called: [attorney, patent agent]}
      Tech: {holds: [Batteries, Adhesives, Lenses, Vaccines, Encryption, Robotics, Textiles], called: [field, technology]}
      Filed: {holds: date, called: [application date]}
      Annuity due: {holds: date, called: [renewal date]}
      Annuity amt: {holds: money, range: [100, 4000], called: [renewal fee, upkeep]}
      Royalties pa: {holds: money, range: [5000, 800000], called: [licence income, earnings]}
      Fwd cites: {holds: number, range: [0, 300], called: [citations]}
      Juris.: {holds: [China, Germany, India, Mexico, Australia, Korea], several: true, called: [countries, territories]}
      Litigated: {holds: yesno}
      Assignee: {holds: Holder, called: [owner, rights holder]}
  Holder:
    names: company
    columns:
      GC: {holds: person, called: [general counsel, legal chief]}
      Reg. office: {holds: place, called: [headquarters, official address]}
      R&D site: {holds: place, called: [laboratory, research centre]}
      Inc. date: {holds: date, called: [founding date]}
questions:
  ask Inventor: |
    Who came up with {x}?
    {x} is the brainchild of:
  ask Atty: |
    Which lawyer looks after {x}?
    who did the legal drafting on {x}
  ask Tech: |
    {x}, what area of science?
    What sort of thing does {x} protect?
  ask Filed: |
    When was {x} applied for?
    The paperwork for {x} went in on:
  ask Annuity due: |
    When does {x} need renewing?
    Pay by ____ or {x} lapses.
  ask Annuity amt: |
    Renewing {x} sets us back:
    What does it cost to keep {x} alive?
  ask Royalties pa: |
    How much does {x} bring in?
    Licensees of {x} pay a yearly total of:
  ask Fwd cites: |
    How often has {x} been referenced?
  ask Juris.: |
    In which country is {x} enforceable?
  ask Assignee: |
    {x} is the property of ____.
    Who holds the rights to {x}?
  ask GC: |
    Who's the top lawyer at {x}?
  ask Reg. office: |
    Where do I serve papers on {x}?
  ask R&D site: |
    Where does {x} do its experiments?
  ask Inc. date: |
    When was {x} formed?
  ask ~Inventor: |
    What did {x} dream up?
  ask ~Atty: |
    Which file is {x} the lawyer on?
  ask ~Annuity due: |
    What's up for renewal on {x}?
  ask ~Assignee: |
    Name something {x} has the rights to.
  ask Assignee > GC: |
    Who heads legal at the owner of {x}?
  ask Assignee > Reg. office: |
    Where is the company that owns {x} headquartered?
  ask Assignee > R&D site: |
    Where are the labs of {x}'s owner?
  ask Assignee > Inc. date: |
    When was the firm holding {x} set up?
  ask ~Inventor > Royalties pa: |
    What does {x}'s idea earn?
  ask ~Inventor > Assignee: |
    Which company owns what {x} came up with?
  ask ~Inventor > Atty: |
    Which lawyer protects {x}'s idea?
  ask ~Atty > Inventor: |
    Whose idea is {x} the lawyer for?
  ask ~Tech > Filed: |
    When was the {x} one applied for?
  ask ~GC > R&D site: |
    Where are the labs of the firm where {x} heads legal?
  ask ~Inventor > Assignee > GC: |
    Who's top lawyer at the firm that owns {x}'s idea?
  ask ~Inventor > Tech: |
    What field is {x}'s idea in?
  ask ~Inventor > Filed: |
    When was protection sought for {x}'s idea?
  ask ~Inventor > Juris.: |
    Where is {x}'s idea protected?
  ask ~Inventor > Fwd cites: |
    How often has {x}'s work been referenced?
  ask ~Atty > Annuity due: |
    When is the renewal on the file {x} is lawyer for?
  ask ~Atty > Annuity amt: |
    What's the renewal cost on the file {x} is lawyer for?
  ask ~Atty > Assignee: |
    Which company owns the file {x} is lawyer for?
  ask ~Tech > Inventor: |
    Who had the {x} idea?
  ask ~Annuity due > Atty: |
    Which lawyer has a renewal on {x}?
  ask ~Assignee > Inventor: |
    Name someone whose idea {x} owns.
  ask ~GC > ~Assignee: |
    What's owned by the firm where {x} heads legal?
  ask ~R&D site > GC: |
    Who heads legal at the firm with labs in {x}?
  ask ~Filed: |
    What was applied for on {x}?
  ask ~Juris.: |
    What can we enforce in {x}?
  not Juris.: |
    Where is {x} unprotected?
  not ~Assignee: |
    Which doesn't belong to {x}?
  not ~Inventor: |
    {x} thought up all but one of these:
  check Inventor: |
    Was {x} {y}'s idea?
  check Juris.: |
    Can we enforce {x} in {y}?
  check Litigated: |
    Has {x} ever been to court?
  check Tech = Adhesives: |
    Is {x} for a glue?
  check-not Assignee: |
    {y} doesn't own {x}, right?
  check Assignee > R&D site: |
    Does the owner of {x} have its labs in {y}?
  check-over Royalties pa: |
    Does {x} bring in over {n}?
  has Tech = Batteries: |
    Which is about storing electricity?
  has Tech = Textiles: |
    Which covers a fabric?
  has Litigated: |
    Which has been the subject of a lawsuit?
  lacks Litigated: |
    Which has never seen a courtroom?
  least Filed: |
    Which is the oldest?
  most Filed: |
    Which was applied for last?
  least Annuity due: |
    Which renewal is most urgent?
  most Annuity due: |
    Which renewal is furthest off?
  most Royalties pa: |
    Which is the most lucrative?
  least Annuity amt: |
    Cheapest to keep up?
  most Fwd cites: |
    Which gets referenced most?
  most Assignee > Inc. date: |
    Which belongs to the youngest company?
  under Annuity due: |
    What needs renewing before {n}?
  at-least Fwd cites: |
    Which has been referenced {n} times or more?
  at-most Annuity amt: |
    Which can be renewed for {n} or less?
  count ~Inventor: |
    How many ideas are credited to {x}?
  check Atty: |
    Is {y} the lawyer on {x}?
  check-less Filed: |
    Is {x} older than {y}?
  has Tech = Encryption: |
    Which keeps messages secret?
  has Tech = Vaccines: |
    Which is about immunisation?
  least Royalties pa: |
    Worst earner?
  most Annuity amt: |
    Which is dearest to renew?
  least Fwd cites: |
    Which is least referenced?
  least Inc. date: |
    Which company has been around longest?
  most ~Inventor > Royalties pa: |
    Whose idea earns most?
  over Filed: |
    Which was applied for after {n}?
  under Royalties pa: |
    Which brings in below {n}?
  unknown Inventor: |
    Who drew the diagrams for {x}?
  unknown Atty: |
    Which examiner reviewed {x}?
  unknown Filed: |
    When was {x} granted?
  unknown Annuity amt: |
    What did {x} cost to develop?
  unknown Royalties pa: |
    What damages were awarded over {x}?
  unknown Fwd cites: |
    How many claims does {x} make?
  unknown Assignee: |
    Which company infringed {x}?
  unknown R&D site: |
    Where's {x}'s warehouse?
  unknown GC: |
    Who's finance chief at {x}?
