format: 1
game: world-builder
about: The same planet scores 10 more when the other has fewer mountains.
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
steps:
  - expect: p1.score == 63
  - expect: p2.score == 0
