format: 1
game: lantern-show
about: A hint marks every lantern of one colour or shape, and must be true of one at least.
given:
  zones:
    p1.hand: [red-fish, blue-star, red-star]
    p2.hand: [gold-fish, green-moon, blue-fish]
    deck: [green-fish, gold-star]
  cells:
    a1: [red-moon]
    e1: [blue-fish]
    a4: [green-star]
    e4: [gold-moon]
steps:
  - illegal: colour p1 gold
    because: colour
  - illegal: colour p2 gold
    because: partner
  - p2: colour p1 red
  - audit: twins
  - illegal: hang p1.hand.1 c2
    because: hook
  - p1: hang p1.hand.1 b1
  - expect: yard.cell("b1").card.id == "red-fish"
  - p1: shape p2 fish
  - audit: twins
  - p2: hang p2.hand.1 d1
  - expect: yard.len == 6
