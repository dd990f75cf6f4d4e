format: 1
game: kuhn-poker
players: 2
seed: 1
people: []
content: 722da47ff6230b22
moves:
- pass
- bet
- pass
outcomes: [708d1f, 21152e, ff5e15, 36cbf1]
