format: 1
game: nine-mens-morris
about: Men move along the lines, and three may fly. A seat with two men has lost.
given:
  cells:
    a1: [man]
    d1: [man]
    g4: [man]
    d7: [man]
    b2: [{ card: man, owner: p2 }]
    c5: [{ card: man, owner: p2 }]
    e3: [{ card: man, owner: p2 }]
  vars: { p1.to_place: 0, p2.to_place: 0 }
steps:
  - illegal: move d7 g1
  - p1: move d7 a7
  - p2: move b2 f6
  - p1: move g4 g1
  - p1: take f6
  - winners: [p1]
