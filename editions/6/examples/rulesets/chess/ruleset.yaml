format: 1
name: Chess
about: Attack the rival king so that it cannot escape. White, who is p1, moves first.
players: 2

boards:
  board:
    square: [8, 8]
    rows: up
    diagonals: true
    map: |
      rook knight bishop queen king bishop knight rook
      pawn pawn   pawn   pawn  pawn pawn   pawn   pawn
      .    .      .      .     .    .      .      .
      .    .      .      .     .    .      .      .
      .    .      .      .     .    .      .      .
      .    .      .      .     .    .      .      .
      pawn pawn   pawn   pawn  pawn pawn   pawn   pawn
      rook knight bishop queen king bishop knight rook

vars:
  may_castle: { type: cells, quiet: true }  # where the rooks that still may are
  passed_over: { type: cell, quiet: true }  # by a pawn that can be taken there
  quiet_turns: { start: 0, quiet: true, in_position: false }

kinds:
  man:
    fields:
      worth: number
      ways:
        several_of: &all [north, east, south, west, north-east, south-east, south-west, north-west]
        default: []
      steps: { type: number, default: 7 }
kind: man
cards:
- { id: king, worth: 0, ways: *all, steps: 1 }
- { id: queen, worth: 9, ways: *all }
- { id: rook, worth: 5, ways: [north, east, south, west] }
- { id: bishop, worth: 3, ways: [north-east, south-east, south-west, north-west] }
- { id: knight, worth: 3 }
- { id: pawn, worth: 1 }

actions:
  move:
    text: To castle, move the king two squares toward the rook.
    args:
      man: board.owned_by(me) - promoting()
      square: moves(man)
    effect: play(man, square)
  promote:
    text: Move a pawn to the last rank, where it becomes another man.
    args:
      pawn: promoting()
      square: moves(pawn)
      becomes: [queen, rook, bishop, knight]
    effect: play(pawn, square); pawn.destroy(); square.create(becomes, me);

setup: |
  for square in board.cells.filter(|square| square.mark != "") {
      square.create(square.mark, if square.row <= 2 { p1 } else { p2 });
  }
  game.may_castle = board.marked("rook");

turn: |
  me.act(["move", "promote"]);
  if !me.next.can(["move", "promote"]) {
      if is_in_check(me.next) { finish(me, "checkmate"); }
      finish([], "stalemate");
  }
  if game.repetitions == 3 { finish([], "the same position three times"); }
  if game.quiet_turns == 100 { finish([], "fifty moves with no capture or pawn move"); }
  if nobody_can_mate() { finish([], "too little material"); }

score:
  material: board.owned_by(me).sum("worth")

functions: |
  fn men(seat, id) { board.owned_by(seat).where("id", id) }
  fn forward(seat) { if seat == p1 { "north" } else { "south" } }
  fn rank(square, seat) { if seat == p1 { square.row } else { 9 - square.row } }
  fn promoting() { men(me, "pawn").filter(|pawn| rank(pawn.cell, me) == 7) }

  fn attacks(man) {
      switch man.id {
          "pawn" => man.rays(forward(man.owner), 1).rays(["east", "west"], 1),
          "knight" => man.reach(2) - man.rays(board.directions, 2),
          _ => man.rays(man.ways, man.steps, board.filled),
      }
  }

  fn is_attacked(square, by) { board.owned_by(by).any(|man| square in attacks(man)) }
  fn is_in_check(seat) { men(seat, "king").any(|king| is_attacked(king.cell, seat.next)) }

  fn moves(man) {
      let squares = attacks(man) - board.owned_by(man.owner).cells;
      if man.id == "pawn" { squares = (squares & (board.filled + game.passed_over)) + pushes(man); }
      if man.id == "king" { squares += castlings(man); }
      squares.filter(|square| supposing(shift(man, square), !is_in_check(man.owner)))
  }

  fn pushes(pawn) {
      let steps = if rank(pawn.cell, pawn.owner) == 2 { 2 } else { 1 };
      pawn.rays(forward(pawn.owner), steps, board.filled).empty
  }

  fn castlings(king) {
      let squares = [];
      for way in ["east", "west"] {
          let line = king.rays(way, 4, board.filled);
          let rooks = board.owned_by(king.owner).cells & game.may_castle;
          if line.last !in rooks || is_in_check(king.owner) { continue; }
          if !is_attacked(line[0], king.owner.next) { squares += line[1]; }
      }
      squares
  }

  // All that a move does to the board.
  fn shift(man, square) {
      let from = man.cell;
      if man.id == "pawn" && square == game.passed_over {
          board.cell(square.column, from.row).cards.destroy();
      }
      square.cards.destroy();
      man.move_to(square);
      if man.id == "king" && from.distance(square) == 2 {
          let rook = board.cell(if square.column == 7 { 8 } else { 1 }, from.row).card;
          rook.move_to(board.cell((from.column + square.column) / 2, from.row));
      }
  }

  fn play(man, square) {
      let from = man.cell;
      game.quiet_turns += 1;
      if man.id == "pawn" || !square.is_empty { game.quiet_turns = 0; }
      game.may_castle -= [from, square];
      if man.id == "king" { game.may_castle -= board.owned_by(me).cells; }
      shift(man, square);
      let leapt = man.id == "pawn" && from.distance(square) == 2;
      game.passed_over = if leapt { from.step(forward(me)) } else { () };
      let may_be_taken = leapt && men(me.next, "pawn").any(|pawn| game.passed_over in moves(pawn));
      if !may_be_taken { game.passed_over = (); }
  }

  fn nobody_can_mate() {
      let others = board.except("id", "king");
      if others.len == 1 && others.first.id == "knight" { return true; }
      let shades = others.map(|man| (man.cell.column + man.cell.row) % 2).distinct;
      others.all(|man| man.id == "bishop") && shades.len <= 1
  }
