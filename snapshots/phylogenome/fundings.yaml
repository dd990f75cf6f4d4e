format: 1
game: phylogenome
about: Fundings needs five of your species on the board, and then discards an event from a table too.
given:
  zones:
    p1.hand: [fundings, grapevine]
    p1.deck: [human, house-mouse]
    p2.hand: []
    p2.deck: [maize, chicken]
    p2.table: [technological-advancement]
  cells:
    -1,0: [{ card: roundworm, owner: p1 }]
    -2,0: [{ card: fruit-fly, owner: p1 }]
    -3,0: [{ card: thale-cress, owner: p1 }]
    -4,0: [{ card: honey-bee, owner: p1 }]
    2,0: [{ card: cacao, owner: p2 }]
steps:
  - illegal: play fundings technological-advancement p2
    because: needs
  - p1: play grapevine 0,1
  - p1: play fundings technological-advancement p2
  - expect: p2.table.is_empty
  - expect: seat_generation(p2) == 1
  - expect: p2.discard.first.id == "technological-advancement"
