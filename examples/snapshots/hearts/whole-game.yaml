format: 1
game: hearts
about: A whole hand, from the passing to the last trick.
given:
  zones:
    p1.hand: [9-diamonds, 2-clubs, ace-clubs, king-spades, queen-hearts, 6-hearts, queen-diamonds, 9-clubs,
      5-spades, 10-spades, 10-hearts, 8-clubs, 5-clubs]
    p2.hand: [jack-spades, 7-diamonds, king-diamonds, 10-clubs, 4-hearts, jack-clubs, jack-hearts, 9-hearts,
      7-spades, 3-spades, 3-diamonds, king-clubs, 7-hearts]
    p3.hand: [5-diamonds, 2-spades, king-hearts, 6-spades, 4-clubs, 2-hearts, 10-diamonds, 4-diamonds,
      queen-spades, 9-spades, 2-diamonds, 8-diamonds, ace-spades]
    p4.hand: [6-diamonds, 3-hearts, ace-diamonds, 7-clubs, 8-hearts, 8-spades, queen-clubs, 3-clubs, 4-spades,
      5-hearts, ace-hearts, jack-diamonds, 6-clubs]
steps:
  - p1: pass queen-hearts
  - p2: pass 3-spades
  - p3: pass 8-diamonds
  - p4: pass 7-clubs
  - p1: pass 8-clubs
  - p2: pass jack-spades
  - p3: pass 9-spades
  - p4: pass 3-clubs
  - p1: pass queen-diamonds
  - p2: pass 9-hearts
  - p3: pass 6-spades
  - p4: pass 8-spades
  - p1: play 2-clubs
  - p2: play 8-clubs
  - p3: play 4-clubs
  - p4: play 6-clubs
  - p2: play king-diamonds
  - p3: play 4-diamonds
  - p4: play jack-diamonds
  - p1: play 9-diamonds
  - p2: play 7-diamonds
  - p3: play 5-diamonds
  - p4: play ace-diamonds
  - p1: play 5-spades
  - p4: play 8-diamonds
  - p1: play king-spades
  - p2: play 3-diamonds
  - p3: play 10-diamonds
  - p3: play jack-spades
  - p4: play 4-spades
  - p1: play 8-spades
  - p2: play 7-spades
  - p3: play 3-spades
  - p4: play 6-spades
  - p1: play 10-spades
  - p2: play king-clubs
  - p1: play ace-clubs
  - p2: play jack-clubs
  - p3: play 9-hearts
  - p4: play queen-clubs
  - p1: play 3-clubs
  - p2: play 10-clubs
  - p3: play 2-diamonds
  - p4: play 9-spades
  - p2: play queen-hearts
  - p3: play king-hearts
  - p4: play ace-hearts
  - p1: play 10-hearts
  - p4: play 8-hearts
  - p1: play 6-hearts
  - p2: play 4-hearts
  - p3: play 2-hearts
  - p4: play 6-diamonds
  - p1: play 7-clubs
  - p2: play queen-diamonds
  - p3: play 2-spades
  - p2: play 7-hearts
  - p3: play ace-spades
  - p4: play 5-hearts
  - p1: play 9-clubs
  - p2: play jack-hearts
  - p3: play queen-spades
  - p4: play 3-hearts
  - p1: play 5-clubs
  - winners: [p3]
  - expect: p1.score == 1
  - expect: p2.score == 17
  - expect: p3.score == 0
  - expect: p4.score == 8
