ask: |
  What is the {c} of {x}?
  What's {x}'s {c}?
  {x} {c}?
  {c} for {x}
  The {c} of {x} is:
  {x}'s {c} is ____.
  Give the {c} for {x}.
  Tell me what {x} has for {c}.
  What do we have down as the {c} for {x}?
  Which {c} goes with {x}?
  Look up {x} and read me the {c}.
  For {x}, what is the {c}?
  whats the {c} on {x}
  Can you find the {c} of the {row} {x}?
  I need {x}'s {c}.
  Identify the {c} associated with {x}.
  Which of the following is the {c} of {x}?
  Select the {c} recorded for {x}.
  {x} has which {c}?
  {x} has what as its {c}?
  Remind me of the {c} for {x}.
  Do you know the {c} of {x}?
  Any idea what {x}'s {c} is?
  What does the sheet say under {c} for {x}?
  In the row for {x}, the {c} column reads:
  State the {c} of {row} {x}.
  {x} - {c} please
  Re {x}: what {c}?
  What {c} is listed against {x}?
  Could you check which {c} {x} has?
  I'm trying to find out the {c} for {x}.
  Name the {c} of {x}.
  What would I put as {c} if the {row} is {x}?
  According to our records, {x} has the {c}:
  Which option gives the correct {c} for {x}?
  need {c} of {x} asap
  When it comes to {x}, what's the {c}?
  Pull up the {c} on {x} for me.
  Fill in the blank: the {c} for {x} is ___
  What was entered as {x}'s {c}?
  {c} of the {row} called {x}?
  Take {x}. What is the {c} there?
  I can't remember the {c} for {x}, what is it?
  Would you happen to have {x}'s {c}?
  What {c} does {x} have?
  Pick the {c} that belongs to {x}.
  The {row} {x} is shown with what {c}?
  Who or what is the {c} of {x}?
  Please confirm which {c} applies to {x}.
  {x}: {c} = ?
  How is the {c} of {x} given in the table?
  Somebody's asking for the {c} of {x}. What do I tell them?
  what {c} is {x}
  Which one's the {c} for {x} again?
  Let me have the {c} on file for {x}.
  As regards {c}, what is shown for {x}?
  Complete the sentence. {x} is a {row} whose {c} is
  I was wondering what the {c} of {x} might be.
  Find {x}'s {c}.
  And {x}, what's their {c}?
  What's the {c} where the {row} is {x}?
  Which entry appears under {c} next to {x}?
  show {c} {x}
  Under which {c} is {x} listed?
  I don't know {x}'s {c}. Do you?
  What is the current {c} in the case of {x}?
  Choose the answer that matches {x} on {c}.
  {x} is down with which {c}, exactly?
  If I looked up {x}, what {c} would I see?
  Report the {c} held for the {row} named {x}.
ask-back: |
  Which {row} has {y} as its {c}?
  Whose {c} is {y}?
  {y} is the {c} of which {row}?
  Which {row} has the {c} {y}?
  Find the {row} whose {c} is {y}.
  {c} {y} - which {row}?
  The {row} with {c} {y} is:
  Who has {y} down for {c}?
  Which of these has a {c} of {y}?
  {y} is listed as {c} for ____.
  I'm after the {row} with {y} under {c}.
  For which {row} is the {c} given as {y}?
  Name a {row} that has {y} for its {c}.
  which one has {c} {y}
  Select the {row} for which {y} is the recorded {c}.
  All I know is that the {c} is {y}. Which {row} is it?
  Where does {y} show up as the {c}?
  {y} is whose {c}?
  Of what is {y} the {c}?
  Filter on {c} = {y}. What comes up?
  Which entry shows {y} in the {c} column?
  Tell me which {row} matches {y} on {c}.
  One of these has {y} as {c}. Which?
  Is there a {row} here with {c} {y}, and if so which one?
  Can you trace the {c} {y} back to its {row}?
  Identify the {row} having {y} as {c}.
  Looking for a {row}, {c} should be {y}.
  If the {c} is {y}, which {row} are we talking about?
  What {row} did we put {y} as the {c} for?
  Point me to the one whose {c} reads {y}.
  {row} with {c} {y}?
  To which {row} does the {c} {y} belong?
  Which {row} goes with {y}?
  Which {row} is {y} linked to?
  {y} - which {row} is that?
  Which of these is associated with {y}?
  Who's got {y}?
  Find me a {row} with {y}.
  {y} appears against which {row}?
  which {row} for {y}
  The {row} that matches {y} is:
  Which one is down for {y}?
  I've a note that just says {y}. What {row} does it refer to?
  Pick the {row} that has {y}.
  Which record mentions {y}?
