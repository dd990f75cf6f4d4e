format: 1
game: ice-age-duel
about: A seat with no card left loses the tie.
given:
  zones:
    aside: []
    p1.deck: [reindeer]
    p2.deck: [muskox, dwarf-birch]
steps:
  - p1: call rank
  - winners: [p2]
  - expect: p2.score == 3
