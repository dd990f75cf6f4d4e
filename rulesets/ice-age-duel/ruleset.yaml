format: 1
name: Ice Age duel
about: Call a figure of your top card. The highest takes the cards, and the most cards win.
players: [2, 4]
sets:
- { set: ice-age, only: species, scripts: false }  # their scripts need a board

options:
  round_limit: 200
  buried: 3  # cards that each seat lays down in a tie

zones:
  deck: { per: seat, seen_by: nobody }
  shown: { per: seat, seen_by: all }
  pot: { seen_by: nobody }
  aside: { seen_by: nobody }

words: { aside: spare cards }  # as players read it

actions:
  call:
    text: Pick a figure of your card. The highest, or the most, wins. A tie risks more cards.
    log: "{me} calls {figure}."
    args:
      figure: { from: [scale, rank, move, terrains, climates], text: "Which figure?" }
    effect: battle(figure)

setup: |
  game.aside.create(pool.species);
  game.aside.shuffle();
  let share = game.aside.len / seats.len;
  for seat in seats { game.aside.top(share).move_to(seat.deck); }

opening: seats.filter(|seat| seat.deck.is_empty).eliminate()

turn: |
  me.deck.top(1).show_to(me).because(`Round ${game.turn} begins.`);
  me.act("call");
  if seats.playing.len == 1 {
      finish("one seat has every card").because(`Only ${seats.playing} has cards left.`);
  }
  if game.turn == options.round_limit {
      finish("the last round").because("That was the last round, so the most cards win.");
  }

score:
  cards: me.deck.len

invariants:
  no card stays turned up: seats.shown.is_empty
  a seat with no cards is out: holding(seats.playing).len == seats.playing.len

functions: |
  fn strength(card, figure) {
      switch figure {
          "scale" => card.scale,
          "rank" => card.rank,
          "move" => card.move,
          "terrains" => card.terrains.len,
          "climates" => card.climates.len,
      }
  }

  // Each rival buries some cards, keeping one back, and turns up the next. Gives the highest.
  fn contest(rivals, figure, buried) {
      for seat in rivals {
          let count = min(buried, seat.deck.len - 1);
          seat.deck.top(count).move_to(game.pot)
              .because(`To break the tie, ${seat} lays ${count} face down and turns up the next.`);
          seat.deck.top(1).move_to(seat.shown).because(`${seat} turns up ${seat.deck.top(1)}.`);
      }
      let best = rivals.highest(|seat| strength(seat.shown.first, figure));
      seats.shown.move_to(game.pot).because({
          let all = rivals.map(|seat| strength(seat.shown.first, figure)).sorted(|n| -n);
          if rivals.len == 1 { `${best} wins the tie, as the only one with a card to turn up.` }
          else if best.len > 1 { `${best} tie on ${figure}, at ${all[0]}.` }
          else if buried > 0 { broken_tie(rivals, best, all[0], all - all[0]) }
          else {
              `${best} wins on ${figure}: ${best.shown} has ${all[0]}, against ${all - all[0]}.`
          }
      });
      best
  }

  fn broken_tie(rivals, best, top, rest) {
      `${rivals} tie, so new cards decide. ${best} wins: ${best.shown} has ${top}, against ${rest}.`
  }

  fn holding(rivals) { rivals.filter(|seat| seat.deck.len > 0) }

  fn battle(figure) {
      let best = contest(seats.playing, figure, 0);
      while best.len > 1 && !holding(best).is_empty {
          best = contest(holding(best), figure, options.buried);
      }
      if best.len == 1 {
          game.pot.shuffle().because("");
          game.pot.move_under(best.first.deck).because(`${best} takes ${game.pot.len} cards.`);
      }
      (seats - holding(seats)).eliminate();
      if seats.playing.is_empty { finish(best, "the last cards tie"); }
      let caller = if best.len == 1 { best.first } else { me };
      caller.go_next();
  }
