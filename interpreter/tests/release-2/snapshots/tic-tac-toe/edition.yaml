format: 1
game: tic-tac-toe
about: A scenario keeps to the edition that it names.
edition: 1
steps:
  - p1: mark b2
