format: 1
game: phylogenome
about: >
  A species that is broken when its seat's turn begins is discarded at its end, unless it has been mended.
given:
  zones:
    p1.hand: [fruit-fly]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    -2,0: [{ card: roundworm, owner: p1 }]
    0,3: [{ card: honey-bee, owner: p1 }]
    5,5: [{ card: grapevine, owner: p2 }]
steps:
  - p1: play fruit-fly -1,0
  - p1: end
  - expect: board.cell(-2, 0).card.id == "roundworm"
  - expect: p1.discard.first.id == "honey-bee"
  - expect: species_of(p2).len == 1
