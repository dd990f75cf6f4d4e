format: 1
game: brooks
about: A closed brook pays its warden, with the skill that a lodge lends, and turns the warden over.
given:
  zones:
    deck: []
    p1.hand: [spring, glade]
    p2.hand: [bend, reach, glade]
steps:
  - p1: post novice 0,0 south
  - p2: survey
  - p2: rest
  - p1: build
  - illegal: lay bend 0,1 0
  - p2: lay bend 0,1 2
  - p1: lay spring 1,1 1
  - expect: p1.points == 9
  - p2: survey
  - audit: engines
