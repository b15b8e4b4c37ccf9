tables:
  Request:
    names: code
    columns:
      From: {holds: person, called: [requester, enquirer]}
      Drafter: {holds: person, called: [reply author, information officer]}
      Re: {holds: [Potholes, Councillor expenses, CCTV, Bin collections, Air quality, Homelessness, Flooding], called: [subject, topic]}
      Recd: {holds: date, called: [date received, arrival date]}
      Stat. deadline: {holds: date, called: [due date, reply deadline]}
      Pp released: {holds: number, range: [1, 600], called: [pages disclosed, page count]}
      Search hrs: {holds: number, range: [1, 40], called: [search time, hours spent]}
      Exemptions: {holds: [Personal data, Trade secrets, National security, Legal privilege, Already published, Crime prevention], several: true, called: [grounds for withholding, exemptions]}
      Appealed: {holds: yesno}
      Routed to: {holds: Directorate, called: [directorate, department]}
  Directorate:
    names: invented
    columns:
      Dir.: {holds: person, called: [director, head]}
      Archive at: {holds: place, called: [records store, archive]}
      Office at: {holds: place, called: [office, workplace]}
      On time %: {holds: number, range: [40, 99], called: [punctuality, compliance rate]}
questions:
  ask From: |
    A journalist? A resident? Who's behind {x}?
    Who sent in {x}?
    {x} was put to us by:
  ask Drafter: |
    Who's writing the answer to {x}?
    which colleague is replying to {x}
  ask Re: |
    What's {x} about?
    {x} concerns ____.
  ask Recd: |
    {x} hit our inbox on ____.
    When did {x} land with us?
    What day did {x} come in?
  ask Stat. deadline: |
    {x} due when
    By when must we answer {x}?
    The clock runs out on {x} on:
  ask Pp released: |
    How many sheets did we hand over for {x}?
    How long was the bundle sent out for {x}?
  ask Search hrs: |
    How long did the digging take for {x}?
  ask Exemptions: |
    Why did we black out parts of {x}?
    Material was held back from {x} because of:
  ask Routed to: |
    Which department got {x}?
  ask Dir.: |
    Who runs {x}?
  ask Archive at: |
    Where does {x} keep its old files?
  ask Office at: |
    Where do the staff of {x} sit?
  ask On time %: |
    How often does {x} reply promptly?
  ask ~From: |
    What reference did we give {x}'s enquiry?
  ask ~Drafter: |
    Which one is {x} answering?
  ask ~Re: |
    Which enquiry asks about {x}?
  ask ~Stat. deadline: |
    What has to go out by {x}?
  ask ~Recd: |
    What came in on {x}?
  ask ~Archive at: |
    Whose old boxes are stored at {x}?
  ask Routed to > Dir.: |
    Who heads the department dealing with {x}?
    I need to escalate {x} to a director. Which?
  ask Routed to > Archive at: |
    Where would the old files for {x} be stored?
  ask Routed to > Office at: |
    Where does the team that got {x} work?
  ask Routed to > On time %: |
    How punctual is the department handling {x}?
  ask ~From > Re: |
    What does {x} want to know about?
  ask ~From > Drafter: |
    Who's writing back to {x}?
  ask ~Drafter > From: |
    Who is {x} writing back to?
  ask ~From > Stat. deadline: |
    When must {x} hear from us?
  ask ~From > Recd: |
    When did {x}'s letter reach us?
  ask ~Re > From: |
    Who's been asking about {x}?
  ask ~Dir. > Office at: |
    Where is the team run by {x} based?
  ask ~From > Routed to > Dir.: |
    Who runs the department that got {x}'s enquiry?
  ask ~From > Pp released: |
    How many sheets did {x} get from us?
  ask ~From > Exemptions: |
    Why didn't {x} get everything they asked for?
  ask ~From > Routed to: |
    Which department is dealing with {x}'s letter?
  ask ~Drafter > Stat. deadline: |
    When must {x} have the reply finished?
  ask ~Drafter > Re: |
    What's {x} writing a reply about?
  ask ~Re > Drafter: |
    Who's answering the one about {x}?
  ask ~Re > Search hrs: |
    How long did we spend digging into {x}?
  ask ~Recd > From: |
    Whose letter came in on {x}?
  ask ~Stat. deadline > Drafter: |
    Who has a reply to finish by {x}?
  ask ~Dir. > Archive at: |
    Where does {x}'s department store old papers?
  ask ~Dir. > ~Routed to: |
    Which enquiry went to the team {x} runs?
  ask ~Office at: |
    Which team sits at {x}?
  not Exemptions: |
    Which ground did we not rely on for {x}?
  not ~Routed to: |
    All of these went to {x} but one:
  not ~Drafter: |
    Which isn't {x}'s to answer?
  check From: |
    Did {y} send in {x}?
  check Re: |
    Is {x} about {y}?
  check Appealed: |
    Has our decision on {x} been challenged?
  check Re = Potholes: |
    Is {x} about damaged roads?
  check-not Drafter: |
    {y} isn't writing the reply to {x}, correct?
  check Routed to > Dir.: |
    Is {x} with the department {y} runs?
  check-over Search hrs: |
    Did {x} take more than {n} hours of looking?
  has Re = CCTV: |
    Which asks about surveillance cameras?
  has Re = Air quality: |
    Which one's to do with pollution?
  has Exemptions = Personal data: |
    Where did we redact for privacy?
  has Appealed: |
    Which decision is being contested?
  lacks Appealed: |
    Which went unchallenged?
  least Recd: |
    Which is the oldest enquiry?
  most Recd: |
    What's the latest to come in?
  least Stat. deadline: |
    Which is due first?
    What do we have to answer soonest?
  most Stat. deadline: |
    Which reply can wait longest?
  most Pp released: |
    Which produced the thickest bundle?
  least Search hrs: |
    Which was quickest to look up?
  least On time %: |
    Which department is late most often?
  most Routed to > On time %: |
    Which enquiry is with the most punctual team?
  over Search hrs: |
    Which broke the {n}-hour limit?
  under Stat. deadline: |
    What falls due before {n}?
  at-most Pp released: |
    Which ran to no more than {n} sheets?
  count ~From: |
    How many times has {x} written in?
  check Exemptions: |
    Did we cite {y} on {x}?
  check-less Stat. deadline: |
    Is {x} due sooner than {y}?
  has Re = Bin collections: |
    Which is about rubbish?
  most Search hrs: |
    Which ate up most staff time?
  least Pp released: |
    Which got the slimmest reply?
  over Recd: |
    What arrived after {n}?
  count ~Routed to: |
    How many enquiries has {x} been given?
  unknown From: |
    Which editor commissioned {x}?
  unknown Drafter: |
    Who heard the appeal on {x}?
  unknown Recd: |
    When did we acknowledge {x}?
  unknown Stat. deadline: |
    When will the file on {x} be shredded?
  unknown Pp released: |
    How many pages of {x} were withheld?
  unknown Search hrs: |
    What did the postage on {x} cost?
  unknown Dir.: |
    Who is the union rep in {x}?
  unknown Office at: |
    Where is {x} moving to next year?
  unknown On time %: |
    What percentage of requests does {x} refuse?
