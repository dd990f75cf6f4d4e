format: 1
game: phylogenome
about: With Research a species may pass over other cards.
given:
  zones:
    p1.hand: [research]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    -1,0: [{ card: bakers-yeast, owner: p1 }]
steps:
  - illegal: move -1,0 2,0
  - p1: play research -1,0
  - p1: move -1,0 2,0
  - p1: done
  - expect: board.cell(2, 0).card.id == "bakers-yeast"
  - expect: board.cell(2, 0).card.attached.first.id == "research"
