format: 1
game: phylogenome-timeline
about: After the last turn the smallest deck wins, and a tie is shared.
players: 3
options: { figure: genes, turn_limit: 2 }
given:
  zones:
    p1.deck: [human, e-coli]
    p2.deck: [fruit-fly, bakers-yeast]
    p3.deck: [koala, maize]
steps:
  - p1: last
  - p1: last
  - p2: before human
  - p2: before human
  - expect: game.turn == 2
  - winners: [p1, p2]
