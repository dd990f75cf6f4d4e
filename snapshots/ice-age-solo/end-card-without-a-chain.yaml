format: 1
game: ice-age-solo
about: The game ends with the turn of the end card. An omnivore on a plant is no whole chain.
given:
  zones:
    p1.hand: [end-card, arctic-fox]
    p1.deck: [dwarf-birch, arctic-poppy, arctic-willow, reindeer]
  cells:
    1,0: [{ card: purple-saxifrage, owner: p1 }]
steps:
  - p1: play end-card
  - p1: play arctic-fox 2,0
  - p1: pass
  - winners: []
  - expect: p1.score == 3 + 4
