format: 1
game: world-builder
about: >
  Six cities with one forest score nothing, both meadows find a water, and smalls outnumber each other alien.
given:
  cells:
    p1.planet.c1: [city]
    p1.planet.d1: [city]
    p1.planet.e1: [city]
    p1.planet.b2: [city]
    p1.planet.c2: [city]
    p1.planet.d2: [city]
    p1.planet.e2: [forest]
    p1.planet.a3: [ruin]
    p1.planet.b3: [ruin]
    p1.planet.c3: [meadow, small]
    p1.planet.d3: [water]
    p1.planet.e3: [meadow, small]
    p1.planet.a4: [ruin]
    p1.planet.b4: [ruin]
    p1.planet.c4: [water]
    p1.planet.d4: [mountain]
    p1.planet.a5: [ruin]
    p1.planet.b5: [ruin]
    p1.planet.c5: [ruin]
    p2.planet.c3: [mountain]
steps:
  - expect: p1.score == 15 - 15 + 3 + 10 + 8
  - expect: p1.score == 21
