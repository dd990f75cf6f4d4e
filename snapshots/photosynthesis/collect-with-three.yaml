format: 1
game: photosynthesis
about: With three players the centre has its own stack.
players: 3
given:
  cells:
    d4: [{ card: large, owner: p1 }]
  vars:
    p1.light: 1
steps:
  - p1: collect d4
  - expect: p1.points == 22
