format: 1
game: world-builder
about: Smalls score only when they strictly outnumber each other kind of alien.
given:
  cells:
    p1.planet.c3: [meadow, small]
    p1.planet.d3: [forest, predator]
    p2.planet.c3: [meadow, small]
    p2.planet.d3: [meadow, small]
    p2.planet.e3: [forest, predator]
    p2.planet.a5: [water, aquatic]
steps:
  - expect: p1.score == 3
  - expect: p2.score == 8 + 3 + 1
