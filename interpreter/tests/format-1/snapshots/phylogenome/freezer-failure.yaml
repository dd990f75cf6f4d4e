format: 1
game: phylogenome
about: Freezer failure returns a small species to its owner, and spares a large one.
mods: [../../mods/freezer-failure.yaml]
given:
  zones:
    p1.hand: [freezer-failure]
    p1.deck: [maize]
    p2.hand: [potato]
    p2.deck: [fruit-fly]
  cells:
    2,0: [{ card: e-coli, owner: p2 }]
    -1,0: [{ card: human, owner: p1 }]
steps:
  - illegal: play freezer-failure -1,0
    because: scale
  - p1: play freezer-failure 2,0
  - expect: p2.hand.len == 2
