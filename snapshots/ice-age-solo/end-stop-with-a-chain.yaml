format: 1
game: ice-age-solo
about: '`stop` ends the game at once. It is won if a whole food chain stands.'
given:
  zones:
    p1.hand: [grey-wolf]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow, reindeer]
  cells:
    1,0: [{ card: mountain-avens, owner: p1 }]
    2,0: [{ card: mountain-hare, owner: p1 }]
steps:
  - p1: play grey-wolf 3,0
  - p1: stop
  - winners: [p1]
  - expect: p1.score == 2 + 3 + 5