not: |
  Which is not a {c} of {x}?
  Which of these isn't among {x}'s {c}?
  {x}'s {c} includes all of the following EXCEPT:
  What's missing from the {c} for {x}?
  Which {c} does {x} not have?
  Pick the one that is NOT listed under {c} for {x}.
  All but one of these are {c} for {x}. Which is the exception?
  not a {c} of {x}?
  Which would be wrong to give as {x}'s {c}?
  Spot the odd one out among the {c} of {x}.
  For {x}, which {c} doesn't apply?
  Which of the following is absent from {x}'s {c}?
  One of these was never a {c} of {x}. Which one?
  Under {c}, {x} does not have:
  which {c} isnt on {x}
  Cross out the one that doesn't belong in the {c} of {x}.
  Identify the {c} that {x} lacks.
  Which can I rule out as a {c} for {x}?
  {x} has each of these as a {c}, apart from which?
  What won't I find in {x}'s {c}?
  Name a {c} other than those recorded for {x}.
  Which option is left off the {c} list for {x}?
  Which {c} has nothing to do with {x}?
  Select the {c} that cannot be attributed to {x}.
  {x} goes without which {c}?
not-back: |
  Which {row} does not have {y} as its {c}?
  Whose {c} isn't {y}?
  All of these have the {c} {y} except:
  Which {row} has a {c} other than {y}?
  {y} is the {c} for all but one of these. Which?
  Pick the {row} whose {c} is NOT {y}.
  which one doesnt have {c} {y}
  Find the odd one out: the rest have {y} for {c}.
  For which {row} is {y} not the {c}?
  Which of the following lacks the {c} {y}?
  I want a {row} with any {c} but {y}.
  {c} not {y} - which {row}?
  Which would drop out if I filtered {c} to {y}?
  Select the {row} that isn't listed with {y} under {c}.
  Who doesn't have {y} down as {c}?
  Each of these has {y} as its {c}, apart from ____.
  Which {row}'s {c} differs from {y}?
  Name the one for which {y} would be the wrong {c}.
  Leaving aside those whose {c} is {y}, which {row} remains?
  One {row} here can't claim {y} as its {c}. Which is it?
  Which entry fails to show {y} in the {c} column?
  Excluding {c} {y}, what's left?
  {y} is not the {c} of which {row}?
  Identify the {row} whose {c} is something besides {y}.
  Which of these doesn't belong in the group with {c} {y}?
  Give me a {row} without {y} for a {c}.
  Which {row} has never had {y} recorded as {c}?
  The {c} is {y} in every case save one. That one is:
  We need to avoid {c} {y}. Which {row} will do?
  Where is the {c} not {y}?
  Which {row} is missing {y} from its {c}?
  Which is the exception to the {c} being {y}?
  Which {row} has no link to {y}?
  Which one isn't {y}?
  All of these go with {y} except which?
  {row} without {y}?
  Which of these has nothing to do with {y}?
  Anything but {y}, please. Which {row}?
  Who hasn't got {y}?
  Which {row} is not associated with {y}?
  {y} applies to all of the following but:
  Pick the {row} that doesn't match {y}.
  which {row} is not down for {y}
  The others share {y}. Which {row} does not?
  Which {row} shouldn't be on the {y} list?
