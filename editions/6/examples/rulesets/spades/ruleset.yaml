format: 1
name: Spades
about: Bid the tricks that you will take, and make the bid with your partner. Spades are trumps.
players: 4
teams:
  North-South: [p1, p3]
  East-West: [p2, p4]

options:
  deals: { default: 4, min: 1, max: 40 }
  nil_bonus: 100

zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  trick: { seen_by: all }
  played: { seen_by: all, only_top: true }

vars:
  bid: { per: seat, start: 0, reset: turn }
  tricks: { per: seat, start: 0, reset: turn }
  points: { per: team, start: 0 }
  bags: { per: team, start: 0 }
  spades_broken: { start: false, reset: turn }

kinds:
  playing_card:
    fields:
      suit: { one_of: [clubs, diamonds, hearts, spades] }
      rank: { one_of: [2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace] }
cards:
- { id: '{rank}-{suit}', name: '{rank} of {suit}', kind: playing_card, for_each: [suit, rank] }

actions:
  bid:
    text: Say how many tricks you will take. 0 is nil, a promise to take none.
    args: { tricks: 0..=me.hand.len }
    effect: me.bid = tricks
  play:
    text: Follow suit if you can.
    args: { card: playable() }
    effect: |
      card.move_under(game.trick);
      if card.suit == "spades" { game.spades_broken = true; }

setup: game.deck.create(pool); deal();

# A turn is one deal. Its seat bids first and leads first.
turn: |
  for seat in [me] + me.others { seat.act("bid"); }
  let leader = me;
  while !leader.hand.is_empty {
      for seat in [leader] + leader.others { seat.act("play"); }
      let contenders = either(game.trick.where("suit", "spades"), following(game.trick));
      leader = contenders.highest("rank").first.owner;
      say(`${leader} takes the trick.`);
      leader.tricks += 1;
      game.trick.move_to(game.played);
  }
  for seat in [p1, p2] { settle(seat); }
  if game.turn == options.deals { finish(); }
  game.played.move_to(game.deck);
  deal();

score:
  points: me.points

functions: |
  fn deal() { game.deck.shuffle(); seats.draw(13); }
  fn either(cards, otherwise) { if cards.is_empty { otherwise } else { cards } }
  fn following(cards) { cards.where("suit", game.trick.first.suit) }

  fn playable() {
      if !game.trick.is_empty { return either(following(me.hand), me.hand.cards); }
      if game.spades_broken { return me.hand.cards; }
      either(me.hand.except("suit", "spades"), me.hand.cards)
  }

  // Points and bags are the team's, so either partner serves.
  fn settle(side) {
      let bid = side.team.sum(|seat| seat.bid);
      let over = side.team.sum(|seat| seat.tricks) - bid;
      side.points += if over < 0 { -10 * bid } else { 10 * bid + over };
      side.bags += max(over, 0);
      while side.bags >= 10 { side.bags -= 10; side.points -= 100; }
      for seat in side.team.filter(|seat| seat.bid == 0) {
          side.points += if seat.tricks == 0 { options.nil_bonus } else { -options.nil_bonus };
      }
  }
