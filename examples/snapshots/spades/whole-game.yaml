format: 1
game: spades
about: >
  Suit must be followed, spades are not led until broken, and the highest spade wins. Partners add their bids and
  their tricks, and win together.
options: { deals: 1 }
given:
  zones:
    p1.hand: [ace-clubs, 3-diamonds, 2-spades]
    p2.hand: [king-clubs, 4-diamonds, 3-hearts]
    p3.hand: [2-clubs, 5-spades, 4-hearts]
    p4.hand: [3-clubs, ace-diamonds, king-spades]
steps:
  - p1: bid 1
  - p2: bid 1
  - p3: bid 1
  - p4: bid 1
  - illegal: play 2-spades
    because: cannot be the card
  - p1: play ace-clubs
  - illegal: play 3-hearts
    because: cannot be the card
  - p2: play king-clubs
  - p3: play 2-clubs
  - p4: play 3-clubs
  - p1: play 3-diamonds
  - p2: play 4-diamonds
  - p3: play 5-spades
  - p4: play ace-diamonds
  - p3: play 4-hearts
  - p4: play king-spades
  - p1: play 2-spades
  - p2: play 3-hearts
  - winners: [p1, p3]
  - expect: p3.score == 20
  - expect: p4.score == -20
