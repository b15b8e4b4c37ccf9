tables:
  Drawing:
    names: code
    columns:
      DRN: {holds: person, called: [drafter, author]}
      CHK: {holds: person, called: [checker, reviewer]}
      APPD: {holds: person, called: [approver]}
      Supersedes: {holds: Drawing, called: [predecessor]}
      Disc: {holds: [Electrical, Piping, Structural, HVAC, Landscaping, Fire safety], called: [discipline, trade]}
      1st issue: {holds: date, called: [original issue date]}
      Rev date: {holds: date, called: [last revision, update date]}
      Shts: {holds: number, range: [1, 40], called: [page count, sheets]}
      Hrs booked: {holds: number, range: [4, 320], called: [effort, time spent]}
      On hold: {holds: yesno}
      Proj: {holds: Project, called: [project, job]}
  Project:
    names: invented
    columns:
      Client: {holds: company, called: [customer]}
      Fabricator: {holds: company, called: [builder, workshop]}
      Fee: {holds: money, range: [9000, 800000], called: [contract value]}
      IFC due: {holds: date, called: [deadline]}
questions:
  ask DRN: |
    {x} is whose draughtsmanship?
    Who drafted {x}?
    who did the CAD on {x}
  ask CHK: |
    who reviewed {x}
    Who went over {x} for mistakes?
    Second pair of eyes on {x}:
  ask APPD: |
    Who gave {x} the final OK?
    {x} was authorised by ____
  ask Supersedes: |
    {x} took the place of ____
    What did {x} replace?
  ask Disc: |
    Which trade is {x} for?
  ask 1st issue: |
    The initial release of {x} was on:
    When did {x} originally go out?
  ask Rev date: |
    latest edit to {x}?
    When was {x} last changed?
    The current version of {x} is dated:
  ask Shts: |
    How many pages is {x}?
  ask Hrs booked: |
    How much effort went into {x}?
    How long did {x} take us?
  ask Proj: |
    What job does {x} belong to?
  ask Client: |
    {x} was commissioned by:
    Who's paying for {x}?
  ask Fabricator: |
    Who's building {x}?
  ask IFC due: |
    When must {x} be wrapped up?
  ask ~DRN: |
    What did {x} draft?
  ask ~CHK: |
    Which one did {x} proofread?
  ask ~APPD: |
    What has {x} authorised?
  ask ~Supersedes: |
    {x} is obsolete. What do I use instead?
    What replaced {x}?
  ask Proj > Client: |
    Who's the customer for {x}?
    Time spent on {x} gets billed to:
  ask Proj > Fabricator: |
    Which workshop will build from {x}?
  ask Proj > IFC due: |
    deadline on the job {x} is part of
  ask Proj > Fee: |
    What's the job behind {x} worth?
  ask ~DRN > CHK: |
    Who reviews what {x} drafts?
  ask ~CHK > DRN: |
    Whose drafting does {x} review?
  ask Supersedes > DRN: |
    Who drafted the one that {x} replaced?
  ask ~Supersedes > APPD: |
    Who authorised the replacement for {x}?
  ask ~Client > Fabricator: |
    Who's building the job {x} is paying for?
  ask ~DRN > Proj > Client: |
    Which customer is {x} drafting for?
  not ~Proj: |
    Which doesn't belong in the {x} pack?
  not ~DRN: |
    {x} drafted all but one:
  check APPD: |
    Did {y} give {x} the final OK?
  check Supersedes: |
    Does {x} replace {y}?
  check On hold: |
    Is work on {x} paused?
  check Proj > Client: |
    {x} is for customer {y}, yes?
  check-not CHK: |
    {y} never reviewed {x}. True or false?
  check-under Shts: |
    Is {x} fewer than {n} pages?
  has Disc = Electrical: |
    Which shows the wiring?
  has Disc = HVAC: |
    Where do I find the air-con ducts?
  has On hold: |
    Which has been put on ice?
  lacks On hold: |
    Which isn't paused?
  least 1st issue: |
    Which has been around longest?
  most Rev date: |
    most recently edited
  least Rev date: |
    Which has sat untouched the longest?
  most Shts: |
    Thickest set?
  least Hrs booked: |
    Which was quickest to produce?
  most Fee: |
    Our most lucrative job:
  least IFC due: |
    Which job is due first?
  least Proj > IFC due: |
    Which print belongs to the job with the nearest deadline?
  over Hrs booked: |
    Which ate more than {n} hours?
  over Rev date: |
    What's been changed since {n}?
  count ~Proj: |
    How many prints make up {x}?
  unknown DRN: |
    Who printed {x}?
  unknown APPD: |
    Who asked for the change to {x}?
  unknown CHK: |
    Who translated {x}?
  unknown Shts: |
    What scale is {x} at?
  unknown Hrs booked: |
    How many comments came back on {x}?
  unknown Rev date: |
    When was {x} last downloaded?
  unknown Client: |
    Who else bid for {x}?
  unknown Fee: |
    What's the late penalty on {x}?
  unknown IFC due: |
    When did {x} kick off?
  ask Fee: |
    What will we earn on {x}?
  ask ~Proj: |
    Name a print from the {x} job.
  ask ~Client: |
    Which job are we doing for {x}?
  ask ~Fabricator: |
    What is {x} building?
  ask ~Rev date: |
    What was edited on {x}?
  ask ~APPD > DRN: |
    Who drafted the one {x} authorised?
  ask ~DRN > Proj: |
    What job is {x} drafting on?
  ask Supersedes > 1st issue: |
    When did {x}'s forerunner originally go out?
  ask ~Supersedes > CHK: |
    Who reviewed {x}'s successor?
  ask ~Client > Fee: |
    How much is {x} paying us?
  ask ~Fabricator > IFC due: |
    What's the deadline on the job {x} is building?
  not ~APPD: |
    Which didn't get its final OK from {x}?
  check DRN: |
    {y} drafted {x}, right?
  check ~Supersedes: |
    Was {x} replaced by {y}?
  has Disc = Landscaping: |
    Which shows the trees and lawns?
  most 1st issue: |
    Newest to be released for the first time?
  most Hrs booked: |
    biggest time sink
  least Shts: |
    Which has fewest pages?
  least Fee: |
    The worst-paid job is ____
  at-least Fee: |
    Which job brings in {n} or more?
  under IFC due: |
    What has to be finished before {n}?
