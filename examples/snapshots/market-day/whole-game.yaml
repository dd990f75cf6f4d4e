format: 1
game: market-day
about: >
  A tied bid goes to the seat that opens the day. A refused offer changes nothing, and two goods may be given for
  one. Unsold goods keep.
options: { days: 2, crate_size: 1 }
given:
  zones:
    deck: [plain-apples, prize-cheese, fine-cheese, plain-apples]
    town: [teacher, cider-maker]
steps:
  - p1: pick plain-apples
  - p2: pick prize-cheese
  - p1: bid 0
  - p2: bid 0
  - expect: p1.regulars.len == 1
  - p1: offer p2 prize-cheese plain-apples
  - p2: refuse
  - p2: pass
  - p1: pass
  - p2: pass
  - p1: pick plain-apples
  - p2: pick fine-cheese
  - p1: bid 2
  - p2: bid 2
  - expect: p2.coins == 8
  - p2: pass
  - p1: offer p2 prize-cheese plain-apples+plain-apples
  - p2: accept
  - p1: sell prize-cheese
  - p2: sell plain-apples+plain-apples
  - expect: p2.score == 8 + 3 + 3 + 2 + 1
  - winners: [p2]
