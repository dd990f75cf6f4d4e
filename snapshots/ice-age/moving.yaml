format: 1
game: ice-age
about: >
  An animal moves over other cards to where it is supported, and a plant does not move. Dropping a card draws
  three.
given:
  zones:
    p1.hand: []
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow, reindeer, muskox]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    -1,0: [{ card: mountain-avens, owner: p1 }]
    -2,0: [{ card: woolly-mammoth, owner: p1 }]
    -1,1: [{ card: arctic-poppy, owner: p1 }]
steps:
  - illegal: move -1,0 0,1
    because: cannot be the from
  - illegal: move -2,0 -3,0
    because: cannot be the to
  - illegal: move -2,0 0,1
    because: cannot be the to
  - p1: move -2,0 -1,-1
  - p1: move -1,-1 -2,0
  - p1: drop dwarf-birch
  - expect: p1.hand.len == 3
  - expect: p1.deck.len == 1
