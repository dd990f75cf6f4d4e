format: 1
game: ice-age
about: Hunters discard an animal of scale 7 or more. Any number of events may be played in a turn.
given:
  zones:
    p1.hand: [hunters, hunters]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    2,0: [{ card: dwarf-birch, owner: p2 }]
    3,0: [{ card: reindeer, owner: p2 }]
    2,1: [{ card: mountain-hare, owner: p2 }]
    3,1: [{ card: grey-wolf, owner: p2 }]
steps:
  - illegal: play hunters 2,0
    because: cannot be the prey
  - illegal: play hunters 2,1
    because: cannot be the prey
  - p1: play hunters 3,0
  - p1: play hunters 3,1
  - expect: p2.discard.len == 2
  - expect: p1.discard.len == 2
