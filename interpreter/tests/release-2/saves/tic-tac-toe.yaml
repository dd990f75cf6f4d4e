format: 1
game: tic-tac-toe
players: 2
seed: 1
people: []
content: 72f967c46993601b
moves:
- mark c1
- mark a3
- mark b1
- mark a1
- mark b2
- mark b3
- mark c3
- mark a2
outcomes: [3b8870, ab79a4, 2e0843, 2c2df2, f29388, 54ff2e, ba9ab0, 2d9b1e, c803fc]
