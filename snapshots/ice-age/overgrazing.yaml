format: 1
game: ice-age
about: Every plant beside the named herbivore is discarded, whoever owns it.
given:
  zones:
    p1.hand: [overgrazing]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    2,0: [{ card: mountain-avens, owner: p2 }]
    1,1: [{ card: arctic-poppy, owner: p1 }]
    2,1: [{ card: woolly-mammoth, owner: p2 }]
    3,1: [{ card: dire-wolf, owner: p2 }]
    0,1: [{ card: altai-fescue, owner: p1 }]
    5,5: [{ card: muskox, owner: p2 }]
steps:
  - illegal: play overgrazing 5,5
    because: cannot be the grazer
  - p1: play overgrazing 2,1
  - expect: board.species.where("rank", 1).len == 1
  - expect: p1.discard.species.len == 1
  - expect: p2.discard.species.len == 1
