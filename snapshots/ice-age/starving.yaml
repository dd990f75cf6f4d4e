format: 1
game: ice-age
about: >
  A species without support when its seat's turn begins is discarded at its end, unless it has found some.
given:
  zones:
    p1.hand: [mountain-avens]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    -2,0: [{ card: woolly-mammoth, owner: p1 }]
    0,3: [{ card: muskox, owner: p1 }]
    4,4: [{ card: reindeer, owner: p2 }]
steps:
  - p1: play mountain-avens -1,0
  - p1: pass
  - expect: p1.discard.first.id == "muskox"
  - expect: board.species.len == 3
