format: 1
game: klondike
about: Only the top card of each column lies face up. The one beneath is turned when that has gone.
seed: 1
steps:
  - expect: game.column.face_up.len == 7 && game.column_7.len == 7 && game.stock.len == 24
  - illegal: build ace-diamonds
  - p1: build ace-spades
  - expect: game.column_5.face_up.len == 1 && game.column_5.len == 4
