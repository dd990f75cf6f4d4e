format: 1
game: ice-age
about: Harm in a last turn earns another, but only three times.
given:
  zones:
    p1.hand: [end-card, wildfire, wildfire]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: [wildfire, wildfire]
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    -1,0: [{ card: mountain-avens, owner: p1 }]
    -2,0: [{ card: woolly-mammoth, owner: p1 }]
    0,1: [{ card: altai-fescue, owner: p1 }]
    0,2: [{ card: steppe-bison, owner: p1 }]
    2,0: [{ card: mountain-avens, owner: p2 }]
    3,0: [{ card: woolly-mammoth, owner: p2 }]
    1,-1: [{ card: altai-fescue, owner: p2 }]
    1,-2: [{ card: steppe-bison, owner: p2 }]
steps:
  - p1: play end-card
  - p1: pass
  - p2: play wildfire -1,0
  - p2: pass
  - p1: play wildfire 2,0
  - p1: pass
  - p2: play wildfire 0,1
  - p2: pass
  - expect: game.extra_turns == 3
  - p1: play wildfire 1,-1
  - p1: pass
  - winners: [p1, p2]
  - expect: board.species.len == 0
