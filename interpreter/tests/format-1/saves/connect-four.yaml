format: 1
game: connect-four
players: 2
seed: 7
people: []
content: 0dcade9d09ff1220
moves:
- drop 6
- drop 3
- drop 2
- drop 3
- drop 1
- drop 1
- drop 6
- drop 2
- drop 7
- drop 7
- drop 7
- drop 2
- drop 2
- drop 1
- drop 3
- drop 3
- drop 6
- drop 2
- drop 2
- drop 5
- drop 3
- drop 1
- drop 4
- drop 4
outcomes: [3b8870, 9fe3a9, fae609, 71c41c, 8d9d76, f7670f, 78b932, b818ff, aa2d09, 0bf20d, 376f45, 3ab1fc,
  745318, 0f338f, bd6f64, 4fbfc7, 2b88ce, 5dcab3, 98f82c, ea2d9c, 51de2a, 54541b, 702419, f25aa8,
  df5d6b]
