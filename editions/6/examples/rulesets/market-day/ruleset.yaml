format: 1
name: Market day
about: Stock your stall, bid in secret for a regular customer, barter, and sell by the basket.
players: [2, 5]

options:
  days: { default: 4, min: 1, max: 4 }
  crate_size: { default: 4, min: 1, max: 4 }
  basket_bonus: [0, 2, 5, 9]  # for one good, two, three and four

zones:
  deck: { seen_by: nobody }
  town: { seen_by: nobody }
  square: { seen_by: all }
  hand: { per: seat, seen_by: holder }
  stall: { per: seat, seen_by: all }
  regulars: { per: seat, seen_by: all, in_play: true }
  discard: { seen_by: all, only_top: true }

vars:
  coins: { per: seat, start: 10, seen_by: holder }
  bid: { per: seat, start: 0, seen_by: holder }

kinds:
  good:
    fields:
      ware: &wares { one_of: [apples, bread, cheese, fish, honey] }
      price: number
  customer:
    fields:
      likes: *wares
      tip: { type: number, default: 2 }
    modifies:
      price: { of: 'me.stall.where("ware", card.likes)', to: value + card.tip }

cards:
- { id: 'plain-{ware}', name: 'Plain {ware}', kind: good, price: 1, copies: 8, for_each: [ware] }
- { id: 'fine-{ware}', name: 'Fine {ware}', kind: good, price: 2, copies: 5, for_each: [ware] }
- { id: 'prize-{ware}', name: 'Prize {ware}', kind: good, price: 3, copies: 3, for_each: [ware] }
- { id: cider-maker, name: Cider maker, kind: customer, likes: apples,
    text: &deal 'Your {likes} will fetch {tip} more a card.' }
- { id: teacher, name: Teacher, kind: customer, likes: bread, text: *deal }
- { id: innkeeper, name: Innkeeper, kind: customer, likes: cheese, text: *deal }
- { id: cook, name: Cook, kind: customer, likes: fish, text: *deal }
- { id: apothecary, name: Apothecary, kind: customer, likes: honey, text: *deal }

actions:
  pick:
    text: Keep one good for your stall. The rest go to the next seat.
    args: { good: me.hand }
    effect: good.move_to(me.stall)
  bid:
    text: Bid for the customer in the square. Only the highest bidder pays, in secret.
    secret: true
    args: { coins: 0..=me.coins }
    effect: me.bid = coins
  offer:
    text: Ask for one good from another stall, and offer one or two of yours.
    args:
      partner: me.others
      wanted: partner.stall
      given: { from: me.stall, min: 1, max: 2 }
    effect: |
      let goods = if given.len == 1 { `${given[0]}` } else { `${given[0]} and ${given[1]}` };
      say(`${me} offers ${goods} for ${partner}'s ${wanted}.`);
      if partner.act(["accept", "refuse"]) == "accept" {
          given.move_to(partner.stall);
          wanted.move_to(me.stall);
      }
  accept: { text: Make the trade. }
  refuse: { text: Keep what you have. }
  sell:
    text: Sell up to four goods of one ware, for their prices and a bonus.
    args:
      basket: { from: me.stall, min: 1, max: 4, when: basket.values("ware").len == 1 }
    effect: |
      me.coins += basket.sum("price") + options.basket_bonus[basket.len - 1];
      basket.discard();
  pass: {}

setup: |
  game.deck.create(pool.good);
  game.deck.shuffle();
  game.town.create(pool.customer);
  game.town.shuffle();

# A turn is one day. Its seat trades first, and wins a tied bid.
turn: |
  let traders = [me] + me.others;
  game.town.first.move_to(game.square);

  traders.draw(options.crate_size);
  for pick in 0..options.crate_size {
      traders.act_together("pick");
      traders.pass_round("hand");
  }

  traders.act_together("bid");
  let buyer = traders.highest(|seat| seat.bid).first;
  buyer.coins -= buyer.bid;
  game.square.move_to(buyer.regulars);

  for seat in traders { seat.act(["offer", "pass"]); }
  traders.act_together(["sell", "pass"]);
  if game.turn == options.days { seats.reveal("coins"); finish(); }

score:
  coins: me.coins
  leftovers: me.stall.sum("price") / 2

invariants:
  nobody is in debt: seats.all(|seat| seat.coins >= 0)
