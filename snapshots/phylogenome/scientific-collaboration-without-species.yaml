format: 1
game: phylogenome
about: If the other hand holds no species, nothing changes hands.
given:
  zones:
    p1.hand: [scientific-collaboration]
    p1.deck: [human, house-mouse]
    p2.hand: [plague]
    p2.deck: [maize, chicken]
steps:
  - p1: play scientific-collaboration human
  - expect: p1.hand.first.id == "human"
  - expect: p2.hand.len == 1
