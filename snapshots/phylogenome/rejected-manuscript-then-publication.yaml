format: 1
game: phylogenome
about: A later Publication does not lift a Rejected manuscript. The generation still scores.
given:
  zones:
    p1.hand: [rejected-manuscript]
    p1.deck: [human, house-mouse]
    p2.hand: [publication]
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: e-coli, owner: p2 }]
steps:
  - p1: play rejected-manuscript 2,0
  - p1: end
  - expect: board.cell(2, 0).card.points == 0
  - p2: play publication 2,0
  - expect: board.cell(2, 0).card.points == 0
  - expect: p2.score == 0 + 1 + 8 + 4 * 3
