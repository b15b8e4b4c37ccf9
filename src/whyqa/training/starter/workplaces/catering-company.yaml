tables:
  Function:
    names: invented
    columns:
      Booked by: {holds: person, called: [client, customer, host]}
      Chef i/c: {holds: person, called: [chef, cook, kitchen lead]}
      Covers: {holds: number, range: [12, 600], called: [guest count, headcount]}
      wait_staff: {holds: number, range: [2, 40], called: [number of waiters, servers needed]}
      Event dt: {holds: date, called: [event date, day]}
      Serve at: {holds: time, called: [serving time, mealtime]}
      Quote: {holds: money, range: [400, 30000], called: [total price, estimate]}
      Dep paid: {holds: money, range: [50, 390], called: [deposit, down payment]}
      Occasion: {holds: [Wedding, Wake, Conference, Birthday, Christening, Retirement, Graduation], called: [occasion, type of event]}
      Diets: {holds: [Vegan, Halal, Kosher, Gluten-free, Nut-free, Dairy-free], several: true, called: [dietary needs, special meals]}
      Bar: {holds: yesno}
      Held at: {holds: Venue, called: [venue, location]}
  Venue:
    names: place
    columns:
      Site contact: {holds: person, called: [venue contact, venue manager]}
      Miles: {holds: number, range: [1, 90], called: [distance, mileage]}
      Corkage: {holds: money, range: [5, 35], called: [corkage, bottle charge]}
      Owned by: {holds: company, called: [owner, proprietor]}
      Has kitchen: {holds: yesno}
