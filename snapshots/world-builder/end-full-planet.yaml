format: 1
game: world-builder
about: When a planet is full the turn is finished, dice that cannot be used are lost, and the game ends.
given:
  dice: [2, 2, 4, 6, 6]
  cells:
    p1.planet.c1: [ruin]
    p1.planet.d1: [ruin]
    p1.planet.e1: [ruin]
    p1.planet.b2: [ruin]
    p1.planet.c2: [ruin]
    p1.planet.d2: [ruin]
    p1.planet.e2: [ruin]
    p1.planet.a3: [ruin]
    p1.planet.b3: [ruin]
    p1.planet.c3: [ruin]
    p1.planet.d3: [ruin]
    p1.planet.e3: [ruin]
    p1.planet.a4: [ruin]
    p1.planet.b4: [ruin]
    p1.planet.c4: [ruin]
    p1.planet.d4: [ruin]
    p1.planet.a5: [ruin]
    p1.planet.b5: [ruin]
    p2.planet.c3: [forest]
steps:
  - p1: split 6 6
  - p2: take pair
  - p2: build ruin c5
  - winners: [p2]
  - expect: p1.planet.empty.is_empty
  - expect: p1.score == 0
  - expect: p2.score == 3
