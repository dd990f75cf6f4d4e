format: 1
game: photosynthesis
about: After the last round, the tokens score and so does every 3 light.
given:
  cells:
    a4: [{ card: seed, owner: p1 }]
    g4: [{ card: seed, owner: p2 }]
  vars:
    round: 17
    p1.points: 14
    p1.light: 8
    p2.points: 14
    p2.light: 9
steps:
  - p1: end
  - p2: end
  - winners: [p2]
  - expect: p1.score == 16
  - expect: p2.score == 17
