format: 1
game: photosynthesis
about: >
  A large tree and 4 light give the top token for the cell's leaves. With two players the centre takes from
  the next stack.
given:
  cells:
    d4: [{ card: large, owner: p1 }]
    d3: [{ card: large, owner: p1 }]
    d1: [{ card: large, owner: p1 }]
    a4: [{ card: medium, owner: p1 }]
  vars:
    p1.light: 20
steps:
  - illegal: collect a4
    because: cannot be the tree
  - p1: collect d4
  - expect: p1.points == 19
  - p1: collect d3
  - p1: collect d1
  - expect: p1.points == 19 + 18 + 14
  - expect: p1.light == 8
