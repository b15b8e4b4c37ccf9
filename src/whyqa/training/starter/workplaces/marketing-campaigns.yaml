tables:
  Campaign:
    names: invented
    columns:
      Lead: {holds: person, called: [campaign manager, lead]}
      Copy by: {holds: person, called: [copywriter, writer]}
      Made with: {holds: Agency, called: [agency, creative partner]}
      Audience: {holds: [Students, Retirees, New parents, Farmers, Gamers, Commuters, Doctors], called: [target audience, demographic]}
      Media: {holds: [Radio, Television, Billboards, Instagram, Newspapers, Podcasts, Cinema], several: true, called: [channels, media]}
      Spend: {holds: money, range: [2000, 300000], called: [spend, outlay]}
      Attrib rev: {holds: money, range: [1000, 900000], called: [revenue, sales return]}
      Clicks: {holds: number, range: [1000, 90000], called: [click count, traffic]}
      Conv: {holds: number, range: [5, 950], called: [conversions, sign-up count]}
      Live from: {holds: date, called: [launch date, start date]}
      Wraps: {holds: date, called: [end date, finish date]}
      Legal OK: {holds: yesno}
  Agency:
    names: company
    columns:
      Creative dir: {holds: person, called: [creative director]}
      Retainer: {holds: money, range: [1500, 30000], called: [retainer, monthly fee]}
      Studio: {holds: place, called: [studio location, city]}
questions:
  ask Lead: |
    Who's running point on {x}?
    {x} is whose baby?
    Who manages {x}?
  ask Copy by: |
    Who wrote the words for {x}?
    Love the text on {x}, no notes. Who penned it?
  ask Made with: |
    Which outside shop produced {x}?
    Who did we hire in for {x}?
  ask Audience: |
    Who's {x} aimed at?
    {x} is meant to appeal to:
    target demo for {x}
  ask Media: |
    Where is {x} being advertised?
    How might someone come across {x}?
  ask Spend: |
    How much have we put into {x}?
    What did {x} cost?
  ask Attrib rev: |
    How much did {x} bring in?
    What sales do we credit to {x}?
    takings from {x}
  ask Clicks: |
    How many times did people tap through on {x}?
    How much traffic did {x} drive?
  ask Conv: |
    How many became customers thanks to {x}?
    Sign-ups from {x}:
  ask Live from: |
    When does {x} break?
    What's day one for {x}?
  ask Wraps: |
    When do the {x} ads come down?
    final day of {x}?
  ask Creative dir: |
    Who's the top ideas person at {x}?
  ask Retainer: |
    What do we pay {x} each month?
    Keeping {x} on call costs:
  ask Studio: |
    Where do {x} work out of?
  ask ~Lead: |
    What's {x} heading up?
  ask ~Copy by: |
    Which one did {x} write?
  ask ~Made with: |
    Show me something {x} made for us.
  ask ~Audience: |
    What have we got for {x}?
  ask ~Media: |
    A customer saw or heard us via {x}. Which campaign could it be?
  ask ~Live from: |
    What goes out on {x}?
  ask ~Spend: |
    Finance is querying an outlay of {x}. Which was it?
  ask ~Creative dir: |
    Which shop is {x} at?
  ask Made with > Creative dir: |
    Who's creative director at the firm behind {x}?
    Which agency-side creative chief should I thank for {x}?
  ask Made with > Studio: |
    I'm visiting the people who produced {x}. Where to?
  ask Made with > Retainer: |
    What's the monthly fee of the shop doing {x}?
  ask ~Lead > Spend: |
    How much has {x}'s campaign burned through?
  ask ~Lead > Copy by: |
    Who writes for {x}?
  ask ~Copy by > Audience: |
    Who is {x} writing ads to appeal to?
  ask ~Lead > Wraps: |
    When does the push {x} manages finish?
  ask ~Creative dir > ~Made with: |
    Which campaign came out of {x}'s agency?
  ask ~Lead > Made with > Studio: |
    In what city is the agency {x} is working with?
  not Media: |
    Where will {x} not appear?
  not ~Media: |
    Which skips {x}?
  not ~Audience: |
    Which isn't pitched at {x}?
  not ~Made with: |
    {x} can take credit for all except:
  lacks Legal OK: |
    Which have the lawyers not cleared?
  check Legal OK: |
    Have the lawyers signed off {x}?
  check Media: |
    Are we using {y} for {x}?
  check-not Media: |
    True or false: {x} stays off {y}.
  check Copy by: |
    {y} wrote {x}, no?
  check Audience = Retirees: |
    Is {x} for pensioners?
  check Made with > Studio: |
    Was {x} produced by a shop in {y}?
  check-over Attrib rev: |
    Did {x} earn above {n}?
  check-under Wraps: |
    Is {x} finished before {n}?
  has Legal OK: |
    Which has counsel's blessing?
  has Audience = New parents: |
    Which targets people who've just had a baby?
  has Audience = Commuters: |
    Which is for folk on their way to work?
  has Media = Billboards: |
    Which is on giant roadside posters?
  has Media = Cinema: |
    Which plays before the movie?
  most Spend: |
    Where did the most money go?
  least Spend: |
    Which was done on the smallest outlay?
  most Attrib rev: |
    Top earner?
  least Clicks: |
    Which drew the least traffic?
  most Conv: |
    Which won us the most customers?
  most Live from: |
    Which launches last?
  least Wraps: |
    Which is first to finish?
  most Made with > Retainer: |
    Which campaign uses the priciest agency?
  over Clicks: |
    Which broke {n} clicks?
  under Conv: |
    Which failed to reach {n} sign-ups?
  at-most Spend: |
    Which kept its cost within {n}?
  count Media: |
    Across how many channels does {x} run?
  count-over Spend: |
    How many campaigns cost over {n}?
  unknown Lead: |
    Who did the voiceover for {x}?
    Who shot the photos for {x}?
  unknown Clicks: |
    How many people unsubscribed because of {x}?
    How many complaints did {x} get?
  unknown Live from: |
    When was {x} pitched to the board?
  unknown Spend: |
    What were the music rights alone on {x}?
  unknown Studio: |
    Where's {x} holding its summer party?
  unknown Creative dir: |
    Who does the bookkeeping at {x}?
  unknown Retainer: |
    What office rent does {x} pay?
  unknown ~Audience: |
    Which campaign won an award?