check: |
  Is {y} the {c} of {x}?
  Is {x}'s {c} {y}?
  {x} has {y} as its {c}.
  True or false: the {c} of {x} is {y}.
  The {c} for {x} is {y}, right?
  Does {x} have the {c} {y}?
  {x} {c} {y}?
  Can you confirm {y} is {x}'s {c}?
  Am I right that {x} has a {c} of {y}?
  I've got {y} as the {c} for {x}. Is that correct?
  {y} is {x}'s {c}, isn't it?
  Is it true that the {c} recorded for {x} is {y}?
  Do the records show {y} under {c} for {x}?
  Yes or no: {x}'s {c} is {y}.
  is the {c} on {x} {y}
  Check whether {x} has {y} for {c}.
  Would it be accurate to give {y} as the {c} of {x}?
  Someone told me the {c} of {x} is {y}. Is it?
  Verify: {x}, {c}, {y}.
  For {x}, is the {c} {y}?
  {x}'s {c} is {y}.
  Decide whether this statement holds: {y} is the {c} of {x}.
  Is {x} a {row} whose {c} is {y}?
  Have we got {x} down with {c} {y}?
  So the {c} for {x} would be {y}?
  Does {y} match the {c} we hold for {x}?
  If I put {y} as {x}'s {c}, would that be right?
  The {row} {x} has {y} in the {c} column. Correct?
  Just making sure that {x} has {c} {y}.
  Is {y} listed as a {c} for {x}?
  I think {x}'s {c} is {y}, but is it really?
  Fact check: the {c} of {x} equals {y}.
  {c} of {x} = {y}, yes?
  Was {y} entered as the {c} against {x}?
  Does {x} count among those with {y} as {c}?
  In the case of {x} the {c} is {y}. Agree or disagree?
  Is it the case that {x} has {y} for a {c}?
  Does {x} go with {y}?
  Is {x} down for {y}?
  {x} has {y}, doesn't it?
  {x} - {y}. Is that right?
  Is {y} associated with {x}?
  Does {y} appear in the entry for {x}?
  {x} is listed with {y}.
  is {x} {y}
check-not: |
  {y} is not the {c} of {x}.
  True or false: {x}'s {c} isn't {y}.
  Is it true that {x} does not have {y} as its {c}?
  Is the {c} of {x} something other than {y}?
  {x} doesn't have the {c} {y}. Is that statement correct?
  Would it be wrong to say {x}'s {c} is {y}?
  Does {x} have a different {c} from {y}?
  Confirm that {y} is not listed under {c} for {x}.
  Is {y} missing from the {c} of {x}?
  It is false that the {c} for {x} is {y}.
  Am I right in saying {x} has no {c} of {y}?
  Can I rule out {y} as {x}'s {c}?
  {x} has nothing to do with {y}. True or false?
  Does {x} lack {y}?
  The {c} on {x} is anything but {y}.
check-flag: |
  Is {x} {c}?
  Does {x} have {c}?
  Is {c} ticked for {x}?
  {x} is marked as {c}.
  {x} {c}?
  Is it a yes on {c} for {x}?
  Does {c} apply to {x}?
  True or false: {x} is {c}.
  {x} has {c}, right?
  Has {x} been flagged {c}?
  Can you check if {x} counts as {c}?
  {c} - is that true of {x}?
  For {x}, does the {c} column say yes?
  Do we have {x} down as {c}?
  Tell me whether {x} is {c}.
  is {c} set on {x}
  Would {x} qualify as {c}?
  Yes or no, {c} for {x}?
  I believe {x} is {c}. Am I right?
  What about {x}, {c} or not?
has: |
  Which one is {c}?
  Which of these has {c}?
  Who is marked {c}?
  Pick the one with a yes under {c}.
  {c} applies to which of the following?
  Which has the {c} box ticked?
  I need one that's {c}.
  which is flagged {c}
  The one recorded as {c} is:
  For which is {c} true?
  Find me something with {c}.
  Only one of these is {c}. Which?
  Select the entry that qualifies as {c}.
  Where does it say yes for {c}?
  Name one that's down as {c}.
