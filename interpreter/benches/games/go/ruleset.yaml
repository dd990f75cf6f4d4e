format: 1
name: Go
players: 2
boards:
  board: { square: [9, 9] }
pieces: [stone]
vars:
  passes: 0
  ko: { type: cell }
functions: |
  fn chain(cell) { cell.flood(board.owned_by(cell.card.owner).cells) }
  fn liberties(cells) { cells.around.empty.len }
  fn is_legal(cell) {
      if cell == game.ko { return false; }
      for next in cell.around {
          if next.is_empty { return true; }
          let has_more = liberties(chain(next)) > 1;
          if has_more == (next.card.owner == me) { return true; }
      }
      false
  }
  fn territory(seat) {
      let points = 0;
      for area in board.empty.groups {
          if area.adjacent.all(|stone| stone.owner == seat) { points += area.len; }
      }
      points
  }
actions:
  place:
    args: { cell: 'board.empty.filter(|cell| is_legal(cell))' }
    effect: |
      cell.create("stone", me);
      let taken = [];
      for next in cell.around {
          if next.is_empty || next.card.owner == me { continue; }
          let group = chain(next);
          if liberties(group) == 0 {
              taken += group;
              group.cards.destroy();
          }
      }
      let is_ko = taken.len == 1 && chain(cell).len == 1 && liberties(cell) == 1;
      game.ko = if is_ko { taken.first } else { () };
      game.passes = 0;
  pass:
    effect: |
      game.passes += 1;
      game.ko = ();
turn: |
  me.act(["place", "pass"]);
  if game.passes == 2 || game.turn == 162 { finish(); }
score:
  stones: 2 * board.owned_by(me).len
  territory: 2 * territory(me)
  komi: if me == p2 { 15 } else { 0 }
