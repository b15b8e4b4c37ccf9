tables:
  Contract:
    names: code
    columns:
      client: {holds: company, called: [client, customer]}
      site: {holds: place, called: [site, building, address]}
      premises_type: {holds: [Office, School, Surgery, Warehouse, Gym, Hotel, Cinema], called: [type of premises, kind of building]}
      sold_by: {holds: person, called: [salesperson, sales rep]}
      keyholder: {holds: person, called: [keyholder]}
      hrs_pw: {holds: number, range: [3, 160], called: [weekly hours]}
      sq_ft: {holds: number, range: [600, 90000], called: [floor area, size]}
      monthly_val: {holds: money, range: [200, 14000], called: [monthly charge, contract value]}
      commenced: {holds: date, called: [start date]}
      expires: {holds: date, called: [end date, expiry]}
      extras: {holds: [Windows, Carpets, Gutters, Graffiti removal, Floor polishing, Bin washing], several: true, called: [add-ons, extra services]}
      cleaned_by: {holds: Crew, called: [crew, team]}
  Crew:
    names: invented
    columns:
      Supv: {holds: person, called: [supervisor, team leader]}
      Heads: {holds: number, range: [2, 18], called: [team size, number of cleaners]}
      Clock-on: {holds: time, called: [shift start, starting time]}
      Rate/hr: {holds: money, range: [11, 24], called: [hourly pay, wage]}
      Vetted: {holds: yesno}
      Own van: {holds: yesno}