lacks: |
  Which one is not {c}?
  Which of these has no {c}?
  Who isn't marked {c}?
  Pick the one with a no under {c}.
  All of these are {c} except:
  Which lacks {c}?
  Which has the {c} box unticked?
  I need one without {c}.
  which isnt {c}
  For which is {c} false?
  {c} does not apply to which of the following?
  Which is still missing {c}?
  Every one is {c} but one. Which?
  Select the entry that fails to qualify as {c}.
  Where does it say no for {c}?
  Which doesn't have {c}?
  The non-{c} one is:
  Which has yet to be flagged {c}?
  Which can't be described as {c}?
  Apart from which one do they all have {c}?
is-a: |
  Which of these is a {c}?
  Which one appears as a {c} in our records?
  Pick the {c}.
  Only one of the following is a real {c} here. Which?
  Name a {c} from the list.
  Which would I find in the {c} column?
  which is one of our {c}s
  An example of a {c} is:
  Who or what here counts as a {c}?
  Select the option that is listed as a {c} anywhere.
  Can you spot the {c} among these?
  Which of them has ever been down as a {c}?
is-not-a: |
  Which of these is not a {c}?
  Which one never appears as a {c}?
  Each of the following is a {c} except:
  Pick the one that isn't a {c}.
  Which wouldn't I find in the {c} column?
  which is not one of our {c}s
  All but one are a {c} somewhere. Which is the exception?
  Odd one out: which is no {c}?
  Which option is NOT listed as a {c} at all?
  Spot the one that doesn't belong on a {c} list.
  Who or what here can't be called a {c}?
  Which is something other than a {c}?
  One of these is nobody's {c}. Which?
  Select the entry that is absent from the {c} column.
  Which {c} don't we have?
  Not a {c}:
  Which of these doesn't count as a {c} here?
  Identify the option that is not a recorded {c}.
  I'm listing every {c}. Which should I leave off?
  There's no {c} by which of these names?
most: |
  Which has the highest {c}?
  Which one has the largest {c}?
  Who has the most {c}?
  Biggest {c}?
  The greatest {c} belongs to:
  Which comes top for {c}?
  Pick the one with the maximum {c}.
  Whose {c} is highest?
  Which leads on {c}?
  Sort by {c}, high to low. Which is first?
  Sort by {c}, low to high. Which is last?
  max {c} is which one
  Which of these beats the rest for size of {c}?
  Where is the {c} at its peak?
  None has a higher {c} than which?
  Which has more {c} than any of the others?
  Find the entry with the top {c}.
  Of these, which has the greater {c}?
  Which has the higher {c}?
  Compare their {c} and tell me which is largest.
  I want whichever has as much {c} as possible.
  Which holds the record high for {c}?
  In terms of {c}, which is the biggest?
  Identify the option whose {c} exceeds all the others.
  who's got the bigger {c}
  Which shows the largest figure under {c}?
  For which is {c} greatest?
  ____ has the highest {c}.
  Which one tops the {c} column?
  Which is at the high end for {c}?
  If I go by highest {c}, which do I pick?
  Which has a {c} that nothing else here reaches?
  Name the one with the most in the way of {c}.
  The rest all have a lower {c} than which one?
  Which scores highest on {c}?
least: |
  Which has the lowest {c}?
  Which one has the smallest {c}?
  Who has the least {c}?
  Lowest {c}?
  The smallest {c} belongs to:
  Which comes bottom for {c}?
  Pick the one with the minimum {c}.
  Whose {c} is lowest?
  Which has the fewest {c}?
  Sort by {c}, low to high. Which is first?
  Sort by {c}, high to low. Which is last?
  min {c} is which one
  Which of these trails the rest in size of {c}?
  Where is the {c} at its lowest?
  None has a lower {c} than which?
  Which has less {c} than any of the others?
  Find the entry with the tiniest {c}.
  Of these, which has the lesser {c}?
  Which has the lower {c}?
  Compare their {c} and tell me which is smallest.
  I want whichever has as little {c} as possible.
  Which holds the record low for {c}?
  In terms of {c}, which is the smallest?
  Identify the option whose {c} falls below all the others.
  who's got the smaller {c}
  Which shows the most modest figure under {c}?
  For which is {c} least?
  ____ has the lowest {c}.
  Which one has fewer {c} than the rest?
  Which is at the low end for {c}?
  If I go by lowest {c}, which do I pick?
  To keep {c} to a minimum, which should I choose?
  Name the one with the least in the way of {c}.
  The rest all have a higher {c} than which one?
  Which scores lowest on {c}?