questions:
  ask Booked by: |
    Who's the client for {x}?
    Who hired us to do {x}?
  ask Chef i/c: |
    Who's cooking for {x}?
    The food at {x} is in the hands of:
  ask Covers: |
    How many mouths are we feeding at {x}?
    What's the headcount for {x}?
  ask wait_staff: |
    How many servers does {x} need?
    I'm doing the rota. How many people will be carrying plates at {x}?
  ask Event dt: |
    What day is {x}?
    When does {x} take place?
  ask Serve at: |
    What time do they sit down to eat at {x}?
    When must the first plates go out at {x}?
  ask Quote: |
    What did we price {x} at?
    How much is the {x} job worth?
  ask Dep paid: |
    How much have we had up front for {x}?
  ask Occasion: |
    What sort of do is {x}?
  ask Diets: |
    Which special meals do we need for {x}?
  ask Held at: |
    Where do I send the van for {x}?
    {x} is being held where?
  ask Site contact: |
    Who do I ring about getting into {x}?
  ask Miles: |
    How far away is {x}?
  ask Corkage: |
    What does {x} charge if guests bring their own wine?
  ask Owned by: |
    Who does {x} belong to?
  ask ~Booked by: |
    {x} is on the phone. Which function is theirs?
    What has {x} booked?
  ask ~Chef i/c: |
    Which event is {x} cooking for?
  ask ~Event dt: |
    What have we got on for {x}?
  ask ~Held at: |
    Which job takes us to {x}?
    Name a function at {x}.
  ask ~Serve at: |
    Which party eats at {x}?
  ask ~Site contact: |
    {x} is our contact for which venue?
  ask ~Owned by: |
    Which premises does {x} own?
  ask ~Occasion: |
    Which booking is the {x}?
  ask Held at > Site contact: |
    Who do we ask for when we get to the venue for {x}?
    Who manages the place where {x} is happening?
  ask Held at > Miles: |
    How far do we have to drive for {x}?
  ask Held at > Corkage: |
    What's the corkage going to be at {x}?
  ask Held at > Owned by: |
    Which company owns the hall we're using for {x}?
  ask ~Booked by > Chef i/c: |
    Who's doing the cooking for our client {x}?
  ask ~Booked by > Covers: |
    How many guests is {x} expecting?
  ask ~Booked by > Dep paid: |
    What has {x} put down so far?
  ask ~Booked by > Occasion: |
    What is {x} getting everyone together for?
  ask ~Booked by > Event dt: |
    When is the do {x} is hosting?
  ask ~Chef i/c > Held at: |
    Where is {x} cooking?
  ask ~Chef i/c > Serve at: |
    By what time must {x} have the food ready?
  ask ~Chef i/c > Diets: |
    Which dietary needs does {x} have to cook around?
  ask ~Held at > Event dt: |
    When are we at {x}?
  ask ~Held at > Booked by: |
    Whose party is at {x}?
  ask ~Event dt > Chef i/c: |
    Who's on the stoves on {x}?
  ask ~Event dt > wait_staff: |
    How many waiters do we need on {x}?
  ask ~Site contact > Miles: |
    How far off is the venue {x} manages?
  ask ~Booked by > Held at > Corkage: |
    Our client {x} wants to bring champagne. What will their venue charge a bottle?
  ask ~Chef i/c > Held at > Miles: |
    How far is {x} travelling to cook?
  ask ~Chef i/c > Held at > Site contact: |
    Who's the contact at the place where {x} is cooking?
  ask ~Event dt > Held at > Owned by: |
    Who owns the venue we're at on {x}?
  ask ~Owned by > ~Held at > Chef i/c: |
    Who is chef for the event on premises belonging to {x}?
  ask ~Site contact > ~Held at > Covers: |
    How many diners are coming to the venue {x} looks after?
  not Diets: |
    Which diet don't we need to cater for at {x}?
    Guests at {x} have asked for all of these except:
  not ~Held at: |
    Which of these isn't at {x}?
  not ~Chef i/c: |
    Which event is {x} not cooking for?
  not ~Occasion: |
    Three of these are a {x}. Which is the odd one out?
  lacks Bar: |
    Where aren't we serving drinks?
    Which function has no bar?
  lacks Has kitchen: |
    Which venue has nowhere to cook?
  lacks Occasion = Wedding: |
    At which of these is nobody getting married?
  check Chef i/c: |
    Is {y} cooking for {x}?
  check Booked by: |
    {y} is the customer for {x}, right?
  check Held at: |
    True or false: {x} takes place at {y}.
  check Bar: |
    Are we doing drinks at {x}?
  check Has kitchen: |
    Can we cook on site at {x}?
  check Occasion = Wake: |
    Does {x} follow a funeral?
  check-not Diets: |
    Nobody at {x} needs a {y} meal, correct?
  check-not Bar: |
    True or false: there's no bar at {x}.
  check Held at > Owned by: |
    Does {y} own the venue for {x}?
  check-over Covers: |
    Are more than {n} people coming to {x}?
  check-under Miles: |
    Is {x} less than {n} miles away?
  has Bar: |
    Which job needs a bartender?
  has Has kitchen: |
    Which venue has its own cooking facilities?
  has Occasion = Retirement: |
    Which party marks the end of someone's career?
  has Occasion = Christening: |
    Which one is for a baby's baptism?
  has Diets = Gluten-free: |
    Where do we have a coeliac to feed?
  most Covers: |
    Which has the longest guest list?
  least Covers: |
    Which is the most intimate gathering?
  most Quote: |
    Which job brings in the most?
  least Dep paid: |
    Which has had the least paid in advance?
  least Event dt: |
    Which of these comes first in the diary?
  most Serve at: |
    Which party eats latest?
  most wait_staff: |
    Which needs the biggest serving team?
  least Miles: |
    Which venue is nearest?
  most Held at > Miles: |
    Which function means the longest drive?
  over Quote: |
    Which did we price above {n}?
  under Corkage: |
    Where is it less than {n} to open your own bottle?
  at-least wait_staff: |
    Which job takes {n} or more waiters?
  at-most Covers: |
    Which has no more than {n} guests?
  count ~Held at: |
    How many bookings do we have at {x}?
  count-over Covers: |
    How many events have over {n} diners?
  unknown Chef i/c: |
    Who's making the speech at {x}?
    Who signs off a change to the allergen sheet?
  unknown Covers: |
    How many children are coming to {x}?
    To what temperature must rice be reheated?
  unknown Serve at: |
    What time does the music stop at {x}?
  unknown Quote: |
    What will the ingredients for {x} cost us?
  unknown Dep paid: |
    How much is a waiter's uniform allowance?
  unknown Event dt: |
    When is the menu tasting for {x}?
  unknown Miles: |
    How many parking spaces does {x} have?
  unknown Owned by: |
    Who supplies the table linen for {x}?
  unknown Held at: |
    Where should leftover food be taken?
