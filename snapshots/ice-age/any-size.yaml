format: 1
game: ice-age
about: A hunter with `any-size` takes prey larger than itself, from the hand and on the board.
given:
  zones:
    p1.hand: [dire-wolf, giant-short-faced-bear]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    -1,0: [{ card: mountain-avens, owner: p1 }]
    -2,0: [{ card: woolly-mammoth, owner: p1 }]
steps:
  - illegal: play giant-short-faced-bear -3,0
  - p1: play dire-wolf -3,0
  - expect: unsupported(p1).len == 0
  - expect: p1.score == 2 + 4 + 7