latest: |
  Which has the latest {c}?
  Whose {c} is the most recent?
  Which one's {c} comes last?
  Latest {c}?
  Pick the one with the newest {c}.
  Which has a later {c} than the others?
  Going by {c}, which is last?
  The most recent {c} belongs to:
  Put them in order of {c}, earliest to latest. Which ends the list?
  which has the later {c}
  For which does the {c} fall after all the rest?
  Which {c} is furthest on in time, and whose is it?
  Find the entry with the last {c}.
  Who had their {c} most recently?
  Sort by {c}, newest first. What's on top?
  Nothing has a later {c} than which one?
  Which is chronologically last by {c}?
  I want the one whose {c} is as late as possible.
  Which brings up the rear on {c}?
  Identify the option with the final {c}.
  Of these, whose {c} is more recent?
  The others all have an earlier {c} than:
  Where is the {c} latest?
  ____ has the latest {c} of them all.
  Which was last in terms of {c}?
earliest: |
  Which has the earliest {c}?
  Whose {c} is the oldest?
  Which one's {c} comes first?
  Earliest {c}?
  Pick the one with the soonest {c}.
  Which has an earlier {c} than the others?
  Going by {c}, which is first?
  The least recent {c} belongs to:
  Put them in order of {c}, earliest to latest. Which starts the list?
  which has the earlier {c}
  For which does the {c} fall before all the rest?
  Whose {c} goes furthest back?
  Find the entry with the first {c}.
  Who had their {c} longest ago?
  Sort by {c}, oldest first. What's on top?
  Nothing has an earlier {c} than which one?
  Which is chronologically first by {c}?
  I want the one whose {c} is as early as possible.
  Which precedes the rest on {c}?
  Identify the option with the very first {c}.
  Of these, whose {c} is sooner?
  The others all have a later {c} than:
  Where is the {c} earliest?
  ____ has the earliest {c} of them all.
  Which was first in terms of {c}?
over: |
  Which has a {c} over {n}?
  Whose {c} is more than {n}?
  Which one exceeds {n} in {c}?
  {c} above {n} - which?
  Pick the one with a {c} greater than {n}.
  I need a {c} higher than {n}.
  Which tops {n} for {c}?
  For which is the {c} in excess of {n}?
  which has {c} > {n}
  Which goes beyond {n} on {c}?
  Only one has a {c} bigger than {n}. Which?
  Find an entry whose {c} is north of {n}.
  Who has more than {n} {c}?
  The one whose {c} surpasses {n} is:
  Where has the {c} gone past {n}?
  If the limit on {c} is {n}, which is over it?
  Select the option with {c} strictly larger than {n}.
  {n} is lower than the {c} of which one?
  Anything with a {c} above {n}?
  Which breaks the {n} ceiling for {c}?
under: |
  Which has a {c} under {n}?
  Whose {c} is less than {n}?
  Which one falls short of {n} in {c}?
  {c} below {n} - which?
  Pick the one with a {c} smaller than {n}.
  I need a {c} lower than {n}.
  Which doesn't reach {n} for {c}?
  For which is the {c} beneath {n}?
  which has {c} < {n}
  Which stays below {n} on {c}?
  Only one has a {c} of less than {n}. Which?
  Find an entry whose {c} is south of {n}.
  Who has fewer than {n} {c}?
  The one whose {c} comes in under {n} is:
  Where has the {c} dropped below {n}?
  If the minimum {c} is {n}, which misses it?
  Select the option with {c} strictly lower than {n}.
  {n} is higher than the {c} of which one?
  Anything with a {c} under {n}?
  Which is shy of {n} for {c}?
at-least: |
  Which has a {c} of at least {n}?
  Whose {c} is {n} or more?
  Pick the one with a {c} no less than {n}.
  I need a minimum {c} of {n}.
  Which reaches {n} on {c}?
  {c} {n} and up - which?
  which has {c} >= {n}
  For which is the {c} not below {n}?
  Which meets or exceeds {n} in {c}?
  Find one with {n} or higher under {c}.
