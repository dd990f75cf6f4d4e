format: 1
game: phylogenome
about: Two species open the next generation, and a full hand may not discard.
mods: [mod.yaml]
given:
  zones:
    p1.hand: [maize, chicken, potato]
    p1.deck: [e-coli]
    p2.hand: [human]
    p2.deck: [koala]
steps:
  - illegal: discard e-coli
  - p1: play maize 0,1
  - expect: seat_generation(p1) == 1
  - p1: play chicken 0,-1
  - expect: seat_generation(p1) == 2
  - p1: play potato -1,0
