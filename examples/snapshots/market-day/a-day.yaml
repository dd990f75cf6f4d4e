format: 1
game: market-day
about: >
  The crates go round, the highest bidder alone pays, a trade is made, and a basket earns its prices, the tips and
  a bonus. What is left counts half.
players: 3
options: { days: 1, crate_size: 2 }
given:
  zones:
    deck: [prize-fish, plain-bread, fine-fish, plain-honey, fine-honey, plain-fish]
    town: [cook]
steps:
  - p1: pick prize-fish
  - p2: pick plain-honey
  - p3: pick fine-honey
  - p1: pick plain-fish
  - p2: pick plain-bread
  - p3: pick fine-fish
  - illegal: bid 11
    because: coins
  - p1: bid 4
  - p2: bid 1
  - audit: twins
  - p3: bid 3
  - expect: p1.coins == 6
  - expect: p3.coins == 10
  - p1: pass
  - p2: offer p3 fine-fish plain-honey
  - p3: accept
  - p3: pass
  - p1: sell prize-fish+plain-fish
  - illegal: sell plain-bread+fine-fish
    because: basket
  - p2: pass
  - p3: sell fine-honey+plain-honey
  - expect: p1.score == 6 + (3 + 2) + (1 + 2) + 2
  - expect: p2.score == 10 + 3 / 2
  - expect: p3.score == 10 + 3 + 2
  - winners: [p1]
