format: 1
game: skirmish
about: Rage gives 3 power until the end of the turn.
given:
  zones:
    p1.hand: [rage]
    p1.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
    p2.hand: []
    p2.deck: [scout, scout, scout, scout, scout, scout, scout, scout]
  cells:
    a1: [{ card: scout, owner: p1 }]
steps:
  - p1: play rage a1
  - p1: strike a1
  - p1: end
  - expect: p2.life == 15
  - expect: field.cell("a1").card.power == 2
  - expect: p1.discard.first.id == "rage"
