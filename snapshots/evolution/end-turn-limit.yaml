format: 1
game: evolution
about: When the turns run out, all who have the most points win.
players: 3
options: { turn_limit: 3 }
given:
  vars:
    p1.points: 1
    p3.points: 1
steps:
  - p1: move h5
  - p2: move b9
  - p3: move f1
  - winners: [p1, p3]
  - expect: game.turn == 3
