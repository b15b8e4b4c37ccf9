tables:
  Package:
    names: invented
    columns:
      depends on: {holds: Package, several: true, called: [dependencies, deps, requirements, prerequisites, imports, upstream libraries]}
      forked from: {holds: Package, called: [origin, parent project, ancestor, original, upstream original]}
      replaces: {holds: Package, called: [predecessor, legacy equivalent, forerunner, old version]}
      is built with: {holds: Package, called: [build tool, builder, toolchain, build system]}
      maintained by: {holds: Developer, called: [maintainer, owner, keeper, steward, caretaker, go-to person]}
      orig_author: {holds: Developer, called: [author, creator, original developer, inventor]}
      Lang: {holds: [Python, Rust, Go, Java, Ruby, Haskell, TypeScript], called: [language, programming language]}
      size_kb: {holds: number, range: [4, 90000], called: [size, footprint, weight]}
      Open issues: {holds: number, range: [0, 900], called: [bug count, backlog, open tickets]}
      Last release: {holds: date, called: [release date, latest publish date]}
      Deprecated: {holds: yesno}
  Developer:
    names: person
    columns:
      reviews code of: {holds: Developer, called: [reviewee, review assignment]}
      employed by: {holds: company, called: [employer, company, day job, firm]}
questions:
  ask depends on: |
    {x} is a dependent of which package?
    What has to be installed for {x} to work?
    What does {x} need in order to run?
    Installing {x} pulls in which library?
    {x} relies on:
    What's required by {x}?
    which lib does {x} import
  ask ~depends on: |
    CVE just landed in {x}. Which of ours uses it?
    {x} is a dependency of which package?
    What needs {x} in order to run?
    If I yank {x}, what breaks?
    Which library pulls in {x}?
    {x} is required by:
    name a reverse dep of {x}
    Who's a downstream consumer of {x}?
  ask forked from: |
    What got forked to make {x}?
    What is {x} a fork of?
    Which codebase did {x} branch off?
    {x} started life as a copy of ____
  ask ~forked from: |
    {x} got forked to make what?
    Name a fork of {x}.
    Which codebase branched off {x}?
    What was derived from {x}?
  ask replaces: |
    What did people use before {x} came along?
    What did {x} make obsolete?
    {x} supersedes which package?
  ask ~replaces: |
    What's the successor to {x}?
    What made {x} obsolete?
    We can't stay on {x}. What do we migrate to?
    {x} is superseded by:
  ask is built with: |
    What compiles {x}?
    Which tool do I use to build {x}?
  ask ~is built with: |
    What does {x} compile?
    {x} is the build tool for what?
  ask maintained by: |
    Who looks after {x} now?
    Found a bug in {x}, who do I ping?
  ask ~maintained by: |
    What does {x} look after?
  ask orig_author: |
    Who first wrote {x}?
  ask ~orig_author: |
    Which project did {x} create?
  ask Lang: |
    What's {x} written in?
  ask size_kb: |
    How much disk does {x} take?
  ask Last release: |
    When did {x} last ship?
  ask reviews code of: |
    Whose PRs does {x} approve?
  ask ~reviews code of: |
    Who approves {x}'s PRs?
    Who is {x}'s reviewer?
  ask depends on > depends on: |
    What's a dependency of a dependency of {x}?
  ask forked from > maintained by: |
    Who maintains the project {x} was forked from?
  ask ~forked from > maintained by: |
    Who maintains the fork of {x}?
  ask ~replaces > Lang: |
    What language is {x}'s successor in?
  ask replaces > Lang: |
    What language was {x}'s predecessor in?
  ask forked from > is built with: |
    What builds the original that {x} forked?
  ask is built with > forked from: |
    {x}'s build tool is a fork of what?
  ask maintained by > employed by: |
    Which company is {x}'s maintainer at?
  ask maintained by > ~reviews code of: |
    Who reviews for the person looking after {x}?
  ask forked from > orig_author > employed by: |
    Where does the creator of {x}'s parent project work?
  not depends on: |
    Which does {x} NOT require?
    {x} imports each of these, bar one. Which?
  not ~depends on: |
    Which doesn't use {x}?
  check depends on: |
    Does {x} need {y}?
    {y} is a dependency of {x}.
  check ~depends on: |
    Is {x} needed by {y}?
  check replaces: |
    {x} is the successor to {y}, no?
  check-not forked from: |
    True or false: {x} isn't a fork of {y}.
  check Deprecated: |
    Has {x} been marked end-of-life?
  has Deprecated: |
    Which has been sunset?
  lacks Deprecated: |
    Which is still supported?
  has Lang = Java: |
    Which needs a JVM?
  least size_kb: |
    Which is the most lightweight?
  most Open issues: |
    Which is the buggiest?
  least Last release: |
    Which has gone longest without an update?
  at-most Open issues: |
    Which has no more than {n} unresolved tickets?
  count depends on: |
    How many libraries does {x} require?
  count ~depends on: |
    How many libraries require {x}?
  unknown depends on: |
    What does {x} conflict with?
  unknown maintained by: |
    Who reported the most recent bug in {x}?
    Who designed the {x} logo?
  unknown Last release: |
    When was the first commit to {x}?
  unknown Open issues: |
    How many stars has {x} got?
  unknown forked from: |
    What was {x} benchmarked against?
  unknown size_kb: |
    How much RAM does {x} use?
  unknown employed by: |
    Where did {x} work before?
  unknown Lang: |
    What language is {x} going to be rewritten in?
  unknown reviews code of: |
    Who does {x} pair with on Fridays?
  unknown orig_author: |
    Who wrote the docs for {x}?
  ask ~Lang: |
    Got anything written in {x}?
  ask Open issues: |
    How many bugs are outstanding on {x}?
  ask employed by: |
    Who pays {x}'s salary?
  ask ~employed by: |
    Which contributor works at {x}?
  ask ~depends on > maintained by: |
    I'm changing {x}. Which maintainer of a package that uses it should I warn?
  ask depends on > Lang: |
    What is {x}'s dependency written in?
  ask ~replaces > depends on: |
    What does the replacement for {x} require?
  ask ~orig_author > maintained by: |
    Who now looks after the thing {x} created?
  check is built with: |
    Is {y} used to build {x}?
  check-under size_kb: |
    Is {x} smaller than {n} KB?
  count-over Open issues: |
    How many packages have more than {n} open bugs?
