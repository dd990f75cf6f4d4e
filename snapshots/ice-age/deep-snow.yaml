format: 1
game: ice-age
about: An animal in Deep snow cannot be moved, even by Land bridge.
given:
  zones:
    p1.hand: [deep-snow]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: [land-bridge]
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    2,0: [{ card: mountain-avens, owner: p2 }]
    3,0: [{ card: woolly-mammoth, owner: p2 }]
steps:
  - illegal: play deep-snow 2,0
    because: cannot be the host
  - p1: play deep-snow 3,0
  - p1: pass
  - illegal: move 3,0 2,1
    because: Deep snow
  - illegal: play land-bridge 3,0 2,1
    because: Deep snow
