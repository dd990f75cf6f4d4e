format: 1
game: chess
players: 2
seed: 1
people:
- p1
- p2
content: 4ca144653b1255a3
moves:
- move e2 e4
- move a7 a6
- move e4 e5
- move d7 d5
- move e5 d6
- move a6 a5
- move g1 h3
- move a5 a4
- move f1 c4
- move a4 a3
- move e1 g1
- move a3 b2
- move d1 f3
- promote b2 a1 knight
- move f3 f7
- move e8 d7
- move f7 e6
- move d7 e8
- move e6 f7
- move e8 d7
- move f7 e6
- move d7 e8
- move e6 f7
- move e8 d7
outcomes: [be9915, 8d7bac, 604068, 8c7d82, 040337, d351d2, e6d102, 92504b, c638b4, 16ae86, 6c5cb7, 6a2073,
  0eb913, 732f7c, e04dc4, a554a9, dc8dfa, b5a45d, 378d63, 46badd, 5b5715, db88fe, f50cff, 06447e,
  a69c43]
