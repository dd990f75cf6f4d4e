format: 1
game: meadows
about: A copse closes the ford's wood for 3 a tile. A brook that stays open gives 1 a tile at the end.
given:
  zones: { deck: [], p1.hand: [copse], p2.hand: [bend] }
steps:
  - illegal: lay copse 0,-1 0
  - p1: lay copse 0,-1 2
  - p1: send south
  - expect: p1.points == 6 && p1.camp.len == 5
  - p2: lay bend 1,0 0
  - p2: send south
  - expect: p2.points == 2
  - winners: [p1]
