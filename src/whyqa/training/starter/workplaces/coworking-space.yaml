tables:
  Member:
    names: person
    columns:
      Employer: {holds: company, called: [company, firm, business]}
      Plan: {holds: [Hot desk, Fixed desk, Private office, Mail only, Evenings, Weekender], called: [plan, membership, package]}
      Line of work: {holds: [Software, Law, Photography, Translation, Architecture, Recruitment, Journalism], called: [trade, field, profession]}
      Referred by: {holds: Member, called: [referrer, introducer]}
      Fee pcm: {holds: money, range: [30, 1200], called: [monthly fee, subscription]}
      Arrears: {holds: money, range: [0, 900], called: [debt, amount owed]}
      Joined: {holds: date, called: [joining date, sign-up date]}
      Last swipe: {holds: date, called: [last visit, latest entry]}
      Print credits: {holds: number, range: [0, 500], called: [printing balance, pages left]}
      Locker no.: {holds: number, range: [1, 240], called: [locker, locker number]}
      24/7 fob: {holds: yesno}
      Based at: {holds: Hub, called: [hub, home location, branch]}
  Hub:
    names: place
    columns:
      Community mgr: {holds: person, called: [community manager, host]}
      Desks: {holds: number, range: [20, 400], called: [capacity, number of desks]}
      Mbps: {holds: number, range: [50, 2000], called: [internet speed, bandwidth]}
      Reception shuts: {holds: time, called: [front desk closing time]}
      Leased from: {holds: company, called: [landlord, freeholder]}
      Perks: {holds: [Showers, Bike rack, Roof terrace, Podcast booth, Creche, Barista], several: true, called: [amenities, facilities]}
