format: 1
game: phylogenome
about: Power outage discards a species used to produce food, and no other.
given:
  zones:
    p1.hand: [power-outage]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: honey-bee, owner: p2 }]
    1,1: [{ card: grapevine, owner: p2 }]
steps:
  - illegal: play power-outage 1,1
    because: cannot be the target
  - p1: play power-outage 2,0
  - expect: board.cell(2, 0).is_empty
  - expect: p2.discard.first.id == "honey-bee"
  - expect: p1.discard.first.id == "power-outage"
  - expect: board.species.len == 1
