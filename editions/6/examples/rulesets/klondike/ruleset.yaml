format: 1
name: Klondike
about: Patience. Build the four suits from ace to king, out of seven columns and a stock.
players: 1

options:
  draw: { default: 1, min: 1, max: 3, text: Cards turned from the stock at a time. }
  redeals: { default: 2, min: 0 }
  turn_limit: { default: 300, min: 1 }

zones:
  stock: { seen_by: nobody }
  waste: { seen_by: all }
  foundation: { seen_by: all, count: 4 }
  column: { seen_by: all, count: 7 }

vars:
  redeals_left: 0

kinds:
  playing_card:
    fields:
      suit: { one_of: [clubs, diamonds, hearts, spades] }
      rank: { one_of: [ace, 2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king] }
cards:
- { id: '{rank}-{suit}', name: '{rank} of {suit}', kind: playing_card, for_each: [suit, rank] }

actions:
  draw:
    text: Turn cards from the stock onto the waste.
    when: '!game.stock.is_empty'
    effect: game.stock.top(options.draw).reversed.move_to(game.waste)
  redeal:
    text: Turn the waste over as a new stock.
    when: game.stock.is_empty && !game.waste.is_empty && game.redeals_left > 0
    effect: |
      game.waste.hide_from(seats);
      game.waste.reversed.move_to(game.stock);
      game.redeals_left -= 1;
  build:
    text: Put a card on its foundation, which goes up from the ace.
    args:
      card: tops([game.waste] + game.column).filter(|card| height(card) == foundation_of(card).len)
    effect: card.move_to(foundation_of(card))
  move:
    text: Put a card, with all that lie on it, on the next higher of the other colour.
    args:
      card: game.column.face_up + tops([game.waste] + game.foundation)
      column: game.column.filter(|column| takes(column, card))
    effect: card.zone.top(card.zone.index_of(card) + 1).move_to(column)
  give_up:
    when: '!me.can(["draw", "redeal"])'
    effect: finish([], "given up")

setup: |
  game.redeals_left = options.redeals;
  game.stock.create(pool);
  game.stock.shuffle();
  for (column, index) in game.column {
      game.stock.top(index).hide_from(seats);
      game.stock.top(index).move_to(column);
      game.stock.first.move_to(column);
  }

turn: |
  me.act(["draw", "redeal", "build", "move", "give_up"]);
  (tops(game.column) - game.column.face_up).show_to(seats);
  if me.score == pool.len { finish(me, "every card is built"); }
  if game.turn == options.turn_limit { finish([], "the turn limit"); }

score:
  built: game.foundation.sum(|pile| pile.len)

functions: |
  fn tops(piles) { piles.map(|pile| pile.first) }
  fn height(card) { pool.values("rank").index_of(card.rank) }
  fn foundation_of(card) { game.foundation[pool.values("suit").index_of(card.suit)] }
  fn is_red(card) { card.suit in ["diamonds", "hearts"] }

  fn takes(column, card) {
      let is_lowest = card in game.column.map(|pile| pile.last);
      if column.is_empty { return card.rank == "king" && !is_lowest; }
      height(column.first) == height(card) + 1 && is_red(column.first) != is_red(card)
  }
