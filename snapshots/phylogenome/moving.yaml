format: 1
game: phylogenome
about: >
  One action moves up to two different species, through empty cells. Another discards a card to draw three.
given:
  zones:
    p1.hand: []
    p1.deck: [human, house-mouse, e-coli, maize, chicken]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    -1,0: [{ card: roundworm, owner: p1 }]
    0,1: [{ card: fruit-fly, owner: p1 }]
    2,0: [{ card: grapevine, owner: p2 }]
steps:
  - illegal: move 2,0 1,-1
    because: cannot be the from
  - illegal: move -1,0 1,-1
    because: cannot be the to
  - p1: move -1,0 0,-1
  - illegal: move 0,-1 1,-1
    because: cannot be the from
  - p1: move 0,1 1,1
  - p1: discard human
  - expect: p1.hand.len == 3
  - expect: game.active == p1
