format: 1
game: photosynthesis
about: Two laps of small trees on the outer ring, then the light of the first two rounds.
steps:
  - illegal: place d4
    because: cannot be the cell
  - p1: place d1
  - illegal: place d1
    because: cannot be the cell
  - p2: place e1
  - p1: place g1
  - p2: place g2
  - expect: p1.light == 2
  - expect: p2.light == 1
  - p1: end
  - p2: end
  - expect: p1.light == 4
  - expect: p2.light == 2
  - expect: game.active == p2
