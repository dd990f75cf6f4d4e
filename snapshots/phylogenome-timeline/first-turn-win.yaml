format: 1
game: phylogenome-timeline
about: A seat that knows every figure wins before the others have a turn.
players: 2
options: { figure: genome_mb }
given:
  zones:
    aside: []
    p1.deck: [human, e-coli, fruit-fly]
    p2.deck: [koala]
steps:
  - p1: last
  - p1: before human
  - p1: before human
  - expect: game.turn == 1
  - winners: [p1]
