format: 1
game: skirmish
about: >
  A creature costs mana, and attacks from its next turn. Both sides deal damage, which heals when the turn
  ends.
given:
  zones:
    p1.hand: [wall]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a2: [{ card: wall, owner: p2 }]
steps:
  - illegal: play wall
    because: cost
  - p1: play scout
  - illegal: attack a1 a2
  - p1: end
  - p2: end
  - p1: attack a1 a2
  - expect: p1.discard.first.id == "scout"
  - expect: field.cell("a2").card.damage == 2
  - p1: end
  - expect: field.cell("a2").card.damage == 0
