format: 1
game: evolution
about: A monster goes 1 step from a blank, and up to the number that it stands on. Bushes and monsters block.
given:
  cells:
    i5: []
    a9: []
    g5: [{ card: axolotl, owner: p1 }]
    f5: [{ card: bush, owner: p2 }]
    g4: [{ card: owl, owner: p2 }]
steps:
  - illegal: move d5
    because: cannot be the cell
  - illegal: move e5
    because: cannot be the cell
  - illegal: move g4
    because: cannot be the cell
  - illegal: pass
  - p1: move e7
  - illegal: move i4
    because: cannot be the cell
  - p2: move g3
  - expect: p1.points == 0
