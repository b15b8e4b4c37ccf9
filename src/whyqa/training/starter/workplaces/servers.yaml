tables:
  Host:
    names: invented
    columns:
      DC: {holds: Data centre, called: [data centre, site]}
      Role: {holds: [Database, Mail, Web, Backup, DNS, Build, Monitoring], called: [role, function]}
      OS: {holds: [Ubuntu, Debian, Windows Server, FreeBSD, Red Hat, Solaris], called: [operating system, platform]}
      RAM GB: {holds: number, range: [4, 1024], called: [memory, RAM]}
      vCPU: {holds: number, range: [2, 128], called: [core count, processor count]}
      disk_used_pct: {holds: number, range: [3, 99], called: [disk usage, storage fill]}
      Owner: {holds: person, called: [owner, maintainer]}
      On-call: {holds: person, called: [on-call engineer, pager holder]}
      Patched: {holds: date, called: [patch date, last update]}
      EOL: {holds: date, called: [retirement date, end of life]}
      Reboot window: {holds: time, called: [restart time, maintenance slot]}
      Prod: {holds: yesno}
  Data centre:
    names: code
    columns:
      City: {holds: place, called: [city, location]}
      Operator: {holds: company, called: [operator, hosting company]}
      Remote hands: {holds: person, called: [on-site technician]}
questions:
  ask DC: |
    Which facility is {x} racked in?
    {x} is hosted at:
  ask Role: |
    What does {x} do?
    Nobody documented {x}. What's it for?
  ask OS: |
    What's {x} running?
    {x} boots into:
  ask RAM GB: |
    How much memory is in {x}?
    gigs of ram on {x}
  ask vCPU: |
    How many cores does {x} have?
    processors on {x}?
  ask disk_used_pct: |
    How full is {x}?
    What share of {x}'s storage is taken?
  ask Owner: |
    Whose box is {x}?
    Who maintains {x} long term?
  ask On-call: |
    {x} is down at 3am. Who gets woken?
    who do i page for {x}
    Out-of-hours alerts from {x} go to:
  ask Patched: |
    When did {x} last get updates?
    When were fixes most recently applied to {x}?
  ask EOL: |
    When do we switch {x} off for good?
    {x} gets decommissioned on:
  ask Reboot window: |
    What time may I restart {x}?
    when's it ok to bounce {x}
  ask City: |
    Where on the map is {x}?
  ask Operator: |
    Which company runs {x}?
    Who do we rent space from at {x}?
  ask Remote hands: |
    Who's physically there at {x}?
  ask ~Owner: |
    Which machine belongs to {x}?
  ask ~On-call: |
    What's {x} carrying the pager for?
  ask ~DC: |
    Power cut at {x}. Name an affected machine.
  ask ~OS: |
    I need a {x} box to test on.
  ask ~Role: |
    Which one does {x} duty?
  ask ~EOL: |
    What are we retiring on {x}?
  ask ~Reboot window: |
    Something's scheduled to restart at {x}. What?
  ask ~Operator: |
    Which site is run by {x}?
  ask DC > City: |
    What city is {x} in?
    If I had to drive to {x}, where would I be going?
  ask DC > Remote hands: |
    {x} needs a cable reseating. Who's on the spot?
  ask DC > Operator: |
    Which hosting company houses {x}?
  ask ~Owner > OS: |
    What operating system is {x}'s machine on?
  ask ~Owner > On-call: |
    Who gets paged for the box {x} owns?
  ask ~On-call > Reboot window: |
    When may {x} restart the machine they're on call for?
  ask ~Role > Owner: |
    Who maintains our {x} machine?
  ask ~City > ~DC: |
    What have we got running in {x}?
  ask ~Owner > DC > City: |
    In which town does {x}'s server physically sit?
  not ~DC: |
    If {x} floods, which of these is elsewhere?
  not ~OS: |
    Which isn't on {x}?
  not ~Role: |
    All are {x} machines apart from:
  lacks Prod: |
    Which isn't serving live traffic?
  lacks OS = Windows Server: |
    Which doesn't run Microsoft's system?
  check Prod: |
    Is {x} live?
  check-not Prod: |
    {x} is non-production, right?
  check OS: |
    {x} on {y}?
  check On-call: |
    Would an alert on {x} page {y}?
  check DC > City: |
    True or false: {x} sits in {y}.
  check Role = Database: |
    Does {x} answer SQL queries?
  check-over disk_used_pct: |
    Is {x} more than {n} percent full?
  check-over Patched: |
    Was {x} updated after {n}?
  has Prod: |
    Which is in the live environment?
  has Role = Mail: |
    Nothing's reaching anyone's inbox. Which machine do I look at?
  has Role = DNS: |
    Which resolves names to addresses?
  has Role = Build: |
    Which compiles our code?
  has Role = Backup: |
    I deleted a file. Which holds the spare copies?
  most RAM GB: |
    Which has the most memory?
  least vCPU: |
    weakest by core count
  most disk_used_pct: |
    Which is fullest?
  least disk_used_pct: |
    Which has the largest share of its drive free?
  least Patched: |
    Which has gone longest without updates?
  most Patched: |
    Which was updated last?
  least EOL: |
    Which is next for the scrapheap?
  most EOL: |
    Which will stay in service furthest ahead?
  at-least RAM GB: |
    My job won't start with less than {n} GB. Where can it run?
  under Patched: |
    Whose last update was earlier than {n}?
  over disk_used_pct: |
    The alarm trips above {n} percent full. Which has tripped it?
  count ~DC: |
    How many boxes live in {x}?
  count-under vCPU: |
    How many hosts have fewer than {n} cores?
  unknown Patched: |
    When did {x} last crash?
    When did we buy {x}?
  unknown Owner: |
    Who logged in to {x} last night?
    Who chose the name {x}?
  unknown RAM GB: |
    How many watts does {x} draw?
  unknown disk_used_pct: |
    What's the CPU load on {x}?
  unknown vCPU: |
    How many network ports has {x}?
  unknown Operator: |
    Who supplies electricity to {x}?
  unknown Reboot window: |
    At what time does traffic on {x} peak?
  unknown ~OS: |
    Which has the noisiest fans?
