tables:
  Monarch:
    names: person
    columns:
      succeeded: {holds: Monarch, called: [predecessor, forerunner, precursor, previous ruler, antecessor]}
      child of: {holds: Monarch, called: [parent, father, mother, sire, royal papa, mama, begetter]}
      Consort: {holds: Monarch, called: [consort, queen, spouse, husband, wife, royal partner, bride, beloved]}
      Regent: {holds: person, called: [regent, protector, guardian, caretaker ruler]}
      belongs to house: {holds: Dynasty, called: [house, dynasty, family, line, lineage, bloodline, clan]}
      ruled over: {holds: Realm, called: [realm, kingdom, domain, country, lands, dominion]}
      Crowned: {holds: date, called: [coronation date, crowning day]}
      Reign (yrs): {holds: number, range: [1, 68], called: [reign length, time on the throne]}
      Abdicated: {holds: yesno}
      buried at: {holds: place, called: [burial place, tomb site, resting place, grave]}
  Dynasty:
    names: invented
    columns:
      founded by: {holds: Monarch, called: [founder, patriarch, first ancestor, founding father]}
      is a cadet branch of: {holds: Dynasty, called: [parent house, senior line, main line, mother house]}
      Emblem: {holds: [Lion, Eagle, Rose, Boar, Dragon, Lily, Stag], called: [emblem, badge, crest, heraldic device, symbol]}
  Realm:
    names: place
    columns:
      pays tribute to: {holds: Realm, called: [overlord, suzerain, liege realm, master state]}
      Capital: {holds: place, called: [capital, seat of government, chief city]}
questions:
  ask succeeded: |
    last king before {x}?
    Whose throne did {x} inherit?
    Who reigned immediately before {x}?
    From whom did {x} take over the throne?
    {x} followed which ruler?
    Who was succeeded by {x}?
    The crown passed to {x} from:
  ask ~succeeded: |
    {x} is dead, long live who?
    Who inherited {x}'s throne?
    Who reigned immediately after {x}?
    Who took over the throne from {x}?
    {x} was followed by which ruler?
    Name {x}'s successor.
    The crown passed from {x} to:
  ask child of: |
    Prince {x} was born to which monarch?
    Who begat {x}?
    {x} was the son of which sovereign?
    Whose daughter was {x}?
  ask ~child of: |
    Which prince or princess was born to {x}?
    Whom did {x} beget?
    Which sovereign was a son of {x}?
    {x} was mother to ____.
  ask Consort: |
    {x} shared the marriage bed with:
    Whom did {x} take in marriage?
    who was queen to {x}
  ask ~Consort: |
    Whose consort was {x}?
  ask Regent: |
    Who governed on behalf of the young {x}?
  ask ~Regent: |
    On whose behalf did {x} govern?
  ask belongs to house: |
    Of what royal line was {x}?
    Which family produced {x}?
  ask ruled over: |
    {x} was king of where?
    Which land had {x} on its throne?
  ask ~ruled over: |
    Who sat on the throne of {x}?
  ask Crowned: |
    When was the crown set on {x}'s head?
  ask Reign (yrs): |
    How long did {x} hold power?
  ask buried at: |
    Tour group wants to see the tomb of {x}. Where to?
  ask founded by: |
    With whom did the {x} line begin?
  ask ~founded by: |
    Which dynasty did {x} start?
  ask is a cadet branch of: |
    From which house did {x} split off?
    {x} is a junior line of:
  ask ~is a cadet branch of: |
    Which house split off from {x}?
    Name an offshoot of {x}.
  ask Emblem: |
    What's on the banner of {x}?
  ask pays tribute to: |
    To which power does {x} bend the knee?
    Of which realm is {x} a vassal?
    Who collects tribute from {x}?
  ask ~pays tribute to: |
    Which land bends the knee to {x}?
    Which realm is a vassal of {x}?
    From whom does {x} collect tribute?
  ask succeeded > Consort: |
    Who was married to the ruler before {x}?
  ask Consort > succeeded: |
    Whom did {x}'s spouse follow on the throne?
  ask ~succeeded > child of: |
    Who was the parent of {x}'s successor?
  ask child of > ~succeeded: |
    Who came to the throne after {x}'s father?
  ask succeeded > succeeded: |
    Who ruled two reigns before {x}?
  ask ~succeeded > ~succeeded: |
    Who was the successor of {x}'s successor?
  ask ~child of > ~child of: |
    Name a grandson of {x}.
  ask Consort > belongs to house: |
    Into which family did {x} marry?
  ask ruled over > Capital: |
    From which city did {x} govern?
  ask child of > child of > buried at: |
    Where does {x}'s grandfather lie?
  ask Consort > belongs to house > Emblem: |
    What badge did the family of {x}'s queen bear?
  not ~belongs to house: |
    Which ruler was no member of the {x} family?
  not ~pays tribute to: |
    All are vassals of {x} but one. Which?
  check succeeded: |
    Did {x} come right after {y}?
    {y} handed the crown to {x}.
  check ~succeeded: |
    Did {x} come right before {y}?
  check pays tribute to: |
    Is {y} the overlord of {x}?
  check-not child of: |
    True or false: {x} was no child of {y}.
  check Abdicated: |
    Did {x} give up the throne?
  has Abdicated: |
    Who renounced the crown?
  lacks Abdicated: |
    Who never stepped down?
  has Emblem = Eagle: |
    Which house bears a bird of prey?
  most Reign (yrs): |
    Who lasted longest on the throne?
  least Reign (yrs): |
    Whose rule was briefest?
  least Crowned: |
    Whose coronation came first?
  most succeeded > Reign (yrs): |
    Who followed the longest-serving predecessor?
  at-least Reign (yrs): |
    Who managed {n} years or more in power?
  count ~child of: |
    How many monarchs were born to {x}?
  unknown Regent: |
    Who placed the crown on {x}'s head?
    Who painted {x}'s portrait?
  unknown buried at: |
    Where was {x} born?
  unknown Crowned: |
    When was {x}'s wedding?
  unknown pays tribute to: |
    Which realm shares the longest border with {x}?
  unknown Reign (yrs): |
    How many battles did {x} win?
  unknown succeeded: |
    Who plotted against {x}?
  unknown Consort: |
    To whom was {x} betrothed as an infant?
  unknown ruled over: |
    Which realm did {x} try to invade?
  unknown Capital: |
    What is the chief port of {x}?
  unknown founded by: |
    Who was the best-loved ruler of the house of {x}?
  unknown child of: |
    Who knighted {x}?
  ask ~belongs to house: |
    Name a sovereign of the {x} blood.
  ask ~buried at: |
    Whose bones rest at {x}?
  ask ~Capital: |
    Which kingdom is run from {x}?
  ask child of > Consort: |
    Who was wed to {x}'s royal father?
  ask Consort > child of: |
    Whose daughter did {x} marry?
  ask ~child of > ruled over: |
    Where did {x}'s son reign?
  ask belongs to house > founded by: |
    Who established the line {x} came from?
  check ~child of: |
    Was {x} a parent of {y}?
  check-under Reign (yrs): |
    Did {x} last fewer than {n} years?
