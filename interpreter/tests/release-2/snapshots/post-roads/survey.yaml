format: 1
game: post-roads
about: What scripts read of a map, a ring, a track and a table.
given:
  cells:
    shire.routes.ash-birch: [{ card: road, owner: p1 }]
    shire.routes.birch-dale: [{ card: road, owner: p1 }]
    shire.routes.dale-elm: [{ card: road, owner: p1 }]
    shire.routes.birch-cedar: [{ card: road, owner: p2 }]
  dice: [4, 2]
steps:
  - p1: drive
  - p2: survey
  - p2: drive
  - p1: survey
  - audit: engines
