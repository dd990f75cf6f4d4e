format: 1
mod: new-events
for: phylogenome
about: Three more events, and an ability that one of them looks for.

abilities:
  model-organism: Replication crisis cannot discard it.

patch:
  cards:
    e-coli: { abilities: [model-organism] }
    fruit-fly: { abilities: [model-organism] }
    house-mouse: { abilities: [model-organism] }

kind: event
cards:
- id: open-data
  name: Open data
  draws: 2
  text: Each player draws {draws} cards.
  effect: for seat in seats { seat.draw(card.draws); }

- id: seed-bank
  name: Seed bank
  bonus: 2
  text: While this lies on your table, your crops score {bonus} more.
  effect: card.move_to(me.table)
  modifies:
    points: { of: 'species_of(me).where("interest", "crops")', to: value + card.bonus }

- id: replication-crisis
  name: Replication crisis
  text: Discard a species of generation 1 that is not a model organism.
  args:
    target: board.species.where("generation", 1).filter(|s| !s.has("model-organism"))
  effect: target.discard()
