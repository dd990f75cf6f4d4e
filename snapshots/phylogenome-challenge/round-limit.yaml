format: 1
game: phylogenome-challenge
about: After the last round the most cards win, and a tie is shared.
options: { round_limit: 2 }
given:
  zones:
    aside: []
    p1.deck: [human, e-coli]
    p2.deck: [fruit-fly, chicken]
steps:
  - p1: call genome_mb
  - p1: call chromosomes
  - expect: game.turn == 2
  - winners: [p1, p2]
