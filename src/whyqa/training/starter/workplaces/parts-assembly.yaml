tables:
  Part:
    names: code
    columns:
      is part of: {holds: Part, called: [parent assembly, next higher assembly, parent, host unit, bigger unit]}
      bolts onto: {holds: Part, called: [mount, mounting base, support, anchor, carrier]}
      drives: {holds: Part, called: [driven part, load, output, follower]}
      superseded by: {holds: Part, called: [replacement, successor, new number, newer version]}
      fitted at: {holds: Station, called: [station, workstation, bench, cell]}
      made of: {holds: [Brass, Nylon, Cast iron, Titanium, Rubber, Glass, Plywood], called: [material, stuff, composition]}
      Mass g: {holds: number, range: [2, 48000], called: [weight, mass, heft]}
      unit_cost: {holds: money, range: [1, 2400], called: [cost, price, piece price]}
      Safety critical: {holds: yesno}
  Station:
    names: invented
    columns:
      feeds: {holds: Station, called: [next station, downstream station, next stop]}
      run by: {holds: person, called: [operator, assembler, fitter, hand]}
      Inspector: {holds: person, called: [inspector, QC person, checker]}
      Cycle (s): {holds: number, range: [15, 600], called: [cycle time, time per unit]}
questions:
  ask is part of: |
    Which unit has {x} inside it?
    {x} is a piece of what?
    What does {x} go into?
    Which assembly contains {x}?
    {x} is a component of:
    where-used for {x}
    One level up the BOM from {x} is what?
  ask ~is part of: |
    child item of {x}?
    Which item is a piece of {x}?
    What goes into {x}?
    Which item does {x} contain?
    Name a component of {x}.
    If I take {x} apart, what will I find inside?
    {x} is assembled from, among other things:
  ask bolts onto: |
    {x} attaches to:
    What is {x} mounted on?
    What holds {x} up?
    I've got {x} in my hand. What do I fasten it to?
  ask ~bolts onto: |
    What gets screwed on to {x}?
    What is mounted on {x}?
    {x} serves as the base for ____.
  ask drives: |
    {x} sets which part moving?
    What does {x} turn?
    What's powered by {x}?
  ask ~drives: |
    Which part sets {x} moving?
    What turns {x}?
    Where does {x} get its motion from?
    {x} is driven by which item?
  ask superseded by: |
    What supersedes {x}?
    {x} is no longer made. What do I order instead?
    What took the place of {x}?
  ask ~superseded by: |
    What does {x} supersede?
    Which old number does {x} replace?
    {x} took the place of what?
  ask fitted at: |
    Where on the line is {x} installed?
  ask ~fitted at: |
    What gets put on at {x}?
  ask made of: |
    What material is {x}?
  ask Mass g: |
    How heavy is {x}?
  ask unit_cost: |
    What do we pay for one {x}?
  ask feeds: |
    {x} passes its output to:
    Where does work go after {x}?
    What's next down the line from {x}?
  ask ~feeds: |
    Which cell keeps {x} fed?
    Where does work come from before it reaches {x}?
    What's just upstream of {x}?
  ask run by: |
    Who operates {x}?
  ask Inspector: |
    Who does the quality checks at {x}?
  ask ~run by: |
    Which bench does {x} operate?
  ask is part of > is part of: |
    What does the assembly containing {x} go into?
  ask is part of > superseded by: |
    What replaced the assembly {x} belongs in?
  ask superseded by > is part of: |
    Which assembly does the replacement for {x} belong in?
  ask drives > bolts onto: |
    What's the thing {x} turns mounted on?
  ask bolts onto > drives: |
    What does the mount of {x} drive?
  ask ~drives > made of: |
    The part that powers {x} is what material?
  ask superseded by > unit_cost: |
    How much is the newer version of {x}?
  ask fitted at > run by: |
    Who installs {x}?
  ask fitted at > feeds > Inspector: |
    Who checks quality at the station after the one where {x} goes on?
  not ~is part of: |
    Which won't be found inside {x}?
    The kit for {x} has all of these but:
  not ~made of: |
    Which item isn't {x}?
  check is part of: |
    Does {y} contain {x}?
  check ~is part of: |
    Does {x} contain {y}?
  check drives: |
    {y} is turned by {x}. Correct?
  check feeds: |
    Does {y} come straight after {x}?
  check-not superseded by: |
    {y} is not the replacement for {x}.
  check Safety critical: |
    Could someone get hurt if {x} fails?
  has made of = Glass: |
    Which would shatter if I dropped it?
  has made of = Cast iron: |
    Which will rust?
  lacks Safety critical: |
    Which can fail without endangering anyone?
  least Mass g: |
    Lightest of these?
  most unit_cost: |
    Which is dearest?
  most Cycle (s): |
    Which station is the slowest?
  most is part of > Mass g: |
    Which goes into the heaviest assembly?
  under unit_cost: |
    What can we get for less than {n}?
  count ~is part of: |
    How many components make up {x}?
  unknown run by: |
    Who cleans {x} at night?
  unknown Mass g: |
    What torque does {x} take?
    How many {x} are in stock?
  unknown made of: |
    What is {x} packaged in?
  unknown fitted at: |
    At which station was {x} damaged yesterday?
  unknown unit_cost: |
    What's the scrap value of {x}?
  unknown Inspector: |
    Who designed the jig at {x}?
  unknown Cycle (s): |
    How long does a changeover take at {x}?
  unknown bolts onto: |
    Which part does {x} rattle against?
  unknown superseded by: |
    Which part gets mixed up with {x} in stores?
  unknown is part of: |
    What was ordered together with {x}?
  ask ~made of: |
    Which piece is {x}?
  ask Cycle (s): |
    How many seconds a unit at {x}?
  ask ~Inspector: |
    Where does {x} do QC?
  ask ~is part of > made of: |
    What material is the component inside {x}?
  ask is part of > fitted at: |
    At which bench is {x}'s parent assembly installed?
  ask ~feeds > run by: |
    Who operates the station before {x}?
  ask feeds > run by: |
    Who operates the station after {x}?
  check bolts onto: |
    Is {x} mounted on {y}?
  has Safety critical: |
    Which one could cause an injury by failing?
  check-over Mass g: |
    Does {x} weigh more than {n} grams?
