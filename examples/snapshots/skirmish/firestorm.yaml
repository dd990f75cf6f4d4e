format: 1
game: skirmish
about: Firestorm deals 3 damage to every creature.
given:
  zones:
    p1.hand: [firestorm]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a1: [{ card: scout, owner: p1 }]
    a2: [{ card: raider, owner: p2 }]
    b2: [{ card: knight, owner: p2 }]
steps:
  - p1: end
  - p2: end
  - p1: end
  - p2: end
  - p1: end
  - p2: end
  - p1: end
  - p2: end
  - p1: play firestorm
  - expect: field.creature.len == 1
  - expect: field.cell("b2").card.damage == 2
