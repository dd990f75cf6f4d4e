format: 1
game: evolution
about: Quicksand can only be the last step, and costs the next turn. It stays, and is left freely.
given:
  cells:
    i5: []
    g5: [{ card: axolotl, owner: p1 }]
    f5: [{ card: quicksand, owner: p2 }]
steps:
  - illegal: move e5
    because: cannot be the cell
  - p1: move f5
  - p2: move b9
  - p2: move a9
  - p1: move e5
  - expect: board.cell("f5").card.id == "quicksand"
  - expect: game.turn == 6
