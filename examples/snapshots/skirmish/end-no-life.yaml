format: 1
game: skirmish
about: A seat with no life left loses.
given:
  zones:
    p1.hand: []
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a1: [{ card: scout, owner: p1 }]
  vars:
    p2.life: 2
steps:
  - p1: strike a1
  - winners: [p1]
  - expect: p2.life == 0
