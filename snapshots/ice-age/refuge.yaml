format: 1
game: ice-age
about: Refuge cancels the other seat's event, and can itself be cancelled.
given:
  zones:
    p1.hand: [hunters, hunters, refuge]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: [refuge, refuge]
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    2,0: [{ card: mountain-avens, owner: p2 }]
    3,0: [{ card: woolly-mammoth, owner: p2 }]
steps:
  - illegal: play refuge
    because: only played as a reaction
  - p1: play hunters 3,0
  - p2: play refuge
  - p1: pass
  - expect: board.species.len == 2
  - p1: play hunters 3,0
  - p2: play refuge
  - p1: play refuge
  - expect: board.species.len == 1
  - expect: game.active == p1
