format: 1
game: phylogenome
about: A row of the sheet is a card like any other, and a row that names a known card changes it.
mods: [mod.yaml]
given:
  zones:
    p1.hand: [hay-bacillus, great-tit]
    p1.deck: [e-coli]
    p2.hand: [human]
    p2.deck: [koala]
steps:
  - p1: play hay-bacillus 0,1
  - illegal: play great-tit 0,-1
  - expect: species_of(p1).sum("points") == 4
  - expect: pool.species.where("id", "common-tobacco").first.move == 1
