format: 1
game: photosynthesis
about: A tree shades as far as its size, and only trees no taller. A shaded tree still casts a shadow.
given:
  cells:
    a4: [{ card: large, owner: p1 }]
    c4: [{ card: medium, owner: p2 }]
    e4: [{ card: small, owner: p1 }]
    f4: [{ card: large, owner: p2 }]
    a7: [{ card: small, owner: p2 }]
    b7: [{ card: medium, owner: p1 }]
    d7: [{ card: medium, owner: p2 }]
steps:
  - expect: p1.light == 3 + 2
  - expect: p2.light == 3 + 1
