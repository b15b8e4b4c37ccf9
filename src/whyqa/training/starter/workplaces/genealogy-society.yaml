tables:
  Individual:
    names: person
    columns:
      parents: {holds: Individual, several: true, called: [parent, mother or father, mum or dad, folks, mom or pop, progenitor]}
      children: {holds: Individual, several: true, called: [child, kid, offspring, son, daughter, little one, issue, youngster]}
      married to: {holds: Individual, called: [spouse, husband, wife, other half, partner, darling, better half, couple, sweetheart, mate]}
      sibling of: {holds: Individual, called: [sibling, brother, sister, sis, bro, brother or sister]}
      born in: {holds: Parish, called: [birthplace, place of birth, native parish, home town, birth town]}
      died in: {holds: Parish, called: [place of death, death place, deathbed town, place of passing]}
      cause of death: {holds: [Tuberculosis, Drowning, Cholera, Stroke, Pneumonia, Smallpox, Heart failure, Gunshot wound], called: [cause of death, reason for dying, fatal complaint, manner of death, undoing]}
      worked as: {holds: [Blacksmith, Midwife, Weaver, Miner, Schoolteacher, Baker, Sailor, Tailor], called: [occupation, job, trade, profession, line of work, living, calling, career]}
      sex: {holds: [Male, Female, Intersex, Nonbinary, Unrecorded], called: [sex, gender]}
      nationality: {holds: [Irish, Polish, Italian, Swedish, Mexican, German, Lebanese], called: [nationality, citizenship, nation, country, homeland]}
      faith: {holds: [Catholic, Methodist, Jewish, Quaker, Muslim, Lutheran, Baptist], called: [faith, religion, creed, denomination, religious belief, church]}
      schooled at: {holds: company, called: [school, alma mater, place of education, institution, college, old school]}
      DOB: {holds: date, called: [birth date, birthday, date of birth]}
  Parish:
    names: place
    columns:
      lies in: {holds: place, called: [county, shire, district]}
      Registrar: {holds: person, called: [registrar, record keeper, parish clerk]}
      Pop.: {holds: number, range: [200, 40000], called: [population, number of residents]}
questions:
  ask parents: |
    Who was {x} born to?
    {x} is the child of whom?
    Whose son is {x}?
    name the mum or dad of {x}
    Going up one generation from {x}, who do I reach?
    Who brought {x} into the world?
  ask children: |
    Who was born to {x}?
    {x} is the mother of:
    Who called {x} Dad?
    Name one of the kids {x} had.
    One generation down from {x} is who?
  ask married to: |
    Who did {x} wed?
    No marriage certificate to hand. Who was {x}'s bride?
    {x} tied the knot with ____
    who's the hubby of {x}
  ask sibling of: |
    Who is {x} a brother to?
    {x} shared a mother and father with whom?
  ask born in: |
    Where did {x} come into the world?
    {x} was a native of:
    Which parish should I search for {x}'s birth entry?
  ask died in: |
    Where did {x} pass away?
    In what place did {x}'s life end?
  ask cause of death: |
    What killed {x}?
    How did {x} die?
    Why did {x} pass away?
  ask worked as: |
    What did {x} do for a living?
    How did {x} put bread on the table?
  ask sex: |
    Was {x} a man or a woman?
    is {x} a he or a she
  ask nationality: |
    What country was {x} a citizen of?
  ask faith: |
    How did {x} worship?
    What did {x} believe in?
  ask schooled at: |
    Where did {x} study?
    {x} was a pupil at which establishment?
  ask DOB: |
    When was {x} born?
  ask Registrar: |
    Who keeps the registers at {x}?
  ask ~parents: |
    Who has {x} as a parent?
    {x} is entered as the father of whom?
  ask ~children: |
    Who has {x} as a child?
    Among whose offspring is {x} listed?
  ask ~married to: |
    Whose wife was {x}?
    Who took {x} as a husband?
  ask ~sibling of: |
    Whose sister is {x}?
  ask ~born in: |
    Which of our ancestors started life in {x}?
  ask ~died in: |
    Who breathed their last in {x}?
  ask ~cause of death: |
    Who was carried off by {x}?
  ask ~schooled at: |
    Who was educated at {x}?
  ask parents > parents: |
    Who is a grandparent of {x}?
    Name {x}'s dad's mum.
    who was {x}'s granny
  ask children > children: |
    Who is a grandchild of {x}?
    The daughter of {x}'s son is:
  ask married to > parents: |
    Who is {x}'s mother-in-law?
    Who is the father of {x}'s wife?
  ask parents > married to: |
    Who was {x}'s father married to?
    Name the spouse of a parent of {x}.
  ask children > married to: |
    Who is {x}'s son-in-law?
    Whom did {x}'s kid marry?
  ask married to > children: |
    Who is the child of {x}'s other half?
  ask parents > sibling of: |
    Who is {x}'s uncle?
    Which one is an auntie of {x}?
  ask sibling of > children: |
    Name a niece or nephew of {x}.
  ask married to > sibling of: |
    Who's the brother of {x}'s husband?
  ask sibling of > married to: |
    Who's the husband of {x}'s sister?
  ask married to > cause of death: |
    What left {x} a widow?
    What did {x}'s darling die of?
  ask married to > nationality: |
    Which nation did {x}'s partner belong to?
  ask parents > worked as: |
    What did {x}'s old man do for work?
  ask children > born in: |
    Where did {x} give birth?
  ask children > sex: |
    Is {x}'s child a boy or a girl?
  ask married to > parents > faith: |
    What religion did {x}'s in-laws follow?
  ask parents > parents > died in: |
    Where did {x}'s grandpa die?
  ask children > married to > schooled at: |
    Where did the wife of {x}'s son go to school?
  ask born in > lies in: |
    In which county was {x} born?
  not children: |
    Which of these was not born to {x}?
  not ~born in: |
    All were natives of {x} except:
  not ~faith: |
    Who wasn't {x}?
  check married to: |
    Did {x} marry {y}?
  check parents: |
    {x} was a daughter of {y}, wasn't she?
    Did {y} father {x}?
  check children: |
    Is {x} the mother of {y}?
  check-not died in: |
    True or false: {x} did not die in {y}.
  check sex = Female: |
    Was {x} a woman?
  has worked as = Miner: |
    Who dug coal underground?
  has cause of death = Drowning: |
    Who lost their life in the water?
  least DOB: |
    Who is the eldest?
  most DOB: |
    Who's the baby of the bunch?
  least married to > DOB: |
    Who had the oldest spouse?
  under DOB: |
    Who was already alive before {n}?
  count children: |
    How many kids did {x} have?
  unknown married to: |
    Who was {x}'s best man?
    Who stood godmother to {x}?
  unknown died in: |
    Where did {x} get married?
    Where is {x} buried?
  unknown DOB: |
    When did {x} die?
    On what date was {x} baptised?
  unknown worked as: |
    What did {x} dream of becoming as a child?
  unknown parents: |
    Who witnessed {x}'s will?
  unknown children: |
    Whom did {x} cut out of the will?
  unknown born in: |
    Where did {x} spend the war years?
  unknown Registrar: |
    Who is the vicar of {x}?
  unknown Pop.: |
    How many graves are there at {x}?
  unknown cause of death: |
    Which illness did {x} survive as a baby?
