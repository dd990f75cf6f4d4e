format: 1
game: evolution
about: Only ending on your own token collects it.
given:
  cells:
    i5: []
    a9: []
    c5: [{ card: axolotl, owner: p1 }]
    f3: [{ card: owl, owner: p2 }]
steps:
  - p1: move a5
  - p2: move f2
  - expect: p1.points == 0
  - expect: p2.points == 0
  - expect: board.token.len == 6
  - p1: move b5
  - expect: p1.points == 1
  - expect: board.token.len == 5
