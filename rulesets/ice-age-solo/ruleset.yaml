format: 1
extends: ice-age
name: Ice Age solitaire
about: Play through the whole Ice Age deck alone, and leave a food chain standing.
players: 1
deck_list: ~  # the deck is the whole pool

vars:
  played: { start: 0, reset: turn, quiet: true }

actions:
  stop:
    text: End the game now.
    log: "{me} stops."
    confirm: End the game now? You win only if a food chain of all three ranks stands.
    effect: finish("stopped").because(with_result(`${me} chose to stop.`))

patch:
  actions:
    play: { effect: game.played += 1 }
    pass:
      when: (game.actions_taken > 0).because("You must take one action before you end a turn.")

turn: |
  let noted = unsupported(me);
  if !noted.is_empty { game.noted_species = noted; }
  take_actions(["play", "move", "drop", "pass", "stop"]);
  starve(noted);
  draw(game.played);
  if game.ending { finish().because(with_result("The last turn has been played.")); }

winners: |
  if chain_stands() { [me] } else {
      [].because("No food chain of all three ranks is left standing.")
  }

functions: |
  fn standard_deck() { pool.species + pool.event.where("needs_rival", false) }

  fn tops_chain(hunter) { feeders(hunter).where("rank", 2).any(|prey| !feeders(prey).is_empty) }

  fn chain_stands() { board.species.where("rank", 3).any(|hunter| tops_chain(hunter)) }

  fn with_result(why) {
      if chain_stands() { `${why} A food chain of all three ranks stands.` } else { why }
  }
