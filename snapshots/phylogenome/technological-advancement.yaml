format: 1
game: phylogenome
about: Each copy raises its seat's generation by 1, to 3 at most.
given:
  zones:
    p1.hand: [technological-advancement, technological-advancement, cacao, koala]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
steps:
  - illegal: play cacao 0,1
  - p1: play technological-advancement
  - p1: play cacao 0,1
  - expect: seat_generation(p1) == 2
  - expect: seat_generation(p2) == 1
  - illegal: play koala -1,0
  - p1: end
  - p2: end
  - p1: play technological-advancement
  - p1: play koala -1,0
  - expect: seat_generation(p1) == 3
