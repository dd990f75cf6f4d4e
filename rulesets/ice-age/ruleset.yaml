format: 1
name: Giants of the Ice Age
about: Build food chains of Ice Age plants and animals, and keep them fed. The most points win.
players: 2
sets: [ice-age]
scripts: [rules.rhai]

options:
  hand_size: 5
  actions: 3
  redraw: 3                   # cards drawn for one dropped
  species_in_deck: [8, 8, 4]  # by rank
  events_in_deck: 3           # beside those that are in every deck
  extra_turns: 3              # the most last turns that harm can earn

deck_list:
  species of rank 1: { from: 'pool.species.where("rank", 1)', count: 'options.species_in_deck[0]' }
  species of rank 2: { from: 'pool.species.where("rank", 2)', count: 'options.species_in_deck[1]' }
  species of rank 3: { from: 'pool.species.where("rank", 3)', count: 'options.species_in_deck[2]' }
  chosen events: { from: 'pool.event.where("in_every_deck", false)', count: options.events_in_deck }
  of the fixed events:
    from: pool.event.where("in_every_deck", true)
    count: pool.event.where("in_every_deck", true).len

boards:
  board: { open: square }

zones:
  deck: { per: seat, seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  discard: { per: seat, seen_by: all }

vars:
  ending: false
  extra_turns: 0
  actions_taken: { start: 0, reset: turn, quiet: true }
  noted_species: { type: cards, reset: turn, quiet: true }  # unsupported as this turn began

kinds:
  home: {}
cards:
- { id: home, name: Home, kind: home }

# Functions of rules.rhai whose results a card may change, with the types of their parameters.
modifiable:
  sites: { species: species }
  landings: { species: species }
  largest_prey: { species: species }

signals:
  event_played: { seat: seat, card: event }

actions:
  play:
    text: Place a species where it is supported, or play an event.
    plays: me.hand
  move:
    text: Move one of your species to where it is supported.
    args:
      from: board.species.owned_by(me).at_least("move", 1)
        .because(|it| `${it} cannot move. Only a species with a Move of 1 or more can.`)
      to: (from.reach(from.move) & landings(from))
        .because(`${from} needs a free cell within ${from.move} of it, and beside what feeds it.`)
    effect: from.move_to(to)
  drop:
    text: Discard a card and draw more.
    log: "{me} drops {card}, to draw more cards."
    when: (me.deck.len > 0).because("Your deck has no card left to draw.")
    args:
      card: me.hand
    effect: |
      card.discard().because("");
      draw(options.redraw);
  pass:
    text: End your turn early.
    log: "{me} ends the turn."

setup: for seat in seats { deal(seat); }

turn: |
  let is_last = game.ending;
  let noted = unsupported(me);
  if !noted.is_empty { game.noted_species = noted; }
  let safe = if is_last { board.species.owned_by(me.next) - unsupported(me.next) } else { [] };
  draw(1);
  take_actions(["play", "move", "drop", "pass"]);
  let harmed = !safe.is_empty && !(safe & unsupported(me.next)).is_empty;
  starve(noted);

  if is_last {
      if !harmed || game.extra_turns == options.extra_turns {
          finish().because("The last turn has been played.");
      }
      game.extra_turns += 1
          .because(`A species of ${me.next} has lost its support, so they get one more turn.`);
  }

ending: |
  while !unsupported(seats).is_empty {
      unsupported(seats).discard().because(starving(unsupported(seats)));
  }

score:
  species: board.species.owned_by(me).sum("points")

invariants:
  the homes stay: board.home.len == seats.len
  every species has an owner: board.species.owned_by(seats).len == board.species.len
  the ending is not put off for ever: game.extra_turns <= options.extra_turns
