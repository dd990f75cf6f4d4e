format: 1
game: ice-age
about: >
  A plant needs a home or a match, a herbivore a matching plant, and a carnivore matching prey no larger than
  itself.
given:
  zones:
    p1.hand: [mountain-avens, woolly-mammoth, mountain-hare, grey-wolf, aurochs]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    2,0: [{ card: altai-fescue, owner: p2 }]
    3,0: [{ card: muskox, owner: p2 }]
steps:
  - illegal: play woolly-mammoth -1,0
    because: cannot be the cell
  - p1: play mountain-avens -1,0
  - illegal: play aurochs -2,0
  - illegal: play grey-wolf -2,0
  - illegal: play grey-wolf 4,0
  - p1: play mountain-hare -2,0
  - p1: play grey-wolf -3,0
  - expect: p1.score == 2 + 3 + 5
  - expect: p2.score == 2 + 5
  - expect: game.active == p2
