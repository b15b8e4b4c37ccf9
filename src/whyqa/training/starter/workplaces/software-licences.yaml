tables:
  Application:
    names: invented
    columns:
      Publisher: {holds: Vendor, called: [vendor, maker, publisher]}
      Purpose: {holds: [Antivirus, Video calls, Accounting, Photo editing, Backup, Payroll, Word processing], called: [purpose, function]}
      Seats bought: {holds: number, range: [100, 900], called: [licence count, entitlement]}
      Active users: {holds: number, range: [1, 99], called: [usage, active user count]}
      Annual fee: {holds: money, range: [300, 90000], called: [yearly cost, annual fee]}
      Expires: {holds: date, called: [expiry date, end date]}
      Last audit: {holds: date, called: [audit date, last compliance check]}
      Biz owner: {holds: person, called: [business owner, internal sponsor]}
      Runs on: {holds: [Windows, macOS, Linux, Android, iOS, ChromeOS], several: true, called: [platforms, operating systems]}
      Auto-renew: {holds: yesno}
      Key: {holds: code, called: [licence key, activation code]}
  Vendor:
    names: company
    columns:
      Acct exec: {holds: person, called: [sales rep, account executive]}
      Support until: {holds: time, called: [helpdesk closing time]}
      Based: {holds: place, called: [home city, headquarters]}
questions:
  ask Publisher: |
    Who makes {x}?
    {x} is licensed from:
    Which software house is behind {x}?
  ask Purpose: |
    What do we use {x} for?
    I've no idea what {x} does. Do you?
  ask Seats bought: |
    How many people are we allowed to put on {x}?
    How many copies of {x} did we pay for?
    {x} entitlement?
  ask Active users: |
    How many folks actually use {x}?
    real uptake of {x}, in people
  ask Annual fee: |
    What does {x} cost us per year?
    How much would dropping {x} save annually?
  ask Expires: |
    When does {x} run out?
    Our right to use {x} ends on:
    {x} valid till when
  ask Last audit: |
    When did compliance last look at {x}?
    When was our use of {x} most recently checked?
  ask Biz owner: |
    Who's responsible for {x} internally?
    Which colleague champions {x}?
  ask Runs on: |
    What can I install {x} on?
    {x} supports which operating system?
  ask Key: |
    The installer for {x} wants a code. What do I type?
    What unlocks {x}?
  ask Acct exec: |
    Who sells to us at {x}?
    I want a discount out of {x}. Who do I haggle with?
  ask Support until: |
    How late is {x}'s helpline open?
    {x} stop answering the phone at:
  ask Based: |
    Where does {x} operate from?
  ask ~Publisher: |
    What do we license from {x}?
  ask ~Purpose: |
    What's our tool for {x}?
    Which program should I open for {x}?
  ask ~Key: |
    Found {x} on a sticky note. What does it activate?
  ask ~Expires: |
    What lapses on {x}?
  ask ~Biz owner: |
    Which package is {x} answerable for?
  ask ~Runs on: |
    What works on {x}?
  ask ~Acct exec: |
    Which vendor employs {x}?
  ask Publisher > Acct exec: |
    We need more seats of {x}. Who do I buy them from, by name?
    Who's our rep at the maker of {x}?
  ask Publisher > Support until: |
    {x} just crashed. Until what time can I get help?
  ask Publisher > Based: |
    In which city is the company behind {x}?
  ask ~Key > Expires: |
    How long is key {x} good for?
  ask ~Key > Publisher: |
    Which firm issued the code {x}?
  ask ~Biz owner > Annual fee: |
    What's the yearly bill for the tool {x} sponsors?
  ask ~Purpose > Biz owner: |
    Who's in charge of our {x} software?
  ask ~Acct exec > ~Publisher: |
    What does {x} sell us?
  ask ~Biz owner > Publisher > Acct exec: |
    Which vendor rep would {x} negotiate with?
  not Runs on: |
    Where won't {x} install?
  not ~Runs on: |
    Which has no {x} version?
  not ~Publisher: |
    Which title isn't from {x}?
    Pick the odd one out: the rest are made by {x}.
  lacks Auto-renew: |
    Which do we have to extend by hand?
  lacks Runs on = macOS: |
    Which won't work on an Apple laptop?
  check Auto-renew: |
    Will {x} roll over by itself?
  check Runs on: |
    Will {x} work on {y}?
  check-not Runs on: |
    {x} is unavailable for {y} - true or false?
  check Publisher: |
    {y} makes {x}, don't they?
  check Purpose = Antivirus: |
    Does {x} protect against malware?
  check Publisher > Based: |
    Is the maker of {x} headquartered in {y}?
  check-over Active users: |
    Do more than {n} people use {x}?
  check-under Expires: |
    Does {x} lapse before {n}?
  has Auto-renew: |
    Which carries on into next year unless we cancel?
  has Purpose = Backup: |
    Which keeps spare copies of our files?
  has Purpose = Photo editing: |
    I have to retouch a headshot. What with?
  has Purpose = Payroll: |
    Which one works out the wages?
  has Runs on = iOS: |
    Which can I put on my iPhone?
  most Annual fee: |
    What's our dearest software?
  least Annual fee: |
    Which costs least to keep?
  most Active users: |
    Which is the most widely used?
  least Active users: |
    Which does hardly anyone open? The lowest, I mean.
  most Seats bought: |
    Which did we buy the most licences for?
  least Expires: |
    next to lapse?
  least Last audit: |
    Which has gone unchecked by compliance the longest?
  most Publisher > Support until: |
    For which app can I get help latest in the day?
  under Active users: |
    We're cutting anything with fewer than {n} users. What goes?
  over Annual fee: |
    Which tops {n} a year?
  over Expires: |
    Which is still valid beyond {n}?
  count Runs on: |
    On how many platforms does {x} work?
  count ~Publisher: |
    How many {x} products do we have?
  unknown Biz owner: |
    Who wrote the code for {x}?
    Who logged into {x} most recently?
  unknown Expires: |
    When was {x} first released?
    When's the next update to {x}?
  unknown Annual fee: |
    What was the one-off setup charge for {x}?
  unknown Seats bought: |
    How many megabytes is the {x} download?
    How many open bugs does {x} have?
  unknown Support until: |
    What time does {x}'s helpline open?
  unknown Acct exec: |
    Who's the chief engineer at {x}?
  unknown ~Purpose: |
    Which is easiest to learn?
