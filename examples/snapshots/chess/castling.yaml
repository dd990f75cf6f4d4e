format: 1
game: chess
about: A king may not castle across an attacked square, nor with a rook that has moved.
given:
  cells:
    board: []
    e1: [king]
    a1: [rook]
    h1: [rook]
    e8: [{ card: king, owner: p2 }]
    f7: [{ card: rook, owner: p2 }]
  vars: { may_castle: [a1, h1] }
steps:
  - illegal: move e1 g1
  - p1: move h1 h2
  - p2: move f7 b7
  - p1: move h2 h1
  - p2: move b7 b6
  - illegal: move e1 g1
  - p1: move e1 c1
  - expect: board.cell("d1").card.id == "rook" && game.may_castle.is_empty
