format: 1
game: chess
about: The shortest game. White's king is attacked, and nothing can come between.
steps:
  - p1: move f2 f3
  - p2: move e7 e5
  - illegal: move e1 e2
  - p1: move g2 g4
  - p2: move d8 h4
  - winners: [p2]
