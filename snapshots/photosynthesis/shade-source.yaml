format: 1
game: photosynthesis
about: 'With `shade: source`, a shaded piece may neither grow nor plant, but may be collected.'
options: { shade: source }
given:
  cells:
    a4: [{ card: large, owner: p2 }]
    b4: [{ card: small, owner: p1 }]
    c4: [{ card: large, owner: p1 }]
  vars:
    p1.light: 10
steps:
  - illegal: grow b4
    because: nothing can be the tree
  - illegal: plant b4 b5
  - p1: collect c4
  - expect: p1.points == 19
