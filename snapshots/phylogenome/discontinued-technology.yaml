format: 1
game: phylogenome
about: Neither seat may place species of the named generation.
given:
  zones:
    p1.hand: [discontinued-technology, e-coli]
    p1.deck: [human, house-mouse]
    p2.hand: [cacao]
    p2.deck: [maize, chicken]
    p2.table: [technological-advancement]
steps:
  - p1: play discontinued-technology 1
  - illegal: play e-coli 0,1
    because: Discontinued technology
  - p1: end
  - illegal: play maize 2,0
    because: Discontinued technology
  - p2: play cacao 2,0
  - expect: p1.table.first.id == "discontinued-technology"
  - expect: board.species.len == 1
