format: 1
game: phylogenome
about: Mutation discards a species of evolutionary interest, and no other.
given:
  zones:
    p1.hand: [mutation]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: fruit-fly, owner: p2 }]
    1,1: [{ card: grapevine, owner: p2 }]
steps:
  - illegal: play mutation 1,1
    because: cannot be the target
  - p1: play mutation 2,0
  - expect: board.cell(2, 0).is_empty
  - expect: p2.discard.first.id == "fruit-fly"
  - expect: p1.discard.first.id == "mutation"
  - expect: board.species.len == 1
