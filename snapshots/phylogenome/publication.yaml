format: 1
game: phylogenome
about: Publication doubles a species' points, and does not attach twice.
given:
  zones:
    p1.hand: [publication]
    p1.deck: [human, house-mouse]
    p2.hand: [publication]
    p2.deck: [maize, chicken]
  cells:
    -1,0: [{ card: e-coli, owner: p1 }]
    2,0: [{ card: grapevine, owner: p2 }]
steps:
  - p1: play publication -1,0
  - expect: board.cell(-1, 0).card.points == 8
  - expect: board.cell(2, 0).card.points == 2
  - p1: end
  - illegal: play publication -1,0
    because: cannot be the host
