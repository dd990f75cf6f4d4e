format: 1
kind: event
cards:
- id: extinction
  name: Extinction
  text: Discard a species that is at risk of extinction.
  args: { target: 'board.species.where("interest", "extinction-risk")' }
  effect: target.discard()

- id: mutation
  name: Mutation
  text: Discard a species of evolutionary interest.
  args: { target: 'board.species.where("interest", "evolutionary-interest")' }
  effect: target.discard()

- id: pharmaceutical-industry
  name: Pharmaceutical industry
  text: Discard a species used to produce drugs.
  args: { target: 'board.species.where("interest", "drugs-production")' }
  effect: target.discard()

- id: plague
  name: Plague
  text: Discard a species that is a crop.
  args: { target: 'board.species.where("interest", "crops")' }
  effect: target.discard()

- id: power-outage
  name: Power outage
  text: Discard a species used to produce food.
  args: { target: 'board.species.where("interest", "food-production")' }
  effect: target.discard()

- id: vaccine
  name: Vaccine
  text: Discard a species that is a pathogen.
  args: { target: 'board.species.where("interest", "pathogen")' }
  effect: target.discard()

- id: nobel-prize
  name: Nobel prize
  copies: 2
  text: When the other player plays an event, discard it without effect. This costs no action.
  reacts: { to: event_played, when: signal.seat != me, effect: signal.cancel() }

- id: cyberattack
  name: Cyberattack
  text: >
    Discard a species and spread to one beside it, now and at the start of every turn.
    The player whose turn it is picks where. You can launch only one in a game.
  vars:
    attacked: { per: seat, start: false, quiet: true }
  when: '!me.attacked'
  args: { target: board.species.without("cyberattack") }
  effect: |
    me.attacked = true;
    card.attach_to(target);
    strike(card);
  on: { upkeep: strike(card) }
  functions: |
    fn strike(attack) {
        let victim = attack.host;
        let near = victim.adjacent.species.without("cyberattack");
        if !near.is_empty { attack.detach(); }  // or it would be discarded with its host
        victim.discard();
        if !near.is_empty { attack.attach_to(game.active.choose("spread", near)); }
    }

- id: discontinued-technology
  name: Discontinued technology
  text: Name a generation. While this lies on your table, nobody may place species of it.
  args: { banned: [1, 2, 3] }
  effect: card.move_to(me.table)
  modifies: { sites: { when: species.generation == card.banned, to: '[]' } }

- id: financial-cut
  name: Financial cut
  copies: 2
  text: Attach this to a species. Nobody may place a species beside it.
  args: { host: board.species.without("financial-cut") }
  effect: card.attach_to(host)
  modifies: { sites: value - card.host.around }

- id: fundings
  name: Fundings
  copies: 2
  needs: 5
  text: With {needs} of your species on the board, discard an event from a species or a table.
  when: species_of(me).len >= card.needs
  args: { target: { from: in_play.event, spelt: id place } }
  effect: target.discard()

- id: international-conference
  name: International conference
  copies: 2
  text: Move any species to any other cell where it fits.
  args: { from: board.species, to: landings(from) }
  effect: from.move_to(to)

- id: out-of-order
  name: Out of order
  text: Name a player. They may place no species until your next turn starts.
  args: { victim: seats }
  effect: card.move_to(victim.table)
  modifies: { sites: { of: card.holder, to: '[]' } }
  on: { upkeep: { of: me, effect: card.discard(), order: -1 } }

- id: publication
  name: Publication
  copies: 2
  factor: 2
  text: Attach this to a species. It scores {factor} times its points.
  args: { host: board.species.without("publication") }
  effect: card.attach_to(host)
  modifies: { points: { of: card.host, to: value * card.factor } }

- id: rejected-manuscript
  name: Rejected manuscript
  copies: 2
  text: Attach this to a species. Its points are 0, whatever else is attached.
  args: { host: board.species.without("rejected-manuscript") }
  effect: card.attach_to(host)
  modifies: { points: { of: card.host, to: 0, order: 100 } }

- id: re-sequencing
  name: Re-sequencing
  text: >
    Place a species from either discard pile as yours, and attach this.
    It counts as one generation later.
  args: { pile: seats, species: pile.discard.species, cell: 'sites(me, species)' }
  effect: place(me, species, cell); card.attach_to(species);
  modifies: { generation: { of: card.host, to: 'min(value + 1, 3)' } }

- id: research
  name: Research
  copies: 2
  text: Attach this to a species. It may pass over other cards when it moves.
  args: { host: board.species.without("research") }
  effect: card.attach_to(host)
  modifies: { obstacles: { of: card.host, to: '[]' } }

- id: rm-f-r
  name: rm -f -r
  text: Discard another card from your hand, and then any species.
  args: { price: me.hand - card, target: board.species }
  effect: price.discard(); target.discard();

- id: sample-contamination
  name: Sample contamination
  text: >
    Discard a species. The next species in its owner's deck takes its cell,
    and the cards above that one are discarded.
  args: { target: board.species }
  effect: |
    let cell = target.cell;
    target.discard();
    for top in target.owner.deck {
        if top.kind == "species" { top.move_to(cell); break; }
        top.discard();
    }

- id: scientific-collaboration
  name: Scientific collaboration
  text: Swap a species in your hand for a random one in the other player's, if they hold any.
  args: { gift: me.hand.species }
  effect: |
    for taken in me.next.hand.species.sample(1) {
        taken.move_to(me.hand);
        gift.move_to(me.next.hand);
    }

- id: servers-down
  name: Servers down
  text: Attach this to a species. Nothing can move it.
  args: { host: board.species.without("servers-down") }
  effect: card.attach_to(host)
  modifies: { landings: { of: card.host, to: '[]' } }

- id: technological-advancement
  name: Technological advancement
  copies: 2
  text: While this lies on your table, your generation is 1 higher.
  effect: card.move_to(me.table)
  modifies: { seat_generation: { of: me, to: 'min(value + 1, 3)' } }
