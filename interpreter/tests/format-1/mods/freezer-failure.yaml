format: 1
for: phylogenome
about: A new event that sends a small species back to its owner's hand.
cards:
- id: freezer-failure
  name: Freezer failure
  kind: event
  largest: 2
  text: Return a species of scale {largest} or less to its owner's hand.
  args: { target: 'board.species.at_most("scale", card.largest)' }
  effect: target.move_to(target.owner.hand)
