format: 1
game: photosynthesis
about: A piece costs the cheapest price left in its column.
given:
  cells:
    a4: [{ card: seed, owner: p1 }]
  vars:
    p1.light: 11
steps:
  - p1: buy large
  - p1: buy large
  - expect: p1.light == 11 - 4 - 5
  - illegal: buy large
    because: cannot be the size
  - illegal: buy medium
    because: cannot be the size
  - p1: buy seed
  - p1: buy seed
  - expect: p1.light == 0
  - expect: p1.available.where("size", 0).len == 4