questions:
  ask client: |
    Who is {x} with?
    Which company gets the invoice for {x}?
  ask site: |
    Where is the work for {x} done?
    What's the address on {x}?
  ask premises_type: |
    What kind of building does {x} cover?
  ask sold_by: |
    Who won us {x}?
    Which rep closed {x}?
  ask keyholder: |
    We're locked out on {x}. Who can let us in?
    Who has the keys for {x}?
  ask hrs_pw: |
    How much cleaning time does {x} get each week?
  ask sq_ft: |
    How much floor is there to clean under {x}?
  ask monthly_val: |
    What do we bill each month for {x}?
    How much is {x} worth to us?
  ask commenced: |
    When did {x} begin?
    We've had {x} since:
  ask expires: |
    When does {x} run out?
    {x} is good until what date?
  ask extras: |
    What do we do on {x} beyond the basic clean?
  ask cleaned_by: |
    Which team services {x}?
  ask Supv: |
    Who's in charge of {x}?
  ask Heads: |
    How many cleaners make up {x}?
  ask Clock-on: |
    When does {x} start its shift?
  ask Rate/hr: |
    What do we pay the people in {x}?
  ask ~client: |
    What's the contract number for {x}?
  ask ~site: |
    Which agreement covers {x}?
  ask ~sold_by: |
    Which deal did {x} bring in?
  ask ~keyholder: |
    Which job does {x} hold keys for?
  ask ~expires: |
    What ends on {x}?
  ask ~commenced: |
    Which contract went live on {x}?
  ask ~cleaned_by: |
    Name a job on the round of {x}.
  ask ~Supv: |
    Which crew does {x} lead?
  ask ~Clock-on: |
    Which team comes on at {x}?
  ask cleaned_by > Supv: |
    There's a complaint about {x}. Who supervises the cleaners on it?
  ask cleaned_by > Heads: |
    How big is the team on {x}?
  ask cleaned_by > Clock-on: |
    What time do the cleaners on {x} start work?
  ask cleaned_by > Rate/hr: |
    What do the staff on {x} earn an hour?
  ask ~client > monthly_val: |
    How much does {x} pay us?
    What's the monthly bill for {x}?
  ask ~client > expires: |
    When is {x} up for renewal?
  ask ~client > commenced: |
    Since when has {x} been a customer?
  ask ~client > sold_by: |
    Who signed up {x}?
  ask ~client > extras: |
    Which add-ons does {x} take?
  ask ~site > cleaned_by: |
    Which crew does {x}?
  ask ~site > keyholder: |
    Who unlocks {x}?
  ask ~site > sq_ft: |
    How big is {x}?
  ask ~site > hrs_pw: |
    How long do we spend at {x} in a week?
  ask ~sold_by > client: |
    Which customer did {x} land?
  ask ~keyholder > site: |
    Which building can {x} open up?
  ask ~cleaned_by > site: |
    Where does {x} clean?
  ask ~Supv > Heads: |
    How many people are on the team {x} runs?
  ask ~client > cleaned_by > Supv: |
    Who leads the team that cleans for {x}?
  ask ~site > cleaned_by > Clock-on: |
    When does the crew that does {x} clock on?
  ask ~site > cleaned_by > Rate/hr: |
    What's the hourly wage for cleaners at {x}?
  ask ~Supv > ~cleaned_by > client: |
    Which customer does {x}'s team look after?
  ask ~Supv > ~cleaned_by > site: |
    Which building is cleaned by the crew under {x}?
  ask ~sold_by > cleaned_by > Heads: |
    How large is the crew on the deal {x} sold?
  not extras: |
    What isn't included in {x}?
    {x} covers all of these but one. Which?
  not ~cleaned_by: |
    Which job doesn't {x} do?
  not ~sold_by: |
    Which of these deals can't {x} take credit for?
  not ~cleaned_by > site: |
    Where does {x} not clean?
  lacks Vetted: |
    Which team hasn't had background checks?
  lacks Own van: |
    Which crew needs a lift to work?
  lacks extras = Windows: |
    On which contract do we leave the glass alone?
  check client: |
    Is {x} our agreement with {y}?
  check keyholder: |
    Has {y} got the keys for {x}?
  check extras: |
    Does {x} include {y}?
  check Vetted: |
    Has {x} been security cleared?
  check Own van: |
    Does {x} have its own transport?
  check premises_type = Hotel: |
    Is {x} for a place where guests stay overnight?
  check-not cleaned_by: |
    True or false: {y} doesn't work on {x}.
  check-not Vetted: |
    {x} hasn't been vetted, has it?
  check cleaned_by > Supv: |
    Does {y} oversee the cleaners on {x}?
  check-over hrs_pw: |
    Does {x} take more than {n} hours a week?
  check-under monthly_val: |
    Do we get less than {n} a month from {x}?
  has Vetted: |
    Which crew has passed its background checks?
  has Own van: |
    Which team has wheels?
  has premises_type = School: |
    Which contract involves classrooms?
  has premises_type = Cinema: |
    On which job do we sweep up popcorn?
  has extras = Graffiti removal: |
    Which one includes getting spray paint off walls?
  most monthly_val: |
    Which is our most lucrative contract?
  least monthly_val: |
    Which pays least?
  most hrs_pw: |
    Which takes the most labour each week?
  most sq_ft: |
    Which covers the largest building?
  least commenced: |
    Which have we held longest?
  most commenced: |
    Which is the newest?
  least expires: |
    Which runs out first?
  least Clock-on: |
    Which team has the earliest start?
  most Rate/hr: |
    The best-paid crew is:
  least cleaned_by > Heads: |
    Which job has the smallest team on it?
  over sq_ft: |
    Which has more than {n} square feet to get round?
  under hrs_pw: |
    Which takes less than {n} hours weekly?
  at-least Heads: |
    I need {n} cleaners or more. Which crew will do?
  count ~cleaned_by: |
    How many jobs does {x} cover?
  count-under monthly_val: |
    How many contracts bring in under {n} a month?
  unknown keyholder: |
    Who did the last quality audit on {x}?
    Who must be told about a needlestick injury?
  unknown client: |
    Which firm had {x} before we did?
  unknown hrs_pw: |
    How many weeks' notice does it take to end {x}?
  unknown sq_ft: |
    How many toilets are there on {x}?
  unknown monthly_val: |
    What do we spend on chemicals for {x}?
  unknown commenced: |
    When was the last deep clean on {x}?
  unknown Clock-on: |
    What time does {x} take its break?
  unknown Heads: |
    How many minutes should disinfectant be left on a surface?
  unknown Rate/hr: |
    What's the charge for losing a client's key?
  unknown site: |
    Where must bleach be stored?
