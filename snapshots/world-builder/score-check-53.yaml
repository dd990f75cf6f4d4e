format: 1
game: world-builder
about: A full planet on which nearly every rule scores, against one with as many mountains.
given:
  cells:
    p1.planet.c1: [city, civilian]
    p1.planet.d1: [city]
    p1.planet.e1: [city, civilian]
    p1.planet.b2: [forest, predator]
    p1.planet.c2: [city]
    p1.planet.d2: [mountain, flight]
    p1.planet.e2: [ruin]
    p1.planet.a3: [forest, predator]
    p1.planet.b3: [water, aquatic]
    p1.planet.c3: [water]
    p1.planet.d3: [meadow, small]
    p1.planet.e3: [city]
    p1.planet.a4: [mountain, flight]
    p1.planet.b4: [meadow, small]
    p1.planet.c4: [water, aquatic]
    p1.planet.d4: [ruin]
    p1.planet.a5: [meadow, small]
    p1.planet.b5: [forest, predator]
    p1.planet.c5: [ruin]
    p2.planet.c3: [mountain]
    p2.planet.d3: [mountain]
steps:
  # Cities, forests, meadows, civilians, predators, aquatics and flights.
  - expect: p1.score == 11 - 3 + 9 + 10 + 8 + 6 + 6 + 6
  - expect: p1.score == 53
  - expect: p2.score == 0
