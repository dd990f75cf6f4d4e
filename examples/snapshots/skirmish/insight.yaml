format: 1
game: skirmish
about: Insight draws two cards.
given:
  zones:
    p1.hand: [insight]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
steps:
  - p1: end
  - p2: end
  - p1: end
  - p2: end
  - p1: play insight
  - expect: p1.hand.len == 3 + 2
