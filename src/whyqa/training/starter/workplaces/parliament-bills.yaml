tables:
  Bill:
    names: invented
    columns:
      Sponsor: {holds: person, called: [proposer, promoter]}
      Counsel: {holds: person, called: [drafter, drafting lawyer]}
      Policy area: {holds: [Defence, Health, Transport, Farming, Taxation, Policing, Energy], called: [subject, topic]}
      1R: {holds: date, called: [introduction date, first reading]}
      In force: {holds: date, called: [commencement date, effective date]}
      Ayes: {holds: number, range: [200, 420], called: [votes for, supporters]}
      Noes: {holds: number, range: [5, 199], called: [votes against, opponents]}
      Cls: {holds: number, range: [3, 240], called: [clauses, length]}
      Extent: {holds: [England, Scotland, Wales, Northern Ireland, Jersey, Gibraltar], several: true, called: [territories covered, reach]}
      Amended: {holds: yesno}
      Cttee: {holds: Committee, called: [committee, scrutiny panel]}
  Committee:
    names: invented
    columns:
      Chair: {holds: person, called: [chairperson, convener]}
      Clerk: {holds: person, called: [secretary, minute taker]}
      Rm: {holds: place, called: [meeting room, venue]}
      Sits at: {holds: time, called: [meeting time]}
questions:
  ask Sponsor: |
    Which member put {x} forward?
    {x} was tabled by:
  ask Counsel: |
    Which lawyer wrote the text of {x}?
    who worded {x}
  ask Policy area: |
    {x} is legislation about ____.
    What does {x} deal with?
  ask 1R: |
    When was {x} introduced?
    {x} first came before the House on:
  ask In force: |
    When does {x} take effect?
    From what day must we comply with {x}?
  ask Ayes: |
    How many backed {x}?
    ____ members voted in favour of {x}.
  ask Noes: |
    Votes cast against {x}:
    How many opposed {x}?
  ask Cls: |
    How many sections does {x} run to?
  ask Extent: |
    which part of the realm is bound by {x}
    Where does {x} apply?
  ask Cttee: |
    Which panel is going through {x}?
  ask Chair: |
    Who presides over {x}?
  ask Clerk: |
    Who takes the minutes for {x}?
  ask Rm: |
    Where does {x} meet?
  ask Sits at: |
    What time does {x} convene?
  ask ~Sponsor: |
    What has {x} tabled?
  ask ~Counsel: |
    Which text did {x} draft?
  ask ~In force: |
    What takes effect on {x}?
  ask ~Cttee: |
    What's being examined by {x}?
  ask ~Chair: |
    Which panel does {x} preside over?
  ask Cttee > Chair: |
    Who presides over the scrutiny of {x}?
  ask Cttee > Rm: |
    I'd like to watch {x} being examined. Where do I go?
  ask Cttee > Sits at: |
    What time do hearings on {x} begin?
  ask Cttee > Clerk: |
    Who minutes the hearings on {x}?
  ask ~Sponsor > Ayes: |
    How many voted for {x}'s proposal?
  ask ~Sponsor > Noes: |
    How many tried to vote down {x}'s proposal?
  ask ~Sponsor > Counsel: |
    Who wrote up the measure {x} tabled?
  ask ~Counsel > Sponsor: |
    Which member did {x} draft for?
  ask ~Policy area > In force: |
    When does the {x} law kick in?
  ask ~Chair > ~Cttee: |
    What's before the panel {x} presides over?
  ask ~Sponsor > Cttee > Chair: |
    Who leads the panel examining {x}'s proposal?
  ask ~Sponsor > Policy area: |
    What is {x} trying to legislate on?
  ask ~Sponsor > 1R: |
    When did {x} table their measure?
  ask ~Sponsor > In force: |
    When does {x}'s law kick in?
  ask ~Sponsor > Extent: |
    Where will {x}'s measure apply?
  ask ~Counsel > Cls: |
    How many sections are in the text {x} drafted?
  ask ~Counsel > Cttee: |
    Which panel has the text {x} drafted?
  ask ~Policy area > Sponsor: |
    Which member is behind the {x} measure?
  ask ~Policy area > Noes: |
    How many opposed the {x} measure?
  ask ~1R > Sponsor: |
    Who tabled something on {x}?
  ask ~Chair > Clerk: |
    Who takes minutes when {x} presides?
  ask ~Clerk > Chair: |
    Who presides at the meetings {x} minutes?
  ask ~Chair > Rm: |
    Where does {x} hold hearings?
  ask ~1R: |
    What was introduced on {x}?
  ask ~Rm: |
    Which panel meets in {x}?
  not Extent: |
    Where doesn't {x} apply?
  not ~Sponsor: |
    {x} tabled all of the following except:
  not ~Cttee: |
    Which is not before {x}?
  check Sponsor: |
    Did {y} table {x}?
  check Extent: |
    Does {x} cover {y}?
  check Amended: |
    Was the wording of {x} changed along the way?
  check Policy area = Defence: |
    Is {x} about the armed forces?
  check-not Counsel: |
    {y} didn't draft {x}. Correct?
  check Cttee > Rm: |
    Are hearings on {x} held in {y}?
  check-more Noes: |
    Did {x} meet more opposition than {y}?
  has Policy area = Transport: |
    Which is about roads and railways?
  has Policy area = Farming: |
    Which concerns agriculture?
  has Amended: |
    Which got altered?
  lacks Amended: |
    Which went through unchanged?
  most Ayes: |
    Which had the widest support?
  most Noes: |
    Which drew the most opposition?
  least Cls: |
    Which is shortest?
  least 1R: |
    Which was tabled longest ago?
  most 1R: |
    Newest proposal?
  least In force: |
    Which bites soonest?
  most In force: |
    Which is last to take effect?
  least Cttee > Sits at: |
    Which measure is heard earliest in the day?
  at-least Ayes: |
    Which won {n} or more backers?
  under Noes: |
    Which had fewer than {n} against?
  over In force: |
    Which takes effect after {n}?
  count ~Sponsor: |
    How many measures has {x} tabled?
  check Cttee > Chair: |
    Does {y} preside over hearings on {x}?
  check-over Ayes: |
    Did more than {n} back {x}?
  has Policy area = Health: |
    Which is about doctors and hospitals?
  lacks Extent = Wales: |
    Which leaves the Welsh unaffected?
  most Cls: |
    Which runs to the most sections?
  least Noes: |
    Least opposed?
  least Ayes: |
    Which had the fewest backers?
  most Sits at: |
    Which panel convenes latest in the day?
  at-most Cls: |
    Which has no more than {n} sections?
  under 1R: |
    Which was introduced before {n}?
  unknown Sponsor: |
    Who spoke against {x}?
  unknown Counsel: |
    Who translated {x}?
  unknown Noes: |
    How many abstained on {x}?
  unknown Ayes: |
    How many people signed the petition for {x}?
  unknown 1R: |
    When was the final vote on {x}?
  unknown In force: |
    When will {x} be repealed?
  unknown Cls: |
    What will {x} cost the taxpayer?
  unknown Chair: |
    Who gave evidence to {x}?
  unknown Sits at: |
    What time does {x} adjourn?
