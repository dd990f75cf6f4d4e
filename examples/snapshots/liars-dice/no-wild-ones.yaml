format: 1
game: liars-dice
about: Without wild ones the same three threes are a lie, and the bidder loses a die.
options: { dice: 2, wild_ones: false }
given:
  vars: { p1.dice: [3, 3], p2.dice: [1, 5] }
steps:
  - p1: bid 1 1
  - p2: bid 1 5
  - p1: bid 3 3
  - p2: challenge
  - expect: p1.dice_left == 1
  - expect: me == p1
