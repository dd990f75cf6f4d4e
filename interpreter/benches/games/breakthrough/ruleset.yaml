format: 1
name: Breakthrough
players: 2
boards:
  board: { square: [8, 8] }
pieces: [pawn]
functions: |
  fn targets(pawn) {
      let row = pawn.row + (if me == p1 { 1 } else { -1 });
      let cells = [];
      for side in -1..=1 {
          let cell = board.cell(pawn.column + side, row);
          if cell == () { continue; }
          if cell.is_empty || (side != 0 && cell.card.owner != me) { cells += cell; }
      }
      cells
  }
setup: |
  (board.row(1) + board.row(2)).create("pawn", p1);
  (board.row(7) + board.row(8)).create("pawn", p2);
actions:
  move:
    args: { pawn: board.owned_by(me), to: targets(pawn) }
    effect: |
      to.cards.destroy();
      pawn.move_to(to);
      if to.row == (if me == p1 { 8 } else { 1 }) || board.owned_by(me.next).is_empty { finish(me); }
