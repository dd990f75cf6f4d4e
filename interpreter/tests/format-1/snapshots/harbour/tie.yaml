format: 1
game: harbour
about: The round is played out when the market runs low, and the smaller deck wins a tie.
given:
  zones:
    market: [herring-smack]
    p1.quay: [clock-tower]
    p1.hand: [barnacles, skiff]
    p1.deck: [skiff]
    p2.hand: [tea-clipper, coal-barge]
    p2.deck: [mail-packet]
steps:
  - p1: end
  - p2: end
  - expect: p1.score == p2.score
  - winners: [p2]
