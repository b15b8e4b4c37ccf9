tables:
  Episode:
    names: invented
    columns:
      Guest: {holds: person, called: [interviewee]}
      Ed.: {holds: person, called: [editor]}
      Rec. date: {holds: date, called: [recording date, taping date]}
      Pub. date: {holds: date, called: [release date]}
      Dur (min): {holds: number, range: [12, 150], called: [running time, length]}
      DLs: {holds: number, range: [400, 90000], called: [downloads, listens]}
      Tags: {holds: [Money, Crime, Space, Cooking, Politics, Parenting], several: true, called: [topics, subjects]}
      Transcript: {holds: yesno}
      Feed: {holds: Show, called: [show, series, podcast]}
  Show:
    names: invented
    columns:
      Host: {holds: person, called: [presenter]}
      Sponsor: {holds: company, called: [advertiser, backer]}
      Network: {holds: company, called: [distributor]}
      Ad slot: {holds: money, range: [80, 4000], called: [advert price]}
      Since: {holds: number, range: [2005, 2025], called: [launch year]}
questions:
  ask Guest: |
    Who gets interviewed in {x}?
    {x} is a conversation with ____.
  ask Ed.: |
    Who cut {x} together?
    There's a cough left in {x}. Who did the post-production?
  ask Rec. date: |
    When did we tape {x}?
    studio day for {x}
  ask Pub. date: |
    When did {x} drop?
    Listeners could first hear {x} on:
  ask Dur (min): |
    How long is {x}?
    {x} runs for ____ minutes.
  ask DLs: |
    How many people grabbed {x}?
    audience figure for {x}
  ask Tags: |
    What's {x} about?
    In {x} they discuss:
  ask Feed: |
    {x} is an instalment of what?
    Which programme do I subscribe to for {x}?
  ask Host: |
    Who fronts {x}?
    The regular voice of {x} is:
  ask Sponsor: |
    {x} is brought to you by ____.
    Who pays for a mention on {x}?
  ask Network: |
    Which company puts {x} out?
  ask Ad slot: |
    How much to run a commercial on {x}?
  ask Since: |
    What year did {x} begin?
  ask ~Guest: |
    Where can I hear {x} being interviewed?
  ask ~Ed.: |
    Which one did {x} cut?
  ask ~Pub. date: |
    What went live on {x}?
  ask ~Host: |
    What does {x} present?
  ask Feed > Host: |
    who's in the presenter's chair for {x}
    Who asks the questions in {x}?
    {x} is presented by:
  ask Feed > Sponsor: |
    Whose advert plays during {x}?
    brand plugged in {x}
  ask Feed > Network: |
    {x} is put out by which company?
    Who distributes the series {x} is from?
  ask Feed > Since: |
    What year did the series with {x} in it start?
  ask ~Guest > Feed: |
    Which programme had {x} on?
  ask ~Guest > Rec. date: |
    When did {x} come in to be interviewed?
  ask ~Guest > Pub. date: |
    When did the chat with {x} go out?
  ask ~Guest > Tags: |
    What did {x} come on to talk about?
  ask ~Guest > Feed > Host: |
    Who interviewed {x}?
  ask ~Host > ~Feed > Guest: |
    Who has {x} interviewed?
  ask ~Host > Sponsor: |
    Whose adverts does {x} read out?
  ask ~Sponsor > Ad slot: |
    What does a spot cost on the series {x} backs?
  ask Feed > Ad slot: |
    What does a commercial cost on the series {x} belongs to?
  ask ~Guest > Ed.: |
    Who cut the interview with {x}?
    Post-production on {x}'s appearance:
  ask ~Guest > Dur (min): |
    How long is the chat with {x}?
  ask ~Guest > DLs: |
    How many listened to the one with {x} on?
  ask ~Ed. > Guest: |
    Whose interview did {x} cut?
  ask ~Host > Network: |
    Which company distributes {x}'s programme?
  ask ~Sponsor > Host: |
    Who reads out the adverts for {x}?
  not Tags: |
    What never comes up in {x}?
    {x} touches on each of these except:
  not ~Feed: |
    Which isn't part of {x}?
  not ~Ed.: |
    Which did {x} have no hand in cutting?
  check Guest: |
    Is {y} the one interviewed in {x}?
  check Transcript: |
    Can I read {x} instead of listening?
  check Feed > Sponsor: |
    Does {y} advertise during {x}?
  check Ed.: |
    Did {y} cut {x}?
  check Tags: |
    Do they discuss {y} in {x}?
  check Feed > Host: |
    Is {x} presented by {y}?
  check-not Host: |
    {y} doesn't front {x}. True or false?
  check-under Dur (min): |
    Is {x} shorter than {n} minutes?
  has Transcript: |
    Which has a written version?
  has Tags = Parenting: |
    Which is about raising kids?
  lacks Transcript: |
    What still needs typing up?
  has Tags = Space: |
    Anything on rockets and planets?
  has Tags = Crime: |
    One for a fan of murders and heists:
  most DLs: |
    Our biggest hit?
    most listened to
  most Rec. date: |
    Most recently taped:
    last one we recorded
  most Since: |
    Youngest series?
  most Ad slot: |
    Where do commercials cost most?
  least DLs: |
    Which one flopped hardest?
  least Dur (min): |
    Quickest listen?
  least Pub. date: |
    Which went out before all the others?
  most Dur (min): |
    Which goes on longest?
  most Pub. date: |
    What's the freshest one out?
  least Rec. date: |
    Which was taped first?
  least Since: |
    Longest-running series:
    oldest podcast
  least Ad slot: |
    Where's it cheapest to advertise?
  most Feed > Since: |
    Which instalment belongs to the newest series?
  at-most Dur (min): |
    My commute is {n} minutes. What fits?
  over DLs: |
    What's passed {n} listens?
  over Pub. date: |
    What's come out since {n}?
  count ~Feed: |
    How many instalments of {x} are there?
  under Since: |
    Which series was already going before {n}?
  at-least Dur (min): |
    Long drive ahead. What lasts {n} minutes or more?
  unknown Host: |
    Who wrote the theme tune for {x}?
    Who drew the cover art for {x}?
  unknown Ed.: |
    Who fact-checked {x}?
  unknown DLs: |
    How many complaints did {x} get?
    What's the file size of {x}?
  unknown Pub. date: |
    When will {x} be taken down?
  unknown Ad slot: |
    What's the presenter of {x} paid?
  unknown Sponsor: |
    Who insures {x}?
  unknown Since: |
    What year did {x} win an award?
