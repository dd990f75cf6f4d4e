format: 1
game: phylogenome
about: After two turns of spreading, Fundings discards a Cyberattack and saves its host.
given:
  zones:
    p1.hand: [cyberattack]
    p1.deck: [human, house-mouse]
    p2.hand: [fundings, nobel-prize]
    p2.deck: [maize, chicken]
  cells:
    2,0: [{ card: roundworm, owner: p2 }]
    3,0: [{ card: fruit-fly, owner: p2 }]
    4,0: [{ card: thale-cress, owner: p2 }]
    5,0: [{ card: honey-bee, owner: p2 }]
    6,0: [{ card: grapevine, owner: p2 }]
    7,0: [{ card: cacao, owner: p2 }]
    8,0: [{ card: banana, owner: p2 }]
steps:
  - p1: play cyberattack 8,0
  - p2: pass
  - p1: spread 7,0
  - p1: end
  # A strike cannot be answered.
  - illegal: play nobel-prize
  - p2: spread 6,0
  - expect: species_of(p2).len == 5
  - p2: play fundings cyberattack 6,0
  - p2: end
  - expect: species_of(p2).len == 5
  - expect: in_play.event.len == 0
  - expect: p1.discard.first.id == "cyberattack"
