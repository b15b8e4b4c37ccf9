tables:
  Show:
    names: invented
    columns:
      Host: {holds: Presenter, called: [host, presenter]}
      Prod.: {holds: person, called: [producer]}
      TX: {holds: time, called: [broadcast time, air time]}
      Rpt: {holds: time, called: [repeat time]}
      Format: {holds: [Phone-in, News, Gardening, Classical, Sport, Comedy, Drama], called: [format, subject]}
      Reach: {holds: number, range: [2000, 800000], called: [audience, listener count]}
      Spot rate: {holds: money, range: [30, 2500], called: [advert price, advertising rate]}
      Sponsor: {holds: company, called: [sponsor]}
      First aired: {holds: date, called: [launch date, first broadcast date]}
      Live: {holds: yesno}
      Platforms: {holds: [FM, DAB, Podcast, Smart speaker, YouTube, Long wave], several: true, called: [platforms, outlets]}
  Presenter:
    names: person
    columns:
      Agent: {holds: person, called: [agent, booker]}
      Home town: {holds: place, called: [home town]}
      Contract ends: {holds: date, called: [contract end date]}
      Awards: {holds: number, range: [0, 22], called: [number of awards, trophy count]}
questions:
  ask Host: |
    I have {x} on in the van every day and never catch the name. Whose voice is that?
    Who is behind the microphone on {x}?
    {x} is presented by:
  ask Prod.: |
    I've a story that would suit {x}. Who puts the programme together?
    Who's on the other side of the glass for {x}?
  ask TX: |
    My sister's being interviewed on {x}. When do I switch on?
    {x} originally goes out at:
  ask Rpt: |
    I slept through {x}. What time is it on again?
    When is the second airing of {x}?
  ask Format: |
    I'm a new listener. What sort of programme is {x}?
  ask Reach: |
    How many people tune in to {x}?
    I'm going on {x} and trying not to think about it. How many will hear me?
  ask Spot rate: |
    I own a carpet shop. What would a commercial during {x} run me?
    Thirty seconds in the {x} ad break costs:
  ask Sponsor: |
    {x} is "brought to you by" whom?
    Which business has its name attached to {x}?
  ask First aired: |
    I think I've listened to {x} from the very start. When was that?
    {x} made its debut on:
  ask Platforms: |
    Our old wireless has died. How can I get {x}?
  ask Agent: |
    We'd love {x} to open our village fete. Who takes the bookings?
    Who represents {x}?
  ask Home town: |
    I'm sure I recognise that accent. Where's {x} from?
  ask Contract ends: |
    Until when have we got {x} tied down?
    The current deal for {x} expires on:
  ask Awards: |
    How many gongs has {x} collected?
  ask ~Host: |
    I could listen to {x} read the phone book. What are they on?
    Which programme does {x} front?
  ask ~Prod.: |
    What does {x} produce?
  ask ~TX: |
    I'm always in the bath at {x}. What has its main broadcast then?
  ask ~Rpt: |
    What's repeated at {x}?
  ask ~Sponsor: |
    Which show carries the backing of {x}?
  ask ~Home town: |
    Which broadcaster is a native of {x}?
  ask ~Agent: |
    whose agent is {x}
  ask Host > Agent: |
    We want the voice of {x} for our awards dinner. Whose office do we ring?
  ask Host > Home town: |
    The presenter of {x} hails from:
  ask Host > Contract ends: |
    I'd be heartbroken if {x} changed hands. When's the host's contract up?
  ask Host > Awards: |
    How many prizes has the person fronting {x} won?
  ask ~Prod. > Host: |
    Which presenter does {x} produce?
  ask ~Sponsor > Reach: |
    I'm in marketing at {x}. How many listeners does our sponsorship get us?
  ask ~Sponsor > Host: |
    Who reads out the sponsor message for {x}?
  ask ~TX > Rpt: |
    I can never catch the {x} broadcast. When's it repeated?
  ask ~First aired > Prod.: |
    Who produces the show launched on {x}?
  ask ~Prod. > Host > Home town: |
    Where does the host of the programme produced by {x} come from?
  ask ~Sponsor > Host > Agent: |
    {x} want their show's presenter for an advert. Which agent do they approach?
  not ~Host: |
    No offence, but {x} gets on my nerves. Which has a different presenter?
    {x} hosts three of these. Name the fourth.
  not Platforms: |
    Where can't you get {x}?
  not ~Format: |
    Which falls outside the {x} category?
  lacks Live: |
    Which is taped in advance?
  lacks Format = Sport: |
    I couldn't care less about matches and scores. Which isn't about those?
  check Host: |
    Was that {y} I heard presenting {x}?
  check Platforms: |
    Is {x} available via {y}?
  check Live: |
    If I text {x}, is it going out as it happens?
  check-not Live: |
    Is {x} pre-recorded?
  check-not Sponsor: |
    True or false: {y} is not the sponsor of {x}.
  check Format = Phone-in: |
    Is {x} built around listeners ringing up?
  check Host > Home town: |
    The host of {x} is from {y}. True or false?
  check-over Reach: |
    Does {x} pull in over {n} listeners?
  has Live: |
    Which is broadcast in real time?
  has Format = Gardening: |
    Slugs have had all my lettuces. Which programme might help?
  has Format = Comedy: |
    I've had a miserable week and need a laugh. What should I put on?
  has Format = Classical: |
    Where would you expect to hear Brahms?
  has Format = News: |
    Which keeps you up with current affairs?
  has Platforms = Podcast: |
    I work nights. Which can I download as episodes?
  most Reach: |
    Which tops the ratings?
  least Reach: |
    Which has the fewest people listening?
  least Spot rate: |
    We're a tiny charity. Where's the cheapest place to advertise?
  least First aired: |
    The longest-running of these programmes is:
  most First aired: |
    What's the newest addition to the schedule?
  least TX: |
    Which has its main airing earliest in the day?
  most Awards: |
    Who is the most decorated?
  least Contract ends: |
    Whose deal runs out soonest?
  most Host > Awards: |
    Which show has the most garlanded host?
  at-least Reach: |
    My client won't look at anything short of {n} listeners. What can I offer?
  under Spot rate: |
    Where can I get an ad for less than {n}?
  over First aired: |
    Which began after {n}?
  count ~Host: |
    How many programmes does {x} present?
  count Platforms: |
    In how many ways can {x} be received?
  unknown Host: |
    Who reads the travel bulletins on {x}?
    Who was the original presenter of {x}?
  unknown Prod.: |
    I only caught the end. Who was the guest on {x} yesterday?
  unknown TX: |
    What time does {x} finish?
  unknown Spot rate: |
    What's the cash prize on {x} this week?
  unknown Reach: |
    How many complaints has {x} received?
  unknown First aired: |
    When is {x} being axed?
  unknown Contract ends: |
    When did {x} join the station?
  unknown Home town: |
    Where does {x} go on holiday?
  unknown Awards: |
    How old is {x}?
  unknown ~Format: |
    Which show has the catchiest jingle?
