format: 1
name: Tic-tac-toe
about: Three in a row wins.
players: 2
boards:
  board: { square: [3, 3] }
pieces: [mark]
actions:
  mark:
    args:
      cell: board.empty
    effect: |
      cell.create("mark", me);
      if board.owned_by(me).has_line(3) { finish(me); }
      if board.empty.is_empty { finish([]); }
