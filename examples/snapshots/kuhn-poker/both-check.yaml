format: 1
game: kuhn-poker
about: After two checks the higher card wins the ante.
given:
  zones:
    p1.hand: [queen]
    p2.hand: [king]
    deck: [jack]
steps:
  - p1: pass
  - p2: pass
  - winners: [p2]
  - expect: p2.chips == 1
