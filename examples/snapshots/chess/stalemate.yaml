format: 1
game: chess
about: Black is not in check and has no move.
given:
  cells: { board: [], e1: [king], g5: [queen], h8: [{ card: king, owner: p2 }] }
  vars: { may_castle: [] }
steps:
  - p1: move g5 g6
  - expect: '!is_in_check(p2)'
  - winners: []
