format: 1
game: phylogenome
about: A seat may keep its Nobel prize, which it cannot play on its own turn.
given:
  zones:
    p1.hand: [plague]
    p1.deck: [human, house-mouse]
    p2.hand: [nobel-prize]
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: grapevine, owner: p2 }]
steps:
  - p1: play plague 2,0
  - p2: pass
  - expect: board.species.len == 0
  - expect: p2.hand.first.id == "nobel-prize"
  - p1: end
  - illegal: play nobel-prize
    because: only played as a reaction
