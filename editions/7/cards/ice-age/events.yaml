format: 1
kind: event
cards:
- id: hunters
  name: Hunters
  least_scale: 7
  text: Discard an animal of scale {least_scale} or more.
  args: { prey: 'board.species.at_least("rank", 2).at_least("scale", card.least_scale)' }
  effect: prey.discard()

- id: wildfire
  name: Wildfire
  text: Discard a rank 1 species that lives in forest or grassland.
  args: { plant: 'board.species.where("rank", 1).where("terrains", ["forest", "grassland"])' }
  effect: plant.discard()

- id: overgrazing
  name: Overgrazing
  text: Name a rank 2 species. Discard every rank 1 species beside it.
  args:
    grazer: board.species.where("rank", 1).adjacent.where("rank", 2)
      .because("It takes a rank 2 species that has a rank 1 species beside it.")
  effect: grazer.adjacent.where("rank", 1).discard()

- id: thaw
  name: Thaw
  text: Attach this to a species with the cold climate and another. It loses the cold one.
  args:
    host: board.species.without("thaw").where("climates", "cold").filter(|s| s.climates.len > 1)
      .because("It takes a species that has the cold climate and another, and no Thaw yet.")
  effect: card.attach_to(host)
  modifies: { climates: { of: card.host, to: value - "cold" } }

- id: deep-snow
  name: Deep snow
  text: Attach this to a species that can move. Nothing can move it now.
  args: { host: 'board.species.without("deep-snow").at_least("move", 1)' }
  effect: card.attach_to(host)
  modifies: { landings: { of: card.host, to: '[]' } }

- id: land-bridge
  name: Land bridge
  text: Move one of your species, even a plant, to any other cell where it is supported.
  args: { from: board.species.owned_by(me), to: landings(from) }
  effect: from.move_to(to)

- id: permafrost-find
  name: Permafrost find
  text: Take a species from your discard pile into your hand.
  args: { find: me.discard.species }
  effect: find.move_to(me.hand)

- id: refuge
  name: Refuge
  needs_rival: true
  text: When the other player plays an event, discard it without effect. This costs no action.
  reacts: { to: event_played, when: signal.seat != me, effect: signal.cancel() }

- id: end-card
  name: End card
  in_every_deck: true
  text: The ending starts, if it has not already.
  effect: game.ending = true.because("The ending starts.")
