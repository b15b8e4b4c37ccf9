tables:
  Trial:
    names: invented
    columns:
      CI: {holds: person, called: [chief investigator, lead researcher]}
      CRA: {holds: person, called: [monitor]}
      Sponsor: {holds: company, called: [sponsor]}
      Indication: {holds: [Asthma, Migraine, Diabetes, Eczema, Insomnia, Hypertension, Arthritis], called: [indication, target condition]}
      Target n: {holds: number, range: [100, 2000], called: [recruitment target]}
      Ethics OK: {holds: date, called: [ethics approval date]}
      Blinded: {holds: yesno}
  Subject:
    names: code
    columns:
      Study: {holds: Trial, called: [study, trial]}
      Site: {holds: place, called: [site, clinic]}
      Dose mg: {holds: number, range: [5, 400], called: [dose]}
      Age: {holds: number, range: [18, 85], called: [age]}
      Consented: {holds: date, called: [consent date]}
      Next visit: {holds: date, called: [next visit date]}
      AEs: {holds: [Nausea, Rash, Dizziness, Fatigue, Fever, Cough], several: true, called: [adverse events, side effects]}
questions:
  ask CI: |
    whos leading {x}
    Scientific responsibility for {x} lies with:
  ask CRA: |
    who monitors {x}
    Who performs source data verification for {x}?
  ask Sponsor: |
    which pharma is behind {x}
    Name the organisation financing {x}.
  ask Indication: |
    whats {x} trying to treat
    Which disorder is under investigation in {x}?
  ask Target n: |
    how many do we need for {x}
    State the planned sample size of {x}.
  ask Ethics OK: |
    when did the irb sign off {x}
    A favourable committee opinion on {x} was issued on:
  ask Study: |
    whats {x} enrolled in
    Under which protocol is {x} participating?
  ask Site: |
    where does {x} get seen
    At which centre does {x} attend?
  ask Dose mg: |
    pharmacy here, how much is {x} on
    What quantity of study drug is administered to {x}?
  ask Age: |
    how old's {x}
    For the demographics table, give the years of age of {x}.
  ask Consented: |
    when did {x} sign the form
    On what date did {x} agree in writing to take part?
  ask Next visit: |
    when are we seeing {x} again
    The forthcoming attendance of {x} is scheduled for:
  ask AEs: |
    whats {x} been complaining of
    Cite an untoward reaction reported by {x}.
  ask ~CI: |
    which study is {x} the lead on
  ask ~CRA: |
    {x} is coming to monitor, which binders do i get out
  ask ~Sponsor: |
    Which protocol is financed by {x}?
  ask ~Indication: |
    anything running for {x}?
  ask ~Next visit: |
    whos booked in {x}
  ask ~Consented: |
    Whose consent form bears the date {x}?
  ask ~AEs: |
    who reported {x}
  ask ~Site: |
    Which participant attends at {x}?
  ask Study > CI: |
    {x} in hospital, which lead investigator needs to know
    Who heads the study in which {x} is enrolled?
  ask Study > Sponsor: |
    To which company must a serious event in {x} be reported?
  ask Study > Indication: |
    what condition is {x} being treated for
  ask Study > CRA: |
    which monitor checks {x}'s data
  ask Study > Ethics OK: |
    When was the protocol governing {x} approved?
  ask ~CI > Sponsor: |
    whos paying for {x}'s study
  ask ~Sponsor > Target n: |
    how many recruits does the {x} study want
  ask ~CRA > CI: |
    Who leads the trial monitored by {x}?
  ask ~Next visit > Study > CI: |
    who leads the study of the participant due in on {x}
  not AEs: |
    which of these hasnt {x} had
    The safety record of {x} makes no mention of:
  not ~Study: |
    who isnt on {x}
  not ~AEs: |
    Which participant has been free of {x}?
  lacks Blinded: |
    which is open label
  lacks AEs = Nausea: |
    who hasnt felt queasy
  check Study: |
    {x} is one of the {y} ones?
  check Blinded: |
    Is treatment allocation concealed in {x}?
  check AEs: |
    any {y} for {x}?
  check-not Sponsor: |
    The sponsor of {x} is a party other than {y}. True or false?
  check Study > CI: |
    is {x} in the study {y} leads
  check AEs = Fever: |
    has {x} run a temperature
  check-under Age: |
    Is {x} younger than {n}?
  has Indication = Insomnia: |
    got someone who cant sleep, which study
  has Indication = Hypertension: |
    Which protocol addresses raised blood pressure?
  has AEs = Fatigue: |
    whos been tired all the time
  has AEs = Rash: |
    who came out in red blotches
  has Blinded: |
    In which study are participants unaware of what they receive?
  most Dose mg: |
    whos on the most drug
  least Age: |
    youngest participant?
  least Consented: |
    Who was the first to give consent?
  least Next visit: |
    whos in soonest
  most Target n: |
    Which study aims to be the largest?
  most Ethics OK: |
    which got approved most recently
  least Study > Target n: |
    Who is enrolled in the study with the smallest planned sample?
  over Dose mg: |
    Identify any participant dosed above {n} mg.
  at-most Age: |
    who's {n} or younger
  under Consented: |
    form changed on {n}, who signed before that
  count AEs: |
    how many side effects has {x} logged
  count ~Study: |
    How many of the listed participants belong to {x}?
  unknown CI: |
    whos the statistician on {x}
  unknown CRA: |
    Who chaired the committee that approved {x}?
  unknown Target n: |
    how many dropped out of {x}
  unknown Ethics OK: |
    When will the results of {x} be published?
  unknown Consented: |
    when did {x} take the first dose
  unknown Dose mg: |
    whats {x}'s cholesterol
  unknown Age: |
    State the body mass index of {x}.
  unknown Site: |
    where was {x} born
  unknown Sponsor: |
    Which laboratory analyses samples for {x}?
  unknown ~Study: |
    whos improved the most
