format: 1
game: ice-age
about: Drawing a deck's last card starts the ending too. A tie is shared.
given:
  zones:
    p1.hand: []
    p1.deck: [arctic-poppy]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
steps:
  - expect: game.ending
  - illegal: drop arctic-poppy
    because: deck
  - p1: play arctic-poppy -1,0
  - p1: pass
  - p2: play dwarf-birch 2,0
  - p2: pass
  - winners: [p1, p2]
  - expect: p1.score == p2.score
