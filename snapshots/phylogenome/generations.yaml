format: 1
game: phylogenome
about: Four species of generation 1 open generation 2, which closes again when one is lost.
given:
  zones:
    p1.hand: [grapevine, cacao, banana]
    p1.deck: [human, house-mouse]
    p2.hand: [plague]
    p2.deck: [maize, chicken]
  cells:
    -1,0: [{ card: roundworm, owner: p1 }]
    -2,0: [{ card: fruit-fly, owner: p1 }]
    -3,0: [{ card: thale-cress, owner: p1 }]
steps:
  - illegal: play cacao 0,1
  - p1: play grapevine 0,1
  - p1: play cacao 0,-1
  - p1: end
  - expect: seat_generation(p1) == 2
  - p2: play plague 0,1
  - p2: end
  - expect: seat_generation(p1) == 1
  - expect: board.cell(0, -1).card.id == "cacao"
  - illegal: play banana 0,1
