format: 1
game: skirmish
about: A creature with haste strikes in the turn that it arrives.
given:
  zones:
    p1.hand: [raider]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
steps:
  - p1: end
  - p2: end
  - p1: end
  - p2: end
  - p1: play raider
  - p1: strike a1
  - expect: p2.life == 17
