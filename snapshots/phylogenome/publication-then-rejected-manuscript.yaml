format: 1
game: phylogenome
about: Rejected manuscript makes the points 0 of a species that has a Publication.
given:
  zones:
    p1.hand: [publication]
    p1.deck: [human, house-mouse]
    p2.hand: [rejected-manuscript]
    p2.deck: [maize, chicken]
  cells:
    -1,0: [{ card: e-coli, owner: p1 }]
steps:
  - p1: play publication -1,0
  - p1: end
  - expect: board.cell(-1, 0).card.points == 8
  - p2: play rejected-manuscript -1,0
  - expect: board.cell(-1, 0).card.points == 0
