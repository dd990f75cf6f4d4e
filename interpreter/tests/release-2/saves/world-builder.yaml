format: 1
game: world-builder
players: 2
seed: 2
people: []
content: 65f78e52bae04eb7
moves:
- core city
- core city
- split 4 6
- take triple
- build water b4
- build mountain d2
- build forest e1
- build ruin c4
- build mountain d3
- split 4 5
- take pair
- build meadow c2
- build mountain b3
- build city b3
- build mountain d4
- build water a4
- split 4 6
- take triple
- settle civilian b3
- build meadow a5
- build meadow d1
- build mountain e2
- build ruin d3
- split 4 6
- take pair
- build mountain d1
- build ruin e2
- build forest c2
- build city c1
- build ruin a4
- split 2 2
- take triple
- build ruin b4
- build water a3
- build forest b2
- build forest e1
- build forest e3
- split 3 4
- take triple
- build city b5
- build city c4
- build ruin b5
- settle flight d2
- settle aquatic a3
- split 3 4
- take pair
- build mountain c5
- settle aquatic b4
- build forest b2
- build city c5
- build ruin e3
outcomes: [8466c0, 9f7ae2, 4977b6, e8a9ae, d2324c, 1bf7bd, 87bc41, 300c80, 634236, be843d, b7ee3b, e2a796,
  a2f795, d5e29c, b7d2d2, 791211, 49ef8b, 8edd42, 901cb4, 38895c, e85481, b9d341, 79bd8b, e9ab00,
  99cfb3, fed6ab, 73c973, 3d53be, 63764b, a8b4d0, a8745e, 3e5dd4, 56b4eb, 38541d, 3b1b3e, 7533ac,
  d47ebc, 5568c4, 4c3262, 3b071e, 4782bf, daeebc, 2fccbb, 580e12, ce2511, a13eaa, ef8532, b5edd3,
  56b6f4, 0fd102, 1fb9d2, 03ae6b]
