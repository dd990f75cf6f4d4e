format: 1
game: skirmish
about: The den mother leaves two wolves when she dies. A wolf that dies goes to no pile.
given:
  zones:
    p1.hand: [spark]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a1: [{ card: golem, owner: p1 }]
    a2: [{ card: den-mother, owner: p2 }]
steps:
  - p1: attack a1 a2
  - expect: creatures(p2).where("id", "wolf").len == 2
  - p1: play spark a2
  - expect: creatures(p2).len == 1
  - expect: p2.discard.len == 1
