format: 1
game: phylogenome
about: Each record scores 3 for the seat with the best single card. One that both seats hold goes to neither.
given:
  zones:
    p1.hand: [e-coli]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    -1,0: [{ card: axolotl, owner: p1 }]
    -2,0: [{ card: chicken, owner: p1 }]
    2,0: [{ card: common-tobacco, owner: p2 }]
    1,1: [{ card: e-coli, owner: p2 }]
steps:
  # p1 has the largest genome and the most chromosomes, p2 the oldest genome and the most genes.
  - expect: p1.score == 5 + 4 + 2 * 3
  - expect: p2.score == 7 + 3 + 2 * 3
  - p1: play e-coli 0,1
  - expect: p1.score == 9 + 5 + 8 + 2 * 3
  - expect: p2.score == 7 + 3 + 3
