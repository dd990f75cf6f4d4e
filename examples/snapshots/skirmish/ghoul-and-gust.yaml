format: 1
game: skirmish
about: The ghoul grows when another creature dies, but not when Gust returns one to its owner's hand.
given:
  zones:
    p1.hand: [spark, gust]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a1: [{ card: ghoul, owner: p1 }]
    a2: [{ card: hawk, owner: p2 }]
    b2: [{ card: den-mother, owner: p2 }]
steps:
  - p1: play spark a2
  - expect: field.cell("a1").card.power == 2
  - expect: field.cell("a1").card.health == 4
  - p1: end
  - p2: end
  - p1: play gust b2
  - expect: field.cell("a1").card.counters == 1
  - expect: creatures(p2).is_empty
  - expect: p2.hand.where("id", "den-mother").len == 1
