tables:
  Order:
    names: code
    columns:
      Sender: {holds: person, called: [customer, buyer, sender]}
      For: {holds: person, called: [recipient, addressee]}
      Made up by: {holds: person, called: [florist, arranger]}
      Design: {holds: Arrangement, called: [arrangement, bouquet]}
      Reason: {holds: [Birthday, Sympathy, New baby, Anniversary, Apology, Get well, Thank you], called: [occasion]}
      Taken: {holds: date, called: [order date]}
      Deliver on: {holds: date, called: [delivery date]}
      Slot: {holds: time, called: [delivery time]}
      Drop addr: {holds: place, called: [delivery address, destination]}
      Del. chg: {holds: money, range: [3, 25], called: [delivery charge, carriage]}
      Paid: {holds: yesno}
  Arrangement:
    names: invented
    columns:
      Blooms: {holds: [Roses, Lilies, Tulips, Sunflowers, Peonies, Freesias, Orchids], several: true, called: [flowers, varieties]}
      Stems: {holds: number, range: [5, 60], called: [stem count]}
      Vase life d: {holds: number, range: [4, 21], called: [vase life, days it lasts]}
      RRP: {holds: money, range: [18, 180], called: [price, retail price]}
      Grower: {holds: company, called: [grower, supplier, nursery]}
      Scented: {holds: yesno}
