format: 1
game: phylogenome
about: Nobody may place a species beside a Financial cut, but one may move there.
given:
  zones:
    p1.hand: [financial-cut, fruit-fly]
    p1.deck: [human, house-mouse]
    p2.hand: [financial-cut, thale-cress]
    p2.deck: [maize, chicken]
  cells:
    1,1: [{ card: roundworm, owner: p2 }]
    -1,0: [{ card: honey-bee, owner: p1 }]
steps:
  - p1: play financial-cut 1,1
  - illegal: play fruit-fly 0,1
    because: Financial cut
  - p1: move -1,0 0,1
  - p1: done
  - p1: end
  - expect: board.cell(0, 1).card.id == "honey-bee"
  - illegal: play thale-cress 2,1
    because: Financial cut
  - illegal: play financial-cut 1,1
    because: cannot be the host
