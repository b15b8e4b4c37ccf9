tables:
  Legator:
    names: person
    columns:
      Exor: {holds: person, called: [executor, estate administrator]}
      NoK: {holds: person, called: [next of kin, closest relative]}
      Will dated: {holds: date, called: [signing date, will date]}
      DoD: {holds: date, called: [date of death]}
      Bequest: {holds: money, range: [500, 90000], called: [gift, legacy]}
      Gross estate: {holds: money, range: [100000, 2000000], called: [estate value, total wealth]}
      Restricted to: {holds: [Cancer research, Lifeboats, Guide dogs, Clean water, Scholarships, Tree planting, Night shelters], called: [cause, purpose]}
      Chattels: {holds: [Piano, Paintings, Jewellery, Medals, Stamps, Clock], several: true, called: [objects left, belongings]}
      Last addr.: {holds: place, called: [home, residence]}
      Contested: {holds: yesno}
      Solrs: {holds: Firm, called: [law firm, solicitors]}
  Firm:
    names: company
    columns:
      Probate ptnr: {holds: person, called: [probate partner, lawyer]}
      Town: {holds: place, called: [office, location]}
      Rate/hr: {holds: money, range: [120, 520], called: [hourly fee, charge-out rate]}
      Est.: {holds: date, called: [founding date]}
questions:
  ask Exor: |
    Who is winding up {x}'s affairs?
    {x} named ____ to carry out the will.
  ask NoK: |
    Which family member do we send condolences to for {x}?
    {x}'s nearest relation is:
  ask Will dated: |
    When did {x} sign the will?
    {x}'s last wishes were drawn up on:
  ask DoD: |
    When did {x} pass away?
    We lost {x} on:
  ask Bequest: |
    {x} remembered us to the tune of:
    How much did {x} leave us?
    what do we get from {x}
  ask Gross estate: |
    What was {x} worth altogether?
    Everything {x} owned came to:
  ask Restricted to: |
    What must {x}'s money be spent on?
    Which cause did {x} want to help?
  ask Chattels: |
    Which keepsake came from {x}?
    Apart from cash, what did {x} leave us?
  ask Last addr.: |
    {x} spent their final years at ____.
    Where did {x} live?
  ask Solrs: |
    Which practice is dealing with {x}'s estate?
  ask Probate ptnr: |
    Who does the wills work at {x}?
  ask Town: |
    Where would I find {x}?
  ask Rate/hr: |
    What does sixty minutes with {x} cost?
  ask Est.: |
    When did {x} open its doors?
  ask ~Exor: |
    Whose affairs is {x} winding up?
  ask ~NoK: |
    Which late supporter was {x} related to?
  ask ~DoD: |
    Who died on {x}?
  ask ~Chattels: |
    Who left us the {x}?
  ask ~Restricted to: |
    Whose money is earmarked for {x}?
  ask Solrs > Probate ptnr: |
    Which lawyer do I speak to about {x}'s estate?
  ask Solrs > Town: |
    Where are {x}'s lawyers based?
  ask Solrs > Rate/hr: |
    What do {x}'s lawyers bill?
  ask Solrs > Est.: |
    Since when has the practice acting for {x} existed?
  ask ~NoK > Bequest: |
    How much did {x}'s late relative give us?
  ask ~NoK > Exor: |
    Who's carrying out the will of {x}'s relative?
  ask ~Exor > NoK: |
    Who's the closest family of the person whose will {x} is carrying out?
  ask ~Exor > Gross estate: |
    How big is the estate {x} is winding up?
  ask ~Chattels > DoD: |
    When did the donor of the {x} die?
  ask ~Probate ptnr > Town: |
    Where's {x}'s practice?
  ask ~NoK > Solrs > Town: |
    Where are the lawyers for {x}'s late relative?
  ask ~NoK > DoD: |
    When did {x} lose their relative?
  ask ~NoK > Restricted to: |
    Which cause did {x}'s late relative pick?
  ask ~NoK > Last addr.: |
    Where did {x}'s late relative live?
  ask ~Exor > Bequest: |
    How much is coming to us from the estate {x} is winding up?
  ask ~Exor > Will dated: |
    When was the will {x} is carrying out signed?
  ask ~Exor > Solrs: |
    Which practice is on the estate {x} is winding up?
  ask ~Restricted to > Bequest: |
    How much were we left for {x}?
  ask ~Last addr. > NoK: |
    Who's nearest family to the supporter who lived at {x}?
  ask ~DoD > Exor: |
    Who's winding up the affairs of whoever died on {x}?
  ask ~Probate ptnr > Rate/hr: |
    What does {x}'s practice bill?
  ask ~Town > ~Solrs: |
    Whose lawyers are in {x}?
  ask ~Will dated: |
    Who signed their will on {x}?
  ask ~Last addr.: |
    Who used to live at {x}?
  not Chattels: |
    {x} left us all of these except:
  not ~Solrs: |
    Whose estate isn't with {x}?
  not ~Restricted to: |
    Who did not earmark their gift for {x}?
  check Exor: |
    Is {y} carrying out {x}'s will?
  check Last addr.: |
    Did {x} live in {y}?
  check Contested: |
    Is anyone disputing {x}'s will?
  check Restricted to = Lifeboats: |
    Is {x}'s gift for rescues at sea?
  check-not NoK: |
    True or false: {y} is not {x}'s nearest relation.
  check Solrs > Town: |
    Are {x}'s lawyers in {y}?
  check-more Bequest: |
    Did {x} leave us more than {y} did?
  has Restricted to = Guide dogs: |
    Who wanted to help blind people?
  has Restricted to = Night shelters: |
    Whose gift is for rough sleepers?
  has Chattels = Piano: |
    Who left a musical instrument?
  has Contested: |
    Whose will is being fought over?
  lacks Contested: |
    Whose will is undisputed?
  most Bequest: |
    Who was most generous to us?
  least Bequest: |
    Whose gift is the most modest?
  most Gross estate: |
    Who died richest?
  least DoD: |
    Who has been dead longest?
  most DoD: |
    Who passed away most recently?
  least Will dated: |
    Whose will is oldest?
  least Est.: |
    Which practice is longest established?
  least Solrs > Rate/hr: |
    Who had the cheapest lawyers?
  at-least Bequest: |
    Gifts of {n} and up earn a plaque. Who gets one?
  under DoD: |
    Who died before {n}?
  count ~Solrs: |
    How many estates is {x} handling?
  check Chattels: |
    Did {x} leave us the {y}?
  check-less DoD: |
    Did {x} die before {y}?
  has Chattels = Jewellery: |
    Who left rings and necklaces?
  has Restricted to = Scholarships: |
    Who wanted to fund students?
  least Gross estate: |
    Who had least to their name?
  most Will dated: |
    Whose will is newest?
  most Rate/hr: |
    Priciest practice?
  over Gross estate: |
    Who was worth north of {n}?
  over Will dated: |
    Who made their will after {n}?
  at-most Rate/hr: |
    Which practice bills {n} an hour or less?
  unknown Exor: |
    Who witnessed {x}'s will?
  unknown NoK: |
    Who gave the eulogy for {x}?
  unknown DoD: |
    When was {x}'s funeral?
  unknown Will dated: |
    When did {x} first donate to us?
  unknown Bequest: |
    How much did {x} leave to the grandchildren?
  unknown Gross estate: |
    What inheritance tax was paid for {x}?
  unknown Last addr.: |
    Where is {x} buried?
  unknown Solrs: |
    Who did {x} bank with?
  unknown Rate/hr: |
    How many lawyers work at {x}?
