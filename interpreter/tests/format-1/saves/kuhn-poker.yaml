format: 1
game: kuhn-poker
players: 2
seed: 7
people: []
content: 4fa95951a042ab68
moves:
- bet
- pass
outcomes: [32dfcf, 4a994c, 672061]
