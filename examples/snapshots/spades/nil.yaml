format: 1
game: spades
about: A nil that is kept earns 100, and one that is broken costs 100. Its trick still counts for the side.
options: { deals: 1 }
given:
  zones:
    p1.hand: [ace-clubs, 3-diamonds, 2-spades]
    p2.hand: [king-clubs, 4-diamonds, 3-hearts]
    p3.hand: [2-clubs, 5-spades, 4-hearts]
    p4.hand: [3-clubs, ace-diamonds, king-spades]
steps:
  - p1: bid 2
  - p2: bid 0
  - p3: bid 0
  - p4: bid 1
  - p1: play ace-clubs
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
  - winners: [p2, p4]
  - expect: p1.score == 20 - 100
  - expect: p2.score == 10 + 100
