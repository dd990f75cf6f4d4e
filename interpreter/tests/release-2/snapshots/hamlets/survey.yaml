format: 1
game: hamlets
about: What scripts read of edges, corners and the new shapes of board.
given:
  cells:
    land.edges.a1-nw-edge: [{ card: hedge, owner: p1 }]
    land.edges.a1-ne-edge: [{ card: hedge, owner: p1 }]
    land.edges.b1-w-edge: [{ card: hedge, owner: p1 }]
    land.corners.a1-ne-corner: [{ card: hamlet, owner: p2 }]
steps:
  - p1: veer
  - illegal: settle a1-se-corner
    because: That is too near a hamlet.
  - p2: settle a2-ne-corner
  - p1: survey
  - p1: hedge a1-se-edge
  - p2: herd c2 b2
  - p1: rest
  - p2: herd b2 b3
  - expect: flock(p2).in_lines(3) == fold.row(3)
  - audit: engines
