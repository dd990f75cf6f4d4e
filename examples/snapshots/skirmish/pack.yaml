format: 1
game: skirmish
about: Call the pack summons three wolves, or as many as there is room for.
given:
  zones:
    p1.hand: [pack, pack]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a1: [{ card: scout, owner: p1 }]
    b1: [{ card: scout, owner: p1 }]
    c1: [{ card: scout, owner: p1 }]
    d1: [{ card: scout, owner: p1 }]
steps:
  - p1: end
  - p2: end
  - p1: end
  - p2: end
  - p1: play pack
  - expect: creatures(p1).where("id", "wolf").len == 2
  - p1: end
  - p2: end
  - illegal: play pack
    because: has_room
