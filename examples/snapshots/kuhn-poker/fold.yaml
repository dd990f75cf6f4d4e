format: 1
game: kuhn-poker
about: A seat that folds loses its ante, whatever it holds.
given:
  zones:
    p1.hand: [queen]
    p2.hand: [king]
    deck: [jack]
steps:
  - p1: bet
  - p2: pass
  - winners: [p1]
  - expect: p1.chips == 1
