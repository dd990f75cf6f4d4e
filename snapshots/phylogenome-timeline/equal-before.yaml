format: 1
game: phylogenome-timeline
about: Rice and Potato both have 12 chromosomes, so Potato is right before rice.
options: { figure: chromosomes }
given:
  zones:
    p1.deck: [asian-cultivated-rice, potato]
steps:
  - p1: last
  - p1: before asian-cultivated-rice
  - expect: game.line.first.id == "potato"
  - winners: [p1]
