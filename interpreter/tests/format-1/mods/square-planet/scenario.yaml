format: 1
game: world-builder
about: The planet is square, and a city scores 1 more.
mods: [mod.yaml]
given:
  dice: [1, 1, 2, 2, 3]
  cells:
    p1.planet.c3: [forest]
    p2.planet.c3: [forest]
steps:
  - expect: p1.planet.empty.len == 24
  - p1: split 1 1
  - p2: take pair
  - illegal: build city d4
  - p2: build city c2
  - expect: city_points(1) == 2
