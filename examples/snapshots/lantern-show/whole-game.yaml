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
