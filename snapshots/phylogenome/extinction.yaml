format: 1
game: phylogenome
about: Extinction discards a species at risk of extinction, and no other.
given:
  zones:
    p1.hand: [extinction]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: chimpanzee, owner: p2 }]
    1,1: [{ card: grapevine, owner: p2 }]
steps:
  - illegal: play extinction 1,1
    because: cannot be the target
  - p1: play extinction 2,0
  - expect: board.cell(2, 0).is_empty
  - expect: p2.discard.first.id == "chimpanzee"
  - expect: p1.discard.first.id == "extinction"
  - expect: board.species.len == 1
