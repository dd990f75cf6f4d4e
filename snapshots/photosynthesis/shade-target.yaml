format: 1
game: photosynthesis
about: 'With `shade: target`, a shaded piece may not grow, and no seed goes where it would be shaded.'
options: { shade: target }
given:
  cells:
    a4: [{ card: large, owner: p2 }]
    b4: [{ card: small, owner: p1 }]
  vars:
    p1.light: 10
steps:
  - illegal: grow b4
    because: nothing can be the tree
  - illegal: plant b4 c4
    because: cannot be the to
  - p1: plant b4 b5
  - expect: board.cell("b5").card.id == "seed"
