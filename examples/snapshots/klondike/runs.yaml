format: 1
game: klondike
about: A run moves as one. A king that is lowest in its column stays there.
given:
  zones:
    column_1: [7-clubs, 8-hearts, 2-spades]
    column_2: [9-spades]
    column_3: [9-diamonds]
    column_4: [king-clubs]
    column_5: []
steps:
  - illegal: move 8-hearts column_3
  - illegal: move king-clubs column_5
  - p1: move 8-hearts column_2
  - expect: game.column_2.values("rank") == ["7", "8", "9"] && game.column_1.len == 1
