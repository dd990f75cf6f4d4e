format: 1
game: phylogenome-challenge
about: The oldest date wins. A seat with no cards is out, and the last with cards wins.
players: 3
given:
  zones:
    p1.deck: [human, koala]
    p2.deck: [e-coli]
    p3.deck: [chicken]
steps:
  - p1: call published
  - expect: seats.playing == [p1, p2]
  - p2: call genes
  - p1: call genome_mb
  - winners: [p2]
