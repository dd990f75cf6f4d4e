format: 1
game: world-builder
about: >
  Each group of cities scores by its size, less 3 for each city over the number of forests, even below zero.
given:
  cells:
    p1.planet.c3: [city]
    p1.planet.d3: [city]
    p1.planet.a5: [city]
    p2.planet.c3: [city]
    p2.planet.d3: [city]
    p2.planet.e3: [city]
    p2.planet.a5: [forest]
    p2.planet.b5: [forest]
    p2.planet.c5: [forest]
steps:
  - expect: p1.score == (3 - 6) + (1 - 3)
  - expect: p2.score == 6 + 9
