format: 1
game: harbour
about: Buildings pay income and cut the price of boats, for their owner alone.
given:
  zones:
    market: [2 herring-smack, coal-barge, tide-reader]
    p1.quay: [net-loft, fish-hall, chandlery]
    p1.hand: [chandlery, skiff]
    p1.deck: [5 skiff]
    p2.hand: [skiff]
    p2.deck: [5 skiff]
steps:
  - expect: p1.coins == 3
  - p1: play chandlery
  - p1: play skiff
  - p1: buy coal-barge
  - p1: buy herring-smack
  - expect: p1.coins == 0
  - p1: end
  - p2: play skiff
  - illegal: buy herring-smack
    because: cost
