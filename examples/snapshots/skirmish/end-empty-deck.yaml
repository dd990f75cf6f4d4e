format: 1
game: skirmish
about: A seat that cannot draw loses.
given:
  zones:
    p1.hand: []
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: []
steps:
  - p1: end
  - winners: [p1]
  - expect: p1.life == p2.life
