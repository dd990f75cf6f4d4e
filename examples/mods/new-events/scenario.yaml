format: 1
game: phylogenome
about: Seed bank raises a crop, Replication crisis spares a model organism, and Open data draws for both.
mods: [mod.yaml]
options: { events_per_turn: 3 }
given:
  zones:
    p1.hand: [seed-bank, replication-crisis, open-data]
    p1.deck: [human, chicken, koala]
    p2.hand: [potato]
    p2.deck: [tomato, banana, cacao]
  cells:
    0,1: [{ card: maize, owner: p1 }]
    1,-1: [{ card: e-coli, owner: p2 }]
    2,0: [{ card: honey-bee, owner: p2 }]
steps:
  - p1: play seed-bank
  - expect: species_of(p1).sum("points") == pool.species.where("id", "maize").sum("points") + 2
  - illegal: play replication-crisis 1,-1
  - p1: play replication-crisis 2,0
  - p1: play open-data
  - expect: p1.hand.len == 3
