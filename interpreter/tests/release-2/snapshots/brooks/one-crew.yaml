format: 1
game: brooks
about: One team has every seat.
mods: [one-crew]
given:
  zones: { deck: [], p1.hand: [], p2.hand: [] }
steps:
  - expect: p1.team == seats
  - expect: p1.rivals.is_empty
  - p1: rest
