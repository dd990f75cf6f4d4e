format: 1
game: tic-tac-toe
about: Three in a row wins.
steps:
  - p1: mark b2
  - illegal: mark b2
    because: cannot be the cell
  - p2: mark b1
  - p1: mark a1
  - p2: mark c3
  - p1: mark a3
  - p2: mark a2
  - p1: mark c1
  - winners: [p1]
  - expect: board.filled.len == 7
