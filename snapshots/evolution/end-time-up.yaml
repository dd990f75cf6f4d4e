format: 1
game: evolution
about: With people at the table a clock ends the game, by a move that is accepted at any decision.
options: { turn_limit: 0 }
given:
  vars:
    p2.points: 2
steps:
  - p1: move h5
  - p2: time-up
  - winners: [p2]
  - expect: p2.score == 2
