format: 1
name: Amazons
players: 2
boards:
  board: { square: [10, 10], diagonals: true }
pieces: [queen, arrow]
functions: |
  fn lines(from) { from.rays(board.directions, 9, board.filled).empty }
  fn movable(seat) { board.owned_by(seat).filter(|queen| !queen.around.empty.is_empty) }
setup: |
  for name in ["a7", "d10", "g10", "j7"] { board.cell(name).create("queen", p1); }
  for name in ["a4", "d1", "g1", "j4"] { board.cell(name).create("queen", p2); }
turn: |
  if movable(me).is_empty { finish(me.next); }
  let queen = me.choose("take", movable(me));
  queen.move_to(me.choose("move", lines(queen)));
  me.choose("shoot", lines(queen)).create("arrow");
