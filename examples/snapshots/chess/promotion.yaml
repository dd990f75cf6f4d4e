format: 1
game: chess
about: A pawn must become another man. A lone knight cannot mate, so the game is drawn.
given:
  cells: { board: [], e1: [king], a7: [pawn], h8: [{ card: king, owner: p2 }] }
  vars: { may_castle: [] }
steps:
  - illegal: move a7 a8
  - p1: promote a7 a8 knight
  - winners: []
