format: 1
game: phylogenome
about: >
  The next species of the owner's deck takes the cell whatever the rules for placing, and the cards above it
  are discarded.
given:
  zones:
    p1.hand: [sample-contamination]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [plague, vaccine, koala, chicken]
  cells:
    2,0: [{ card: e-coli, owner: p2 }]
    3,0: [{ card: bakers-yeast, owner: p2 }]
steps:
  - p1: play sample-contamination 2,0
  - expect: board.cell(2, 0).card.id == "koala"
  - expect: board.cell(2, 0).card.owner == p2
  - expect: p2.discard.len == 3
  - expect: p2.deck.len == 1
  - expect: broken().len == 1
