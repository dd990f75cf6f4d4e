format: 1
game: phylogenome
about: A species of either discard pile is placed as yours, and counts as one generation later.
given:
  zones:
    p1.hand: [re-sequencing]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
    p2.discard: [e-coli, cacao]
steps:
  - illegal: play re-sequencing p2 cacao 0,1
  - p1: play re-sequencing p2 e-coli 0,1
  - expect: board.cell(0, 1).card.owner == p1
  - expect: board.cell(0, 1).card.generation == 2
  - expect: p1.score == 4 + 2 + 8 + 4 * 3
