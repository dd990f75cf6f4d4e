format: 1
game: liars-dice
about: The dice of a seat that concedes no longer count, and the bid stands for the next seat.
players: 3
options: { dice: 2 }
given:
  vars: { p1.dice: [2, 4], p2.dice: [4, 4], p3.dice: [6, 6] }
steps:
  - p1: bid 2 4
  - p2: concede
  - p3: challenge
  - expect: p1.dice_left == 1
