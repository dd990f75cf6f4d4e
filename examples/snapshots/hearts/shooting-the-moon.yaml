format: 1
game: hearts
about: A seat that takes every penalty scores nothing, and each other seat 26.
options: { cards_passed: 0 }
given:
  zones:
    p1.hand: [2-clubs]
    p2.hand: [ace-clubs]
    p3.hand: [3-clubs]
    p4.hand: [2-hearts]
    p2.taken: [queen-spades, 3-hearts, 4-hearts, 5-hearts, 6-hearts, 7-hearts, 8-hearts, 9-hearts, 10-hearts,
      jack-hearts, queen-hearts, king-hearts, ace-hearts]
steps:
  - p1: play 2-clubs
  - p2: play ace-clubs
  - p3: play 3-clubs
  - p4: play 2-hearts
  - winners: [p2]
  - expect: p2.score == 0
  - expect: p1.score == 26
