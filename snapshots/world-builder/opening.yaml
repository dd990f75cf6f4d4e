format: 1
game: world-builder
about: Each seat rolls two dice and puts one's landscape on its centre, even a ruin.
given:
  dice: [3, 6, 1, 6, 1, 2, 3, 4, 5]
steps:
  - illegal: core city
    because: cannot be the landscape
  - p1: core water
  - p2: core ruin
  - expect: p1.planet.centre.card.id == "water"
  - expect: p2.planet.centre.card.id == "ruin"
  - expect: p1.dice == [1, 2, 3, 4, 5]
