format: 1
game: nine-mens-morris
players: 2
options:
  turn_limit: 40
seed: 1
people: []
content: 986ee488f5ec5c27
moves:
- place c5
- place e3
- place d6
- place g7
- place a4
- place d3
- place f2
- place d5
- place d2
- place g4
- place d1
- place a7
- place d7
- place b6
- place c3
- place f6
- place e5
- place c4
- move d1 a1
- move e3 e4
- move d2 d1
- move c4 b4
- move f2 d2
- move g4 f4
- move c3 c4
- move d3 e3
- move c4 c3
- move e3 d3
- move d2 b2
- move f4 g4
- move c3 c4
- move d3 d2
- move d1 g1
- move g4 f4
- move c4 c3
- move e4 e3
- move a1 d1
- move d2 d3
- move d1 a1
- move e3 e4
outcomes: [862edf, 8ebcd4, 7a8da9, 79a046, 579f01, b75f34, 0cdc15, 9fb7b0, 896a4d, 32ef6c, eb2817, bb745f,
  29614e, e5ba2f, cf3ce4, b37b3e, 8b96fc, b59976, bf5c74, 8f1176, 8e88a3, e8195b, 7fc085, cd13ac,
  413e0d, 01d432, f8088a, 896caa, 7541c0, 28eaf3, eb1d9e, a11865, c025c7, 2992e8, 19181f, db3ce8,
  bacfe3, e15b89, 69727f, 04bd2c, 54ad2f]
