format: 1
game: my-game
about: Drought discards pond animals, and only those.
given:
  zones:
    p1.table: [hare]
    p1.hand: [frog]
    p1.deck: [owl, hare]
    p2.hand: [drought]
    p2.deck: [heron]
steps:
  - p1: play frog
  - p2: play drought
  - expect: p1.table.len == 1
  - illegal: play frog
