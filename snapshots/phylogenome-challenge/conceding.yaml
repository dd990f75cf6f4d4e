format: 1
game: phylogenome-challenge
about: When the leader concedes, the next seat leads. The cards of a seat that concedes take no further part.
players: 4
options: { round_limit: 1 }
given:
  zones:
    aside: []
    p1.deck: [human, maize, cacao, potato]
    p2.deck: [e-coli]
    p3.deck: [koala]
    p4.deck: [chicken]
steps:
  - p1: concede
  - p2: call genes
  - p3: concede
  - winners: [p4]
  - expect: p4.score == 2
