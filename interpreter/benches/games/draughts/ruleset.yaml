format: 1
name: Draughts
players: 2
boards:
  board: { square: [8, 8] }
pieces: [man, king]
vars:
  jumper: { type: cell }
  quiet_moves: 0
functions: |
  fn ways(piece) {
      if piece.id == "king" { return ["north-west", "north-east", "south-west", "south-east"]; }
      if piece.owner == p1 { ["north-west", "north-east"] } else { ["south-west", "south-east"] }
  }
  fn slides(piece) {
      let cells = [];
      for way in ways(piece) {
          let next = piece.step(way);
          if next != () && next.is_empty { cells += next; }
      }
      cells
  }
  fn jumps(piece) {
      let cells = [];
      for way in ways(piece) {
          let over = piece.step(way);
          if over == () || over.is_empty || over.card.owner == piece.owner { continue; }
          let beyond = over.step(way);
          if beyond != () && beyond.is_empty { cells += beyond; }
      }
      cells
  }
  fn jumpers(seat) { board.owned_by(seat).filter(|piece| !jumps(piece).is_empty) }
  fn crowned(piece) {
      if piece.id != "man" || piece.row != (if piece.owner == p1 { 1 } else { 8 }) { return false; }
      let cell = piece.cell;
      piece.destroy();
      cell.create("king", me);
      true
  }
setup: |
  for cell in board.cells {
      if (cell.row + cell.column) % 2 == 0 { continue; }
      if cell.row <= 3 { cell.create("man", p2); }
      if cell.row >= 6 { cell.create("man", p1); }
  }
actions:
  slide:
    when: jumpers(me).is_empty
    args: { piece: board.owned_by(me), to: slides(piece) }
    effect: |
      piece.move_to(to);
      game.quiet_moves += 1;
      crowned(piece);
  jump:
    args:
      piece: if game.jumper == () { jumpers(me) } else { [game.jumper.card] }
      to: jumps(piece)
    effect: |
      board.cell((piece.column + to.column) / 2, (piece.row + to.row) / 2).card.destroy();
      piece.move_to(to);
      game.quiet_moves = 0;
      game.jumper = if crowned(piece) || jumps(piece).is_empty { () } else { to };
turn: |
  if !me.can(["slide", "jump"]) { finish(me.next); }
  me.act(["slide", "jump"]);
  while game.jumper != () { me.act("jump"); }
  if game.quiet_moves >= 40 { finish([]); }
