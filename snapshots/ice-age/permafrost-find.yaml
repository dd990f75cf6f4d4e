format: 1
game: ice-age
about: A species returns from your own discard pile to your hand.
given:
  zones:
    p1.hand: [permafrost-find]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p1.discard: [woolly-mammoth, hunters]
    p2.discard: [muskox]
steps:
  - illegal: play permafrost-find muskox
    because: cannot be the find
  - illegal: play permafrost-find hunters
    because: cannot be the find
  - p1: play permafrost-find woolly-mammoth
  - expect: p1.hand.where("id", "woolly-mammoth").len == 1
  - expect: p1.discard.species.is_empty
