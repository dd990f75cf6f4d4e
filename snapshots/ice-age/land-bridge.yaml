format: 1
game: ice-age
about: One of your own species, even a plant, moves to any cell where it is supported.
given:
  zones:
    p1.hand: [land-bridge]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    -1,0: [{ card: mountain-avens, owner: p1 }]
    2,0: [{ card: arctic-poppy, owner: p2 }]
steps:
  - illegal: play land-bridge 2,0 0,1
    because: cannot be the from
  - illegal: play land-bridge -1,0 -2,0
    because: cannot be the to
  - p1: play land-bridge -1,0 3,0
  - expect: board.cell(3, 0).card.id == "mountain-avens"
