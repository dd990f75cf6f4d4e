format: 1
game: hamlets
about: A position may not come a third time, though the days go on.
steps:
  - p1: herd a1 b1
  - p2: rest
  - p1: herd b1 a1
  - p2: rest
  - p1: herd a1 b1
  - p2: rest
  - p1: herd b1 a1
  - p2: rest
  - expect: game.repetitions == 3
  - illegal: herd a1 b1
    because: The sheep have stood so twice.
  - p1: herd a2 b2
  - audit: engines
