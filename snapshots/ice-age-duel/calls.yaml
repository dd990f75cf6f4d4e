format: 1
game: ice-age-duel
about: Each figure can be called. The highest takes the cards and calls next.
given:
  zones:
    aside: []
    p1.deck: [woolly-mammoth, dwarf-birch, dire-wolf, mountain-hare, muskox]
    p2.deck: [arctic-fox, reindeer, grey-wolf, muskox, grey-wolf]
steps:
  - p1: call scale
  - expect: p1.score == 6
  - p1: call rank
  - expect: p2.score == 5
  - p2: call move
  - expect: p1.score == 6
  - p1: call terrains
  - expect: p1.score == 7
  - p1: call climates
  - expect: p2.score == 4
  - expect: game.active == p2