questions:
  ask Employer: |
    Who does {x} work for?
    What company is {x} with?
  ask Plan: |
    Which package is {x} on?
    What kind of membership does {x} have?
  ask Line of work: |
    What does {x} do for a living?
  ask Referred by: |
    Who told {x} about us?
    {x} came to us on whose recommendation?
  ask Fee pcm: |
    What does {x} pay each month?
  ask Arrears: |
    How much does {x} owe?
    How far behind is {x} with payments?
  ask Joined: |
    When did {x} sign up?
  ask Last swipe: |
    When was {x} last in?
    Haven't seen {x} for ages. When did they last badge through the door?
  ask Print credits: |
    How many more pages can {x} run off?
  ask Locker no.: |
    Which locker is {x}'s?
  ask Based at: |
    Where does {x} usually work from?
  ask Community mgr: |
    Who runs {x}?
    Who looks after the members at {x}?
  ask Desks: |
    How many people can {x} seat?
  ask Mbps: |
    How fast is the wifi at {x}?
  ask Reception shuts: |
    Until when is there someone on the front desk at {x}?
  ask Leased from: |
    Who do we pay rent to for {x}?
  ask Perks: |
    What amenities come with {x}?
  ask ~Referred by: |
    Who did {x} bring in?
    Who joined on the word of {x}?
  ask ~Employer: |
    There's a parcel for {x}. Who works for them?
  ask ~Locker no.: |
    Whose stuff is in locker {x}?
  ask ~Line of work: |
    Can you introduce me to someone in {x}?
  ask ~Joined: |
    Who became a member on {x}?
  ask ~Based at: |
    Name someone who works out of {x}.
  ask ~Community mgr: |
    Which branch does {x} host?
  ask ~Leased from: |
    Which building do we rent from {x}?
  ask Based at > Community mgr: |
    Who is {x}'s community manager?
    Who runs the place where {x} sits?
  ask Based at > Mbps: |
    What internet speed does {x} get?
  ask Based at > Perks: |
    What facilities can {x} use at their home branch?
  ask Based at > Reception shuts: |
    When does the front desk close where {x} works?
  ask Based at > Leased from: |
    Who's the landlord of the building {x} uses?
  ask Referred by > Employer: |
    Which firm is the person who introduced {x} from?
  ask Referred by > Based at: |
    Where would I find whoever recommended us to {x}?
  ask Referred by > Referred by: |
    Who introduced the member who introduced {x}?
  ask ~Referred by > Plan: |
    What package did the person {x} signed up choose?
  ask ~Referred by > Joined: |
    When did {x}'s referral start with us?
  ask ~Employer > Based at: |
    Which hub does the person from {x} use?
  ask ~Employer > Arrears: |
    What's outstanding from the member who works for {x}?
  ask ~Locker no. > Last swipe: |
    Locker {x} is starting to smell. When was its owner last here?
  ask ~Locker no. > Employer: |
    Who employs the holder of locker {x}?
  ask ~Community mgr > Desks: |
    How many workstations does {x} look after?
  ask ~Leased from > Community mgr: |
    Who manages the space we rent from {x}?
  ask ~Community mgr > ~Based at: |
    Which member sits at the hub {x} runs?
  ask Referred by > Based at > Community mgr: |
    Who runs the branch used by the person who referred {x}?
  ask ~Employer > Based at > Reception shuts: |
    I've a delivery for the member from {x}. When does their reception close?
  ask ~Locker no. > Based at > Community mgr: |
    Who's the host at the home hub of whoever has locker {x}?
  ask ~Community mgr > ~Based at > Employer: |
    Which business has someone in the space {x} manages?
  ask ~Referred by > Based at > Desks: |
    How big is the hub where the person {x} introduced works?
  ask ~Employer > Referred by > Line of work: |
    What trade is the person in who brought us the member from {x}?
  not Perks: |
    What won't I find at {x}?
    {x} offers each of these except:
  not ~Based at: |
    Who doesn't work out of {x}?
  not ~Plan: |
    Who isn't on the {x} package?
  not ~Referred by: |
    Which of these didn't come to us through {x}?
  lacks 24/7 fob: |
    Who can't get in out of hours?
  lacks Perks = Showers: |
    Where is there no way to wash after a run?
  lacks Line of work = Software: |
    Who isn't a programmer?
  check Employer: |
    Does {x} work for {y}?
  check Referred by: |
    Was it {y} who introduced {x}?
  check ~Referred by: |
    Did {x} bring {y} to us?
  check Perks: |
    Has {x} got {y}?
  check 24/7 fob: |
    Can {x} let themselves in at night?
  check Line of work = Architecture: |
    Does {x} design buildings?
  check-not Plan: |
    {x} is not on {y}. True or false?
  check-not 24/7 fob: |
    {x} has no round-the-clock access, right?
  check Based at > Community mgr: |
    Is {y} the host at {x}'s branch?
  check-over Arrears: |
    Does {x} owe more than {n}?
  check-under Print credits: |
    Is {x} down to fewer than {n} pages?
  has 24/7 fob: |
    Who can come and go at any hour?
  has Line of work = Photography: |
    I need headshots taken. Who should I ask?
  has Plan = Weekender: |
    Whose membership is for Saturdays and Sundays?
  has Perks = Creche: |
    Which location has childcare?
  has Perks = Bike rack: |
    Where can I lock up my cycle?
  most Fee pcm: |
    Who has the priciest subscription?
  most Arrears: |
    Who's deepest in the red?
  least Joined: |
    Who's our longest-standing member?
  most Joined: |
    Who's the newcomer?
  least Last swipe: |
    Who has stayed away longest?
  least Print credits: |
    Who's closest to running out of printing?
  most Mbps: |
    Which site has the quickest connection?
  least Desks: |
    Which hub is the smallest?
  most Reception shuts: |
    Where does the front desk stay open latest?
  over Arrears: |
    Who owes us upwards of {n}?
  under Fee pcm: |
    Who pays less than {n} a month?
  at-least Desks: |
    Which location seats at least {n}?
  most Based at > Mbps: |
    Who enjoys the best broadband?
  count ~Referred by: |
    How many people has {x} introduced?
  count ~Based at: |
    How many members call {x} home?
  unknown Referred by: |
    Who sits opposite {x}?
  unknown Community mgr: |
    Who's the first aider at {x}?
    Who has to approve bringing a dog in?
  unknown Fee pcm: |
    What does a replacement fob cost?
    How much does {x} earn?
  unknown Print credits: |
    How many meeting room hours has {x} used?
  unknown Desks: |
    How many guests may a member sign in at once?
  unknown Joined: |
    When's {x}'s birthday?
  unknown Reception shuts: |
    What time is the post collected from {x}?
  unknown Leased from: |
    Who provides the broadband at {x}?
  unknown Employer: |
    Who is {x}'s biggest client?
