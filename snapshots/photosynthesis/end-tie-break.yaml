format: 1
game: photosynthesis
about: A tie goes to the most pieces on the hexagon.
given:
  cells:
    a4: [{ card: seed, owner: p1 }]
    a5: [{ card: seed, owner: p1 }]
    g4: [{ card: seed, owner: p2 }]
  vars:
    round: 17
steps:
  - p1: end
  - p2: end
  - winners: [p1]
  - expect: p1.score == p2.score