at-most: |
  Which has a {c} of at most {n}?
  Whose {c} is {n} or less?
  Pick the one with a {c} no more than {n}.
  I can take a maximum {c} of {n}.
  Which doesn't exceed {n} on {c}?
  {c} up to {n} - which?
  which has {c} <= {n}
  For which is the {c} not above {n}?
  Which stays within {n} in {c}?
  Find one with {n} or lower under {c}.
after: |
  Which has a {c} after {n}?
  Whose {c} is later than {n}?
  {c} past {n} - which one?
  Pick the one whose {c} falls after {n}.
  For which is the {c} more recent than {n}?
  I need a {c} beyond {n}.
  which has {c} later than {n}
  The one with a {c} subsequent to {n} is:
  Whose {c} doesn't come until after {n}?
  {n} is earlier than the {c} of which?
  Find an entry with its {c} some time following {n}.
  If the cutoff for {c} is {n}, which is too late?
before: |
  Which has a {c} before {n}?
  Whose {c} is earlier than {n}?
  {c} prior to {n} - which one?
  Pick the one whose {c} falls before {n}.
  For which does the {c} predate {n}?
  I need a {c} sooner than {n}.
  which has {c} earlier than {n}
  The one with a {c} preceding {n} is:
  Whose {c} had already passed by {n}?
  {n} is later than the {c} of which?
  Find an entry with its {c} ahead of {n}.
  Which has a {c} from further back than {n}?
check-over: |
  Is {x}'s {c} over {n}?
  Does {x} have a {c} of more than {n}?
  The {c} of {x} exceeds {n}.
  True or false: {x} is above {n} on {c}.
  {x} {c} greater than {n}?
  Is the {c} for {x} higher than {n}?
  {x} tops {n} in {c}, right?
  Has the {c} on {x} gone past {n}?
  Can you check if {x} has more than {n} {c}?
  Is {n} less than the {c} of {x}?
  Would {x} break a {c} limit of {n}?
  I reckon {x}'s {c} is in excess of {n}. Is it?
check-under: |
  Is {x}'s {c} under {n}?
  Does {x} have a {c} of less than {n}?
  The {c} of {x} falls short of {n}.
  True or false: {x} is below {n} on {c}.
  {x} {c} smaller than {n}?
  Is the {c} for {x} lower than {n}?
  {x} comes in beneath {n} in {c}, right?
  Has the {c} on {x} stayed below {n}?
  Can you check if {x} has fewer than {n} {c}?
  Is {n} more than the {c} of {x}?
  Would {x} miss a minimum {c} of {n}?
  I reckon {x}'s {c} is shy of {n}. Is it?
check-more: |
  Does {x} have a higher {c} than {y}?
  Is {x}'s {c} greater than {y}'s?
  {x} has more {c} than {y}.
  True or false: the {c} of {x} exceeds that of {y}.
  On {c}, is {x} above {y}?
  {x} tops {y} for {c}, right?
  Compared with {y}, does {x} have the bigger {c}?
  is {c} larger for {x} than for {y}
  Is {y}'s {c} lower than {x}'s?
  Between {x} and {y}, is {x} the one with more {c}?
  Would the {c} go up if I switched from {y} to {x}?
  Am I right that {x} outstrips {y} in {c}?
check-less: |
  Does {x} have a lower {c} than {y}?
  Is {x}'s {c} smaller than {y}'s?
  {x} has less {c} than {y}.
  True or false: the {c} of {x} falls short of that of {y}.
  On {c}, is {x} below {y}?
  {x} has fewer {c} than {y}, right?
  Compared with {y}, does {x} have the smaller {c}?
  is {c} lower for {x} than for {y}
  Is {y}'s {c} higher than {x}'s?
  Between {x} and {y}, is {x} the one with less {c}?
  Would the {c} go down if I switched from {y} to {x}?
  Am I right that {x} comes in under {y} in {c}?
