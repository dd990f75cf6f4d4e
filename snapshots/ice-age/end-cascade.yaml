format: 1
game: ice-age
about: A Wildfire in the last turn earns its victim one more. Unmended, the chain then falls link by link.
given:
  zones:
    p1.hand: [end-card]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: [wildfire]
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    -1,0: [{ card: mountain-avens, owner: p1 }]
    -2,0: [{ card: mountain-hare, owner: p1 }]
    -3,0: [{ card: grey-wolf, owner: p1 }]
    -4,0: [{ card: arctic-willow, owner: p1 }]
    2,0: [{ card: purple-saxifrage, owner: p2 }]
steps:
  - p1: play end-card
  - p1: pass
  - p2: play wildfire -1,0
  - p2: pass
  - expect: game.extra_turns == 1
  - expect: unsupported(p1).len == 1
  - p1: pass
  - winners: [p2]
  - expect: p1.discard.species.len == 4
  - expect: p1.score == 0
  - expect: p2.score == 3
