format: 1
game: spades
about: When one partner concedes, the other side wins.
given:
  zones:
    p1.hand: [ace-clubs, 3-diamonds, 2-spades]
    p2.hand: [king-clubs, 4-diamonds, 3-hearts]
    p3.hand: [2-clubs, 5-spades, 4-hearts]
    p4.hand: [3-clubs, ace-diamonds, king-spades]
steps:
  - p1: bid 1
  - p2: concede
  - expect: seats.playing == [p1, p3]
  - winners: [p1, p3]
