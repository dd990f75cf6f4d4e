format: 1
game: phylogenome
about: >
  Cyberattack strikes at once and at the start of every turn, and the seat whose turn it is picks where it
  goes. It ends when no species is beside it.
given:
  zones:
    p1.hand: [cyberattack]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: roundworm, owner: p2 }]
    3,0: [{ card: fruit-fly, owner: p2 }]
    4,0: [{ card: thale-cress, owner: p2 }]
    2,1: [{ card: honey-bee, owner: p1 }]
    1,1: [{ card: grapevine, owner: p1 }]
steps:
  - p1: play cyberattack 2,0
  - expect: board.cell(2, 0).is_empty
  - illegal: spread 4,0
  - p1: spread 2,1
  - expect: board.cell(2, 1).card.attached.first.id == "cyberattack"
  - p1: end
  - expect: board.cell(2, 1).is_empty
  - p2: spread 1,1
  - p2: end
  # p2's two species were cut off when its turn began, and are gone with its end.
  - expect: board.species.len == 0
  - expect: in_play.event.len == 0
  - expect: p1.discard.where("id", "cyberattack").len == 1
