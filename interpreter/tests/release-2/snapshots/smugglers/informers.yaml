format: 1
game: smugglers
about: A script gives the teams.
mods: [informers]
given:
  zones: { deck: [], quay: [], p1.hand: [], p2.hand: [tea, silk, lace], p3.hand: [], p4.hand: [] }
  vars: { p1.role: hand, p2.role: informer, p3.role: hand, p4.role: hand, patrol: 5, a1.tide: 2, b1.tide: 6 }
steps:
  - p1: survey
  - p1: scout
  - illegal: dump tea
  - p2: dump tea+silk
