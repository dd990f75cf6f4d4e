format: 1
game: hearts
about: A seat that concedes halfway through passing keeps its cards, so the other hands stay even.
options: { cards_passed: 2 }
given:
  zones:
    p1.hand: [2-clubs, 5-spades]
    p2.hand: [3-clubs, 6-spades]
    p3.hand: [4-clubs, 7-spades]
    p4.hand: [5-clubs, 8-spades]
steps:
  - p1: pass 2-clubs
  - p2: pass 3-clubs
  - p3: pass 4-clubs
  - p4: pass 5-clubs
  - p1: pass 5-spades
  - p2: pass 6-spades
  - p3: pass 7-spades
  - p4: concede
  - expect: seats.all(|seat| seat.hand.len == 2)
