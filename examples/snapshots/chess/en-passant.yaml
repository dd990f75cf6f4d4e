format: 1
game: chess
about: A pawn that leaps past a rival pawn may be taken on the square that it passed, but only at once.
steps:
  - p1: move e2 e4
  - p2: move a7 a6
  - p1: move e4 e5
  - p2: move d7 d5
  - p1: move h2 h3
  - p2: move f7 f5
  - illegal: move e5 d6
  - p1: move e5 f6
  - expect: board.cell("f5").is_empty
