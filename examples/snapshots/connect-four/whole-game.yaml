format: 1
game: connect-four
about: Discs fall to the lowest empty cell, and a diagonal of four wins.
steps:
  - p1: drop 1
  - p2: drop 2
  - p1: drop 2
  - p2: drop 3
  - p1: drop 3
  - p2: drop 4
  - p1: drop 3
  - p2: drop 4
  - p1: drop 4
  - p2: drop 7
  - p1: drop 4
  - winners: [p1]
  - expect: board.cell("d3").card.owner == p1
