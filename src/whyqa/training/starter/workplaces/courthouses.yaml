tables:
  Court:
    names: place
    columns:
      Presiding: {holds: Judge, called: [presiding judge, senior judge]}
      Chief clerk: {holds: person, called: [chief clerk, registrar]}
      Hears: {holds: [Criminal, Family, Probate, Employment, Housing, Immigration, Traffic], several: true, called: [case types, jurisdiction]}
      Rooms: {holds: number, range: [1, 28], called: [courtrooms, hearing rooms]}
      Backlog: {holds: number, range: [40, 4200], called: [pending cases, outstanding caseload]}
      avg_wait_wks: {holds: number, range: [3, 80], called: [waiting time, delay]}
      Sits from: {holds: time, called: [start of hearings, sitting time]}
      Counter shuts: {holds: time, called: [counter closing time, filing cut-off]}
      Filing fee: {holds: money, range: [35, 600], called: [filing fee, cost to lodge a claim]}
      Guarded by: {holds: company, called: [security contractor, guards]}
      Step-free: {holds: yesno}
      Appeals go to: {holds: Court, called: [appeal court, higher court]}
  Judge:
    names: person
    columns:
      Sworn in: {holds: date, called: [appointment date, swearing-in]}
      Retires: {holds: date, called: [retirement date, last day]}
      Usher: {holds: person, called: [usher, court attendant]}
      Stipend: {holds: money, range: [90000, 260000], called: [salary, pay]}
      Ex-chambers: {holds: company, called: [former firm, old practice]}
