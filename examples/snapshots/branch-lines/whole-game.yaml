format: 1
game: branch-lines
about: Two lines meet a contract. A seat with few rails left ends the game with that round.
options: { rails: 5 }
given:
  zones:
    p1.hand: [fields-crew, forest-crew, forest-crew, fields-crew]
    p2.hand: [coast-crew, coast-crew]
    p1.contracts: [cheese]
    p2.contracts: [wool]
    yard: [hills-crew, hills-crew, coast-crew, forest-crew]
steps:
  - illegal: sign
  - illegal: build skerry-saltby
  - p1: build northwick-thornley
  - p2: hire hills-crew
  - p1: build millbeck-southsands
  - p2: build saltby-seal-point
  - p1: build thornley-millbeck
  - expect: is_met(p1.contracts.first) && p1.score == 4 + 4 + 6
  - p2: hire coast-crew
  - winners: [p1]
