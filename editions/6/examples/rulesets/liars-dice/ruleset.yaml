format: 1
name: Liar's dice
about: Bid on everyone's dice while seeing only your own, or call the last bid a lie.
players: [2, 6]

options:
  dice: { default: 5, min: 1, max: 6 }
  wild_ones: { default: true, text: A one counts as any face. }

vars:
  dice: { type: dice, per: seat, seen_by: holder }
  dice_left: { per: seat, start: 0 }
  bid_count: 0
  bid_face: 0
  bidder: { type: seat, quiet: true }

actions:
  bid:
    text: Claim that at least so many of all the dice show this face.
    args:
      count: 1..=seats.playing.sum(|seat| seat.dice_left)
      face: faces().filter(|face| is_raise(count, face))
    effect: game.bid_count = count; game.bid_face = face; game.bidder = me;
  challenge:
    text: Call the last bid a lie. Whoever is wrong loses a die, and opens the next round.
    when: game.bid_count > 0
    effect: |
      seats.playing.reveal("dice");
      let found = seats.playing.sum(|seat| seat.dice.count(|die| matches_bid(die)));
      let loser = if found < game.bid_count { game.bidder } else { me };
      seats.tell(`The dice show ${found} of the ${game.bid_count} bid. ${loser} loses a die.`);
      loser.dice_left -= 1;
      if loser.dice_left == 0 { loser.eliminate(); }
      if seats.playing.len == 1 { finish(seats.playing); }
      new_round();
      loser.go_next();

setup: |
  for seat in seats { seat.dice_left = options.dice; }
  new_round();

score:
  dice: me.dice_left

functions: |
  fn new_round() {
      game.bid_count = 0;
      game.bid_face = 0;
      for seat in seats { seat.dice = roll(seat.dice_left); }
  }

  fn faces() { if options.wild_ones { 2..=6 } else { 1..=6 } }
  fn matches_bid(die) { die == game.bid_face || (die == 1 && options.wild_ones) }

  fn is_raise(count, face) {
      count > game.bid_count || (count == game.bid_count && face > game.bid_face)
  }
