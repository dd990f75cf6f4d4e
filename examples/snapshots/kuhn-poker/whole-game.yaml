format: 1
game: kuhn-poker
about: 'A check, a bet and a call: the higher card wins two chips.'
given:
  zones:
    p1.hand: [queen]
    p2.hand: [king]
    deck: [jack]
steps:
  - p1: pass
  - p2: bet
  - p1: bet
  - winners: [p2]
  - expect: p2.chips == 2
  - expect: p1.chips == -2
