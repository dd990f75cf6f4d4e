format: 1
game: evolution
about: A seat that can neither move nor place must pass.
given:
  zones:
    p1.supply: []
  cells:
    h5: [{ card: bush, owner: p2 }]
    i4: [{ card: bush, owner: p2 }]
    h6: [{ card: bush, owner: p2 }]
steps:
  - illegal: move h5
  - p1: pass
  - expect: game.active == p2
