tables:
  Horse:
    names: invented
    columns:
      Owner: {holds: person, called: [owner]}
      Farrier: {holds: person, called: [farrier, blacksmith]}
      hh: {holds: number, range: [9, 19], called: [height in hands, height]}
      Max rider kg: {holds: number, range: [30, 115], called: [rider weight limit, carrying limit]}
      Foaled: {holds: date, called: [date of birth, foaling date]}
      Shod: {holds: date, called: [last shoeing date]}
      Coat: {holds: [Chestnut, Grey, Black, Palomino, Piebald, Bay], called: [colour, coat]}
      Good at: {holds: [Jumping, Dressage, Hacking, Polo, Driving, Vaulting], several: true, called: [disciplines, strengths]}
      Novice safe: {holds: yesno}
      Box: {holds: code, called: [stable number, stall]}
  Lesson:
    names: code
    columns:
      Rider: {holds: person, called: [rider, pupil]}
      Mount: {holds: Horse, called: [horse, mount]}
      Coach: {holds: person, called: [coach, instructor]}
      Starts: {holds: time, called: [start time]}
      Charge: {holds: money, range: [20, 120], called: [charge, price]}
questions:
  ask Owner: |
    I've fallen for {x} and would like to make an offer. Who does she belong to?
    {x} is the property of:
  ask Farrier: |
    {x} has thrown a shoe. Who do we ring?
    Who trims the hooves of {x}?
  ask hh: |
    I'm not keen on being far off the ground. How tall is {x}?
    At the withers, {x} stands:
  ask Max rider kg: |
    I've put on a bit since I last rode. How much can {x} carry?
    What's the heaviest person allowed on {x}?
  ask Foaled: |
    My daughter wants to bring {x} a birthday carrot. When was he born?
    {x} was foaled on what date?
  ask Shod: |
    When did {x} last get new shoes?
    most recent set of irons on {x}, date?
  ask Coat: |
    I've been sent to fetch {x} from the field and don't know him by sight. What colour is he?
    The coat of {x} is best described as:
  ask Good at: |
    I'm thinking of loaning {x}. What does she do well?
  ask Box: |
    We've brought apples for {x}. Which door is his?
    Where is {x} stabled?
  ask Rider: |
    Who's in the saddle for {x}?
    {x} has been booked for which pupil?
  ask Mount: |
    My confirmation says {x}. Who will I be sitting on?
    Which pony needs tacking up for {x}?
  ask Coach: |
    I had a fall last year and need somebody patient. Who's teaching {x}?
    Instruction in {x} is given by:
  ask Starts: |
    We're coming straight from school. What time is {x}?
  ask Charge: |
    I'll bring cash. What do I owe for {x}?
  ask ~Owner: |
    Which animal belongs to {x}?
    I'm looking after things while {x} is abroad. Which horse is theirs?
  ask ~Farrier: |
    {x} has pulled up with the anvil. Who needs bringing in?
  ask ~Box: |
    Someone in {x} just nibbled my sleeve. Who was that?
  ask ~Foaled: |
    Name the horse born on {x}.
  ask ~Rider: |
    It's {x} here. What's my lesson reference?
  ask ~Coach: |
    Which session is {x} teaching?
  ask ~Rider > Mount: |
    My daughter {x} is dying to know which pony she's got.
    {x} will be riding:
  ask ~Rider > Coach: |
    Who teaches {x}?
  ask ~Rider > Starts: |
    I'm dropping {x} off and my wife didn't say when. What time's the lesson?
  ask ~Coach > Rider: |
    Who is the pupil of {x}?
  ask Mount > Box: |
    I'm early for {x} and happy to groom. Which stall is my horse in?
  ask Mount > hh: |
    How big is the horse allocated to {x}?
  ask Mount > Owner: |
    Whose horse is being borrowed for {x}?
  ask ~Box > Farrier: |
    Who shoes the occupant of {x}?
  ask ~Owner > Coat: |
    What colour is the horse owned by {x}?
  ask ~Rider > Mount > Coat: |
    I'm trying to pick out {x} from the gallery. What colour horse are they on?
  ask ~Rider > Mount > Owner: |
    To whom does the animal ridden by {x} belong?
  not Good at: |
    {x} has a talent for all of these but one. Which?
    What shouldn't I expect {x} to be any use at?
  not ~Coat: |
    Which of these isn't {x}?
  not ~Good at: |
    Who is no good for {x}?
  lacks Novice safe: |
    Which is strictly for experienced hands?
  lacks Good at = Jumping: |
    Which isn't one for going over fences?
  check Owner: |
    Somebody said {x} belongs to {y}. Does he?
  check Coat: |
    True or false: {x} is {y}.
  check Novice safe: |
    I've never so much as sat on a horse. Would I be all right on {x}?
  check-not Novice safe: |
    Is {x} too much for a beginner?
  check-not Farrier: |
    {y} doesn't shoe {x}. Right or wrong?
  check ~Rider > Mount: |
    Has {x} been given {y} to ride?
  check Good at = Driving: |
    Can {x} pull a cart?
  check-over hh: |
    Is {x} above {n} hands?
  has Novice safe: |
    It's my son's first go and he's anxious. Who's a steady one to learn on?
  has Coat = Palomino: |
    My girl wants the golden one with the pale mane. What's its name?
  has Coat = Piebald: |
    Which has large white and dark patches?
  has Good at = Hacking: |
    I'd just like an amble round the lanes and woods. Who's suited?
  has Good at = Polo: |
    Which is at home with mallets and chukkas?
  has Good at = Vaulting: |
    On which can you do gymnastics?
  most hh: |
    Which towers over the others?
  least hh: |
    She's only four. Who's your littlest?
  least Foaled: |
    Which is longest in the tooth?
  most Foaled: |
    Which is the youngster of the yard?
  most Max rider kg: |
    My husband plays rugby. Who can carry the most?
  least Shod: |
    Who's gone longest since being shod?
  least Starts: |
    What's the first lesson of the day?
  least Charge: |
    Which session costs least?
  most Mount > hh: |
    Which lesson uses the tallest horse?
  at-least Max rider kg: |
    I weigh {n} kilos. Who could take me?
  under hh: |
    Which stands below {n} hands?
  over Starts: |
    I can't get there until {n}. Which lesson begins later than that?
  count ~Mount: |
    How many lessons is {x} working?
  count Good at: |
    In how many disciplines does {x} shine?
  unknown Owner: |
    {x} was bred by:
  unknown Farrier: |
    {x} is coughing. Who's her vet?
    Who fitted the saddle for {x}?
  unknown Max rider kg: |
    What does {x} himself weigh?
  unknown hh: |
    How many rosettes has {x} won?
  unknown Shod: |
    When was {x} last wormed?
  unknown Foaled: |
    When did {x} come to the yard?
  unknown Starts: |
    I'll nip to the shops meanwhile. When does {x} end?
  unknown Charge: |
    How much to hire a hat and boots for {x}?
  unknown Coach: |
    Who's the emergency contact for the pupil in {x}?
  unknown ~Rider > Mount: |
    Which horse did {x} first learn on?
  unknown ~Coat: |
    Which one gallops fastest?
