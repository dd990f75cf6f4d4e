format: 1
game: ice-age-duel
players: 2
options:
  round_limit: 15
seed: 1
people: []
content: 6a6dd7fc11f69d3a
moves:
- call rank
- call terrains
- call scale
- call terrains
- call rank
- call rank
outcomes: [b730d9, 0d8e68, 12b491, 5a6d5a, 630fe6, e12d5a, 6534a6]
