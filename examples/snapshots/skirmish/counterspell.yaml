format: 1
game: skirmish
about: Mana left from a turn pays for a Counterspell, and without it the seat is not asked.
given:
  zones:
    p1.hand: [spark, spark]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: [counterspell]
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a2: [{ card: scout, owner: p2 }]
    b2: [{ card: hawk, owner: p2 }]
steps:
  - p1: play spark a2
  - expect: creatures(p2).len == 1
  - p1: end
  - p2: end
  - p1: end
  - p2: end
  - p1: play spark b2
  - p2: play counterspell
  - expect: creatures(p2).len == 1
  - expect: p2.mana == 0
