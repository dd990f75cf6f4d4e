format: 1
game: skirmish
about: Training puts two counters on one of your own creatures.
given:
  zones:
    p1.hand: [training]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a1: [{ card: scout, owner: p1 }]
    a2: [{ card: scout, owner: p2 }]
steps:
  - p1: end
  - p2: end
  - illegal: play training a2
    because: cannot be the target
  - p1: play training a1
  - expect: field.cell("a1").card.power == 4
  - expect: field.cell("a1").card.health == 3
