format: 1
game: phylogenome
about: A Nobel prize is an event, so another cancels it, and the first event takes effect.
given:
  zones:
    p1.hand: [plague, nobel-prize]
    p1.deck: [human, house-mouse]
    p2.hand: [nobel-prize]
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: grapevine, owner: p2 }]
steps:
  - p1: play plague 2,0
  - p2: play nobel-prize
  - p1: play nobel-prize
  - expect: board.species.len == 0
  - expect: p1.discard.event.len == 2
  - expect: p2.discard.event.len == 1
  # The answer was free: p1 still has two actions.
  - p1: discard human
  - expect: game.active == p1
