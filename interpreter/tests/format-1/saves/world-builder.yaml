format: 1
game: world-builder
players: 2
seed: 7
people: []
content: 55490827edfe3faa
moves:
- core water
- core forest
- split 1 3
- take pair
- build city d2
- build water e1
- build forest c2
- build mountain b4
- settle aquatic c3
- split 5 6
- take triple
- build city d2
- build water d3
- build water d4
- build meadow d3
- build ruin c1
- split 1 5
- take pair
- build city e2
- build meadow b4
- build meadow e2
- build ruin e3
- build water e3
- split 1 1
- take pair
- build city b3
- settle civilian d2
- build forest a5
- build ruin c4
- settle aquatic e1
- split 1 1
- take triple
- build mountain c2
- build forest b5
- settle small d3
- build city a5
- build city e1
- split 6 6
- take triple
- build mountain c5
- build city b2
- build mountain b5
- build ruin a3
- build ruin a4
- split 5 6
- take triple
- build forest c4
- settle predator c3
- build ruin d1
- build ruin d4
- settle small e2
outcomes: [157ea4, 0930d4, cbb17a, bc8e0e, f9a461, f9f44d, 9bc405, 7c5662, 19eeef, 92f557, 119314, 013edf,
  aedbaf, 852849, 662aa4, 3c5e5d, 0aa558, e800fd, af54e0, 80da72, a80053, b9b0c7, 2c75af, a9fd20,
  837a68, f1bf4b, 843768, cbccef, 6c8213, 83a0b7, 2365f3, 438867, cdff36, 114644, f8e791, e8eb06,
  a0b48a, 6ed171, 3394f5, df94bc, ca7f2c, a29e3a, cbb811, 3441b0, e3a661, d944b1, 10d84c, 21a9e9,
  652f7b, f2873c, f5cc70, 4ee792]
