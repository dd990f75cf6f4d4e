format: 1
game: phylogenome
about: A species with Servers down cannot be moved, by its owner or by International conference.
given:
  zones:
    p1.hand: [servers-down]
    p1.deck: [human, house-mouse]
    p2.hand: [international-conference]
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: e-coli, owner: p2 }]
steps:
  - p1: play servers-down 2,0
  - p1: end
  - illegal: move 2,0 1,1
    because: Servers down
  - illegal: play international-conference 2,0 1,1
    because: Servers down
