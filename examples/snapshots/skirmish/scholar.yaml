format: 1
game: skirmish
about: The scholar draws a card when it enters.
given:
  zones:
    p1.hand: [scholar]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
steps:
  - p1: end
  - p2: end
  - p1: end
  - p2: end
  - p1: play scholar
  - expect: p1.hand.len == 3 + 1
