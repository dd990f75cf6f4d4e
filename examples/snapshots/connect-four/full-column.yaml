format: 1
game: connect-four
about: A full column takes no disc.
steps:
  - p1: drop 1
  - p2: drop 1
  - p1: drop 1
  - p2: drop 1
  - p1: drop 1
  - p2: drop 1
  - illegal: drop 1
    because: cannot be the column
