tables:
  Deceased:
    names: person
    columns:
      NOK: {holds: person, called: [next of kin, closest relative, family contact]}
      Arranger: {holds: person, called: [funeral director, undertaker]}
      Officiant: {holds: person, called: [celebrant, minister]}
      DOD: {holds: date, called: [date of death]}
      Svc date: {holds: date, called: [funeral date, day of the service]}
      Svc time: {holds: time, called: [start time, time of the service]}
      Aged: {holds: number, range: [38, 104], called: [age]}
      Mourners est: {holds: number, range: [5, 300], called: [expected attendance, congregation size]}
      Coffin: {holds: [Oak, Pine, Wicker, Cardboard, Mahogany, Steel], called: [coffin, casket]}
      Acct total: {holds: money, range: [1200, 11000], called: [bill, funeral cost]}
      Pre-paid: {holds: yesno}
      Service at: {holds: Chapel, called: [chapel, venue]}
  Chapel:
    names: place
    columns:
      Verger: {holds: person, called: [verger, caretaker, attendant]}
      Seats: {holds: number, range: [30, 450], called: [seating, capacity]}
      Hire: {holds: money, range: [90, 900], called: [hire fee, booking charge]}
      Provides: {holds: [Organ, Webcast, Hearing loop, Ramp, Car park, Tea room], several: true, called: [facilities]}
      Consecrated: {holds: yesno}
