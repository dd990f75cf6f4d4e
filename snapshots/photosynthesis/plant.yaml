format: 1
game: photosynthesis
about: A seed goes as far as its tree's size or nearer, for 1 light, and uses both cells for the turn.
given:
  cells:
    a4: [{ card: medium, owner: p1 }]
    g4: [{ card: small, owner: p1 }]
  vars:
    p1.light: 5
steps:
  - illegal: plant a4 d4
    because: cannot be the to
  - p1: plant a4 c4
  - illegal: plant a4 b4
    because: cannot be the from
  - illegal: grow c4
    because: cannot be the tree
  - p1: plant g4 f4
  - expect: p1.light == 5 + 3 - 2
  - expect: p1.available.where("size", 0).is_empty
