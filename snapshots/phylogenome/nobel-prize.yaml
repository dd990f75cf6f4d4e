format: 1
game: phylogenome
about: Nobel prize cancels an event. The card named as its price is kept, and the turn's event stays spent.
given:
  zones:
    p1.hand: [rm-f-r, plague, e-coli]
    p1.deck: [human, house-mouse]
    p2.hand: [nobel-prize]
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: grapevine, owner: p2 }]
steps:
  - p1: play rm-f-r e-coli 2,0
  - p2: play nobel-prize
  - expect: board.species.len == 1
  - expect: p1.hand.where("id", "e-coli").len == 1
  - expect: p1.discard.first.id == "rm-f-r"
  - expect: p2.discard.first.id == "nobel-prize"
  - illegal: play plague 2,0
    because: events_per_turn
