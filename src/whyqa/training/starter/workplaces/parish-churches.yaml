tables:
  Church:
    names: place
    columns:
      Incumbent: {holds: person, called: [vicar, priest]}
      Organist: {holds: person, called: [organist]}
      Warden: {holds: person, called: [churchwarden]}
      Consecrated: {holds: date, called: [consecration date]}
      Sun. service: {holds: time, called: [Sunday service time]}
      Attendance: {holds: number, range: [6, 320], called: [attendance, congregation size]}
      Share due: {holds: money, range: [3000, 90000], called: [parish share, contribution]}
      Features: {holds: [Spire, Crypt, Bells, Stained glass, Graveyard, Tower clock], several: true, called: [features]}
      Heated: {holds: yesno}
      Deanery: {holds: Deanery, called: [deanery]}
  Deanery:
    names: invented
    columns:
      Dean: {holds: person, called: [dean, area dean]}
      Surveyor: {holds: company, called: [surveyor, surveying firm]}
      Synod: {holds: date, called: [next synod date]}
questions:
  ask Incumbent: |
    whos the rev at {x}
    The cure of souls at {x} is entrusted to:
    want to get married at {x}, not a regular, whos the minister
  ask Organist: |
    who plays the hymns at {x}
    By whom are services at {x} accompanied?
    need to talk wedding march with whoever's on keys at {x}
  ask Warden: |
    whos the senior lay officer at {x}
    Name the elected lay custodian of the fabric of {x}.
  ask Consecrated: |
    when did the bishop first bless {x}
    On what date was {x} set apart for worship?
    {x} dedicated when?
  ask Sun. service: |
    what times church at {x}
    Divine worship at {x} begins at:
    running late sunday, when does it kick off at {x}
  ask Attendance: |
    how many in the pews at {x}
    State the customary number of worshippers at {x}.
    printing service sheets for {x}, how many usually come
  ask Share due: |
    what does {x} have to pay the diocese
    What contribution is assessed upon {x}?
  ask Features: |
    anything worth a look at {x}
    Mention one notable element of {x}.
  ask Deanery: |
    which cluster of parishes is {x} in
    Within which ecclesiastical grouping does {x} sit?
  ask Dean: |
    who heads up {x}
    The clergy of {x} are convened by:
  ask Surveyor: |
    who checks the buildings over in {x}
    Which practice is retained to inspect fabric across {x}?
  ask Synod: |
    whens the next big meeting for {x}
    On what date does the assembly of {x} next sit?
  ask ~Incumbent: |
    where does rev {x} preach
    Of which parish is {x} the priest?
  ask ~Organist: |
    where does {x} play
  ask ~Warden: |
    Where does {x} hold office as warden?
  ask ~Consecrated: |
    Which building was dedicated on {x}?
  ask ~Sun. service: |
    anywhere do a {x} on sundays
  ask ~Dean: |
    whats dean {x}'s area
  ask ~Surveyor: |
    For which area does {x} carry out inspections?
  ask ~Features: |
    which one has the {x}
  ask Deanery > Dean: |
    whos the dean over {x}
    Identify the head of the deanery to which {x} belongs.
  ask Deanery > Surveyor: |
    crack in the wall at {x}, which firm inspects for them
  ask Deanery > Synod: |
    When do the delegates of {x} next attend synod?
  ask ~Incumbent > Organist: |
    who does the music at rev {x}'s
  ask ~Incumbent > Attendance: |
    To how many does {x} usually preach?
  ask ~Organist > Sun. service: |
    what time is {x} playing sunday
  ask ~Warden > Incumbent: |
    whos warden {x}'s vicar
  ask ~Warden > Share due: |
    What sum is due from the parish of which {x} is warden?
  ask ~Dean > Synod: |
    whens dean {x}'s lot next meeting
  ask ~Incumbent > Deanery > Dean: |
    Under which dean does the Reverend {x} serve?
  not Features: |
    guidebook is wrong about one of these at {x}, which isnt there
    {x} possesses each of the following apart from:
  not ~Deanery: |
    which church isnt in {x}
  not ~Features: |
    Which building is without {x}?
  lacks Heated: |
    which has no radiators or anything
  lacks Features = Graveyard: |
    Which church has no burial ground?
  check Incumbent: |
    {y} is vicar at {x} yes?
  check Organist: |
    Is {y} correctly listed as playing at {x}?
  check Heated: |
    is there heating in {x}
  check-not Heated: |
    {x} is unheated. Agreed?
  check-not Deanery: |
    true or false, {x} isnt part of {y}
  check Features = Crypt: |
    has {x} got an underground vault
  check-over Attendance: |
    Do more than {n} worship at {x}?
  has Features = Bells: |
    where can the ringers go
  has Features = Stained glass: |
    Which is noted for coloured windows?
  has Features = Spire: |
    which has the pointy steeple
  has Heated: |
    december concert, which can we warm up
  least Consecrated: |
    oldest church?
  most Consecrated: |
    Which was dedicated most recently?
  most Attendance: |
    who gets the biggest crowd
  least Attendance: |
    Identify the most thinly attended parish.
  least Sun. service: |
    wheres the earliest sunday one
  most Share due: |
    Which parish bears the heaviest assessment?
  least Deanery > Synod: |
    whose deanery meets soonest, name the church
  under Attendance: |
    Congregations below {n} are under review. Name one.
  at-least Share due: |
    who has to pay {n} or more
  count ~Deanery: |
    how many churches make up {x}
  count-under Attendance: |
    How many parishes draw fewer than {n}?
  unknown Warden: |
    who does the flowers at {x}
    Who is treasurer of {x}?
  unknown Incumbent: |
    who was the very first vicar of {x}
  unknown Sun. service: |
    what times choir practice at {x}
  unknown Attendance: |
    How many baptisms took place at {x}?
    how many does {x} seat
  unknown Share due: |
    what was in the plate at {x} last week
  unknown Consecrated: |
    When was the roof of {x} renewed?
  unknown Surveyor: |
    Which firm audits the accounts of {x}?
  unknown ~Deanery: |
    which church had its lead nicked
