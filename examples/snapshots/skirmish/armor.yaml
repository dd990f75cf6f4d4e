format: 1
game: skirmish
about: Armor takes its amount off every blow.
given:
  zones:
    p1.hand: []
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a1: [{ card: raider, owner: p1 }]
    b1: [{ card: knight, owner: p1 }]
    a2: [{ card: golem, owner: p2 }]
steps:
  - p1: attack a1 a2
  - expect: field.cell("a2").card.damage == 1
  - p1: attack b1 a2
  - expect: field.cell("a2").card.damage == 2
  - expect: p1.discard.len == 2
