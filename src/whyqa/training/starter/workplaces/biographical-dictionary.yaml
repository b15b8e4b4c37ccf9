tables:
  Subject:
    names: person
    columns:
      Father: {holds: Subject, called: [father, dad, papa, daddy, old man, pa, male parent, pop]}
      Mother: {holds: Subject, called: [mother, mum, mom, mama, mummy, ma, female parent, mam]}
      Spouse: {holds: Subject, called: [spouse, wife, husband, beloved, life partner, significant other, missus, dearest, consort, helpmate]}
      influenced by: {holds: Subject, called: [influence, inspiration, role model, idol, hero, guiding light]}
      hails from: {holds: place, called: [birthplace, native town, place of origin, hometown, cradle]}
      place_of_death: {holds: place, called: [place of death, final town, death location]}
      died of: {holds: [Typhoid, Cancer, Poisoning, Plane crash, Malaria, Heart attack, Influenza], called: [cause of death, killer, last illness, reason for death, end]}
      Profession: {holds: [Poet, Chemist, Painter, Diplomat, Composer, Architect, Surgeon, Actor], called: [profession, vocation, job, work, occupation, field, career]}
      citizen of: {holds: [France, Japan, Brazil, Egypt, Canada, Norway, India, Hungary], called: [nationality, country, citizenship, nation, motherland]}
      Religion: {holds: [Buddhism, Islam, Judaism, Hinduism, Anglicanism, Atheism, Catholicism], called: [religion, faith, belief, persuasion, confession]}
      Ethnicity: {holds: [Basque, Tamil, Yoruba, Sami, Armenian, Maori, Kurdish], called: [ethnicity, ethnic group, heritage, people, descent, roots]}
      graduated from: {holds: Academy, called: [alma mater, university, college, uni, institution, school]}
      d.: {holds: date, called: [date of death, death date]}
  Academy:
    names: company
    columns:
      founded by: {holds: Subject, called: [founder, creator, originator, founding figure]}
      located in: {holds: place, called: [city, location, seat]}
      Est.: {holds: date, called: [founding date, date of establishment]}