questions:
  ask Presiding: |
    Who's the top judge at {x}?
    Who heads the bench at {x}?
  ask Chief clerk: |
    Who runs the office at {x}?
    My paperwork's gone astray at {x}. Who is the registrar?
  ask Hears: |
    What kind of cases does {x} deal with?
    What sort of matter can be brought at {x}?
  ask Rooms: |
    How many trials can {x} hold at once?
  ask Backlog: |
    How many cases are pending at {x}?
    How big is the pile of unheard matters at {x}?
  ask avg_wait_wks: |
    How long does it take to get a hearing at {x}?
  ask Sits from: |
    What time do proceedings start at {x}?
  ask Counter shuts: |
    How late can I hand in papers at {x}?
    The public desk at {x} closes at:
  ask Filing fee: |
    What does it cost to lodge a claim at {x}?
  ask Guarded by: |
    Who does security at {x}?
    Which firm searches bags at the door of {x}?
  ask Appeals go to: |
    I lost at {x}. Where do I challenge the ruling?
    Which court sits above {x}?
  ask Sworn in: |
    When did {x} become a judge?
  ask Retires: |
    When does {x} step down?
  ask Usher: |
    Who calls the witnesses in for {x}?
  ask Stipend: |
    What does {x} earn?
  ask Ex-chambers: |
    Where did {x} practise before the bench?
  ask ~Presiding: |
    Where does {x} preside?
  ask ~Chief clerk: |
    Which registry does {x} run?
  ask ~Hears: |
    Where do I take a {x} matter?
  ask ~Guarded by: |
    Which building does {x} protect?
  ask ~Appeals go to: |
    Whose decisions does {x} review?
    Name a court that sits beneath {x}.
  ask ~Usher: |
    Which judge does {x} attend?
  ask ~Retires: |
    Who hangs up the wig on {x}?
  ask Presiding > Retires: |
    When will {x} lose its senior judge to retirement?
  ask Presiding > Usher: |
    Who ushers for the head judge at {x}?
  ask Presiding > Stipend: |
    How much is the top judge at {x} paid?
  ask Presiding > Ex-chambers: |
    Which firm did the judge heading {x} come from?
  ask Presiding > Sworn in: |
    When did the senior judge at {x} take the oath?
  ask Appeals go to > Presiding: |
    Who leads the court that reviews rulings from {x}?
  ask Appeals go to > Filing fee: |
    What's the charge to lodge papers at the court above {x}?
  ask Appeals go to > avg_wait_wks: |
    How long is the delay where appeals from {x} are heard?
  ask Appeals go to > Appeals go to: |
    Which court is two tiers above {x}?
  ask ~Presiding > Chief clerk: |
    Who manages the registry at {x}'s court?
  ask ~Presiding > Hears: |
    What type of dispute comes before {x}'s court?
  ask ~Presiding > Sits from: |
    At what hour does {x}'s court get going?
  ask ~Chief clerk > Presiding: |
    Under which judge does {x} serve as registrar?
  ask ~Chief clerk > Counter shuts: |
    When does {x}'s office close to the public?
  ask ~Usher > ~Presiding: |
    Which courthouse is led by the judge {x} attends?
  ask ~Appeals go to > Backlog: |
    How many cases are outstanding at the court below {x}?
  ask ~Presiding > Appeals go to > Presiding: |
    Which judge heads the court that can overturn {x}?
  ask Appeals go to > Presiding > Retires: |
    When does the head of the court above {x} stand down?
  ask ~Chief clerk > Presiding > Stipend: |
    What's the salary of the judge where {x} is registrar?
  ask ~Usher > ~Presiding > Guarded by: |
    Who provides security at the court of the judge {x} ushers for?
  ask ~Ex-chambers > ~Presiding > Rooms: |
    How many courtrooms does the judge who came from {x} oversee?
  ask ~Guarded by > Presiding > Usher: |
    Who is usher to the senior judge in the building {x} protects?
  not Hears: |
    What can't be brought at {x}?
    {x} handles all of these apart from:
  not ~Hears: |
    Which court won't take a {x} case?
  not ~Appeals go to: |
    Whose rulings are not reviewed by {x}?
  not ~Guarded by: |
    Where does {x} have no guards?
  lacks Step-free: |
    Which can only be entered by stairs?
    Where would a wheelchair user struggle?
  lacks Hears = Criminal: |
    Which never tries people for offences?
  check Presiding: |
    Is {y} the senior judge at {x}?
  check Step-free: |
    Can I get a wheelchair into {x}?
  check Hears = Family: |
    Does {x} deal with divorce and custody?
  check Appeals go to: |
    Can {y} overrule {x}?
  check ~Appeals go to: |
    Does {x} review verdicts from {y}?
  check Presiding > Ex-chambers: |
    Did the head judge at {x} once work for {y}?
  check-not Chief clerk: |
    True or false: {y} is not the registrar at {x}.
  check-not Step-free: |
    {x} has no level access, correct?
  check-over avg_wait_wks: |
    Will I wait more than {n} weeks to be heard at {x}?
  check-under Stipend: |
    Is {x} paid less than {n}?
  has Hears = Probate: |
    Where do I contest a will?
  has Hears = Employment: |
    I was unfairly sacked. Which court do I need?
  has Hears = Traffic: |
    Which deals with speeding?
  has Hears = Housing: |
    Where are evictions decided?
  has Step-free: |
    Which is wheelchair accessible?
  most Backlog: |
    Which has the most cases piled up?
  least avg_wait_wks: |
    Where would I be heard quickest?
  most Rooms: |
    Which can run the most hearings side by side?
  least Sits from: |
    Which starts its day earliest?
  most Counter shuts: |
    Whose front desk stays open latest?
  least Filing fee: |
    Where is it cheapest to sue?
  least Sworn in: |
    Who is the longest-serving judge?
  least Retires: |
    Who will be first to leave the bench?
  over Stipend: |
    Who earns above {n}?
  under Backlog: |
    Which has fewer than {n} matters outstanding?
  at-least Rooms: |
    Which has {n} or more courtrooms?
  most Presiding > Sworn in: |
    Which court is led by the newest judge?
  count Hears: |
    How many kinds of case does {x} take?
  count-over avg_wait_wks: |
    At how many courts is the delay over {n} weeks?
  unknown Chief clerk: |
    Who is the duty solicitor at {x}?
  unknown Presiding: |
    Who was the architect of {x}?
  unknown Rooms: |
    How many cells are there under {x}?
    How many jurors make a majority verdict?
  unknown avg_wait_wks: |
    How many days do I have to give notice of appeal?
  unknown Filing fee: |
    What can a juror claim for lunch?
  unknown Sits from: |
    When does {x} break for lunch?
  unknown Sworn in: |
    When did {x} finish law school?
  unknown Guarded by: |
    Which firm supplies interpreters to {x}?
  unknown Appeals go to: |
    Where are remand prisoners from {x} held?
