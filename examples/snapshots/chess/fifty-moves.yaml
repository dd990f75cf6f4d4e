format: 1
game: chess
about: The hundredth turn with no capture and no pawn move ends the game.
given:
  cells: { board: [], e1: [king], a2: [rook], h8: [{ card: king, owner: p2 }] }
  vars: { may_castle: [], quiet_turns: 98 }
steps:
  - p1: move a2 a3
  - expect: game.quiet_turns == 99
  - p2: move h8 g8
  - winners: []
