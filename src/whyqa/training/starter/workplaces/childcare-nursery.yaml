tables:
  Child:
    names: person
    columns:
      Room: {holds: Room, called: [room, class]}
      Parent: {holds: person, called: [parent, guardian]}
      Key person: {holds: person, called: [key person, key worker]}
      DOB: {holds: date, called: [date of birth, birthday]}
      Started: {holds: date, called: [start date]}
      Drop-off: {holds: time, called: [drop-off time]}
      Fees/mo: {holds: money, range: [200, 1600], called: [monthly fees]}
      Avoids: {holds: [Dairy, Egg, Nuts, Wheat, Fish, Strawberries], several: true, called: [foods to avoid, allergies]}
      Photo consent: {holds: yesno}
  Room:
    names: invented
    columns:
      Leader: {holds: person, called: [room leader, head teacher]}
      Places: {holds: number, range: [8, 32], called: [capacity, number of places]}
      Nap: {holds: time, called: [nap time]}
      Topic: {holds: [Dinosaurs, Space, Farm, Pirates, Minibeasts, Weather], called: [topic, theme]}
questions:
  ask Room: |
    which class is {x} in
    found {x}'s coat, where do i take it
    To which group has {x} been allocated?
  ask Parent: |
    whos {x}'s mum
    {x} bumped her head, not serious, who do i call at home
    Parental responsibility for {x} is held by:
  ask Key person: |
    which of the staff has {x}
    Name the practitioner assigned to {x} individually.
    who writes up {x}'s learning journal as their named worker
  ask DOB: |
    whens {x}'s bday
    On what date was {x} born?
  ask Started: |
    when was {x}'s first day
    Since when has {x} attended the setting?
  ask Drop-off: |
    what time does {x} get here
    State the agreed hour of arrival for {x}.
    whens {x} brought in of a morning
  ask Fees/mo: |
    what do we charge for {x}
    The monthly invoice in respect of {x} comes to:
  ask Avoids: |
    snack time, what cant {x} have
    Which foodstuff must be withheld from {x}?
  ask Leader: |
    whos running {x}
    Which senior practitioner has charge of {x}?
  ask Places: |
    how many kids can {x} take
    For how many children is {x} registered at most?
  ask Nap: |
    when do {x} go down for a sleep
    The rest period in {x} begins at:
  ask Topic: |
    what are {x} learning about
    State the current theme in {x}.
  ask ~Parent: |
    {x} at the door, which little one is theirs
    Of which child is {x} the guardian?
  ask ~Key person: |
    whos {x}'s key child
  ask ~DOB: |
    who was born {x}
  ask ~Started: |
    Which child was admitted on {x}?
  ask ~Drop-off: |
    who comes in at {x}
  ask ~Leader: |
    which class does {x} run
  ask ~Avoids: |
    theres {x} in todays pudding, who cant have it
  ask ~Topic: |
    Which group is studying {x}?
  ask Room > Nap: |
    what time does {x} have a snooze
    When does the class attended by {x} rest?
  ask Room > Leader: |
    who leads {x}'s class
  ask Room > Topic: |
    dress up day, whats the theme for {x}
  ask Room > Places: |
    What is the capacity of the room in which {x} is placed?
  ask ~Parent > Room: |
    {x} is here to collect, which room
  ask ~Parent > Fees/mo: |
    How much is {x} invoiced each month?
  ask ~Parent > Key person: |
    {x} wants a chat with their son's key worker, who
  ask ~Leader > Topic: |
    what theme is {x}'s class doing
  ask ~Key person > Parent: |
    Who is the guardian of the child assigned to {x}?
  ask ~Parent > Room > Nap: |
    {x} asking what time their toddler goes down to sleep
  not Avoids: |
    which of these is fine for {x} to eat
    No restriction is recorded for {x} on which item?
  not ~Room: |
    who doesnt belong in {x}
  not ~Avoids: |
    Which child may safely be served {x}?
  lacks Photo consent: |
    who do i need to crop out of the pics
    For whom has permission for images been withheld?
  lacks Avoids = Dairy: |
    whos ok with milk and cheese
  check Parent: |
    is {y} {x}'s dad or mum
  check Photo consent: |
    can i post a pic of {x}
  check Room: |
    The register places {x} in {y}. Is that so?
  check Avoids: |
    does {x} have to stay off {y}
  check-not Photo consent: |
    True or false: {x} may not be photographed.
  check Topic = Space: |
    are {x} doing rockets and planets
  check-under Fees/mo: |
    Is the charge for {x} below {n}?
  has Topic = Minibeasts: |
    which class is doing bugs
  has Topic = Dinosaurs: |
    got a t rex model, which class would use it
  has Avoids = Fish: |
    Who must not be given tuna?
  has Photo consent: |
    who are we allowed to snap for the newsletter
  most DOB: |
    whos the baby of the bunch
  least DOB: |
    Identify the eldest child on roll.
  most Started: |
    whos newest
  least Drop-off: |
    whos in first each day
  most Fees/mo: |
    For which child is the most charged?
  least Places: |
    smallest class by spaces?
  most Room > Nap: |
    which kid naps latest
  over DOB: |
    Which child was born after {n}?
  at-least Places: |
    need a room for {n} kids or more
  count ~Room: |
    how many on the register for {x}
  count Avoids: |
    How many dietary exclusions has {x}?
  unknown Drop-off: |
    what time is {x} picked up
  unknown Parent: |
    whos {x}'s best friend
    Name the health visitor of {x}.
  unknown Started: |
    when does {x} leave for big school
  unknown DOB: |
    When was {x} last vaccinated?
  unknown Fees/mo: |
    what late fines has {x}'s family run up
  unknown Nap: |
    whens lunch in {x}
  unknown Places: |
    How many staff are on duty in {x}?
  unknown Avoids: |
    whats {x}'s favourite food
  unknown ~Room: |
    whos tallest
