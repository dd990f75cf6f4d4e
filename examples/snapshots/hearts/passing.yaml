format: 1
game: hearts
about: Each seat chooses in secret, and the cards go to the next seat. The 2 of clubs then leads.
options: { cards_passed: 1 }
given:
  zones:
    p1.hand: [2-clubs, 5-spades]
    p2.hand: [3-clubs, 6-spades]
    p3.hand: [4-clubs, 7-spades]
    p4.hand: [5-clubs, 8-spades]
steps:
  - p1: pass 2-clubs
  - expect: p1.hand.len == 2
  - p2: pass 6-spades
  - p3: pass 7-spades
  - p4: pass 8-spades
  - expect: game.active == p2
  - illegal: play 3-clubs
    because: cannot be the card
  - p2: play 2-clubs
