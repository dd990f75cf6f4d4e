format: 1
name: Connect four
about: Drop discs into columns; four in a row wins.
players: 2
boards:
  board: { square: [7, 6] }
pieces: [disc]
actions:
  drop:
    args:
      column: board.empty.columns
    effect: |
      board.column(column).empty.last.create("disc", me);
      if board.owned_by(me).has_line(4) { finish(me); }
      if board.empty.is_empty { finish([]); }
invariants:
  one line at most: seats.filter(|seat| board.owned_by(seat).has_line(4)).len <= 1
