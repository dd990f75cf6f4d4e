format: 1
game: branch-lines
about: A seat that has met all its contracts may sign another. One that is not met costs its fee.
given:
  zones: { p1.contracts: [], office: [salt] }
steps:
  - p1: sign
  - expect: p1.score == -8
