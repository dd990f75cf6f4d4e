format: 1
game: phylogenome
about: Six adjacent species of one seat, each published later than the last, score 15. Five do not.
given:
  zones:
    p1.hand: [grapevine]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    -1,0: [{ card: roundworm, owner: p1 }]
    -2,0: [{ card: fruit-fly, owner: p1 }]
    -3,0: [{ card: thale-cress, owner: p1 }]
    -4,0: [{ card: asian-cultivated-rice, owner: p1 }]
    -5,0: [{ card: honey-bee, owner: p1 }]
steps:
  - expect: chain(p1) == 5
  - expect: p1.score == 5 * (2 + 1) + 8 + 4 * 3
  - p1: play grapevine -6,0
  - expect: chain(p1) == 6
  - expect: p1.score == 6 * (2 + 1) + 15 + 8 + 4 * 3
