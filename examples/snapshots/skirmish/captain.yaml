format: 1
game: skirmish
about: The captain's other creatures have 1 more power, for as long as it lives.
given:
  zones:
    p1.hand: []
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a1: [{ card: captain, owner: p1 }]
    b1: [{ card: scout, owner: p1 }]
    a2: [{ card: raider, owner: p2 }]
steps:
  - expect: field.cell("a1").card.power == 2
  - expect: field.cell("b1").card.power == 3
  - expect: field.cell("a2").card.power == 3
  - p1: attack a1 a2
  - expect: field.cell("b1").card.power == 2
