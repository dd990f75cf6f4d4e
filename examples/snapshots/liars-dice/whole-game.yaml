format: 1
game: liars-dice
about: A seat with no dice is out, and the next opens in its place. The last with dice wins.
players: 3
options: { dice: 1 }
given:
  vars: { p1.dice: [2], p2.dice: [4], p3.dice: [6] }
  dice: [6, 6, 6, 5, 1]  # set-up rolls the first three
steps:
  - p1: bid 1 2
  - p2: bid 2 4
  - p3: challenge
  - expect: seats.playing == [p1, p3]
  - p3: bid 2 5
  - p1: challenge
  - winners: [p3]
