format: 1
name: Harbour
about: Build a deck of boats, crew and buildings before the season ends.
players: [2, 4]
sets: [harbour]
scripts: [harbour.rhai]

options:
  hand_size: { default: 5, min: 3, max: 7 }
  rounds: { default: 14, min: 1, max: 30 }
  empty_piles: { default: 3, min: 1, max: 6, text: So many empty piles end the game. }

zones:
  deck: { per: seat, seen_by: nobody, reshuffle: discard }
  hand: { per: seat, seen_by: holder }
  played: { per: seat, seen_by: all }
  quay: { per: seat, seen_by: all, in_play: true }
  discard: { per: seat, seen_by: all }
  market: { seen_by: all }
  scrapheap: { seen_by: all }

vars:
  round: 1
  coins: { per: seat, start: 0, reset: turn }

signals:
  bought: { card: card, seat: seat }
  raided: { seat: seat }

kinds:
  boat:
    fields: &fields
      cost: number
      coins: { type: number, default: 0 }
      renown: { type: number, default: 0 }
    pay: launch(card)
  crew:
    fields: *fields
    pay: if !reacting { launch(card); }
    effect: ''  # so that crew who react can also be played on your turn
  building:
    fields: *fields
    effect: card.move_to(me.quay)
  burden:
    fields: *fields
    when: false

abilities:
  income:
    params: [amount]
    text: Gain {amount} [coin] at the start of your turn.
    on: { turn_began: { of: me, effect: me.coins += amount } }

actions:
  play:
    text: Play a card from your hand.
    plays: me.hand
  buy:
    text: Buy a card from the market.
    args: { ware: 'game.market.at_most("cost", me.coins)' }
    effect: |
      me.coins -= ware.cost;
      ware.move_to(me.discard);
      raise("bought", #{ card: ware, seat: me });
  end:
    text: End your turn.

setup: |
  game.market.create(pool);
  for seat in seats {
      seat.deck.create("skiff", 6);
      seat.deck.create("barnacles", 2);
      seat.deck.shuffle();
      seat.draw(options.hand_size);
  }

turn: |
  while me.act(["play", "buy", "end"]) != "end" {}
  (me.played + me.hand).discard();
  me.draw(options.hand_size);
  if me == seats.playing.last {
      if empty_piles() >= options.empty_piles { finish("the market ran low"); }
      if game.round == options.rounds { finish("the season ended"); }
      game.round += 1;
  }

score:
  fleet: me.cards.boat.sum("renown")
  buildings: me.quay.sum("renown")
  burdens: me.cards.burden.sum("renown")
tiebreak: [-me.cards.len]

invariants:
  nobody is in debt: seats.all(|seat| seat.coins >= 0)
  only buildings stand on a quay: seats.quay.all(|card| card.kind == "building")
