format: 1
game: smugglers
about: Two rounds of secrets, with moves at once and a purse for each crew.
given:
  zones:
    deck: []
    quay: [cask-1, cask-2]
    p1.hand: [tea, lace, brandy]
    p2.hand: [tobacco, silk]
    p3.hand: [cask-3, tea, lace]
    p4.hand: [brandy, silk, tobacco]
  vars: { p1.role: hand, p2.role: informer, p3.role: hand, p4.role: hand, patrol: 5, a1.tide: 2, b1.tide: 6 }
steps:
  - illegal: land tea+brandy
  - p1: land lace+tea
  - p2: question p3
  - p3: scout
  - p4: stow silk cave_2
  - p2: watch p1
  - p1: bribe 1
  - p2: bribe 0
  - p3: bribe 1
  - p4: bribe 1
  - p1: swap
  - p2: swap
  - p3: pass
  - p4: swap
  - p1: stow tobacco cave_2
  - p2: survey
  - p2: bury brandy a1
  - p3: display lace cask-2
  - p4: appraise
  - expect: game.cave_2.len == 2
  - p2: watch p3
  - p1: bribe 1
  - p2: bribe 0
  - p3: bribe 1
  - p4: bribe 1
  - p1: pass
  - p2: pass
  - p3: pass
  - p4: pass
  - winners: [p1, p3]
  - audit: engines
  - audit: twins
