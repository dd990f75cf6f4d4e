format: 1
game: skirmish
about: A guard must be attacked first, but a flyer may strike past it.
given:
  zones:
    p1.hand: []
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a1: [{ card: scout, owner: p1 }]
    b1: [{ card: hawk, owner: p1 }]
    a2: [{ card: wall, owner: p2 }]
    b2: [{ card: scout, owner: p2 }]
steps:
  - illegal: attack a1 b2
    because: cannot be the target
  - illegal: strike a1
    because: cannot be the attacker
  - p1: strike b1
  - expect: p2.life == 18
