format: 1
game: photosynthesis
about: A tree in the shadow of another cannot grow, and the one that shades it can.
mods: [mod.yaml]
given:
  vars: { p1.light: 10 }
  cells:
    c4: [{ card: small, owner: p1 }]
    d4: [{ card: small, owner: p1 }]
steps:
  - expect: options.revolutions == 4
  - illegal: grow d4
  - illegal: plant d4 e4
  - p1: grow c4
