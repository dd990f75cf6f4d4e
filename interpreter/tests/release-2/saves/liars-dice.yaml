format: 1
game: liars-dice
players: 3
options:
  dice: 2
seed: 1
people: []
content: e5ab0c63725e87ed
moves:
- bid 2 5
- bid 5 6
- bid 6 3
- bid 6 4
- bid 6 5
- bid 6 6
- challenge
- bid 1 4
- bid 5 3
- bid 5 6
- challenge
- bid 1 6
- bid 3 3
- bid 4 6
- challenge
- bid 3 5
- bid 3 6
- challenge
- bid 1 2
- bid 1 3
- bid 2 5
- challenge
outcomes: [2d6732, 64d764, 1da22a, 9cb711, fecda2, 653bf7, 80e93e, 83df99, 946146, 5cd013, 7ede40, dba8e3,
  1fdbd1, 6f08b9, d4936d, bcf43c, 191fcf, 23be5a, e73c03, 13b79b, a32514, 7e1798, 1698ac]
