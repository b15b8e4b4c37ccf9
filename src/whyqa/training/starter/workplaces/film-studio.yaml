tables:
  Picture:
    names: invented
    columns:
      Director: {holds: person, called: [director, filmmaker]}
      DoP: {holds: person, called: [cinematographer, director of photography]}
      Star: {holds: person, called: [star, lead actor]}
      Shoot start: {holds: date, called: [first day of filming, shoot start date]}
      Release: {holds: date, called: [release date]}
      Budget: {holds: money, range: [200000, 9000000], called: [budget, production cost]}
      Gross: {holds: money, range: [50000, 30000000], called: [gross, box office takings]}
      Extras hired: {holds: number, range: [5, 900], called: [number of extras]}
      Genre: {holds: [Western, Horror, Sci-fi, Romance, War, Heist], called: [genre]}
      Sequel: {holds: yesno}
      Shot on: {holds: Soundstage, called: [soundstage, stage]}
  Soundstage:
    names: code
    columns:
      Lot: {holds: place, called: [lot, site]}
      Sq ft: {holds: number, range: [3000, 60000], called: [floor area, size]}
      Stage mgr: {holds: person, called: [stage manager]}
      Equipped with: {holds: [Green screen, Water tank, Wind machine, Crane, Flying rig, LED wall], several: true, called: [equipment, facilities]}
questions:
  ask Director: |
    Who called "action" on {x}?
    {x} was helmed by:
    I'm writing my film school essay on {x} and have blanked on who directed it.
  ask DoP: |
    Who was in charge of the camera and lighting on {x}?
    Every frame of {x} looks like a painting. Who photographed it?
  ask Star: |
    Who gets top billing in {x}?
    It's on the tip of my tongue and driving me mad. Who plays the main part in {x}?
  ask Shoot start: |
    On what date did the cameras first roll on {x}?
    Principal photography for {x} commenced:
  ask Release: |
    I run a small movie theater and need to plan. When does {x} come out?
    When did audiences first get to see {x}?
  ask Budget: |
    What did {x} cost to make?
    How much did the studio sink into {x}?
  ask Gross: |
    My uncle invested in {x} and won't talk about it. How much did it take?
    Ticket sales for {x} totalled:
  ask Extras hired: |
    I was one of the crowd in {x}. How many of us were there?
    background artists on {x}, headcount?
  ask Genre: |
    What kind of movie is {x}?
  ask Shot on: |
    We're on the studio tour and my wife adores {x}. Which stage was it made on?
    Where were the sets for {x} built?
  ask Lot: |
    I've got a truckload of timber for {x}. Which site is it at?
  ask Sq ft: |
    How much floor does {x} give us?
  ask Stage mgr: |
    We're locked out of {x}. Who runs it?
    Day-to-day responsibility for {x} rests with:
  ask Equipped with: |
    We're thinking of renting {x} for a commercial. What comes with it?
  ask ~Director: |
    Which feature did {x} direct?
  ask ~Star: |
    Mom has a crush on {x}. Which movie should I get her?
    {x} took the leading role in:
  ask ~DoP: |
    For which title is {x} credited with cinematography?
  ask ~Release: |
    What hit screens on {x}?
  ask ~Shoot start: |
    Which production began filming on {x}?
  ask ~Stage mgr: |
    Which stage is run by {x}?
  ask ~Shot on: |
    Name something filmed inside {x}.
  ask Shot on > Lot: |
    I've been called as an extra on {x}. Which lot do I report to?
    At which site was {x} filmed?
  ask Shot on > Stage mgr: |
    Who manages the stage used for {x}?
  ask Shot on > Sq ft: |
    How large a space did the crew of {x} work in?
  ask ~Star > Director: |
    Who directed {x} in a leading role?
  ask ~Director > Star: |
    Whom did {x} cast as the lead?
  ask ~Director > Gross: |
    How much did the picture by {x} bring in?
  ask ~Star > Release: |
    I run the {x} fan club. When's the movie out?
  ask ~DoP > Genre: |
    The film photographed by {x} belongs to which genre?
  ask ~Star > Shot on > Lot: |
    I've flowers to deliver to {x} on set. Which lot?
  ask ~Director > Shot on > Stage mgr: |
    Who runs the stage on which {x} directed?
  not ~Shot on: |
    Which of these was never filmed on {x}?
  not Equipped with: |
    We'll bring whatever {x} doesn't have. Which of these is that?
    {x} boasts all of these, save for:
  not ~Genre: |
    Which title doesn't belong in a {x} season?
  lacks Sequel: |
    I hate coming in halfway through a series. Which isn't a follow-up?
  lacks Genre = Horror: |
    I get nightmares. Which isn't meant to frighten?
  check Director: |
    True or false: {x} is the work of director {y}.
  check Star: |
    Wasn't {y} the lead in {x}?
  check Sequel: |
    Does {x} carry on from an earlier film?
  check-not Sequel: |
    {x} is not a follow-up. True?
  check-not DoP: |
    Somebody other than {y} photographed {x}: true or false?
  check Equipped with: |
    Our script calls for a {y}. Has {x} got one?
  check Genre = Sci-fi: |
    Is {x} about spaceships and the future?
  check Shot on > Lot: |
    The guide said {x} was made at {y}. Is that so?
  check-over Gross: |
    Did {x} take more than {n}?
  has Sequel: |
    Which is a second instalment?
  has Genre = Western: |
    Grandpa only watches cowboys. What have you got?
  has Genre = Heist: |
    In which film does a gang plot a robbery?
  has Genre = Romance: |
    It's our anniversary. Which is the love story?
  has Equipped with = Water tank: |
    We've a shipwreck scene to do. Which stage can be flooded?
  has Equipped with = Flying rig: |
    Where can we hoist our superhero on wires?
  most Gross: |
    Which was the biggest hit at the box office?
  least Gross: |
    Which earned least?
  most Budget: |
    The most expensive of these to produce was:
  least Budget: |
    Which was made on the thinnest shoestring?
  least Release: |
    Which of these came out first?
  most Shoot start: |
    Which was last to go before the cameras?
  most Extras hired: |
    Which used the largest crowd of background players?
  most Sq ft: |
    We're building a whole street indoors. Which stage is biggest?
  over Gross: |
    Which broke the {n} barrier in takings?
  at-most Budget: |
    Which was made for no more than {n}?
  under Release: |
    To be eligible it must have come out before {n}. Which did?
  at-least Sq ft: |
    Our set won't fit in less than {n} square feet. Where can it go?
  count ~Shot on: |
    How many pictures have used {x}?
  count-over Budget: |
    How many productions cost in excess of {n}?
  unknown Director: |
    The screenplay of {x} is by:
    Who edited {x}?
  unknown Star: |
    Who plays the villain in {x}?
  unknown DoP: |
    I can't stop humming the theme from {x}. Who composed it?
  unknown Shoot start: |
    When did {x} wrap?
  unknown Release: |
    When did the first trailer for {x} drop?
  unknown Budget: |
    What was the lead paid for {x}?
  unknown Extras hired: |
    How many stunt performers worked on {x}?
  unknown Sq ft: |
    How high is the ceiling in {x}?
  unknown ~Genre: |
    Which of these won an Oscar?
  unknown Shot on > Lot: |
    In which town is the story of {x} set?
