format: 1
game: phylogenome
about: Two species change hands, and owners. The other seat's events are not taken.
given:
  zones:
    p1.hand: [scientific-collaboration]
    p1.deck: [human, house-mouse]
    p2.hand: [plague, e-coli]
    p2.deck: [maize, chicken]
steps:
  - p1: play scientific-collaboration human
  - expect: p1.hand.first.id == "e-coli"
  - expect: p1.hand.first.owner == p1
  - expect: p2.hand.species.first.id == "human"
  - expect: p2.hand.species.first.owner == p2
