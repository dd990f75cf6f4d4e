format: 1
game: phylogenome
about: Any species moves any distance to where it fits, with what is attached.
given:
  zones:
    p1.hand: [international-conference]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: human, owner: p2 }, { card: research, owner: p2 }]
    -1,0: [{ card: e-coli, owner: p1 }]
    0,1: [{ card: chicken, owner: p1 }]
steps:
  - illegal: play international-conference 2,0 -2,0
    because: cannot be the to
  - illegal: play international-conference 2,0 3,0
    because: cannot be the to
  - p1: play international-conference 2,0 0,2
  - expect: board.cell(0, 2).card.id == "human"
  - expect: board.cell(0, 2).card.owner == p2
  - expect: board.cell(0, 2).card.attached.len == 1
