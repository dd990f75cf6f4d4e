format: 1
game: chess
about: The knights go out and back twice, so the first position stands for the third time.
steps:
  - p1: move g1 f3
  - p2: move g8 f6
  - p1: move f3 g1
  - p2: move f6 g8
  - p1: move g1 f3
  - p2: move g8 f6
  - p1: move f3 g1
  - expect: game.turn == 8
  - p2: move f6 g8
  - winners: []