questions:
  ask NOK: |
    Who is {x}'s closest relative?
    Which family member do we speak to about {x}?
  ask Arranger: |
    Which of our directors is looking after {x}?
    Who is organising the funeral of {x}?
  ask Officiant: |
    Who will lead the ceremony for {x}?
    Who's taking {x}'s service?
  ask DOD: |
    When did {x} pass away?
    {x} died on:
  ask Svc date: |
    What day is {x}'s funeral?
    When do we say goodbye to {x}?
  ask Svc time: |
    What time does the ceremony for {x} begin?
  ask Aged: |
    How old was {x}?
  ask Mourners est: |
    How many are expected to pay their respects to {x}?
    I'm printing orders of service. How many people are coming for {x}?
  ask Coffin: |
    What is {x}'s casket made of?
  ask Acct total: |
    What does {x}'s funeral come to?
  ask Service at: |
    Where should mourners go for {x}?
  ask Verger: |
    Who is the caretaker at {x}?
  ask Seats: |
    How many does {x} hold?
  ask Hire: |
    What does it cost to book {x}?
  ask Provides: |
    What facilities are there at {x}?
  ask ~NOK: |
    Who has {x} lost?
    {x} is next of kin to whom?
  ask ~Arranger: |
    Whose funeral is {x} organising?
  ask ~Officiant: |
    Whose ceremony will {x} lead?
  ask ~DOD: |
    Who passed away on {x}?
  ask ~Svc date: |
    Who is being laid to rest on {x}?
  ask ~Svc time: |
    Whose is the {x} service?
  ask ~Service at: |
    Who is being remembered at {x}?
  ask ~Coffin: |
    The {x} casket has arrived. Who is it for?
  ask ~Verger: |
    Which chapel does {x} look after?
  ask Service at > Seats: |
    How many can be seated at {x}'s funeral?
  ask Service at > Verger: |
    Who's the attendant where {x}'s service is being held?
  ask Service at > Hire: |
    How much is the chapel for {x}?
  ask Service at > Provides: |
    What's available at the venue for {x}'s farewell?
  ask ~NOK > Arranger: |
    {x} is in reception about a relative. Which director is theirs?
  ask ~NOK > Acct total: |
    How much is the bill for {x}'s relative?
  ask ~NOK > Svc date: |
    When is the funeral for {x}'s loved one?
  ask ~NOK > Coffin: |
    Which casket is {x}'s relative to have?
  ask ~NOK > DOD: |
    When was {x} bereaved?
  ask ~Officiant > Svc time: |
    What time is {x} officiating?
  ask ~Officiant > Service at: |
    Where is {x} leading a ceremony?
  ask ~Officiant > NOK: |
    Which relative should the celebrant {x} phone about the eulogy?
  ask ~Arranger > Officiant: |
    Who's the minister at the funeral {x} is organising?
  ask ~Arranger > Mourners est: |
    What turnout is our director {x} planning for?
  ask ~Svc date > Service at: |
    Which chapel are we at on {x}?
  ask ~Service at > Svc date: |
    When do we have a funeral at {x}?
  ask ~Verger > Seats: |
    What's the capacity of the chapel in {x}'s care?
  ask ~NOK > Service at > Seats: |
    {x} is worried about room at their relative's funeral. How many does the chapel hold?
  ask ~NOK > Service at > Hire: |
    What's the venue fee for the funeral of {x}'s family member?
  ask ~Officiant > Service at > Verger: |
    Who is verger where {x} is taking a service?
  ask ~Svc date > Service at > Provides: |
    What facilities does the chapel we're using on {x} have?
  ask ~Verger > ~Service at > Arranger: |
    Which director has a funeral at the chapel {x} looks after?
  ask ~Verger > ~Service at > Svc time: |
    What time is the service where {x} is caretaker?
  not Provides: |
    What can't {x} offer?
    All of these are available at {x} except:
  not ~Arranger: |
    Whose funeral is {x} not organising?
  not ~Service at: |
    Whose service is somewhere other than {x}?
  not ~Officiant: |
    For whom is {x} not officiating?
  lacks Pre-paid: |
    Who had no funeral plan?
  lacks Consecrated: |
    Which chapel has never been blessed by the church?
  lacks Provides = Car park: |
    Where will mourners have to leave their vehicles on the street?
  check NOK: |
    Is {y} the family contact for {x}?
  check Officiant: |
    Will {y} be leading the ceremony for {x}?
  check Svc date: |
    Is {x}'s funeral on {y}?
  check Pre-paid: |
    Did {x} pay for the funeral in advance?
  check Consecrated: |
    Is {x} hallowed ground?
  check Coffin = Steel: |
    Does {x} have a metal casket?
  check-not Service at: |
    {x}'s service isn't at {y}, is that right?
  check-not Pre-paid: |
    True or false: {x} had not paid ahead.
  check Service at > Provides: |
    Will there be {y} at {x}'s funeral?
  check-over Aged: |
    Did {x} live past {n}?
  check-under Acct total: |
    Is the bill for {x} below {n}?
  has Pre-paid: |
    Who settled the cost during their lifetime?
  has Coffin = Wicker: |
    Who is having a woven casket?
  has Provides = Webcast: |
    Where can relatives abroad watch online?
  has Provides = Hearing loop: |
    Which chapel caters for people who are hard of hearing?
  has Provides = Ramp: |
    Which can a wheelchair get into?
  most Aged: |
    Who lived longest?
  least Aged: |
    Who died youngest?
  most DOD: |
    Who passed away most recently?
  least Svc date: |
    Whose funeral comes first?
  most Svc time: |
    Whose service is latest in the day?
  most Mourners est: |
    Who will draw the biggest crowd?
  most Acct total: |
    Whose send-off is the most expensive?
  least Hire: |
    Which chapel is cheapest?
  least Service at > Seats: |
    Whose service is in the smallest chapel?
  at-least Seats: |
    We expect {n}. Which chapel can take them all?
  over Acct total: |
    Whose funeral costs more than {n}?
  under Mourners est: |
    For whom are fewer than {n} people expected?
  under Svc time: |
    Whose ceremony starts before {n}?
  count ~Arranger: |
    How many funerals is {x} organising?
  count-over Aged: |
    How many of them lived beyond {n}?
  unknown Officiant: |
    Which doctor certified {x}'s death?
  unknown Arranger: |
    Who's driving the hearse for {x}?
    Who is allowed to release ashes to a family?
  unknown DOD: |
    What was {x}'s wedding date?
  unknown Svc date: |
    When will the headstone for {x} be ready?
  unknown Aged: |
    How many grandchildren did {x} have?
    Within how many days must a death be registered?
  unknown Acct total: |
    How much has been donated in memory of {x}?
  unknown Service at: |
    Where was {x} born?
  unknown Svc time: |
    At what time did {x} die?
  unknown Seats: |
    How many bearers does our procedure require?