top-value: |
  What is the highest {c}?
  What's the maximum {c} on record?
  How high does the {c} go?
  The largest {c} in the table is:
  max {c} value
  Give the biggest figure in the {c} column.
  What does {c} peak at?
  What's the most {c} any of them has?
  State the greatest {c} recorded.
  At what number does the {c} top out?
  What is the upper end of the range for {c}?
  How much is the top {c}?
bottom-value: |
  What is the lowest {c}?
  What's the minimum {c} on record?
  How low does the {c} go?
  The smallest {c} in the table is:
  min {c} value
  Give the smallest figure in the {c} column.
  What does {c} bottom out at?
  What's the least {c} any of them has?
  State the lowest {c} recorded.
  From what number does the {c} start?
  What is the lower end of the range for {c}?
  How much is the bottom {c}?
count: |
  How many have {y} as their {c}?
  How many {row} entries have the {c} {y}?
  Count the rows where {c} is {y}.
  Number of {row} records with {c} {y}:
  {y} is the {c} for how many?
  How often does {y} appear under {c}?
  how many with {c} {y}
  What's the tally for {y} in the {c} column?
  If I filter {c} to {y}, how many are left?
  Give the total number whose {c} is {y}.
  In how many cases is the {c} {y}?
  Count every {row} that has {y} for {c}.
  How many times is {y} listed as the {c} of a {row}?
  I need a count of those with {y} as {c}.
  How big is the group whose {c} is {y}?
  How many have {y}?
  {y} - how many?
  How many {row} rows go with {y}?
  Tot up each {row} that's down for {y}.
  What number of them are linked to {y}?
count-flag: |
  How many are {c}?
  How many have {c}?
  Count the ones marked {c}.
  Number with a yes under {c}:
  For how many is {c} true?
  how many ticked for {c}
  What's the total flagged as {c}?
  {c} applies to how many of them?
count-over: |
  How many have a {c} over {n}?
  Count those whose {c} exceeds {n}.
  Number with {c} above {n}:
  In how many rows is the {c} greater than {n}?
  how many with {c} > {n}
  How many top {n} for {c}?
  What's the tally with more than {n} {c}?
  How often is the {c} higher than {n}?
  {c} goes beyond {n} for how many?
  Give the number of entries with a {c} in excess of {n}.
  If the {c} limit is {n}, how many are over?
  Tell me how many have a bigger {c} than {n}.
count-under: |
  How many have a {c} under {n}?
  Count those whose {c} falls short of {n}.
  Number with {c} below {n}:
  In how many rows is the {c} less than {n}?
  how many with {c} < {n}
  How many don't reach {n} for {c}?
  What's the tally with fewer than {n} {c}?
  How often is the {c} lower than {n}?
  {c} stays beneath {n} for how many?
  Give the number of entries with a {c} shy of {n}.
  If the minimum {c} is {n}, how many miss it?
  Tell me how many have a smaller {c} than {n}.
lead-in: |
  Quick question.
  Sorry to bother you.
  Hi there,
  Morning all!
  I'm not at my desk.
  No rush on this.
  I can never remember this one.
  First things first.
  One last thing.
  Most of this is done already.
  This is my first week here.
  I asked last time but lost the note.
  Not urgent, but
  I have no access to the spreadsheet.
  For the audit:
  Pop quiz!
  Question 7.
  Choose the best answer.
  Read carefully before answering.
  Using the table provided,
  Based on the records,
  Just out of curiosity,
  Before I forget,
  After all that, I still need to ask.
  A customer is on the line.
  My laptop won't start.
  Don't guess, please.
  I've never had to look this up before.
  At least I remembered to ask.
  Last but not least:
  The most annoying part of my day, this.
  Nobody here seems to know.
  We can't agree in the office.
  Settle a bet for us.
  ok so
  hey
  Right then.
  Help me out here.
  I'm filling in a form.
  It's for the newsletter.
  I'm new, so bear with me.
  The printout is smudged.
  Without going into why,
  Nothing's wrong, I'm only checking.
  I'm covering for a colleague today.
  This came up in the meeting.
  I should know this by now.
  Apologies if this isn't the right place to ask.
  I've got less than five minutes.
  More questions from me, I'm afraid.
  Here's an easy one.
  Now for a harder one.
  Round two.
  For ten points:
  Knowledge check:
  Refer to the latest version of the sheet.
  Going by what's on file,
  I wasn't there when it was discussed.
  My notes don't cover it.
  No trick here.
  This is the last one, I promise.
  First question of the day:
  Most people get this wrong.
  Never mind my earlier message.
  Ignore the previous email.
  While you're there,
  If it's not too much trouble,
  Top of my to-do list:
  Highest priority today.
  Low priority, this.
  I've finished everything except this.
  The wifi is down again.
  Hope you had a good weekend.
  Dear team,
  To whoever picks this up:
  Following up on our call.
  I'd rather not get this wrong.
  Neither of us could find it.
  I've been over it twice already.
  We're under a bit of pressure here.
  Sorry for the late message.
  I know it's early.
  Between you and me,
  For training purposes:
  Only one option is correct.
  Do not use outside knowledge.
  btw
  Hmm, one more.
  I tried searching and had no luck.
  It may be a silly question, but
