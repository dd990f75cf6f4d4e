format: 1
game: ice-age
about: A species that loses the cold climate no longer matches its neighbour.
given:
  zones:
    p1.hand: [thaw, thaw]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    2,0: [{ card: mountain-avens, owner: p2 }]
    3,0: [{ card: steppe-bison, owner: p2 }]
steps:
  - illegal: play thaw 3,0
    because: cannot be the host
  - p1: play thaw 2,0
  - expect: board.cell(2, 0).card.climates == ["arctic"]
  - expect: unsupported(p2).first.id == "steppe-bison"
  - illegal: play thaw 2,0
  - p1: pass
  - p2: pass
  - expect: p2.discard.first.id == "steppe-bison"
