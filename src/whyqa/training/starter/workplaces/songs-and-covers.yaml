tables:
  Track:
    names: invented
    columns:
      is a cover of: {holds: Track, called: [original, source song, original version, first version]}
      samples: {holds: Track, called: [sample source, sampled record, borrowed tune, lifted track]}
      performed by: {holds: Artist, called: [performer, singer, artist, vocalist, act, voice]}
      written by: {holds: Artist, called: [writer, songwriter, composer, author, tunesmith]}
      Genre: {holds: [Reggae, Blues, Punk, Disco, Country, Hip hop, Gospel], called: [genre, style, sound, kind of music]}
      Released: {holds: date, called: [release date, street date]}
      BPM: {holds: number, range: [55, 190], called: [tempo, speed, pace]}
      Streams (k): {holds: number, range: [1, 90000], called: [streams, plays, listens]}
      Explicit: {holds: yesno}
  Artist:
    names: person
    columns:
      opened for: {holds: Artist, called: [headliner, main act, tour headliner]}
      discovered by: {holds: Artist, called: [discoverer, talent spotter, champion, patron]}
      dating: {holds: Artist, called: [partner, boyfriend, girlfriend, sweetheart, flame, squeeze, lover, beau]}
      signed to: {holds: company, called: [label, record company, imprint]}
      Hometown: {holds: place, called: [hometown, birthplace, home turf]}
questions:
  ask is a cover of: |
    {x} is a fresh take on which oldie?
    What does {x} cover?
    Which song does {x} remake?
    What's the original behind {x}?
    {x} is a new version of:
    What was re-recorded as {x}?
  ask ~is a cover of: |
    Which track is a fresh take on {x}?
    Which song remakes {x}?
    Name a cover of {x}.
    {x} is the original of ____.
    What was {x} re-recorded as?
  ask samples: |
    Clearance needed: which recording does {x} use a clip of?
    Where did {x} lift its loop from?
    Which record is sampled in {x}?
    {x} borrows a snippet of what?
  ask ~samples: |
    {x} was sampled by which track?
    What lifted its loop from {x}?
    In which record is {x} sampled?
    which tune borrows a bit of {x}
  ask performed by: |
    who does {x}
    Who sings {x}?
    Not the writer - whose voice is that on {x}?
  ask ~performed by: |
    Play me something sung by {x}.
  ask written by: |
    Who penned {x}?
    Who gets the composing royalties on {x}?
  ask ~written by: |
    Which song came from the pen of {x}?
    What did {x} compose?
  ask Genre: |
    What kind of music is {x}?
  ask Released: |
    When did {x} come out?
  ask BPM: |
    How fast is {x}?
  ask opened for: |
    Who headlined when {x} was the opener?
    Who was {x} the support act for?
    Who did {x} warm up the crowd for?
  ask ~opened for: |
    Who went on before headliner {x}?
    Who was the support act for {x}?
    Who warmed up the crowd for {x}?
  ask discovered by: |
    {x} was a find of whose?
    Who gave {x} their big break?
    Who spotted {x}?
  ask ~discovered by: |
    Whose career did {x} launch?
    Who got their big break from {x}?
    Whom did {x} spot?
  ask dating: |
    Who's {x} going out with?
  ask ~dating: |
    Whose boyfriend is {x}?
  ask signed to: |
    Who puts out {x}'s records?
  ask Hometown: |
    Where's {x} from?
  ask is a cover of > performed by: |
    Who sang the original of {x}?
  ask ~is a cover of > performed by: |
    Who has covered {x}?
  ask is a cover of > samples: |
    What does the original of {x} sample?
  ask samples > is a cover of: |
    The record sampled in {x} is a cover of what?
  ask samples > written by: |
    Who wrote the tune {x} borrows from?
  ask dating > discovered by: |
    Who discovered {x}'s girlfriend?
  ask discovered by > dating: |
    Who's the girlfriend of the person who discovered {x}?
  ask performed by > signed to: |
    What label is the singer of {x} on?
  ask is a cover of > written by > Hometown: |
    Where is the writer of {x}'s original from?
  ask performed by > dating > signed to: |
    Which record company has the sweetheart of {x}'s singer?
  not ~performed by: |
    Which of these did {x} never sing?
  not ~is a cover of: |
    All are remakes of {x}, with one exception:
  check is a cover of: |
    Is {y} the original of {x}?
  check ~samples: |
    Is {x} sampled in {y}?
  check samples: |
    {x} uses a snippet of {y}.
  check opened for: |
    Was {x} the support on {y}'s tour?
  check-not written by: |
    {y} didn't write {x}. True or false?
  check Explicit: |
    Is there swearing in {x}?
  lacks Explicit: |
    Which is clean enough for daytime radio?
  has Genre = Reggae: |
    Which has that Jamaican sound?
  has Genre = Gospel: |
    Which is church music?
  least BPM: |
    Slowest number?
  most Streams (k): |
    Which gets played the most?
  least Released: |
    Which is the oldest recording?
  least is a cover of > Released: |
    Which remakes the oldest original?
  over BPM: |
    I want something quicker than {n}.
  count ~is a cover of: |
    How many times has {x} been covered?
  unknown performed by: |
    Who played drums on {x}?
    Who directed the video for {x}?
  unknown BPM: |
    How high did {x} chart?
  unknown Released: |
    When was {x} first played live?
  unknown dating: |
    Who is {x}'s ex?
  unknown written by: |
    Who mixed {x}?
  unknown Streams (k): |
    How many vinyl copies did {x} sell?
  unknown Hometown: |
    Where is {x}'s next gig?
  unknown signed to: |
    Which company sponsors {x}'s tour?
  unknown samples: |
    What's on the B-side of {x}?
  unknown opened for: |
    Who would {x} most like to duet with?
  ask ~Genre: |
    I'm in the mood for {x}. What should I put on?
  ask Streams (k): |
    How often has {x} been listened to?
  ask ~signed to: |
    Who's on the {x} roster?
  ask ~Hometown: |
    Which singer comes from {x}?
  ask ~samples > performed by: |
    Who has sampled {x}?
  ask opened for > dating: |
    Who's seeing the star {x} supported?
  ask dating > opened for: |
    Who did {x}'s sweetheart support on tour?
  check ~is a cover of: |
    {y} is a remake of {x}, isn't it?
  has Explicit: |
    Which needs a parental advisory sticker?
  most BPM: |
    Which is the most up-tempo?
  count ~performed by: |
    How many of these songs does {x} sing?
