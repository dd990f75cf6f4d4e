format: 1
game: ice-age-solo
about: The game ends with the turn in which the last card is drawn, and unsupported species are cleared.
given:
  zones:
    p1.hand: [wildfire]
    p1.deck: [reindeer]
  cells:
    1,0: [{ card: mountain-avens, owner: p1 }]
    2,0: [{ card: mountain-hare, owner: p1 }]
    3,0: [{ card: grey-wolf, owner: p1 }]
steps:
  - p1: play wildfire 1,0
  - p1: pass
  - winners: []
  - expect: board.species.len == 0
