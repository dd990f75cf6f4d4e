format: 1
game: phylogenome
about: A seat whose Cyberattack has taken effect cannot play another, but a cancelled one does not count.
given:
  zones:
    p1.hand: [cyberattack, cyberattack, cyberattack]
    p1.deck: [human, house-mouse, e-coli]
    p2.hand: [nobel-prize]
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: roundworm, owner: p2 }]
    1,1: [{ card: grapevine, owner: p2 }]
steps:
  - p1: play cyberattack 2,0
  - p2: play nobel-prize
  - p1: end
  - p2: end
  - p1: play cyberattack 2,0
  - p1: end
  - p2: end
  - expect: board.species.len == 1
  - illegal: play cyberattack 1,1
    because: attacked
