format: 1
game: evolution
about: Unhindered, blue collects its third token on its tenth turn, and wins at once.
steps:
  - p1: move h5
  - p2: move b9
  - p1: move g5
  - p2: move a9
  - p1: move e5
  - p2: move b9
  - p1: move b5
  - p2: move a9
  - expect: p1.points == 1
  - p1: move c5
  - p2: move b9
  - p1: move c7
  - p2: move a9
  - p1: move c8
  - p2: move b9
  - p1: move c7
  - p2: move a9
  - p1: move e5
  - p2: move b9
  - p1: move f2
  - winners: [p1]
  - expect: game.turn == 19
  - expect: p1.points == 3
