format: 1
game: ice-age-duel
about: Seats that tie lay three cards down and compare a fourth. One with fewer uses its last card.
given:
  zones:
    aside: []
    p1.deck: [reindeer, dwarf-birch, arctic-poppy, arctic-willow, grey-wolf, muskox]
    p2.deck: [muskox, dire-wolf, aurochs]
steps:
  - p1: call rank
  - winners: [p1]
  - expect: p1.score == 9
