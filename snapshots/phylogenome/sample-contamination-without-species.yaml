format: 1
game: phylogenome
about: If the deck holds no species, it is all discarded and the cell stays empty.
given:
  zones:
    p1.hand: [sample-contamination]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [plague, vaccine]
  cells:
    2,0: [{ card: e-coli, owner: p2 }]
steps:
  - p1: play sample-contamination 2,0
  - expect: board.cell(2, 0).is_empty
  - expect: p2.deck.is_empty
  - expect: p2.discard.len == 3
