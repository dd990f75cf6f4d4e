format: 1
game: phylogenome
about: A species must be linked, and within 1 in scale of every neighbour. The turn ends after three actions.
given:
  zones:
    p1.hand: [e-coli, bakers-yeast, roundworm]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
steps:
  - illegal: play e-coli 3,3
    because: cannot be the cell
  - illegal: play e-coli 0,0
    because: cannot be the cell
  - p1: play e-coli 2,0
  - illegal: play roundworm 3,0
    because: cannot be the cell
  - p1: play bakers-yeast 3,0
  - p1: play roundworm 4,0
  - expect: game.active == p2
