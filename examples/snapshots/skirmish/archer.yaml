format: 1
game: skirmish
about: The archer shoots an enemy creature when it enters.
given:
  zones:
    p1.hand: [archer]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a2: [{ card: raider, owner: p2 }]
    b2: [{ card: wall, owner: p2 }]
steps:
  - p1: end
  - p2: end
  - p1: end
  - p2: end
  - p1: play archer
  - illegal: shoot a1
  - p1: shoot a2
  - expect: p2.discard.first.id == "raider"
