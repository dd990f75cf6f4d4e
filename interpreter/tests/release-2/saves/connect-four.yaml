format: 1
game: connect-four
players: 2
seed: 1
people: []
content: 36aadbedac38913d
moves:
- drop 3
- drop 6
- drop 2
- drop 1
- drop 3
- drop 5
- drop 6
- drop 2
- drop 6
- drop 5
- drop 7
- drop 1
- drop 1
- drop 1
- drop 5
- drop 1
- drop 1
- drop 3
- drop 5
- drop 2
- drop 6
- drop 6
- drop 4
- drop 3
- drop 4
outcomes: [3b8870, 810024, 513396, afcd1f, 6379a1, b69c3e, a7c65a, 6bc621, 10830a, 7bc836, 3d86cc, 4ea10c,
  9a2a83, 242fec, 0b2418, 7645f0, 5ef38c, 45f267, b91d0a, 42f4aa, 49baa4, a52313, b13eed, 5fd9c0,
  fe1cef, 90041c]
