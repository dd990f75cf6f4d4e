format: 1
game: phylogenome
about: The game ends when two turns in a row end with both decks empty and no species placed. A tie is shared.
given:
  zones:
    p1.hand: [e-coli, koala]
    p1.deck: []
    p2.hand: [e-coli]
    p2.deck: []
steps:
  - p1: end
  - p2: play e-coli 2,0
  - p2: end
  - p1: play e-coli -1,0
  - p1: end
  - p2: end
  - expect: game.idle_turns == 1
  - p1: end
  - winners: [p1, p2]
  - expect: p1.score == 5
  - expect: p2.score == 5
