format: 1
name: PhyloGenome
about: Place sequenced species side by side, advance your technology, and weather the events.
players: 2
sets: [phylogenome]
scripts: [rules.rhai]

options:
  hand_size: 5
  actions: 3
  events_per_turn: 1
  redraw: 3                    # cards drawn for one discarded
  to_advance: 4                # species of a generation that open the next
  species_in_deck: [12, 8, 5]  # by generation
  events_in_deck: 10
  chain_length: 6
  chain_bonus: 15
  variety_bonus: 8
  record_bonus: 3

deck_list:
  species of generation 1:
    from: pool.species.where("generation", 1)
    count: options.species_in_deck[0]
  species of generation 2:
    from: pool.species.where("generation", 2)
    count: options.species_in_deck[1]
  species of generation 3:
    from: pool.species.where("generation", 3)
    count: options.species_in_deck[2]
  events: { from: pool.event, count: options.events_in_deck }

boards:
  board: { open: square }

zones:
  deck: { per: seat, seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  discard: { per: seat, seen_by: all }
  table: { per: seat, seen_by: all, in_play: true }

vars:
  events_played: { start: 0, reset: turn, quiet: true }
  placed: { start: false, reset: turn, quiet: true }
  moved: { type: cards, reset: turn, quiet: true }  # the first of two species that one action moves
  idle_turns: { start: 0, quiet: true }
  actions_to_go: { start: 0, reset: turn, quiet: true }
  noted_species: { type: cards, reset: turn, quiet: true }  # broken as this turn began

kinds:
  progress:
    shows: '`gen ${seat_generation(card.owner)}`'
  species:  # its fields are in the card set
    shows: '`scale ${card.scale}`'
    args:
      cell: sites(me, card)
    effect: place(me, card, cell)
  event:
    when: (reacting || game.events_played < options.events_per_turn)
      .because("You may play no more events in this turn.")
    pay: if !reacting { game.events_played += 1; }
    announce: event_played

cards:
- { id: progress, name: Progress, kind: progress }

# Functions of rules.rhai whose results an event may change, with the types of their parameters.
modifiable:
  seat_generation: { seat: seat }
  sites: { seat: seat, species: species }
  landings: { species: species }
  obstacles: { species: species }

signals:
  upkeep: { seat: seat }
  event_played: { seat: seat, card: event }

actions:
  play:
    text: Place a species, or play an event.
    plays: me.hand
  move:
    text: Move one of your species, and then another if you wish.
    args:
      from: species_of(me) - game.moved.because(|it| `${it} has just been moved.`)
      to: (from.reach(from.move, obstacles(from)) & landings(from))
        .because(`${from} needs a free cell that it can reach, and where its scale fits.`)
    effect: |
      from.move_to(to);
      if game.moved.is_empty {
          game.moved = [from];
          me.act(["move", "done"]).because("You may move a second species with the same action.");
          game.moved = [];
      }
  discard:
    text: Discard a card and draw more.
    log: "{me} discards {card}, to draw more cards."
    args:
      card: me.hand
    effect: |
      card.discard().because("");
      me.draw(options.redraw);
  end:
    text: End your turn early.
    log: "{me} ends the turn."
  done:
    text: Move no second species.
    log: "{me} moves no second species."

setup: for seat in seats { deal(seat); }

turn: |
  let noted = broken().owned_by(me);
  if !noted.is_empty { game.noted_species = noted; }
  raise("upkeep", #{ seat: me });
  me.draw(1);
  for action in 0..options.actions {
      game.actions_to_go = options.actions - action;
      if me.act(["play", "move", "discard", "end"]).because(advice()) == "end" { break; }
  }
  if !noted.is_empty {
      (noted & broken()).discard()
          .because(`Lost, as still cut off or beside the wrong scale: ${noted & broken()}.`);
  }

  let idle = !game.placed && seats.deck.is_empty;
  game.idle_turns = if idle { game.idle_turns + 1 } else { 0 };
  if (seats.deck + seats.hand).species.is_empty { finish("no species left to place"); }
  if game.idle_turns == 2 {
      finish("two idle turns").because("The decks are empty, and two turns placed no species.");
  }

ending: |
  while !broken().is_empty {
      broken().discard()
          .because(`Lost at the end, as cut off or beside the wrong scale: ${broken()}.`);
  }

score:
  species: species_of(me).sum("points")
  generations: species_of(me).sum("generation")
  date chain:
    when: chain(me) >= options.chain_length && chain(me) > chain(rival(me))
    points: options.chain_bonus
  variety:
    when: variety(me) > variety(rival(me))
    points: options.variety_bonus
  oldest genome: record(board.species.lowest("published"))
  largest genome: record(board.species.highest("genome_mb"))
  most genes: record(board.species.highest("genes"))
  most chromosomes: record(board.species.highest("chromosomes"))

invariants:
  the progress cards stay: board.progress.len == seats.len
  every species has an owner: board.species.owned_by(seats).len == board.species.len
  events are rationed: game.events_played <= options.events_per_turn
