format: 1
game: lantern-show
about: A lantern must suit every neighbour, or it goes out. When the hours are gone, all lose.
given:
  zones:
    p1.hand: [red-moon, blue-star]
    p2.hand: [gold-fish, green-moon]
    deck: [green-fish, gold-star]
  vars: { hours_left: 1 }
  cells:
    a1: [red-moon]
    e1: [blue-fish]
    a4: [green-star]
    e4: [gold-moon]
    a2: [red-fish]
steps:
  - p2: colour p1 red
  - p1: hang p1.hand.1 a3
  - expect: game.discard.len == 1
  - winners: []
