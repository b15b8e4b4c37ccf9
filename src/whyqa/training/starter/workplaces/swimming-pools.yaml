tables:
  Pool:
    names: invented
    columns:
      Lifeguard: {holds: person, called: [lifeguard]}
      Swim teacher: {holds: person, called: [swimming teacher, instructor]}
      Temp C: {holds: number, range: [14, 36], called: [water temperature]}
      Len (m): {holds: number, range: [8, 60], called: [length]}
      Deep end cm: {holds: number, range: [60, 500], called: [maximum depth, depth]}
      Adult swim: {holds: money, range: [3, 18], called: [entry price, admission charge]}
      Water tested: {holds: date, called: [last water test date]}
      Next drain: {holds: date, called: [next draining date]}
      Has: {holds: [Flume, Diving board, Wave machine, Hoist, Starting blocks, Lazy river], several: true, called: [features, attractions]}
      Outdoor: {holds: yesno}
      Site: {holds: Centre, called: [leisure centre, site]}
  Centre:
    names: place
    columns:
      Duty mgr: {holds: person, called: [duty manager, manager]}
      Run by: {holds: company, called: [operator, management company]}
      Doors open: {holds: time, called: [opening time]}
      Parking bays: {holds: number, range: [5, 300], called: [number of parking spaces, car park size]}
questions:
  ask Lifeguard: |
    Someone pulled my son out of {x} and I never thanked them. Who keeps watch there?
    Who sits in the high chair with the whistle at {x}?
    The safety of bathers in {x} is the job of:
  ask Swim teacher: |
    I'm fifty and never learned. Who gives lessons in {x}?
    Who coaches strokes at {x}?
  ask Temp C: |
    My baby goes blue in no time. How warm is {x}?
    A thermometer dipped in {x} would read:
    how cold is {x}
  ask Len (m): |
    I'm counting laps for a charity swim. How far is one end of {x} from the other?
    What distance is a single length of {x}?
  ask Deep end cm: |
    I panic if I can't touch the bottom. How deep does {x} get?
    At its lowest point the floor of {x} is how far down?
  ask Adult swim: |
    I've only brought coins. What's a dip in {x}?
    A grown-up pays how much to use {x}?
  ask Water tested: |
    My eyes were stinging after {x}. When was the chlorine last checked?
    The latest sample from {x} was taken on:
  ask Next drain: |
    When's {x} due to be emptied?
    I'm planning a party, so on what date do you pull the plug on {x}?
  ask Has: |
    The kids get bored just swimming. What else is there at {x}?
  ask Site: |
    Our gala's in {x} and I don't know which centre that is.
    Where would one find {x}?
  ask Duty mgr: |
    The changing rooms at {x} were filthy. Who's in charge?
    Who carries the keys at {x}?
  ask Run by: |
    Which company has the contract for {x}?
    My direct debit for {x} goes to a firm I don't recognise. Who operates it?
  ask Doors open: |
    I like to get my lengths in before work. When does {x} unlock?
  ask Parking bays: |
    How many cars fit outside {x}?
  ask ~Lifeguard: |
    Which water does {x} keep an eye on?
    {x} is on rescue duty at:
  ask ~Swim teacher: |
    My twins have a first lesson with {x}. Which pool do I bring them to?
  ask ~Next drain: |
    What's being emptied on {x}?
  ask ~Water tested: |
    The lab slip is dated {x}. Which pool was it for?
  ask ~Site: |
    Name a pool within {x}.
  ask ~Duty mgr: |
    Which centre is {x} managing?
  ask ~Run by: |
    I've a membership with {x}. Which site is theirs?
  ask Site > Doors open: |
    How early can I get into the building for {x}?
    The centre containing {x} opens at:
  ask Site > Duty mgr: |
    I cut my foot on a tile in {x}. Who manages the place?
  ask Site > Run by: |
    Which operator is ultimately responsible for {x}?
  ask Site > Parking bays: |
    The whole club is driving to {x}. How many spaces are there?
  ask ~Swim teacher > Temp C: |
    How warm is the water {x} teaches in?
  ask ~Swim teacher > Site: |
    At which leisure centre does {x} give lessons?
  ask ~Swim teacher > Lifeguard: |
    Who's on watch while {x} is teaching?
  ask ~Lifeguard > Deep end cm: |
    How far down might {x} have to dive in a rescue?
  ask ~Lifeguard > Site > Duty mgr: |
    Who manages the centre where {x} lifeguards?
  ask ~Swim teacher > Site > Doors open: |
    I have an early lesson with {x}. When does the building open?
  not Has: |
    I don't want to promise the children something that isn't there. What doesn't {x} have?
    {x} offers all of these with the exception of:
  not ~Site: |
    Which of these pools is not part of {x}?
  not ~Has: |
    Which has no {x}?
  lacks Outdoor: |
    It's hailing. Which is under a roof?
  lacks Has = Wave machine: |
    I want calm water. Which has no artificial surf?
  check Swim teacher: |
    Another mum told me {y} does the lessons at {x}. Does she?
  check Has: |
    Is there a {y} at {x}?
  check Outdoor: |
    Is {x} a lido, out in the open?
  check-not Outdoor: |
    True or false: {x} is indoors.
  check-not Site: |
    {x} isn't at {y}. Have I understood?
  check Has = Flume: |
    Has {x} got a water slide?
  check Site > Run by: |
    {y} operates the centre with {x} in it.
  check-over Temp C: |
    My physio says above {n} degrees only. Is {x} all right?
  check-under Deep end cm: |
    Is {x} shallower than {n} cm throughout?
  has Outdoor: |
    It's a glorious day. Where can I swim in the sunshine?
  has Has = Hoist: |
    I use a wheelchair. Where can I be lowered into the water?
  has Has = Diving board: |
    Where can my daughter practise somersaulting in from a height?
  has Has = Lazy river: |
    Which lets you drift round on a gentle current?
  has Has = Flume: |
    My boys just want to whizz down a tube. Where?
  most Temp C: |
    My arthritis hates the cold. Which is warmest?
  least Temp C: |
    Which is the most bracing?
  most Len (m): |
    In which would you turn least often over a mile?
  least Deep end cm: |
    The shallowest of these is:
  most Deep end cm: |
    We're a scuba club. Which goes down furthest?
  least Adult swim: |
    where's cheapest for a swim
  least Water tested: |
    Which is most overdue a water test?
  least Doors open: |
    Which centre lets people in first?
  most Parking bays: |
    Where's the largest car park?
  at-least Len (m): |
    Times only count in {n} metres or longer. Which will do?
  over Temp C: |
    Which is heated beyond {n} degrees?
  under Adult swim: |
    Can you find me one that charges below {n}?
  under Next drain: |
    Which gets emptied before {n}?
  count ~Site: |
    How many pools has {x} got?
  count-under Temp C: |
    How many are cooler than {n}?
  unknown Lifeguard: |
    Who cleans the filters at {x}?
  unknown Swim teacher: |
    The fastest length ever swum in {x} was by:
  unknown Adult swim: |
    My grandson is six. What's the child price for {x}?
  unknown Len (m): |
    How many lanes does {x} have?
    What's the width of {x}?
  unknown Temp C: |
    What's the air temperature in the changing rooms for {x}?
  unknown Water tested: |
    When was {x} last retiled?
  unknown Doors open: |
    I finish work late. When does {x} shut?
  unknown Parking bays: |
    How many lockers are there at {x}?
  unknown Run by: |
    Which firm stocks the vending machines at {x}?
  unknown Site > Duty mgr: |
    Who was the architect of the building around {x}?
  unknown ~Site: |
    Which pool is quietest on a Sunday?
