format: 1
game: phylogenome
about: The named seat may place no species until the next turn of the seat that played it.
given:
  zones:
    p1.hand: [out-of-order, e-coli]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
steps:
  - p1: play out-of-order p2
  - p1: play e-coli 0,1
  - p1: end
  - illegal: play maize 2,0
    because: Out of order
  - p2: end
  - expect: p2.table.is_empty
  - expect: p1.discard.first.id == "out-of-order"
  - p1: end
  - p2: play maize 2,0
