format: 1
game: ice-age
about: 'The end card starts the ending: its seat finishes the turn, and the other has a last one.'
given:
  zones:
    p1.hand: [end-card]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: [end-card]
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
steps:
  - p1: play end-card
  - p1: play dwarf-birch -1,0
  - p1: pass
  - expect: game.ending
  - p2: play end-card
  - p2: pass
  - winners: [p1]
  - expect: p1.score == 2
  - expect: p2.score == 0
