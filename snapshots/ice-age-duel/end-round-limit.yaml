format: 1
game: ice-age-duel
about: After the last round the most cards win.
options: { round_limit: 1 }
given:
  zones:
    aside: []
    p1.deck: [grey-wolf]
    p2.deck: [muskox, reindeer, aurochs, dwarf-birch]
steps:
  - p1: call rank
  - winners: [p2]
  - expect: p1.score == 2
  - expect: p2.score == 3
