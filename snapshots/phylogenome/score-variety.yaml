format: 1
game: phylogenome
about: The seat with more different interests scores 8, and in a tie nobody does.
given:
  zones:
    p1.hand: [honey-bee, grapevine]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    -1,0: [{ card: roundworm, owner: p1 }]
    2,0: [{ card: bakers-yeast, owner: p2 }]
    1,1: [{ card: common-tobacco, owner: p2 }]
steps:
  # The species, their generations, variety, and the four records, which p2 holds throughout.
  - expect: p2.score == 6 + 3 + 8 + 4 * 3
  - p1: play honey-bee -2,0
  - expect: p1.score == 4 + 2
  - expect: p2.score == 6 + 3 + 4 * 3
  - p1: play grapevine -3,0
  - expect: p1.score == 6 + 3 + 8