questions:
  ask Sender: |
    Who placed {x}?
    Who are the flowers on {x} from?
  ask For: |
    Who's getting {x}?
    Whose name goes on the envelope for {x}?
  ask Made up by: |
    Who put {x} together?
    Which of us is arranging {x}?
  ask Design: |
    Which bouquet was chosen for {x}?
  ask Reason: |
    Why is {x} being sent?
    What's the occasion for {x}?
  ask Taken: |
    When did {x} come in?
  ask Deliver on: |
    What day does {x} go out?
    When is {x} wanted?
  ask Slot: |
    What time should {x} be at the door?
  ask Drop addr: |
    Where's {x} going?
  ask Del. chg: |
    What did we add on for carriage on {x}?
  ask Blooms: |
    What goes into {x}?
  ask Stems: |
    How many flowers do you get in {x}?
  ask Vase life d: |
    How long will {x} last?
    How many days before {x} wilts?
  ask RRP: |
    How much is {x}?
  ask Grower: |
    Who supplies the flowers for {x}?
  ask ~Sender: |
    {x} rang about the flowers they bought. What's the reference?
  ask ~For: |
    Which order is addressed to {x}?
  ask ~Made up by: |
    What's on {x}'s bench?
  ask ~Deliver on: |
    What has to go out on {x}?
  ask ~Taken: |
    Which order was placed on {x}?
  ask ~Drop addr: |
    I'm driving to {x}. Which order do I take?
  ask ~Blooms: |
    She loves {x}. Which bouquet has them?
  ask ~Grower: |
    Which design relies on stock from {x}?
  ask ~Slot: |
    What's the {x} drop?
  ask ~For > Sender: |
    Who sent {x} flowers?
    {x} has an admirer. Who?
  ask ~Sender > For: |
    Who is {x} sending flowers to?
  ask ~Sender > Design: |
    Which arrangement did {x} pick?
  ask ~Sender > Taken: |
    When did {x} order?
  ask ~Sender > Del. chg: |
    What was {x} charged for delivery?
  ask ~For > Reason: |
    Why is {x} getting a bouquet?
  ask ~For > Drop addr: |
    Where do I take the flowers for {x}?
  ask ~For > Slot: |
    What time will {x} receive their bouquet?
  ask ~For > Made up by: |
    Who arranged the flowers going to {x}?
  ask ~Made up by > Design: |
    Which bouquet is {x} making?
  ask ~Drop addr > For: |
    Who do I hand the flowers to at {x}?
  ask Design > Blooms: |
    Which flowers do I need for {x}?
  ask Design > RRP: |
    What does the bouquet on {x} cost?
  ask Design > Stems: |
    How many stems should I pull for order {x}?
  ask Design > Grower: |
    Which nursery did the flowers in {x} come from?
  ask ~Design > Sender: |
    Who bought {x}?
  ask ~Grower > RRP: |
    What do we sell the design supplied by {x} for?
  ask ~For > Design > Blooms: |
    What kind of flowers is {x} receiving?
  ask ~For > Design > Vase life d: |
    How long should the bouquet sent to {x} keep?
  ask ~Sender > Design > RRP: |
    What's the price of the arrangement {x} chose?
  ask ~Made up by > Design > Stems: |
    How many stems are in the piece {x} is working on?
  ask ~Grower > ~Design > Sender: |
    {x} has let us down. Which customer ordered their flowers?
  ask ~Drop addr > Design > Grower: |
    Who grew the flowers going to {x}?
  not Blooms: |
    Which flower isn't in {x}?
    {x} contains all of these bar one:
  not ~Made up by: |
    Which order did {x} have no hand in?
  not ~Design: |
    Which of these isn't an order for {x}?
  not Design > Blooms: |
    What won't I need when making up {x}?
  lacks Paid: |
    Which order are we still owed for?
    Which hasn't been settled?
  lacks Scented: |
    Perfume gives her a headache. Which bouquet has no smell?
  lacks Reason = Sympathy: |
    Which of these is not for a bereavement?
  check Sender: |
    Is {x} from {y}?
  check For: |
    Is {x} meant for {y}?
  check Blooms: |
    Are there {y} in {x}?
  check Paid: |
    Have we had the money for {x}?
  check-not Paid: |
    {x} is still unpaid, correct?
  check Scented: |
    Is {x} fragrant?
  check Reason = Apology: |
    Is {x} somebody saying sorry?
  check-not Made up by: |
    True or false: {y} didn't arrange {x}.
  check ~Sender > For: |
    Did {x} send flowers to {y}?
  check-over Vase life d: |
    Will {x} keep for more than {n} days?
  check-under RRP: |
    Can I get {x} for less than {n}?
  has Paid: |
    Which has been settled already?
  has Scented: |
    Which one smells nice?
  has Reason = New baby: |
    Which order celebrates a birth?
  has Reason = Get well: |
    Which is for someone who's poorly?
  has Reason = Thank you: |
    Which is being sent out of gratitude?
  least Deliver on: |
    Which is due out soonest?
  most Taken: |
    Which order came in most recently?
  least Slot: |
    Which drop is earliest in the day?
  most Del. chg: |
    Which cost the most to send?
  most RRP: |
    What's your most expensive bouquet?
  least RRP: |
    The budget option is:
  most Vase life d: |
    Which stays fresh longest?
  most Stems: |
    Which has the most flowers in it?
  most Design > RRP: |
    Which order is for the dearest arrangement?
  at-most RRP: |
    I've got {n} to spend. What can I have?
  at-least Stems: |
    Which has {n} stems or more?
  over Slot: |
    Which is to be delivered later than {n}?
  under Vase life d: |
    Which fades in under {n} days?
  count ~Design: |
    How many orders do we have for {x}?
  count Blooms: |
    How many different kinds of flower are in {x}?
  unknown Made up by: |
    Who's driving {x} over?
    Who can authorise a refund?
  unknown For: |
    Which neighbour took in {x}?
  unknown Stems: |
    How tall is {x}?
    What temperature should the cold room be kept at?
  unknown RRP: |
    What's our profit on {x}?
  unknown Del. chg: |
    How much did the driver get tipped on {x}?
  unknown Slot: |
    What's the cut-off for same-day orders?
  unknown Taken: |
    When were the flowers in {x} cut?
  unknown Grower: |
    Who makes the ribbon for {x}?
  unknown Blooms: |
    Which flower wilts first in {x}?
