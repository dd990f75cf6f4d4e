format: 1
game: meadows
about: No ranger may join a brook that has one. A closed brook gives 2 a tile.
given:
  zones: { deck: [], p1.hand: [spring, reach], p2.hand: [reach, copse, spring] }
steps:
  - p1: lay spring -1,0 3
  - p1: send east
  - p2: lay reach 1,0 0
  - illegal: send east
  - p2: pass
  - p1: lay reach 2,0 0
  - p1: pass
  - p2: lay spring 3,0 1
  - expect: game.newest.feature("west").is_closed
  - p2: pass
  - expect: p1.points == 10
