format: 1
game: tic-tac-toe
players: 2
seed: 7
people: []
content: 80a01700b20750bc
moves:
- mark b3
- mark a2
- mark b1
- mark b2
- mark a1
- mark c1
- mark c3
- mark c2
outcomes: [3b8870, c5274f, 836e89, a93835, 473473, a0562e, 1afacb, a53f9e, 9c6035]
