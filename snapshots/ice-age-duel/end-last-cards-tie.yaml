format: 1
game: ice-age-duel
about: When the last cards tie, their seats share the win.
given:
  zones:
    aside: []
    p1.deck: [reindeer]
    p2.deck: [muskox]
steps:
  - p1: call rank
  - winners: [p1, p2]
  - expect: game.pot.len == 2
