format: 1
game: phylogenome
about: With `always_ask`, a seat that holds no Nobel prize is asked all the same.
options: { always_ask: true }
given:
  zones:
    p1.hand: [plague]
    p1.deck: [human, house-mouse]
    p2.hand: [e-coli]
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: grapevine, owner: p2 }]
steps:
  - p1: play plague 2,0
  - illegal: play e-coli
  - p2: pass
  - expect: board.species.len == 0