lead-in-with-name: |
  {z} asked me to find this out.
  I've already dealt with {z}.
  This isn't about {z}.
  Forget {z} for a moment.
  We covered {z} yesterday.
  Thanks for the answer on {z}.
  Moving on from {z}.
  {z} can wait.
  I was just reading about {z}, but never mind that.
  Nothing to do with {z}, this one.
  Last time I asked about {z}.
  Leaving {z} aside,
  That's {z} sorted.
  I'll come back to {z} later.
  Sorry, I said {z} earlier by mistake.
  While I wait to hear about {z},
  {z} came up at lunch, which reminded me.
  Separate from the {z} business:
  No more questions on {z}.
  First it was {z}, now this.
  The paperwork for {z} is done.
  Unrelated to my note about {z}:
  I spent most of the morning on {z}.
  ok done with {z}, next one
  Don't worry about {z}.
sign-off: |
  Thanks!
  Thanks in advance.
  Cheers.
  No rush.
  I'm not sure myself.
  Please advise.
  Choose one.
  Select the best answer.
  (1 mark)
  ta
  Sorry if I've asked before.
  I need it before lunch.
  It's for the report.
  Don't spend long on it.
  That's the last one.
  Much appreciated.
  Let me know.
  I can't find it anywhere.
  Asking for a colleague.
  Most grateful for any help.
  Sent from my phone
  No need to explain.
  I never remember.
  First answer wins.
  Kind regards.
  Just want to be sure.
  pls and thx
  They're waiting on me.
  Use the table to answer.
  Nothing else for now.
yes-no: |
  Yes | No
  True | False
  Correct | Incorrect
  It does | It doesn't
  It is | It isn't
  Right | Wrong
  Y | N
  T | F
  yes | no
  TRUE | FALSE
  Yep | Nope
  Agree | Disagree
  That's right | That's wrong
  Yes, it is | No, it is not
  Yes, it does | No, it does not
  Accurate | Inaccurate
  Affirmative | Negative
  That is true | That is not true
  Yeah | Nah
  Fact | Fiction
  Correct | Not correct
  Yes, that's correct | No, that's not correct
  The statement is true | The statement is false
  They do | They don't
  True | Untrue
all: |
  All of the above
  All of these
  All of them
  All the above
  Every one of these
  All of the options
  Each of the above
  All are correct
  All of those listed
  Everything above
  all
  They all do
  All the answers are right
  Every option listed
  All of the choices given
none: |
  None of the above
  None of these
  None of them
  None
  Not any of these
  None of the options
  None of those listed
  None are correct
  Neither
  Neither of these
  Nothing listed here
  No option is right
  none of the choices given
  Not one of them
  The answer isn't listed
  None of the answers above
  Something else
  None of these apply
other: |
  Not sure
  It depends
  Head office
  Ask a manager
  Maybe
  Sometimes
  To be confirmed
  The front desk
  Only on weekends
  Prefer not to say
  Varies by season
  An outside contractor
  Pending review
  Check back later
  The usual one
  Whoever is on duty
  See the handbook
  On request
  Partly
  The previous owner
  Next quarter
  By appointment only
  Under discussion
  The night shift
  Skip this question
