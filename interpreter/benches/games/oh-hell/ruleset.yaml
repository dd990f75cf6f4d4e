format: 1
name: Oh Hell
players: 3
zones:
  deck: { seen_by: nobody }
  trump: { seen_by: all }
  hand: { per: seat, seen_by: holder }
  trick: { seen_by: all }
  discard: { seen_by: all }
vars:
  bid: { per: seat, start: 0 }
  tricks: { per: seat, start: 0 }
kinds:
  playing_card:
    fields:
      suit: { one_of: [clubs, diamonds, spades, hearts] }
      rank: { one_of: [2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace] }
cards:
- { id: '{rank}-{suit}', kind: playing_card, for_each: [suit, rank] }
functions: |
  fn playable() {
      let same = [];
      for card in me.hand {
          if !game.trick.is_empty && card.suit == game.trick.first.suit { same += card; }
      }
      if same.is_empty { me.hand.cards } else { same }
  }
  fn beats(card, best) {
      if card.suit == best.suit { card.rank > best.rank } else { card.suit == game.trump.first.suit }
  }
setup: |
  game.deck.create(pool);
  game.deck.shuffle();
  seats.draw(9);
  game.deck.first.move_to(game.trump);
actions:
  bid:
    args: { count: '(0..=9).filter(|count| me != p3 || count + p1.bid + p2.bid != 9)' }
    effect: me.bid = count
  play:
    args: { card: playable() }
    effect: card.move_under(game.trick)
opening: for seat in seats { seat.act("bid"); }
turn: |
  me.act("play");
  if game.trick.len == seats.len {
      let best = game.trick.first;
      for card in game.trick { if beats(card, best) { best = card; } }
      best.owner.tricks += 1;
      best.owner.go_next();
      game.trick.discard();
      if me.hand.is_empty { finish(); }
  }
score:
  tricks: me.tricks
  bid made: if me.tricks == me.bid { 10 } else { 0 }
