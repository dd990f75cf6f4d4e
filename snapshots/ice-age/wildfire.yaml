format: 1
game: ice-age
about: Wildfire discards a plant of forest or grassland.
given:
  zones:
    p1.hand: [wildfire]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    2,0: [{ card: white-spruce, owner: p2 }]
    1,1: [{ card: purple-saxifrage, owner: p2 }]
    3,0: [{ card: irish-elk, owner: p2 }]
steps:
  - illegal: play wildfire 1,1
    because: cannot be the plant
  - illegal: play wildfire 3,0
    because: cannot be the plant
  - p1: play wildfire 2,0
  - expect: p2.discard.first.id == "white-spruce"
