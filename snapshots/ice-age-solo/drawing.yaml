format: 1
game: ice-age-solo
about: >
  There is no draw at the start of a turn, but one at its end for each card played. `pass` needs an action
  first.
given:
  zones:
    p1.hand: [mountain-avens, woolly-mammoth]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow, reindeer]
steps:
  - expect: p1.hand.len == 2
  - expect: board.home.len == 1
  - illegal: pass
    because: actions_taken
  - p1: play mountain-avens 1,0
  - p1: play woolly-mammoth 2,0
  - p1: pass
  - expect: p1.hand.len == 2
  - expect: p1.deck.len == 2
