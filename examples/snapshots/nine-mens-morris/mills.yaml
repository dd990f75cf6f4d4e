format: 1
game: nine-mens-morris
about: A mill takes a man. One in a mill is safe while another is not.
steps:
  - p1: place a1
  - p2: place b2
  - p1: place d1
  - p2: place d2
  - p1: place a7
  - p2: place e5
  - p1: place c3
  - p2: place f2
  - p2: take c3
  - p1: place g1
  - illegal: take d2
  - p1: take e5
  - expect: mills(p2).len == 3
