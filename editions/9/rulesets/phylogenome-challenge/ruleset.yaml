format: 1
name: PhyloGenome Nature Challenge
about: Call a figure of your species. The best wins, but a later generation may change the call.
players: [2, 4]
sets:
- { set: phylogenome, only: species }

options:
  round_limit: { default: 50, min: 1 }

zones:
  aside: { seen_by: nobody }
  deck: { per: seat, seen_by: nobody }
  hand: { per: seat, seen_by: holder, shows: [generation] }
  shown: { per: seat, seen_by: all }

vars:
  figure: { start: "", reset: turn }

words: { aside: spare cards }  # as players read it

actions:
  call:
    text: Name the figure to compare. The oldest date wins, or else the highest figure.
    args:
      figure:
        from: |
          ["published", "genome_mb", "genes", "chromosomes"]
              - game.figure.because("That figure has been called. Call another, or pass.")
        text: Which figure?
    effect: |
      game.figure = figure.because(if game.figure == "" { `${me} calls ${figure}.` } else {
          `${me} has a later generation, and changes the call to ${figure}.`
      });
      me.hand.reveal(game.figure).because("");
  pass:
    text: Let the call stand, and announce your figure.
    log: "{me} lets the call stand."
    effect: me.hand.reveal(game.figure).because("")

setup: |
  game.aside.create(pool);
  game.aside.shuffle();
  for seat in seats { game.aside.top(pool.len / seats.len).move_to(seat.deck); }

turn: |
  seats.playing.draw(1).because(`Round ${game.turn} begins.`);
  let leader = me;
  leader.act("call");
  while game.figure == "" { leader = leader.next; leader.act("call"); }  // after a concession
  let caller = last_caller(leader);

  for seat in seats.playing {
      seat.hand.move_to(seat.shown).because(`${seat} shows ${seat.hand.cards}.`);
  }
  let species = best(([caller] + caller.others).shown).highest("generation").first;
  let winner = species.owner;
  say(`${winner} wins the round with ${species}.`).because(
      if best(seats.playing.shown).len == 1 {
          let others = (seats.playing.shown - species).map(|other| called(other));
          `${winner} wins on ${game.figure}: ${species} has ${called(species)}, against ${others}.`
      } else { `${winner} wins a tie with ${species}: by generation, or else in order of play.` });
  let won = seats.playing.shown;
  won.hide_from(seats).because("");
  won.move_under(winner.deck).because(`${winner} takes ${won.len} cards.`);

  seats.playing.filter(|seat| seat.deck.is_empty).eliminate();
  if seats.playing.len == 1 {
      finish("one seat has cards").because(`Only ${seats.playing} has cards left.`);
  }
  if game.turn == options.round_limit {
      finish("the round limit").because("That was the last round, so the most cards win.");
  }
  winner.go_next();

score:
  cards: me.deck.len + me.hand.len + me.shown.len

functions: |
  // Each other seat announces its figure, unless it has a later generation and changes the call.
  fn last_caller(caller) {
      for seat in caller.others {
          if seat.hand.first.generation <= caller.hand.first.generation {
              seat.hand.reveal(game.figure).because("");
          } else if seat.act(["call", "pass"]).because(
              `${caller} called ${game.figure}. Your generation is later, so call another, or pass.`
          ) == "call" {
              return last_caller(seat);
          }
      }
      caller
  }

  fn called(card) {
      switch game.figure {
          "published" => `${card.published}`,
          "genome_mb" => `${card.genome_mb} Mb`,
          "genes" => `${card.genes}`,
          _ => `${card.chromosomes}`,
      }
  }

  fn best(cards) {
      if game.figure == "published" { return cards.lowest("published"); }
      cards.highest(game.figure)
  }