questions:
  ask Father: |
    Who fathered {x}?
    The entry should begin "{x}, son of Mr ..." whom?
    Which man was {x} the daughter of?
  ask ~Father: |
    Whom did {x} father?
    {x} was dad to which subject?
    Who knew {x} as Papa?
    Name a child of Mr {x}.
  ask Mother: |
    Who gave birth to {x}?
    Which woman bore {x}?
  ask ~Mother: |
    To whom did {x} give birth?
    {x} is whose mom?
    Who was the lady {x}'s baby?
  ask Spouse: |
    With whom did {x} exchange vows?
    {x} m. who?
  ask ~Spouse: |
    Whose beloved wife was {x}?
  ask influenced by: |
    Who inspired {x}?
    In whose footsteps did {x} follow?
    {x} owed an intellectual debt to:
  ask ~influenced by: |
    Whom did {x} inspire?
    On whose work did {x} leave a mark?
    who looked up to {x}
  ask hails from: |
    Where was {x} born?
    Which town claims {x} as a native?
  ask place_of_death: |
    Where did {x} meet their end?
    I'm on the last paragraph. {x} expired where?
  ask died of: |
    To what did {x} succumb?
    What claimed the life of {x}?
    what made {x} die
  ask Profession: |
    What was {x} by trade?
    {x} made a career as a:
  ask citizen of: |
    Which country's passport did {x} carry?
  ask Religion: |
    Which creed did {x} profess?
  ask Ethnicity: |
    To what people did {x} belong by descent?
  ask graduated from: |
    Where did {x} take a degree?
    Which institution educated {x}?
  ask d.: |
    When did we lose {x}?
  ask founded by: |
    Who set up {x}?
  ask ~founded by: |
    What did {x} establish?
  ask ~graduated from: |
    Name an alumnus of {x}.
  ask ~hails from: |
    Who was born at {x}?
  ask ~died of: |
    Who fell victim to {x}?
  ask Father > Mother: |
    Who was {x}'s paternal grandmother?
    Who gave birth to {x}'s dad?
  ask Mother > Father: |
    Who was {x}'s maternal grandfather?
    The father of the mother of {x} was:
  ask Father > Father: |
    {x}'s grandad on the father's side?
  ask Spouse > Father: |
    Who was father-in-law to {x}?
  ask ~Father > Spouse: |
    Who married a child that {x} fathered?
  ask Spouse > influenced by: |
    Who inspired {x}'s wife?
  ask influenced by > Spouse: |
    Who was the wife of {x}'s hero?
  ask Spouse > place_of_death: |
    In which city did {x}'s significant other die?
  ask Mother > Religion: |
    What faith did {x}'s mama keep?
  ask Father > died of: |
    How did {x} lose their dad?
  ask ~Mother > Profession: |
    What did the child {x} gave birth to grow up to be?
  ask Spouse > Ethnicity: |
    What heritage did {x} marry into?
  ask graduated from > located in: |
    In what city did {x} spend the student years?
  ask Spouse > Mother > citizen of: |
    What nationality was {x}'s mother-in-law?
  ask Father > graduated from > founded by: |
    Who started the college {x}'s father attended?
  ask graduated from > founded by > Father: |
    Who was the father of the founder of {x}'s university?
  not ~graduated from: |
    Which of these never took a degree at {x}?
  not ~citizen of: |
    Each was a national of {x}, save one. Who?
  not ~influenced by: |
    Who did NOT draw inspiration from {x}?
  check influenced by: |
    {y} was an inspiration to {x}.
    Did {x} learn from the example of {y}?
  check ~Father: |
    Was {x} the father of {y}?
  check Father: |
    Was {y} the father of {x}?
  check-not Spouse: |
    {x} was never wed to {y}. True or false?
  check Profession = Composer: |
    Did {x} write music for a living?
  has Profession = Poet: |
    Who was known for verse?
  has Religion = Atheism: |
    Who believed in no god?
  has died of = Plane crash: |
    Who perished in an air disaster?
  lacks citizen of = France: |
    Which of them wasn't French?
  most d.: |
    Who outlived the others?
  least d.: |
    Who was first to the grave?
  least graduated from > Est.: |
    Who attended the most ancient university?
  over d.: |
    Who was still living after {n}?
  count ~Mother: |
    How many of our subjects did {x} give birth to?
  unknown influenced by: |
    Who wrote the entry on {x}?
    Who was {x}'s bitterest rival?
  unknown d.: |
    What is {x}'s date of birth?
    When did {x} graduate?
  unknown hails from: |
    Where did {x} honeymoon?
  unknown founded by: |
    Who is the present rector of {x}?
  unknown citizen of: |
    Which country did {x} most enjoy visiting?
  unknown Spouse: |
    Who was {x}'s first love?
  unknown Father: |
    Who was godfather to {x}?
  unknown place_of_death: |
    To which town was {x} exiled?
  unknown Profession: |
    Which career did {x} consider and reject?
  unknown Est.: |
    When did {x} first admit women?
  unknown graduated from: |
    Which university gave {x} an honorary degree?
  ask ~place_of_death: |
    Whose days ended in {x}?
  ask ~Profession: |
    Our volume lacks a good {x}. Who was one?
  ask ~Religion: |
    Name an adherent of {x}.
  ask located in: |
    In what town does {x} stand?
  ask Mother > Mother: |
    Who was {x}'s nana on mum's side?
  ask Father > Spouse: |
    Whom did {x}'s papa marry?
  ask Spouse > Profession: |
    What line of work was {x}'s better half in?
  ask ~Father > citizen of: |
    The child of Mr {x} was a national of where?
  check hails from: |
    {x} was born in {y}, I believe?
