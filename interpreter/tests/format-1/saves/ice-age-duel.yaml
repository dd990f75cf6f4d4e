format: 1
game: ice-age-duel
players: 2
seed: 7
people: []
content: 5dc7bf123f4d2cd9
moves:
- call climates
- call move
- call rank
- call rank
- call scale
- call scale
- call climates
- call climates
- call scale
- call climates
- call climates
- call rank
outcomes: [3dab4d, 55f652, f0948f, 77dbf9, 0d70a5, f36003, cb7e1c, 0819dc, ceba46, eb1f40, fedf50, 1af832,
  5ed6d0]
