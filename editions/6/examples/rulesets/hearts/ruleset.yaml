format: 1
name: Hearts
about: One hand of Hearts. Take as few hearts as you can, and dodge the queen of spades.
players: 4
wins: lowest

options:
  cards_passed: { default: 3, min: 0, max: 13 }

zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  passed: { per: seat, seen_by: holder }
  trick: { seen_by: all }
  taken: { per: seat, seen_by: all }

kinds:
  playing_card:
    fields:
      suit: { one_of: [clubs, diamonds, spades, hearts] }
      rank: { one_of: [2, 3, 4, 5, 6, 7, 8, 9, 10, jack, queen, king, ace] }
      penalty: { type: number, default: 0 }

kind: playing_card
cards:
- id: '{rank}-{suit}'
  name: '{rank} of {suit}'
  for_each: { suit: [clubs, diamonds, spades], rank: all }
- { id: '{rank}-hearts', name: '{rank} of hearts', suit: hearts, penalty: 1, for_each: [rank] }
patch:
  cards: { queen-spades: { penalty: 13 } }

actions:
  pass:
    text: Choose a card for the next seat. Nobody sees theirs until all have chosen.
    args:
      card: me.hand
    effect: card.move_to(me.passed)
  play:
    text: Follow suit if you can.
    args:
      card: playable()
    effect: card.move_under(game.trick)

setup: |
  game.deck.create(pool);
  game.deck.shuffle();
  seats.draw(game.deck.len / seats.len);

opening: |
  for card in 0..options.cards_passed { seats.act_together("pass"); }
  for seat in seats.playing { seat.passed.move_to(seat.next.hand); }
  for seat in seats { seat.passed.move_to(seat.hand); }  // one that conceded passes nothing
  seats.hand.where("id", "2-clubs").first.owner.go_next();

turn: |
  me.act("play");
  if game.trick.len >= seats.playing.len {
      let winner = game.trick.where("suit", game.trick.first.suit).highest("rank").first.owner;
      game.trick.move_to(winner.taken);
      winner.go_next();
      if seats.playing.hand.is_empty { finish(); }
  }

score:
  penalties:
    when: moon_shooters().is_empty
    points: me.taken.sum("penalty")
  moon shot by another:
    when: '!(moon_shooters() - me).is_empty'
    points: pool.sum("penalty")

invariants:
  a full trick is taken: game.trick.len < seats.len
  passed cards arrive: seats.passed.is_empty

functions: |
  // The first of these that leaves a card to play.
  fn preferring(cards, otherwise) {
      if cards.is_empty { otherwise } else { cards }
  }

  fn playable() {
      let hand = me.hand.cards;
      let is_first_trick = seats.taken.is_empty;
      if !game.trick.is_empty {
          let safe = if is_first_trick { preferring(hand.where("penalty", 0), hand) } else { hand };
          return preferring(hand.where("suit", game.trick.first.suit), safe);
      }
      if is_first_trick { return preferring(hand.where("id", "2-clubs"), hand); }
      let hearts_broken = seats.taken.where("suit", "hearts").len > 0;
      if hearts_broken { hand } else { preferring(hand.except("suit", "hearts"), hand) }
  }

  fn moon_shooters() { seats.filter(|seat| seat.taken.sum("penalty") == pool.sum("penalty")) }
