tables:
  Boxer:
    names: person
    columns:
      Div.: {holds: [Flyweight, Bantamweight, Lightweight, Welterweight, Middleweight, Heavyweight], called: [division, weight class]}
      DOB: {holds: date, called: [birth date]}
      Next bout: {holds: date, called: [fight date]}
      Won: {holds: number, range: [1, 48], called: [wins, victories]}
      Lost: {holds: number, range: [0, 20], called: [defeats, losses]}
      Purse: {holds: money, range: [800, 90000], called: [fight pay]}
      Mgr: {holds: person, called: [manager]}
      Cutman: {holds: person, called: [corner medic]}
      B'place: {holds: place, called: [birthplace]}
      Southpaw: {holds: yesno}
      Camp: {holds: Gym, called: [gym, stable]}
  Gym:
    names: invented
    columns:
      Hd trainer: {holds: person, called: [head coach]}
      Town: {holds: place, called: [location]}
      Promo.: {holds: company, called: [promoter]}
      Est: {holds: number, range: [1920, 2022], called: [founding year]}
      Dues/mo: {holds: money, range: [20, 160], called: [monthly fee]}
questions:
  ask Div.: |
    What class does {x} fight in?
    {x} campaigns at ____.
  ask DOB: |
    When was {x} born?
  ask Next bout: |
    When's {x} back in the ring?
    Want tickets to see {x}. What date?
  ask Won: |
    How many opponents has {x} beaten?
    victories for {x}
  ask Lost: |
    How often has {x} been beaten?
    Defeats on {x}'s record:
  ask Purse: |
    What does {x} get paid for a fight?
    {x}'s payday is ____.
  ask Mgr: |
    Who handles {x}'s career?
    who negotiates for {x}
  ask Cutman: |
    Who patches {x} up between rounds?
    If {x} bleeds, it's a job for:
  ask B'place: |
    Where's {x} from originally?
    {x} is a native of:
  ask Camp: |
    Which club does {x} train at?
  ask Hd trainer: |
    Who runs the sessions at {x}?
  ask Town: |
    Where is {x}?
  ask Promo.: |
    Which outfit stages shows for {x}?
  ask Est: |
    {x} opened its doors in ____.
  ask Dues/mo: |
    How much to train at {x}?
  ask ~Mgr: |
    Whose career does {x} handle?
  ask ~Cutman: |
    Whose wounds does {x} tend?
  ask ~Next bout: |
    Who's fighting on {x}?
  ask ~Camp: |
    Who fights out of {x}?
  ask Camp > Hd trainer: |
    head coach at {x}'s place
    Who's the top coach where {x} works out?
    {x} learns the craft under:
  ask Camp > Town: |
    {x} is in training. In which town?
    What town does {x} train in?
    To watch {x} spar, travel to ____.
  ask Camp > Promo.: |
    Fight nights for {x}'s stable are put on by ____.
    Which company stages shows for {x}'s club?
  ask Camp > Dues/mo: |
    What does {x} pay a month to train?
  ask Camp > Est: |
    When was {x}'s club founded?
  ask ~Hd trainer > ~Camp: |
    Which fighter does {x} coach?
  ask ~Town > ~Camp: |
    Who does their training in {x}?
  ask ~Mgr > Next bout: |
    When is {x}'s client fighting?
  ask ~Mgr > Cutman: |
    Who patches up the fighter {x} represents?
  ask ~Cutman > Camp: |
    Where does the fighter {x} patches up train?
  ask ~B'place > Div.: |
    What class is the fighter born in {x}?
  ask ~Mgr > Purse: |
    What does {x}'s client earn a fight?
    Payday for the fighter {x} represents:
  ask ~Mgr > B'place: |
    Where was {x}'s client born?
  ask ~Cutman > Mgr: |
    Who represents the fighter {x} patches up?
  ask ~Hd trainer > Town: |
    What town does {x} coach in?
  ask ~Promo. > ~Camp: |
    Which fighter trains at a club whose shows {x} stages?
  ask ~Next bout > Cutman: |
    Who's tending wounds on {x}?
  not ~Camp: |
    Who doesn't train at {x}?
  not ~Mgr: |
    {x} represents all of these except:
  not ~Div.: |
    Odd one out: who's no {x}?
  check Mgr: |
    Does {y} represent {x}?
  check B'place: |
    Was {x} born in {y}?
  check Southpaw: |
    Does {x} box left-handed?
  check Camp > Town: |
    Does {x} train in {y}?
  check Cutman: |
    Does {y} patch {x} up?
  check Camp > Hd trainer: |
    Is {y} the top coach where {x} works out?
  check Next bout: |
    Is {x} fighting on {y}?
  check-not Camp: |
    {x} doesn't fight out of {y}. True?
  check-over Lost: |
    Has {x} been beaten more than {n} times?
  has Southpaw: |
    Who's a lefty?
  lacks Southpaw: |
    Who has an orthodox stance?
  has Div. = Heavyweight: |
    Who's in the class with no upper limit?
  least DOB: |
    oldest fighter
    Who's getting on in years the most?
  least Won: |
    Who has beaten fewest opponents?
  least Purse: |
    Who fights for the least money?
  least Camp > Dues/mo: |
    Who pays least to train?
  most DOB: |
    The baby of the bunch is:
  most Lost: |
    Who's been beaten most?
    worst for defeats
  most Est: |
    Newest club:
  least Next bout: |
    Who's in action soonest?
  most Next bout: |
    Who has longest to wait for a fight?
  most Won: |
    Who's had their hand raised most often?
  least Lost: |
    Fewest defeats?
  most Purse: |
    Best paid:
  least Dues/mo: |
    Cheapest place to train?
  least Est: |
    Which club has been going longest?
  most Camp > Est: |
    Who trains at the newest club?
  at-least Won: |
    Who has {n} victories or better?
  over DOB: |
    Who was born after {n}?
  under Purse: |
    Who fights for less than {n}?
  under Next bout: |
    Who fights before {n}?
  count ~Camp: |
    How many fighters train at {x}?
  at-most Lost: |
    Who's been beaten no more than {n} times?
  unknown Won: |
    How many knockouts has {x} scored?
    How many draws has {x} had?
  unknown Mgr: |
    Who is {x} fighting next?
  unknown Cutman: |
    Who's {x}'s sparring partner?
  unknown Next bout: |
    When did {x} turn professional?
  unknown B'place: |
    Where is {x}'s next fight being held?
  unknown Purse: |
    How much was {x} fined?
  unknown Hd trainer: |
    Who owns {x}?
  unknown Promo.: |
    Who supplies the gloves at {x}?
