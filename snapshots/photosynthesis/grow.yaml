format: 1
game: photosynthesis
about: >
  Growing costs the new size and needs that piece available. The old piece returns to its column, or leaves
  the game if that is full.
given:
  cells:
    a4: [{ card: small, owner: p1 }]
    g4: [{ card: seed, owner: p1 }]
    d1: [{ card: medium, owner: p1 }]
  vars:
    p1.light: 10
steps:
  - p1: buy small
  - p1: grow a4
  - expect: p1.light == 13 - 2 - 2
  - expect: p1.shop.where("size", 1).len == 4
  - illegal: grow d1
    because: cannot be the tree
  - p1: grow g4
  - expect: p1.light == 8
  - expect: p1.shop.where("size", 0).len == 4
  - expect: p1.available.where("size", 0).len == 2
