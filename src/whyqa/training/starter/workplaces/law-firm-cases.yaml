tables:
  Matter:
    names: code
    columns:
      Client: {holds: person, called: [client]}
      Other side: {holds: company, called: [opponent, opposing party]}
      Fee earner: {holds: Lawyer, called: [lawyer, attorney, solicitor]}
      Judge: {holds: person, called: [judge]}
      Area: {holds: [Employment, Personal injury, Patents, Defamation, Tax, Insolvency, Property], called: [practice area, field of law]}
      Court: {holds: place, called: [court, venue]}
      Filed: {holds: date, called: [filing date]}
      Hearing: {holds: date, called: [hearing date, court date]}
      Claim amt: {holds: money, range: [5000, 2000000], called: [claim value, amount in dispute]}
      Hrs billed: {holds: number, range: [2, 700], called: [billed hours, time recorded]}
      Pro bono: {holds: yesno}
  Lawyer:
    names: person
    columns:
      Rate/hr: {holds: money, range: [150, 950], called: [hourly rate, charge-out rate]}
      Admitted: {holds: date, called: [qualification date, admission date]}
      Secretary: {holds: person, called: [secretary, assistant, PA]}
      Partner: {holds: yesno}
questions:
  ask Client: |
    Who are we acting for in {x}?
    On whose behalf was {x} brought?
    who instructed us on {x}
  ask Other side: |
    Who are we up against in {x}?
    The adverse party in {x} is:
  ask Fee earner: |
    Who has conduct of {x}?
    Which of our attorneys is on {x}?
    Whose desk does the {x} file go to?
  ask Judge: |
    Who's presiding over {x}?
    Before whom will {x} be heard?
    who's on the bench for {x}
  ask Area: |
    What kind of dispute is {x}?
    Under which branch of law does {x} fall?
  ask Court: |
    Where will {x} be tried?
    The bundles for {x} need delivering to which courthouse?
  ask Filed: |
    When were proceedings in {x} issued?
    When did we lodge {x}?
  ask Hearing: |
    When are we in court on {x}?
    {x} is listed for:
  ask Claim amt: |
    How much is at stake in {x}?
    What damages are sought in {x}?
  ask Hrs billed: |
    How much time have we put down to {x}?
  ask Rate/hr: |
    What does an hour of {x} cost?
    {x} is charged out at:
  ask Admitted: |
    When did {x} qualify?
    When was {x} called to the bar?
  ask Secretary: |
    Who keeps {x}'s diary?
    {x} is not picking up. Who takes their messages?
  ask ~Client: |
    What's the file reference for {x}?
  ask ~Other side: |
    Conflict check: where are we opposing {x}?
  ask ~Judge: |
    Which of ours is before {x}?
  ask ~Hearing: |
    What's listed on {x}?
  ask ~Fee earner: |
    Name a file {x} is running.
  ask ~Secretary: |
    Who does {x} type for?
  ask ~Court: |
    Which case takes us to {x}?
  ask ~Client > Fee earner: |
    Who represents {x}?
  ask ~Client > Other side: |
    Which company is {x} in dispute with?
  ask ~Client > Hearing: |
    When does {x} get their day in court?
  ask ~Client > Judge: |
    Who will decide {x}'s case?
  ask ~Other side > Claim amt: |
    How much is the fight with {x} worth?
  ask ~Judge > Fee earner: |
    Which of our lawyers appears before {x}?
  ask Fee earner > Rate/hr: |
    At what hourly figure is the lawyer on {x} billed?
  ask Fee earner > Secretary: |
    Who assists the solicitor handling {x}?
  ask ~Fee earner > Client: |
    Whom does {x} act for?
  ask ~Client > Fee earner > Secretary: |
    {x} would like an appointment with their lawyer. Which PA arranges it?
  ask ~Client > Fee earner > Admitted: |
    Since when has {x}'s attorney been qualified?
  not ~Fee earner: |
    In which of these is {x} not acting?
  not ~Area: |
    Which is no {x} case?
  not ~Fee earner > Client: |
    {x} represents everyone below, with the exception of:
  lacks Pro bono: |
    Which are we charging for?
  lacks Partner: |
    Who hasn't made partner?
  check Pro bono: |
    Are we doing {x} for free?
  check Partner: |
    Has {x} been made up to partnership?
  check Judge: |
    It is {y} who hears {x}, is it not?
  check ~Client > Fee earner: |
    Is {x} represented by {y}?
  check-not Other side: |
    True or false: {y} is not our opponent in {x}.
  check Area = Defamation: |
    Is {x} a libel action?
  check-over Claim amt: |
    Is there more than {n} riding on {x}?
  check-under Filed: |
    Was {x} lodged prior to {n}?
  has Pro bono: |
    Which did we take on without a fee?
  has Partner: |
    Who is one of the firm's co-owners?
  has Area = Employment: |
    Which could be about an unfair dismissal?
  has Area = Patents: |
    Which concerns rights to an invention?
  has Area = Insolvency: |
    Which involves a business going bust?
  has Area = Personal injury: |
    In which did somebody get hurt?
  most Claim amt: |
    Which has the highest stakes?
  least Hrs billed: |
    Which have we spent least time on?
  least Hearing: |
    Which comes to court first?
  most Filed: |
    Which was lodged most lately?
  least Admitted: |
    Who has been qualified the longest?
  most Admitted: |
    Who's the most newly qualified?
  least Rate/hr: |
    Client's not rich. Who's our cheapest?
  most Fee earner > Rate/hr: |
    Which file has the most expensive lawyer on it?
  at-most Claim amt: |
    The fast track is for disputes up to and including {n}. Which is eligible?
  over Hrs billed: |
    Which has clocked up in excess of {n} hours?
  under Rate/hr: |
    Who bills below {n}?
  count ~Fee earner: |
    What's {x}'s caseload, in files?
  count-over Claim amt: |
    In how many matters is more than {n} sought?
  unknown Judge: |
    Who's the expert witness in {x}?
    Who is the jury foreman in {x}?
  unknown Claim amt: |
    What did the other side offer to settle {x}?
    What was the court fee for {x}?
  unknown Filed: |
    When did the events behind {x} take place?
  unknown Hearing: |
    When's the mediation in {x}?
  unknown Hrs billed: |
    How many exhibits are there in {x}?
  unknown Rate/hr: |
    What's {x}'s salary?
  unknown Secretary: |
    Who was {x}'s law school tutor?
  unknown Other side: |
    Which law firm acts for the opponent in {x}?
  unknown ~Secretary: |
    Who has won the most trials?
