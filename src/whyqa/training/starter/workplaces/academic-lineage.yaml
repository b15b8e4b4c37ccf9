tables:
  Scholar:
    names: person
    columns:
      studied under: {holds: Scholar, called: [teacher, advisor, supervisor, doctoral adviser, mentor, prof, master, Doktorvater, tutor]}
      examined by: {holds: Scholar, called: [examiner, external examiner, viva examiner, opponent]}
      Spouse: {holds: Scholar, called: [spouse, wife, husband, partner, other half, sweetheart]}
      cites: {holds: Scholar, several: true, called: [sources, cited authors, references, authorities]}
      PhD from: {holds: University, called: [alma mater, doctoral institution, grad school, old university]}
      teaches at: {holds: University, called: [employer, current university, workplace, academic home]}
      Field: {holds: [Topology, Genetics, Linguistics, Astronomy, Economics, Geology, Ethics], called: [field, discipline, subject, speciality, area]}
      Defended: {holds: date, called: [viva date, defence date, date of doctorate]}
      h-index: {holds: number, range: [1, 110], called: [h-index, citation score]}
      Tenured: {holds: yesno}
  University:
    names: company
    columns:
      Rector: {holds: Scholar, called: [rector, president, vice-chancellor, head, principal]}
      City: {holds: place, called: [city, town, location]}
      Enrolment: {holds: number, range: [800, 60000], called: [student numbers, enrolment, student body]}
questions:
  ask studied under: |
    {x} wrote a dissertation directed by ____.
    At whose feet did {x} learn the subject?
    Who taught {x}?
    {x} was a student of:
    Who supervised {x}'s thesis?
    Whose pupil was {x}?
    Under whom did {x} train?
    who was {x} advised by
  ask ~studied under: |
    Who was advised by {x}?
    Whose teacher was {x}?
    Whom did {x} teach?
    Name a student of {x}.
    Whose thesis did {x} supervise?
    Who trained under {x}?
    {x} was doctoral adviser to ____.
    Which of these is a disciple of {x}?
  ask examined by: |
    {x} defended in front of which examiner?
    Who grilled {x} at the viva?
    Who assessed {x}'s dissertation as external?
  ask ~examined by: |
    Who was examined by {x}?
    Whose viva did {x} conduct?
    {x} acted as external for which candidate?
  ask Spouse: |
    Two-body problem: who's {x} married to?
  ask ~Spouse: |
    Whose husband is {x}?
  ask cites: |
    Who is cited by {x}?
    Whose work does {x} refer to?
    Who turns up in {x}'s bibliography?
  ask ~cites: |
    Who quotes {x}?
    Who refers to {x}'s work?
    In whose bibliography does {x} turn up?
    {x} is cited by:
  ask PhD from: |
    Where did {x} earn the doctorate?
  ask ~PhD from: |
    Who got their doctorate at {x}?
  ask teaches at: |
    Where does {x} lecture these days?
    Which institution pays {x}?
  ask ~teaches at: |
    Who's on the faculty at {x}?
  ask Field: |
    What does {x} research?
  ask Defended: |
    When did {x} become a doctor?
  ask Rector: |
    Who presides over {x}?
  ask ~Rector: |
    Of which university is {x} the head?
  ask studied under > Spouse: |
    Who is {x}'s teacher's spouse?
    Who married the person that taught {x}?
    Name the wife of the adviser of {x}.
  ask Spouse > studied under: |
    Who is {x}'s spouse's teacher?
    Who taught the person that {x} married?
    Name the adviser of the wife of {x}.
  ask studied under > studied under: |
    Who is {x}'s academic grandparent?
    Who trained the one who trained {x}?
  ask ~studied under > ~studied under: |
    Who studied with a student of {x} as supervisor?
  ask ~studied under > teaches at: |
    Where did {x}'s pupil land a job?
  ask studied under > teaches at: |
    Where is {x}'s old supervisor employed?
  ask examined by > studied under: |
    Whose student was {x}'s examiner?
  ask studied under > examined by: |
    Who examined {x}'s supervisor?
  ask teaches at > City: |
    In what city does {x} work?
  ask Spouse > PhD from > Rector: |
    Who heads the alma mater of {x}'s partner?
  ask studied under > Spouse > Field: |
    What discipline is the husband of {x}'s prof in?
  not ~studied under: |
    Who was never a student of {x}?
  not cites: |
    Whom does {x} fail to reference?
  not ~teaches at: |
    All lecture at {x} except:
  check studied under: |
    Did {y} teach {x}?
    {x} was {y}'s student.
  check ~studied under: |
    Did {x} teach {y}?
  check cites: |
    Does {x} quote the work of {y}?
  check-not PhD from: |
    {x}'s doctorate is not from {y}. Is that so?
  check Tenured: |
    Does {x} have a permanent post?
  has Field = Astronomy: |
    Who studies the stars?
  has Field = Geology: |
    I have a rock that needs identifying. Who do I ask?
  lacks Tenured: |
    Who is still without a permanent chair?
  least Defended: |
    Who has held a doctorate longest?
  most h-index: |
    Who has the best citation score?
  most teaches at > Enrolment: |
    Who works at the university with the most students?
  over Defended: |
    Whose viva came after {n}?
  count ~studied under: |
    How many doctoral students has {x} had?
  unknown studied under: |
    Who shares an office with {x}?
    Who refereed {x}'s first paper?
  unknown PhD from: |
    Where did {x} do a bachelor's?
    Where is {x} going on sabbatical?
  unknown Defended: |
    When does {x} retire?
  unknown h-index: |
    How many grants has {x} won?
  unknown examined by: |
    Who proofread {x}'s thesis?
  unknown cites: |
    Who has accused {x} of plagiarism?
  unknown Rector: |
    Who's the librarian at {x}?
  unknown Enrolment: |
    How many staff does {x} have?
  unknown City: |
    In which city does {x} hold its summer school?
  unknown Field: |
    What did {x} minor in?
  ask ~Field: |
    Journalist wants an expert on {x}. Who have we got?
  ask h-index: |
    How does {x} score on citations?
  ask City: |
    Where is the {x} campus?
  ask Enrolment: |
    How many students attend {x}?
  ask Spouse > teaches at: |
    Where does {x}'s other half lecture?
  ask ~studied under > Spouse: |
    Who married a student of {x}?
  ask Spouse > ~studied under: |
    Who was a student of {x}'s wife?
  ask PhD from > City: |
    In which town did {x} do the doctorate?
  check Spouse: |
    {x} and {y} are a married couple, aren't they?
  check-over h-index: |
    Is {x}'s citation score better than {n}?
  most Defended: |
    Who is the most freshly minted doctor?
