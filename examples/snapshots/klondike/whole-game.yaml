format: 1
game: klondike
about: With the stock spent and no redeal left, the player may give up.
options: { redeals: 1, draw: 3 }
given:
  zones:
    stock: [2-hearts, 9-spades, ace-hearts]
    column_1: [7-clubs, 8-hearts]
    column_2: []
    column_3: [king-clubs, 4-clubs]
    column_4: []
    column_5: []
    column_6: []
    column_7: []
steps:
  - illegal: give_up
  - p1: draw
  - p1: build ace-hearts
  - illegal: move 9-spades column_2
  - p1: move king-clubs column_2
  - p1: redeal
  - p1: draw
  - expect: game.waste.first.id == "9-spades" && me.score == 1
  - p1: give_up
  - winners: []
