format: 1
game: hearts
about: >
  Suit must be followed, no penalty falls on the first trick, and hearts are not led until broken. The fewest
  points win.
options: { cards_passed: 0 }
given:
  zones:
    p1.hand: [2-clubs, 3-diamonds, 2-hearts]
    p2.hand: [ace-clubs, 4-diamonds, 3-hearts]
    p3.hand: [5-spades, queen-spades, 4-hearts]
    p4.hand: [3-clubs, ace-diamonds, 5-diamonds]
steps:
  - p1: play 2-clubs
  - illegal: play 4-diamonds
    because: cannot be the card
  - p2: play ace-clubs
  - illegal: play queen-spades
    because: cannot be the card
  - p3: play 5-spades
  - p4: play 3-clubs
  - illegal: play 3-hearts
    because: cannot be the card
  - p2: play 4-diamonds
  - p3: play queen-spades
  - p4: play ace-diamonds
  - p1: play 3-diamonds
  - expect: p4.score == 13
  - p4: play 5-diamonds
  - p1: play 2-hearts
  - p2: play 3-hearts
  - p3: play 4-hearts
  - winners: [p1, p2, p3]
  - expect: p4.score == 16
