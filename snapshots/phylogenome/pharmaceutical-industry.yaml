format: 1
game: phylogenome
about: Pharmaceutical industry discards a species used to produce drugs, and no other.
given:
  zones:
    p1.hand: [pharmaceutical-industry]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: streptomyces, owner: p2 }]
    1,1: [{ card: grapevine, owner: p2 }]
steps:
  - illegal: play pharmaceutical-industry 1,1
    because: cannot be the target
  - p1: play pharmaceutical-industry 2,0
  - expect: board.cell(2, 0).is_empty
  - expect: p2.discard.first.id == "streptomyces"
  - expect: p1.discard.first.id == "pharmaceutical-industry"
  - expect: board.species.len == 1
