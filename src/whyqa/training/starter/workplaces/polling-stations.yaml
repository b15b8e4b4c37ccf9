tables:
  Polling station:
    names: place
    columns:
      Ward: {holds: Ward, called: [ward, electoral division]}
      PO: {holds: person, called: [presiding officer]}
      Keyholder: {holds: person, called: [keyholder]}
      Venue: {holds: [School, Library, Church hall, Pub, Leisure centre, Portable cabin], called: [venue type, kind of premises]}
      Electorate: {holds: number, range: [900, 3500], called: [electorate, number of registered voters]}
      Votes cast: {holds: number, range: [150, 890], called: [number of votes cast]}
      Hire fee: {holds: money, range: [60, 800], called: [hire fee]}
      Box no: {holds: code, called: [ballot box number]}
      Box in: {holds: time, called: [box arrival time]}
      Ramp: {holds: yesno}
  Ward:
    names: invented
    columns:
      DRO: {holds: person, called: [deputy returning officer]}
      Count centre: {holds: place, called: [count centre, counting venue]}
      Candidates: {holds: number, range: [2, 14], called: [number of candidates]}
questions:
  ask Ward: |
    which division does {x} come under
    Votes taken at {x} count towards which electoral area?
  ask PO: |
    whos presiding at {x}
    The conduct of the poll at {x} is the responsibility of:
    row kicking off at {x}, whos in charge there
  ask Keyholder: |
    {x} is still locked!! who can open up
    From whom is access to the premises at {x} obtained?
  ask Venue: |
    what kind of building is {x}
    Classify the premises used at {x}.
  ask Electorate: |
    how many on the roll at {x}
    How many persons are entitled to vote at {x}?
    {x} register size?
  ask Votes cast: |
    how many turned out at {x}
    State the number of ballots deposited at {x}.
  ask Hire fee: |
    what are we paying to use {x}
    The charge for the premises at {x} was:
  ask Box no: |
    which box went to {x}
    Cite the serial of the receptacle issued to {x}.
  ask Box in: |
    when did {x}'s ballots reach the count
    At what time was the sealed box from {x} received?
  ask DRO: |
    whos the deputy returning for {x}
    Which returning official is appointed for {x}?
  ask Count centre: |
    wheres {x} being tallied
    The ballots for {x} are to be counted at:
  ask Candidates: |
    how many standing in {x}
    How many names appear on the paper for {x}?
  ask ~Box no: |
    {x} just came in no label, wheres it from
    To which station was receptacle {x} issued?
  ask ~PO: |
    wheres {x} presiding
  ask ~Keyholder: |
    what does {x} unlock
  ask ~Box in: |
    Whose box was logged at {x}?
  ask ~DRO: |
    For which division does {x} act?
  ask ~Count centre: |
    which ward are they tallying at {x}
  ask ~Ward: |
    name somewhere to vote in {x}
  ask Ward > Count centre: |
    polls shut, where do i drive {x}'s box
    Where are papers from {x} to be counted?
  ask Ward > DRO: |
    Which deputy returning officer oversees {x}?
  ask Ward > Candidates: |
    how many names on the ballot at {x}
  ask ~Box no > PO: |
    seal on {x} is broken, who was presiding
  ask ~Box no > Votes cast: |
    How many papers ought box {x} to contain?
  ask ~PO > Keyholder: |
    {x} is presiding and cant get in, whos got the key
  ask ~DRO > Count centre: |
    where is {x}'s ward counting
  ask ~Box no > Ward > Count centre: |
    To which counting venue must box {x} be conveyed?
  ask ~PO > Ward > DRO: |
    which DRO does presiding officer {x} escalate to
  not ~Ward: |
    which of these isnt a {x} station
    All but one of the following serve {x}. Identify the exception.
  lacks Ramp: |
    which has no slope up to the door for wheelchairs
    Where has no ramp been provided?
  lacks Venue = School: |
    which one isnt somewhere kids have lessons
  check PO: |
    {y} presiding at {x}?
  check Box no: |
    Does serial {y} correspond to {x}?
  check Ramp: |
    is {x} ramped
  check-not Ward: |
    True or false: {x} lies outside {y}.
  check Venue = Pub: |
    is {x} really in a boozer
  check Ward > Count centre: |
    {x}'s box goes to {y}, yes?
  check-under Votes cast: |
    Were fewer than {n} ballots cast at {x}?
  has Venue = Library: |
    which ones in among the bookshelves
  has Venue = Leisure centre: |
    Which station is housed with a gym and pool?
  has Venue = Portable cabin: |
    which is the temporary hut
  has Ramp: |
    Where is a sloped entrance available?
  most Votes cast: |
    where did most ppl vote
  least Electorate: |
    Which station serves the fewest electors?
  least Box in: |
    whose box got back first
  most Box in: |
    Which station was last to deliver its ballots?
  most Hire fee: |
    priciest venue?
  most Candidates: |
    Which contest is the most crowded?
  least Ward > Candidates: |
    which station has the fewest names on its ballot paper
  over Electorate: |
    extra clerk if the roll is over {n}, where needs one
  at-most Hire fee: |
    Which premises were secured for {n} or less?
  under Votes cast: |
    where got under {n} voters through the door
  count ~Ward: |
    How many stations are designated for {x}?
  count-over Hire fee: |
    how many venues cost over {n}
  unknown PO: |
    whos the poll clerk at {x}
    Which police officer attended {x}?
  unknown DRO: |
    who won {x}
  unknown Votes cast: |
    how many spoilt at {x}
    How many electors were refused for want of ID at {x}?
  unknown Box in: |
    what time did the first voter show at {x}
  unknown Hire fee: |
    What were staff at {x} paid?
  unknown Candidates: |
    how many seats up in {x}
  unknown Box no: |
    whats the alarm code at {x}
  unknown ~Venue: |
    Which station had the longest queue?
