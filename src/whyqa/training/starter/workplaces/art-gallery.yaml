tables:
  Work:
    names: invented
    columns:
      By: {holds: Artist, called: [artist, creator]}
      Medium: {holds: [Oil, Watercolour, Charcoal, Etching, Photograph, Collage], called: [medium, technique]}
      Subject: {holds: [Portrait, Seascape, Still life, Abstract, Cityscape, Nude], called: [subject, theme]}
      Asking: {holds: money, range: [150, 48000], called: [asking price, price]}
      W cm: {holds: number, range: [15, 300], called: [width]}
      H cm: {holds: number, range: [15, 240], called: [height]}
      Completed: {holds: date, called: [completion date]}
      Consigned: {holds: date, called: [consignment date]}
      Reserved for: {holds: person, called: [prospective buyer, reserving client]}
      Framed: {holds: yesno}
  Artist:
    names: person
    columns:
      Birthplace: {holds: place, called: [birthplace, native town]}
      Studio in: {holds: place, called: [studio location]}
      Dealer: {holds: person, called: [dealer, agent]}
      Comm. %: {holds: number, range: [15, 60], called: [commission rate, gallery's cut]}
      Collected by: {holds: [Tate, MoMA, Louvre, Prado, Guggenheim, Rijksmuseum], several: true, called: [public collections, museum holdings]}
questions:
  ask By: |
    I've walked past {x} in your window every day for a month. Who made it?
    Whose signature is in the corner of {x}?
    {x} is attributed to:
  ask Medium: |
    It's hard to tell from the website. What was {x} done in?
    By what technique was {x} produced?
  ask Subject: |
    What does {x} depict?
    My partner described {x} over the phone, badly. What's it a picture of?
  ask Asking: |
    I probably can't afford it, but what do you want for {x}?
    To take {x} home, a collector must part with:
  ask W cm: |
    We're thinking of {x} for over the sofa. What does it measure across?
    {x}, side to side?
  ask H cm: |
    Our cottage has low ceilings. How tall is {x}?
    From top to bottom, {x} measures:
  ask Completed: |
    When were the finishing touches put to {x}?
    {x} dates from:
  ask Consigned: |
    When did {x} come into our stock?
    On what date was {x} left with the gallery to sell?
  ask Reserved for: |
    Who has first refusal on {x}?
    There's a hold sticker on {x}. In whose name?
  ask Birthplace: |
    Of which town is {x} a native?
    where was {x} born
  ask Studio in: |
    I'd love to see {x} at work. Where would I go?
    Where does {x} keep an easel these days?
  ask Dealer: |
    I want to commission {x} to do our dog. Who represents them?
    The business affairs of {x} are handled by:
  ask Comm. %: |
    What slice do we keep when something by {x} sells?
  ask Collected by: |
    Before I invest, which museum owns anything by {x}?
  ask ~By: |
    We already own one piece by {x} and want a companion. What do you have?
    Which of these did {x} create?
  ask ~Reserved for: |
    Hello, it's {x}. You put something aside for me and I forget the title.
  ask ~Completed: |
    Which picture was finished on {x}?
  ask ~Birthplace: |
    {x} is the native town of which artist?
  ask ~Studio in: |
    I'm holidaying in {x}. Who works there?
  ask ~Dealer: |
    Who is on the books of {x}?
  ask By > Birthplace: |
    The creator of {x} was born in:
  ask By > Studio in: |
    I'd like to thank whoever made {x} in person. Where's their workshop?
  ask By > Dealer: |
    I'm after permission to put {x} on a book cover. Who is the artist's agent?
  ask By > Comm. %: |
    What percentage do we earn on {x}?
  ask By > Collected by: |
    Which institution collects the maker of {x}?
  ask ~Reserved for > Asking: |
    {x} is coming in to pay. How much?
  ask ~Reserved for > By: |
    Whose work has {x} put a hold on?
  ask ~Reserved for > Medium: |
    In what medium is the piece being kept for {x}?
  ask ~Dealer > Birthplace: |
    Where does the artist represented by {x} originally come from?
  ask ~Reserved for > By > Dealer: |
    Who acts for the artist whose picture {x} reserved?
  ask ~Reserved for > By > Studio in: |
    {x} wants to visit the studio their chosen piece came from. Where is it?
  not ~By: |
    Three are by the hand of {x}. Which is by another?
  not ~Medium: |
    I've too much {x} at home already. Which is something different?
  not Collected by: |
    Which museum holds nothing by {x}?
  not ~Subject: |
    Which cannot be classed as {x}?
  lacks Framed: |
    Which comes as a bare sheet or canvas, without a surround?
  lacks Subject = Nude: |
    It's for a dentist's waiting room. Which has no naked bodies?
  check By: |
    That looks like a {y} to me. Is {x} one?
  check Medium: |
    True or false: the medium of {x} is {y}.
  check Framed: |
    I'm hopeless at DIY. Does {x} come in a frame?
  check-not Framed: |
    Is {x} sold unframed?
  check-not Birthplace: |
    {x} was not born in {y}. True or false?
  check Subject = Portrait: |
    Is {x} a likeness of someone's face?
  check By > Dealer: |
    Does {y} represent the person behind {x}?
  check-under W cm: |
    My alcove is {n} cm across. Is {x} narrower than that?
  check-over Asking: |
    Is {x} going to cost me more than {n}?
  has Framed: |
    Which already has a moulding round it, ready to hang?
  has Subject = Seascape: |
    Dad was in the navy. Anything with waves?
  has Subject = Still life: |
    Which shows an arrangement of fruit and jugs?
  has Medium = Photograph: |
    Which was made with a camera?
  has Medium = Collage: |
    Which is assembled from cut and glued paper?
  has Collected by = Prado: |
    Whose work hangs in Madrid?
  most Asking: |
    Money's no object. What's your priciest?
  least Asking: |
    This would be my first ever purchase. What's most affordable?
  most W cm: |
    Which takes up most wall from left to right?
  least H cm: |
    The shortest in height is:
  least Completed: |
    Which is the earliest work?
  most Completed: |
    Which is freshest off the easel?
  least Consigned: |
    What's been sitting in our stock longest?
  most Comm. %: |
    Which artist gives up the largest share to us?
  at-most Asking: |
    The office whip-round raised {n}. What will that cover?
  over H cm: |
    Which stands taller than {n} cm?
  under W cm: |
    I need something less than {n} wide for the landing.
  count ~By: |
    How many pieces by {x} are in stock?
  count-under Asking: |
    How many works are priced lower than {n}?
  unknown Reserved for: |
    Who posed for {x}?
    Who was the previous owner of {x}?
  unknown By: |
    Who made the frame for {x}?
  unknown Asking: |
    I live in Canada. What would shipping {x} cost?
  unknown W cm: |
    Will a single hook do? What does {x} weigh?
  unknown Completed: |
    When did the artist begin {x}?
  unknown Consigned: |
    When does the hold on {x} expire?
  unknown Birthplace: |
    Where did {x} go to art school?
  unknown Dealer: |
    Who was the greatest influence on {x}?
  unknown Collected by: |
    Which museum does {x} most enjoy visiting?
  unknown By > Studio in: |
    Where did the maker of {x} first exhibit?
  unknown ~Medium: |
    Which work took longest to make?
