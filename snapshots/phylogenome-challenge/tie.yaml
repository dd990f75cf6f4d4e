format: 1
game: phylogenome-challenge
about: Of equal figures the later generation wins, and then the first from the caller.
players: 3
given:
  zones:
    p1.deck: [asian-cultivated-rice, human]
    p2.deck: [potato, maize]
    p3.deck: [tomato, koala]
steps:
  - p1: call chromosomes
  - p2: pass
  - p3: pass
  - expect: p1.score == 1
  - expect: p2.score == 4
  - expect: p3.score == 1
