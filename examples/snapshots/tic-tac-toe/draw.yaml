format: 1
game: tic-tac-toe
about: A full board with no line is a draw.
steps:
  - p1: mark b2
  - p2: mark a1
  - p1: mark c1
  - p2: mark a3
  - p1: mark a2
  - p2: mark c2
  - p1: mark b1
  - p2: mark b3
  - p1: mark c3
  - winners: []
  - expect: board.empty.is_empty
