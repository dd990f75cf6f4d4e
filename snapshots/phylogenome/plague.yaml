format: 1
game: phylogenome
about: Plague discards a species that is a crop, and no other.
given:
  zones:
    p1.hand: [plague]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: grapevine, owner: p2 }]
    1,1: [{ card: honey-bee, owner: p2 }]
steps:
  - illegal: play plague 1,1
    because: cannot be the target
  - p1: play plague 2,0
  - expect: board.cell(2, 0).is_empty
  - expect: p2.discard.first.id == "grapevine"
  - expect: p1.discard.first.id == "plague"
  - expect: board.species.len == 1
