format: 1
game: phylogenome
about: >
  For another card of the hand, any species is discarded. What is attached goes to the seat that played it.
given:
  zones:
    p1.hand: [rm-f-r]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: arctic-fox, owner: p2 }, { card: servers-down, owner: p1 }]
steps:
  - illegal: play rm-f-r rm-f-r 2,0
    because: cannot be the price
  - p1: play rm-f-r human 2,0
  - expect: p1.hand.is_empty
  - expect: p1.discard.len == 3
  - expect: p2.discard.len == 1
  - expect: board.species.len == 0
