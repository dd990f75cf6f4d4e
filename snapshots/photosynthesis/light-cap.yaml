format: 1
game: photosynthesis
about: Light is capped at 20.
given:
  cells:
    a4: [{ card: large, owner: p1 }]
  vars:
    p1.light: 19
steps:
  - expect: p1.light == 20
