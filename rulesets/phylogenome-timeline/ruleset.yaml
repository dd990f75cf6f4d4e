format: 1
name: PhyloGenome Timeline
about: Place species in order of a figure that you cannot see. The first to empty their deck wins.
players: [1, 4]
wins: lowest
sets:
- { set: phylogenome, only: species }

options:
  figure:
    default: published
    one_of: [published, genome_mb, genes, chromosomes]
    text: The figure that orders the line.
  turn_limit: { default: 100, min: 1, text: The turns of all seats together. }

zones:
  aside: { seen_by: nobody }
  deck:
    per: seat
    seen_by: all
    only_top: true
    covers: [published, genome_mb, genes, chromosomes]
  line: { seen_by: all }

words: { aside: spare cards }  # as players read it

actions:
  before:
    text: Place your top card just before this species. The oldest or smallest comes first.
    log: "{me} tries a card before {species}."
    args: { species: game.line }
    effect: place(me.deck.first, game.line.index_of(species))
  last:
    text: Place your top card at the end of the line.
    log: "{me} tries a card at the end of the line."
    effect: place(me.deck.first, game.line.len)

setup: |
  game.aside.create(pool);
  game.aside.shuffle();
  for seat in seats { game.aside.top(pool.len / seats.len).move_to(seat.deck); }

turn: |
  loop {
      let placed = game.line.len;
      me.act(["before", "last"]).because(
          if game.line.is_empty { "The line is empty, so your top card starts it." }
          else { `Guess where your top card belongs, by ${options.figure}. If right, you go on.` });
      if me.deck.is_empty { finish(me, "a deck is empty").because(`${me} has no cards left.`); }
      if game.line.len == placed { break; }
  }
  if game.turn == options.turn_limit {
      if seats.len == 1 { finish([], "the turn limit").because("The turns have run out."); }
      finish("the turn limit").because("That was the last turn, so the fewest cards left win.");
  }

score:
  cards left: me.deck.len

invariants:
  the line is in order: (1..game.line.len).all(|at| in_order(game.line[at - 1], game.line[at]))

functions: |
  fn place(species, position) {
      species.show_to(seats).because("");
      seats.tell(`${species}: ${figures(species)}.`);
      let follows = position == 0 || in_order(game.line[position - 1], species);
      let precedes = position == game.line.len || in_order(species, game.line[position]);
      if follows && precedes {
          species.move_to(game.line, position).because("Right: it joins the line.");
          return;
      }
      say("That is the wrong place.").because(
          if follows { `Wrong: it comes after ${game.line[position]}. Back under the deck.` }
          else { `Wrong: it comes before ${game.line[position - 1]}. Back under the deck.` });
      species.hide_from(seats).because("");
      species.move_under(me.deck).because("");
  }

  fn figures(card) {
      let counts = `genes ${card.genes}, chromosomes ${card.chromosomes}`;
      `published ${card.published}, ${card.genome_mb} Mb, ${counts}`
  }

  fn in_order(first, second) { first in [first, second].lowest(options.figure) }
