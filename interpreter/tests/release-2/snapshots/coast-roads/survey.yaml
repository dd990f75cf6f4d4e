format: 1
game: coast-roads
about: Places and routes come from sheets.
steps:
  - p1: open seal-point-dale
  - p2: survey
  - p2: retire
  - winners: [p1]
