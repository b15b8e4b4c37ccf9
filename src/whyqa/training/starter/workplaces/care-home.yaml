tables:
  Resident:
    names: person
    columns:
      Key worker: {holds: Carer, called: [key worker, named carer]}
      POA: {holds: person, called: [attorney, power of attorney holder]}
      Room: {holds: code, called: [room, room number]}
      DOB: {holds: date, called: [date of birth]}
      Moved in: {holds: date, called: [move-in date]}
      Fee pw: {holds: money, range: [700, 1900], called: [weekly fee]}
      Diet: {holds: [Vegan, Diabetic, Pureed, Gluten free, Low salt, Kosher], called: [diet]}
      Activities: {holds: [Bingo, Choir, Gardening, Painting, Knitting, Chess], several: true, called: [activities, pastimes]}
      Wheelchair: {holds: yesno}
  Carer:
    names: person
    columns:
      Supervisor: {holds: person, called: [supervisor, line manager]}
      Shift start: {holds: time, called: [start time]}
      Hrs: {holds: number, range: [10, 48], called: [weekly hours]}
      Agency: {holds: company, called: [agency, staffing firm]}
      Meds trained: {holds: yesno}
questions:
  ask Key worker: |
    who looks after {x}
    Which member of staff is allocated to {x}?
    daughter's on the phone and not happy, whos the named carer for {x}
  ask POA: |
    who can legally sign for {x}
    Decisions on behalf of {x} are lawfully taken by:
  ask Room: |
    where does {x} sleep
    laundry for {x}, which door
  ask DOB: |
    when was {x} born
    pharmacy want {x}'s birth date, quick
  ask Moved in: |
    when did {x} come to live here
    Give the date on which {x} took up residence.
  ask Fee pw: |
    what do we bill {x} each week
    State the sum charged for seven days' care of {x}.
  ask Diet: |
    kitchen asking what kind of meals {x} has
    What catering requirement applies to {x}?
  ask Activities: |
    what does {x} like doing of an afternoon
    Cite one organised pastime in which {x} participates.
  ask Supervisor: |
    To whom does {x} report?
    {x} is a no show, whos their boss
  ask Shift start: |
    whens {x} in
    At what hour is {x} rostered to come on duty?
  ask Hrs: |
    how long is {x}'s working week
  ask Agency: |
    who did we get {x} through
    Which firm supplies the services of {x}?
  ask ~Room: |
    buzzer going in {x} whos that
    The occupant of {x} is:
  ask ~POA: |
    Over whose affairs does {x} hold legal authority?
  ask ~Key worker: |
    name one of the residents {x} looks after
  ask ~Moved in: |
    who came to live with us on {x}
  ask ~Agency: |
    who did {x} send us
  ask ~Supervisor: |
    who answers to {x}
  ask Key worker > Shift start: |
    {x} keeps asking what time her carer gets here
  ask Key worker > Supervisor: |
    A concern has been raised about the carer allocated to {x}. Who manages that carer?
  ask Key worker > Agency: |
    which firm is {x}'s carer from
  ask ~Room > Diet: |
    tray for {x}, what type of meal
  ask ~Room > Key worker: |
    who cares for the gent in {x}
  ask ~POA > Fee pw: |
    What is charged weekly for the person on whose behalf {x} acts?
  ask ~Room > Key worker > Supervisor: |
    Name the line manager of the key worker for the occupant of {x}.
  not Activities: |
    what doesnt {x} join in with
  not ~Key worker: |
    The caseload of {x} includes all of these save one. Which?
  lacks Meds trained: |
    who cant do the drugs round
  lacks Wheelchair: |
    Which resident is not a wheelchair user?
  lacks Activities = Choir: |
    whos not in the singing group
  check Room: |
    {x} still in {y}?
  check Meds trained: |
    can {x} give out tablets
  check POA: |
    It is asserted that {y} holds legal authority for {x}. Is this borne out?
  check-not Key worker: |
    {y} isnt {x}'s carer, right
  check Diet = Pureed: |
    does {x} need food blended
  check-under Hrs: |
    Does {x} work fewer than {n} hours weekly?
  has Diet = Vegan: |
    who has no animal products
  has Diet = Diabetic: |
    whose meals are for managing blood sugar
  has Activities = Gardening: |
    bulbs have come, who likes planting things
  has Meds trained: |
    Which employee is competent to administer prescriptions?
  least DOB: |
    eldest resident?
  most DOB: |
    Who is the youngest person living at the home?
  least Moved in: |
    whos lived here longest
  most Fee pw: |
    From whom is the greatest weekly income derived?
  least Shift start: |
    whos first in of a morning
  most Key worker > Hrs: |
    whose carer works the longest week
  under Fee pw: |
    council caps at {n} a week, who comes in below that
  over Moved in: |
    Identify a resident whose stay began after {n}.
  count ~Key worker: |
    how many residents has {x} got
  count Activities: |
    In how many pastimes is {x} enrolled?
  unknown POA: |
    who cuts {x}'s hair
    Name the social worker who placed {x}.
  unknown Moved in: |
    when did {x} last see the chiropodist
    On what date was the care plan of {x} reviewed?
  unknown Fee pw: |
    how much pension does {x} get
    What deposit was lodged for {x}?
  unknown Shift start: |
    whens {x} on break
  unknown Hrs: |
    how many sick days has {x} had
  unknown Agency: |
    who ran {x}'s first aid course
  unknown ~Room: |
    who slept worst last night
  ask ~DOB: |
    Which resident was born on {x}?
  ask ~Diet: |
    one {x} plate left on the trolley, whose
  ask ~Activities: |
    {x} starts in 5, who do i fetch
  ask ~Shift start: |
    who clocks on at {x}
  ask ~POA > Room: |
    {x} is here with papers for the person they act for, which room
  ask ~Room > POA: |
    Who holds legal authority for the occupant of {x}?
  ask Key worker > Hrs: |
    how many hrs a week is {x}'s carer in
  ask ~Room > Moved in: |
    When did the person in {x} join the home?
  not ~Activities: |
    who sits out {x}
  check Wheelchair: |
    does {x} need wheeling to lunch
  check Key worker > Agency: |
    Is the carer allocated to {x} supplied by {y}?
  has Diet = Gluten free: |
    whos the coeliac
  least Hrs: |
    Which employee is contracted for the least time?
  at-least Hrs: |
    who does {n} hrs or more
  unknown Supervisor: |
    who interviewed {x}
  unknown Key worker: |
    Who bathed {x} this morning?
  unknown Activities: |
    which session did {x} miss last week
