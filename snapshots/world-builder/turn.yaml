format: 1
game: world-builder
about: >
  The roller splits, the other seat chooses and builds first. Water joins water, and a ruin goes on the other
  planet.
given:
  dice: [6, 3, 1, 3, 2]
  cells:
    p1.planet.c3: [water]
    p2.planet.c3: [city]
steps:
  - illegal: split 6 1
  - illegal: split 1 1
  - p1: split 1 6
  - p2: take pair
  - expect: p2.dice == [1, 6]
  - expect: p1.dice == [2, 3, 3]
  - illegal: build city a3
    because: cannot be the cell
  - p2: build ruin d3
  - p2: settle civilian c3
  - expect: p1.planet.cell("d3").card.id == "ruin"
  - illegal: build water e3
    because: cannot be the cell
  - illegal: settle predator c3
  - p1: build water b3
  - p1: settle aquatic c3
  - p1: build forest e3
  - expect: p1.score == 3 + 2
  - expect: game.active == p2
