format: 1
game: ice-age
about: An omnivore of rank 3 also feeds on a matching plant.
given:
  zones:
    p1.hand: [arctic-fox, snowy-owl]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow]
    p2.hand: []
    p2.deck: [dwarf-birch, arctic-poppy, arctic-willow]
  cells:
    2,0: [{ card: purple-saxifrage, owner: p2 }]
steps:
  - illegal: play snowy-owl 3,0
  - p1: play arctic-fox 3,0
  - expect: unsupported(p1).len == 0
