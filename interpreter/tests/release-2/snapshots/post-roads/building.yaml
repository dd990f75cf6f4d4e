format: 1
game: post-roads
about: Roads are paid for from a table, and the game ends with its last round.
options: { rounds: 3 }
given:
  vars: { p2.goods: { oats: 2, iron: 1 } }
  dice: [3]
steps:
  - p1: open birch-ash
  - p2: open dale-elm
  - p1: open birch-cedar
  - illegal: open cedar-elm
    because: cannot be reached with what you have
  - p2: sell oats
  - p1: sell iron
  - illegal: open ash-birch-2
    because: The horses have no oats.
  - p2: drive
  - winners: [p1]
  - audit: engines
