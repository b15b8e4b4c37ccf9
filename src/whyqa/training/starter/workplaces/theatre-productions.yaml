tables:
  Production:
    names: invented
    columns:
      Dir.: {holds: person, called: [director]}
      Playwright: {holds: person, called: [playwright, author]}
      Opens: {holds: date, called: [opening night, premiere date]}
      Booking from: {holds: date, called: [on-sale date, first booking date]}
      Curtain up: {holds: time, called: [start time, curtain time]}
      Mins: {holds: number, range: [55, 220], called: [running time, length]}
      Stalls price: {holds: money, range: [12, 140], called: [ticket price, seat price]}
      Genre: {holds: [Musical, Tragedy, Farce, Pantomime, Whodunnit, Puppetry], called: [genre, type]}
      Advisories: {holds: [Strobe, Gunshots, Haze, Swearing, Nudity, Smoking], several: true, called: [content warnings, advisories]}
      Interval: {holds: yesno}
      House: {holds: Theatre, called: [theatre, venue]}
  Theatre:
    names: invented
    columns:
      FOH mgr: {holds: person, called: [front-of-house manager, house manager]}
      Seats: {holds: number, range: [80, 2100], called: [capacity, seat count]}
      Town: {holds: place, called: [town, location]}
questions:
  ask Dir.: |
    Who staged {x}?
    The cast of {x} take their notes in rehearsal from:
    I saw {x} last night and can't stop thinking about it. Who directed?
  ask Playwright: |
    From whose pen did {x} come?
    Our am-dram group wants to put on {x}, so we need the writer's name.
    {x} - script by?
  ask Opens: |
    When does {x} get its first performance?
    I like to see things before the critics spoil them. What date does {x} begin its run?
  ask Booking from: |
    I missed out last time and don't intend to again. When are tickets for {x} released?
    The box office starts selling {x} on:
  ask Curtain up: |
    We're having dinner first. What time must we be in our seats for {x}?
    At what hour do the lights go down on {x}?
    {x} starts at what time
  ask Mins: |
    The babysitter wants to know how long {x} goes on for.
    Give the duration of {x} in minutes.
  ask Stalls price: |
    It's Mum's seventieth and I'd like to treat her to {x}. What will a seat set me back?
    how much to see {x}
  ask Genre: |
    I've been given tickets to {x} and know nothing about it. What sort of show is it?
    To which dramatic form does {x} belong?
  ask Advisories: |
    I'm bringing a rather sensitive teenager to {x}. Anything I should be warned of?
  ask House: |
    Where's {x} playing?
    I'm in a taxi, late for {x}, and the driver wants the name of the building!
    Which playhouse is home to {x}?
  ask FOH mgr: |
    An usher at {x} was wonderful with my aunt. Who's the ushers' boss?
    Who looks after the audience side of things at {x}?
  ask Seats: |
    A full house at {x} means how many people?
    How big an audience can {x} take?
  ask Town: |
    I'm not from round here. Whereabouts is {x}?
  ask ~Dir.: |
    Which show is {x} rehearsing the cast for?
    I'll see anything directed by {x}. What's on?
  ask ~Playwright: |
    {x} is the dramatist behind:
    My daughter is studying the writing of {x} for her exams. Which play should we book?
  ask ~Opens: |
    What premieres on {x}?
  ask ~Curtain up: |
    My ticket is torn and all I can read is the start time, {x}. Which show is it for?
  ask ~House: |
    We're staying opposite {x}. What could we see there?
  ask ~FOH mgr: |
    At which venue does {x} manage the foyer staff?
  ask ~Town: |
    Name the playhouse in {x}.
  ask House > Town: |
    We want a hotel for the night we see {x}. Which town should we look in?
    To watch {x}, one must travel to:
  ask House > FOH mgr: |
    I left my scarf under the seat at {x}. Who manages that theatre's front of house?
  ask House > Seats: |
    How many tickets can be sold for one performance of {x}?
    What is the capacity of the auditorium staging {x}?
  ask ~Playwright > Dir.: |
    Who is directing the play that {x} wrote?
  ask ~Dir. > Playwright: |
    Whose script is {x} bringing to the stage?
  ask ~Dir. > Opens: |
    An old school friend, {x}, is directing for you. When's the big night?
  ask ~Playwright > Mins: |
    how long is the one by {x}
  ask ~Playwright > House > Town: |
    In which town is the work written by {x} being performed?
  ask ~Dir. > House > FOH mgr: |
    Name the house manager at the venue where {x} is directing.
  not ~House: |
    My membership only covers {x}. Which of these is on somewhere else?
    Which production is not staged at {x}?
  not Advisories: |
    Audiences at {x} are warned about each of these except:
  not ~Genre: |
    Three of these count as {x}. Which is the odd one out?
  lacks Interval: |
    Which plays straight through?
  lacks Advisories = Strobe: |
    My brother has epilepsy, so flashing lights are out. What can he see?
  lacks Advisories = Swearing: |
    Gran can't abide bad language. Which has none?
  check Playwright: |
    {y} wrote {x}. True or false?
  check Dir.: |
    A friend reckons {y} is directing {x}. Is she right?
  check Interval: |
    I can't sit for long with my back. Is there a break in {x}?
  check-not Interval: |
    Does {x} run without a break?
  check-not House: |
    {x} is not on at {y}: true or false?
  check Genre = Musical: |
    Is {x} one of those where they all burst into song?
  check House > Town: |
    Will I be going to {y} to see {x}?
  check-under Mins: |
    We've the last bus to catch. Is {x} over in less than {n} minutes?
  check-over Stalls price: |
    Does a seat for {x} cost more than {n}?
  has Interval: |
    For the children, ice cream at half time is the whole point. Which show stops in the middle?
  has Genre = Whodunnit: |
    My husband loves guessing the murderer. What would suit?
  has Genre = Puppetry: |
    Which is performed by marionettes?
  has Genre = Tragedy: |
    Which drama charts the downfall and death of its hero?
  has Advisories = Gunshots: |
    In which show is a pistol fired?
  most Mins: |
    Which keeps its audience sitting longest?
  least Mins: |
    My boys don't have much patience. Which is over soonest after it starts?
  least Stalls price: |
    We're students and broke. What's easiest on the pocket?
  most Stalls price: |
    The dearest ticket is for:
  least Opens: |
    Which of these premieres before all the others?
  most Curtain up: |
    I never get out of the office on time. Which starts latest in the day?
  most Seats: |
    Which auditorium is the largest?
  least House > Seats: |
    I love an intimate space. Which show is in the smallest theatre?
  at-most Stalls price: |
    I have a voucher for {n} and don't want to add to it. What can I see?
  over Mins: |
    Which play runs past the {n}-minute mark?
  at-least Seats: |
    Our tour needs {n} seats minimum. Which venue qualifies?
  over Opens: |
    Which doesn't open until after {n}?
  count ~House: |
    How many shows has {x} programmed?
  count Advisories: |
    {x} carries how many content warnings?
  unknown Dir.: |
    Who plays the lead in {x}?
    The frocks in {x} were gorgeous. Who designed them?
  unknown Playwright: |
    The incidental music for {x} was composed by:
  unknown Opens: |
    I'd hate to miss it. When is the final performance of {x}?
    When did rehearsals for {x} begin?
  unknown Curtain up: |
    What time does the interval fall in {x}?
  unknown Stalls price: |
    How much is a programme for {x}?
  unknown Mins: |
    How many actors are in {x}?
  unknown Seats: |
    How many wheelchair spaces are there at {x}?
  unknown House: |
    Where will {x} transfer after this run?
  unknown ~Genre: |
    Which show got the best reviews?
  unknown House > FOH mgr: |
    Who owns the theatre staging {x}?
