format: 1
game: lantern-show
about: Seven lanterns join the four posts, and the whole crew wins.
given:
  zones:
    p1.hand: [red-fish, blue-moon, red-fish]
    p2.hand: [green-fish, gold-moon, red-star]
    deck: [blue-star, gold-star, green-moon, gold-fish, blue-fish, red-moon, green-star]
  cells:
    a1: [red-moon]
    e1: [blue-fish]
    a4: [green-star]
    e4: [gold-moon]
steps:
  - p2: colour p1 red
  - p1: hang p1.hand.1 a2
  - p1: colour p2 green
  - p2: hang p2.hand.1 a3
  - expect: yard.filled.groups.len == 3
  - p2: shape p1 fish
  - p1: hang p1.hand.2 b2
  - p1: colour p2 red
  - p2: hang p2.hand.2 c2
  - p2: shape p1 star
  - p1: hang p1.hand.2 d2
  - p1: shape p2 moon
  - p2: hang p2.hand.1 e3
  - p2: colour p1 blue
  - p1: hang p1.hand.1 e2
  - winners: [p1, p2]
