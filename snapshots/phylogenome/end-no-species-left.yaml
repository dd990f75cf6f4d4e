format: 1
game: phylogenome
about: >
  The game ends after a turn when no deck or hand holds a species. Broken species then go, and those that they
  alone linked.
given:
  zones:
    p1.hand: [e-coli]
    p1.deck: [plague]
    p2.hand: []
    p2.deck: [vaccine]
  cells:
    3,0: [{ card: bakers-yeast, owner: p2 }]
    2,0: [{ card: human, owner: p2 }]
    4,0: [{ card: roundworm, owner: p2 }]
steps:
  - p1: play e-coli 0,1
  - p1: end
  - winners: [p1]
  - expect: species_of(p2).len == 0
  - expect: p1.score == 4 + 1 + 8 + 4 * 3
  - expect: p2.score == 0
