format: 1
mod: square-planet
for: world-builder
about: Another planet. It is a square of 25 cells, and each city scores 1 more for the room.

scripts: [cities.rhai]

patch:
  boards:
    planet: { square: [5, 5] }
