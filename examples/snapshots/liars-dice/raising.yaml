format: 1
game: liars-dice
about: A bid needs more dice than the last, or as many of a higher face. Ones are wild, and cannot be bid.
options: { dice: 2 }
given:
  vars: { p1.dice: [3, 3], p2.dice: [1, 5] }
steps:
  - illegal: challenge
    because: bid_count
  - illegal: bid 2 1
    because: face
  - illegal: bid 5 3
    because: count
  - p1: bid 2 4
  - audit: twins
  - illegal: bid 2 4
    because: face
  - illegal: bid 1 6
    because: face
  - p2: bid 2 5
  - p1: bid 3 3
  - p2: challenge
  - expect: p2.dice_left == 1
  - expect: me == p2
