# The rest is a table with no rules: on your turn, move cards by hand, then end it. Put rules in its place one by one.
about: A playtest, with cards that are moved by hand.
players: [1, 6]

options:
  hand_size: 5
  turns: 100

boards:
  table: { square: [6, 4], stacks: true }

zones:
  deck: { seen_by: nobody, reshuffle: discard }
  discard: { seen_by: all }
  hand: { per: seat, seen_by: holder }

vars:
  tally: { per: seat, start: 0 }

actions:
  draw:
    text: Take the top card of the deck.
    when: game.deck.len + game.discard.len > 0
    effect: me.draw(1)
  lay:
    text: Lay a card from your hand on the table.
    args: { card: me.hand, cell: table.cells }
    effect: card.move_to(cell)
  turn-up:
    text: Lay the top card of the deck on the table.
    when: game.deck.len > 0
    args: { cell: table.cells }
    effect: game.deck.first.move_to(cell)
  move:
    text: Move a card on the table.
    args: { card: { from: table.cards, spelt: id place }, cell: table.cells - card.cell }
    effect: card.move_to(cell)
  take:
    text: Take a card from the table or the discard pile.
    args: { card: { from: table.cards + game.discard, spelt: id place } }
    effect: card.move_to(me.hand)
  discard:
    text: Discard a card from your hand or the table.
    args: { card: { from: me.hand + table.cards, spelt: id place } }
    effect: card.discard()
  give:
    text: Give a card to another player.
    args: { card: me.hand, to: me.others }
    effect: card.move_to(to.hand)
  return:
    text: Put a card from your hand under the deck.
    args: { card: me.hand }
    effect: card.move_under(game.deck)
  shuffle:
    text: Shuffle the deck.
    effect: game.deck.shuffle()
  gain:
    text: Add 1 to your tally.
    effect: me.tally += 1
  lose:
    text: Take 1 from your tally.
    effect: me.tally -= 1
  end:
    text: End your turn.

setup: |
  game.deck.create(pool);
  game.deck.shuffle();
  seats.draw(options.hand_size);

turn: |
  let moves = ["draw", "lay", "turn-up", "move", "take", "discard", "give", "return", "shuffle", "gain", "lose", "end"];
  while me.act(moves) != "end" {}
  if game.turn == options.turns { finish("the last turn"); }
