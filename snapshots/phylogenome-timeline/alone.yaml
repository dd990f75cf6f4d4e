format: 1
game: phylogenome-timeline
about: A lone player takes every turn, and loses at the limit. A wrong card is covered again at once.
options: { turn_limit: 2 }
given:
  zones:
    p1.deck: [human, e-coli]
steps:
  - p1: last
  - p1: last
  - audit: twins
  - p1: last
  - expect: game.line.len == 1
  - winners: []
