tables:
  Database:
    names: invented
    columns:
      dba: {holds: person, called: [administrator, admin]}
      biz_owner: {holds: person, called: [business owner, sponsor]}
      replica_of: {holds: Database, called: [primary, replication source]}
      created_at: {holds: date, called: [creation date]}
      last_restore_test: {holds: date, called: [recovery drill date]}
      dump_start: {holds: time, called: [backup time]}
      size_gb: {holds: number, range: [2, 9000], called: [size, footprint]}
      retention_d: {holds: number, range: [7, 730], called: [retention period]}
      contains: {holds: [Payroll, Orders, Emails, Medical records, Photos, Logs], several: true, called: [contents, data]}
      encrypted: {holds: yesno}
      target: {holds: Vault, called: [vault, backup destination]}
  Vault:
    names: code
    columns:
      provider: {holds: company, called: [hosting firm, vendor]}
      region: {holds: place, called: [location, site]}
      usd_per_tb: {holds: money, range: [2, 60], called: [storage price, rate]}
      key_holder: {holds: person, called: [key custodian]}
questions:
  ask dba: |
    {x} is administered by ____
    Who tunes and patches {x}?
    {x} is locking up. Which techie do I page?
  ask biz_owner: |
    Which manager sponsors {x}?
    Who speaks for {x} on the commercial side?
    non-technical stakeholder for {x}:
  ask replica_of: |
    What does {x} mirror?
    {x} is a live copy of ____
  ask created_at: |
    When was {x} spun up?
    {x} has existed since:
  ask last_restore_test: |
    latest recovery drill on {x}
    When did we last prove we can get {x} back?
  ask dump_start: |
    The daily copy of {x} begins at:
    What time does the snapshot of {x} kick off?
  ask size_gb: |
    how big is {x}
    How much disk does {x} eat?
  ask retention_d: |
    How long do we keep copies of {x}?
    how far back can I roll {x}
  ask contains: |
    What kind of data lives in {x}?
    What's stored in {x}?
  ask target: |
    {x} gets saved to:
    Where do the snapshots of {x} land?
  ask provider: |
    Who hosts {x}?
  ask region: |
    Where is {x} physically?
  ask key_holder: |
    Who can unlock {x}?
  ask ~replica_of: |
    What mirrors {x}?
    If {x} dies, which standby takes over?
  ask ~dba: |
    What does {x} administer?
  ask ~biz_owner: |
    Which one does {x} sponsor?
  ask ~target: |
    What gets saved into {x}?
  ask target > provider: |
    Which firm holds our copies of {x}?
  ask target > region: |
    In what part of the world do {x}'s snapshots sit?
  ask target > key_holder: |
    Need to restore {x}. Who unlocks its vault?
  ask target > usd_per_tb: |
    What's a terabyte of {x} snapshots cost us?
  ask replica_of > dba: |
    Who administers the one {x} copies from?
  ask ~replica_of > dba: |
    Who administers {x}'s standby?
  ask ~biz_owner > dba: |
    Which admin looks after the system {x} sponsors?
  ask ~dba > dump_start: |
    What time is the one {x} administers saved?
  ask ~provider > ~target: |
    {x} is having an outage. Whose snapshots are affected?
  ask replica_of > target > region: |
    At which site are the snapshots of {x}'s primary?
  not contains: |
    What won't I find in {x}?
  not ~target: |
    Each is saved to {x}, except:
  check replica_of: |
    Does {x} mirror {y}?
  check dba: |
    Is {y} the admin on {x}?
  check encrypted: |
    Is {x} scrambled at rest?
  check target > provider: |
    Does {y} hold the copies of {x}?
  check-not biz_owner: |
    {y} doesn't sponsor {x}, right?
  check-over retention_d: |
    Do copies of {x} last more than {n} days?
  has contains = Payroll: |
    Where would I look up salaries?
  has contains = Medical records: |
    Which has patient data?
  has encrypted: |
    Which is unreadable without a key?
  lacks encrypted: |
    Which is stored in plaintext?
  least created_at: |
    Our oldest database:
  most created_at: |
    newest db
  least last_restore_test: |
    Which has gone longest without a recovery drill?
  most size_gb: |
    Biggest disk hog?
  least retention_d: |
    Whose copies get purged quickest?
  most dump_start: |
    Which is saved latest in the day?
  least usd_per_tb: |
    Cheapest place to park data?
  most target > usd_per_tb: |
    Which database goes to the dearest storage?
  under size_gb: |
    Which is smaller than {n} gigs?
  at-least retention_d: |
    Audit wants {n} days of history minimum. Which complies?
  count ~target: |
    How many systems write to {x}?
  unknown dba: |
    Who last logged in to {x}?
    Who designed the schema of {x}?
  unknown size_gb: |
    How many tables are in {x}?
  unknown retention_d: |
    How long does a restore of {x} take?
  unknown dump_start: |
    What time does the snapshot of {x} finish?
  unknown created_at: |
    When will {x} be switched off?
  unknown provider: |
    Who audits {x}?
  unknown usd_per_tb: |
    What's the download fee on {x}?
  unknown replica_of: |
    What was {x} renamed from?
  ask usd_per_tb: |
    What does {x} charge a terabyte?
  ask ~contains: |
    Where do we keep {x}?
  ask ~created_at: |
    What was spun up on {x}?
  ask ~key_holder: |
    What can {x} unlock?
  ask ~provider: |
    Which store does {x} host?
  ask ~dba > biz_owner: |
    Who sponsors the system {x} administers?
  ask ~biz_owner > size_gb: |
    How large is the one {x} sponsors?
  ask replica_of > created_at: |
    When was the one {x} mirrors set up?
  ask ~replica_of > target: |
    Where is {x}'s standby saved to?
  ask ~key_holder > provider: |
    Who hosts the store {x} can unlock?
  ask ~region > ~target: |
    Whose snapshots sit in {x}?
  not ~dba: |
    Which does {x} not administer?
  check target: |
    {x} is saved into {y}, no?
  check contains = Photos: |
    Any pictures in {x}?
  has contains = Orders: |
    Which records what customers bought?
  least size_gb: |
    tiniest one
  most retention_d: |
    Which can be rolled back furthest?
  most last_restore_test: |
    Which had a recovery drill most recently?
  least dump_start: |
    First to be saved each day:
  over created_at: |
    Which was set up after {n}?
  at-most usd_per_tb: |
    Which store is {n} a terabyte or cheaper?
