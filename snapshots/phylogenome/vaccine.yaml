format: 1
game: phylogenome
about: Vaccine discards a species that is a pathogen, and no other.
given:
  zones:
    p1.hand: [vaccine]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: malaria-parasite, owner: p2 }]
    1,1: [{ card: grapevine, owner: p2 }]
steps:
  - illegal: play vaccine 1,1
    because: cannot be the target
  - p1: play vaccine 2,0
  - expect: board.cell(2, 0).is_empty
  - expect: p2.discard.first.id == "malaria-parasite"
  - expect: p1.discard.first.id == "vaccine"
  - expect: board.species.len == 1
