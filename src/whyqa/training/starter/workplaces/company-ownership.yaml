tables:
  Entity:
    names: company
    columns:
      is owned by: {holds: Entity, called: [owner, parent company, parent, holding company, mothership, controlling shareholder, proprietor]}
      spun off from: {holds: Entity, called: [former parent, company of origin, original home, old parent]}
      holds minority stake in: {holds: Entity, several: true, called: [minority investments, minority holdings, portfolio companies, side bets]}
      audited by: {holds: company, called: [auditor, audit firm, external accountants, bean counters]}
      CEO: {holds: Executive, called: [chief executive, boss, chief, head, top dog, managing director, leader]}
      Founder: {holds: Executive, called: [founder, creator, originator, founding partner]}
      incorporated in: {holds: [Delaware, Luxembourg, Singapore, Jersey, Ireland, Bermuda, Ontario], called: [jurisdiction, legal home, domicile, place of registration]}
      Rev ($m): {holds: number, range: [2, 9000], called: [revenue, turnover, sales, top line]}
      FTE: {holds: number, range: [5, 20000], called: [headcount, workforce, staff numbers]}
      Acq. date: {holds: date, called: [acquisition date, takeover date]}
      Listed: {holds: yesno}
  Executive:
    names: person
    columns:
      sits on board of: {holds: Entity, called: [board seat, directorship, board]}
      married to: {holds: Executive, called: [spouse, husband, wife, other half, partner at home]}
      lives in: {holds: place, called: [home town, residence, home, city]}
questions:
  ask is owned by: |
    {x} is in the hands of which group?
    Whose subsidiary is {x}?
    Who owns {x}?
    {x} is a subsidiary of:
    Which company controls {x}?
    For KYC I need the entity directly above {x}.
    who does {x} belong to
  ask ~is owned by: |
    Which firm has {x} as its holding company?
    {x} is the parent of ____.
    What does {x} own?
    Name a subsidiary of {x}.
    Which company is controlled by {x}?
    Which entity sits directly beneath {x} in the group?
    what belongs to {x}
  ask spun off from: |
    {x} is a spin-off of what?
    Which business was {x} carved out of?
    Who spun {x} off?
    Before the demerger {x} was a division of ____.
  ask ~spun off from: |
    Name a spin-off of {x}.
    Which business was carved out of {x}?
    What did {x} spin off?
  ask holds minority stake in: |
    In what does {x} have a non-controlling interest?
    Where has {x} bought a small slice?
    {x} is a minority investor in which firm?
  ask ~holds minority stake in: |
    Who has a non-controlling interest in {x}?
    Who has bought a small slice of {x}?
    Name a minority investor in {x}.
  ask audited by: |
    Who goes through the books at {x} every year-end?
    Who signs off {x}'s accounts?
  ask ~audited by: |
    Name an audit client of {x}.
    Whose books does {x} check?
  ask CEO: |
    Who runs {x}?
    Not the founder, the person in charge of {x} now?
  ask ~CEO: |
    Which firm does {x} head?
  ask Founder: |
    Who got {x} off the ground?
  ask ~Founder: |
    {x} started which business?
  ask incorporated in: |
    Under whose laws was {x} formed?
  ask Rev ($m): |
    How much does {x} bring in?
  ask FTE: |
    How many people work for {x}?
  ask Acq. date: |
    When was {x} bought?
  ask sits on board of: |
    Where is {x} a director?
  ask ~sits on board of: |
    Who is a director of {x}?
  ask lives in: |
    Where does {x} reside?
  ask is owned by > is owned by: |
    Who owns the owner of {x}?
    Two levels up from {x} is which holding company?
  ask ~is owned by > ~is owned by: |
    Name a subsidiary of a subsidiary of {x}.
  ask is owned by > CEO: |
    Who heads {x}'s parent?
  ask ~is owned by > CEO: |
    Who heads the company that {x} owns?
  ask is owned by > spun off from: |
    What was {x}'s owner demerged from?
  ask spun off from > is owned by: |
    Who owns the firm {x} was demerged from?
  ask CEO > married to: |
    Who's the wife of the boss of {x}?
  ask married to > ~CEO: |
    Which company is run by {x}'s husband?
  ask ~Founder > is owned by: |
    Who controls the business {x} started?
  ask is owned by > Founder > lives in: |
    Where is home for the person who started {x}'s parent company?
  ask ~CEO > is owned by > incorporated in: |
    Where's the owner of the firm {x} leads registered?
  not ~is owned by: |
    Which is not a subsidiary of {x}?
  not holds minority stake in: |
    {x} has a small holding in each of these except:
  not ~incorporated in: |
    Which was registered somewhere other than {x}?
  check is owned by: |
    Does {y} own {x}?
    {x} is a subsidiary of {y}, correct?
  check ~is owned by: |
    Does {x} own {y}?
  check-not CEO: |
    Is it true that {y} doesn't run {x}?
  check Listed: |
    Can I buy {x} shares on the stock exchange?
  has Listed: |
    Which is publicly traded?
  lacks Listed: |
    Which one's privately held?
  most FTE: |
    Which is the biggest employer?
  least Rev ($m): |
    Whose sales are weakest?
  most Acq. date: |
    Which was the latest to be taken over?
  most is owned by > Rev ($m): |
    Whose parent has the largest turnover?
  under FTE: |
    Which employs fewer than {n}?
  check-over Rev ($m): |
    Does {x} turn over more than {n}?
  count ~is owned by: |
    How many subsidiaries has {x} got?
  unknown CEO: |
    Who is the finance director of {x}?
  unknown is owned by: |
    Who is {x}'s main competitor?
    Who tried and failed to buy {x}?
  unknown Rev ($m): |
    What profit did {x} make?
  unknown Acq. date: |
    When is {x}'s next AGM?
  unknown lives in: |
    Where did {x} grow up?
  unknown audited by: |
    Which law firm acts for {x}?
  unknown Founder: |
    Who is company secretary at {x}?
  unknown FTE: |
    How many offices does {x} have?
  unknown incorporated in: |
    Where does {x} make most of its sales?
  unknown sits on board of: |
    Where did {x} do an internship?
  unknown spun off from: |
    Which company is {x} in merger talks with?
  ask married to: |
    Conflict check: who is {x} wed to?
  ask ~married to: |
    Whose wife is {x}?
  ask ~lives in: |
    Which exec has a house in {x}?
  ask ~incorporated in: |
    Which of our entities is a {x} company?
  ask ~is owned by > audited by: |
    Who audits {x}'s subsidiary?
  ask is owned by > audited by: |
    Who audits the firm that controls {x}?
  ask Founder > sits on board of: |
    On which board does the creator of {x} serve?
  ask sits on board of > Founder: |
    Who created the firm where {x} is a director?
  check spun off from: |
    Was {x} demerged from {y}?
  check ~holds minority stake in: |
    {y} holds a small piece of {x}.
  has incorporated in = Delaware: |
    Which is registered in a US state?
  count-over FTE: |
    How many firms employ more than {n}?
