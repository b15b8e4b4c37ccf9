tables:
  Title:
    names: invented
    columns:
      Written by: {holds: Author, called: [author, writer]}
      Ed.: {holds: person, called: [editor]}
      Jacket art: {holds: person, called: [cover artist, jacket designer]}
      MS due: {holds: date, called: [manuscript deadline, delivery date]}
      Pub date: {holds: date, called: [publication date]}
      pp: {holds: number, range: [32, 980], called: [page count, extent]}
      Print run: {holds: number, range: [500, 90000], called: [print run]}
      Cover price: {holds: money, range: [5, 60], called: [cover price, price]}
      List: {holds: [Crime, Cookery, Poetry, Memoir, Travel, Fantasy, History], called: [category, genre]}
      Editions: {holds: [Hardback, Paperback, Ebook, Audiobook, Large print, Braille], several: true, called: [editions, formats]}
      In stock: {holds: yesno}
  Author:
    names: person
    columns:
      Lit. agency: {holds: company, called: [literary agency, agency]}
      Lives: {holds: place, called: [place of residence, home]}
      Publicist: {holds: person, called: [publicist, press contact]}
      Royalty %: {holds: number, range: [5, 25], called: [royalty rate]}
questions:
  ask Written by: |
    I left {x} on a train half read and can't recall the author.
    Who penned {x}?
    {x} is a work by:
  ask Ed.: |
    I've found three typos in {x}. Who saw it through in-house?
    Who took the red pen to {x}?
  ask Jacket art: |
    I bought {x} purely for the picture on the front. Whose work is that?
    The cover of {x} was drawn by:
  ask MS due: |
    When must the writer hand in {x}?
    deadline for the draft of {x}
  ask Pub date: |
    I want {x} for my wife's birthday. When does it reach the shops?
    On what day does {x} appear in print?
  ask pp: |
    Our book club are slow readers. How thick is {x}?
    {x} runs to how many pages?
  ask Print run: |
    How many copies of {x} are coming off the press?
    I collect first editions. How many of {x} were made?
  ask Cover price: |
    I've a book token to use up. How much is {x}?
    A reader pays what for {x}?
  ask List: |
    I'm a Saturday assistant in a bookshop. Which section does {x} go in?
  ask Editions: |
    In what form can I get {x}?
  ask Lit. agency: |
    Which firm negotiates for {x}?
    We'd like to option something by {x}. Which agency do we contact?
  ask Lives: |
    Where has {x} settled?
  ask Publicist: |
    I run a small podcast and would love {x} as a guest. Who arranges interviews?
    Press enquiries about {x} go to:
  ask Royalty %: |
    What share of each sale goes to {x}?
  ask ~Written by: |
    I heard {x} speak at a festival and want to read something. What is there?
    Which of these came from the desk of {x}?
  ask ~Ed.: |
    What is {x} editing?
  ask ~Jacket art: |
    Which book wears a cover by {x}?
  ask ~Pub date: |
    What comes out on {x}?
  ask ~MS due: |
    Which typescript are we expecting on {x}?
  ask ~Lives: |
    Our library in {x} wants a local writer for an evening. Who lives here?
  ask ~Publicist: |
    Whose press does {x} do?
  ask Written by > Lives: |
    The author of {x} resides in:
  ask Written by > Publicist: |
    My school would love a visit from whoever wrote {x}. Who does their publicity?
  ask Written by > Lit. agency: |
    Which agency represents the writer of {x}?
    I'd like to adapt {x} for the stage. Which agents do I need?
  ask Written by > Royalty %: |
    What percentage do we pay out on {x}?
  ask ~Ed. > Written by: |
    Whose prose is {x} polishing?
  ask ~Jacket art > Pub date: |
    My son {x} has done his first cover! When can I buy the book?
  ask ~Jacket art > Ed.: |
    Who edits the book for which {x} supplied the artwork?
  ask ~Pub date > Cover price: |
    How much will the {x} release sell for?
  ask ~Ed. > Written by > Lives: |
    {x} is off to visit their author. Where to?
  ask ~Jacket art > Written by > Lit. agency: |
    Name the agency of the writer whose cover {x} designed.
  not ~Written by: |
    Which of these did {x} not write?
    I own everything by {x}. Which of these is by someone else?
  not Editions: |
    {x} is issued in every format below except:
  not ~List: |
    Which would be misfiled under {x}?
  lacks In stock: |
    Which has the warehouse run out of?
  lacks Editions = Ebook: |
    Which can't I get on my Kindle?
  check Written by: |
    True or false: {y} is the author of {x}.
  check Editions: |
    Do you do {x} in {y}?
  check In stock: |
    I've a customer waiting at the till. Have you copies of {x} to send?
  check-not In stock: |
    Is {x} sold out?
  check-not Lives: |
    {x} doesn't live in {y} - is that accurate?
  check List = Poetry: |
    Is {x} written in verse?
  check Written by > Lit. agency: |
    Do {y} act for the author of {x}?
  check-under pp: |
    Is {x} shorter than {n} pages?
  has In stock: |
    I need a present by Friday. Which could you ship today?
  has List = Cookery: |
    My son's leaving home and can't boil an egg. Which book?
  has List = Crime: |
    Which follows a detective?
  has List = Memoir: |
    In which does the writer recount their own life?
  has List = Fantasy: |
    Anything with dragons and elves?
  has Editions = Audiobook: |
    I've a long commute by car. Which can I listen to?
  most pp: |
    Which is the biggest doorstop?
  least pp: |
    Hand luggage only. What's the slimmest?
  most Print run: |
    Of which are we printing most?
  least Cover price: |
    I need thirty for my class. Which is least dear?
  least Pub date: |
    Which was published before the other three?
  most Pub date: |
    Which will be last into the shops?
  least MS due: |
    Which draft has to be in first?
  most Royalty %: |
    Who has struck the most generous royalty deal?
  over pp: |
    Which weighs in at more than {n} pages?
  at-most Cover price: |
    I've only {n} on me. What can I buy?
  under Print run: |
    Of which were fewer than {n} printed?
  count ~Written by: |
    How many books has {x} got with you?
  count-over pp: |
    How many titles are longer than {n} pages?
  unknown Written by: |
    To whom is {x} dedicated?
  unknown Ed.: |
    Who translated {x} into French?
  unknown Jacket art: |
    Such a soothing voice. Who narrates {x}?
  unknown Print run: |
    How many copies of {x} have sold?
  unknown pp: |
    {x} is divided into how many chapters?
  unknown Cover price: |
    What advance was paid for {x}?
  unknown Pub date: |
    It ended on a cliffhanger! When's the sequel to {x} out?
  unknown Lives: |
    {x} was born in:
  unknown Lit. agency: |
    Where did {x} work before taking up writing?
  unknown Written by > Lives: |
    Where does the action of {x} take place?
  unknown ~List: |
    Which was shortlisted for the Booker?
