format: 1
game: phylogenome
about: A translation changes nothing that scripts, typed moves or transcripts meet.
mods: [mod.yaml]
given:
  zones:
    p1.hand: [maize, plague]
    p1.deck: [e-coli]
    p2.hand: [human]
    p2.deck: [koala]
steps:
  - p1: play maize 0,1
  - expect: board.species.first.name == "Maize"
  - p1: play plague 0,1
  - expect: board.species.is_empty
