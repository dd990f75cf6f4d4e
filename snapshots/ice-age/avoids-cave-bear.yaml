format: 1
game: ice-age
about: The cave lion scores 1 less while any cave bear is beside it.
given:
  zones:
    p1.hand: [cave-bear]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    2,0: [{ card: trembling-aspen, owner: p2 }]
    3,0: [{ card: irish-elk, owner: p2 }]
    3,1: [{ card: cave-lion, owner: p2 }]
steps:
  - expect: board.cell(3, 1).card.points == 6
  - p1: play cave-bear 2,1
  - expect: board.cell(3, 1).card.points == 5
  - p1: move 2,1 2,-1
  - expect: board.cell(3, 1).card.points == 6
