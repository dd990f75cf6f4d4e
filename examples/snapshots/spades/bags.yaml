format: 1
game: spades
about: A trick over the bid earns a point and a bag. Ten bags cost 100.
options: { deals: 1 }
given:
  zones:
    p1.hand: [ace-clubs, king-clubs, queen-clubs]
    p2.hand: [2-clubs, 3-clubs, 4-clubs]
    p3.hand: [2-hearts, 3-hearts, 4-hearts]
    p4.hand: [2-diamonds, 3-diamonds, 4-diamonds]
  vars: { p1.bags: 9 }
steps:
  - p1: bid 1
  - p2: bid 1
  - p3: bid 1
  - p4: bid 1
  - p1: play ace-clubs
  - p2: play 2-clubs
  - p3: play 2-hearts
  - p4: play 2-diamonds
  - p1: play king-clubs
  - p2: play 3-clubs
  - p3: play 3-hearts
  - p4: play 3-diamonds
  - p1: play queen-clubs
  - p2: play 4-clubs
  - p3: play 4-hearts
  - p4: play 4-diamonds
  - expect: p3.bags == 0
  - expect: p1.score == 21 - 100
