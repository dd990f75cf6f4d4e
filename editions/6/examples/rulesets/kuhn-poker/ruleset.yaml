format: 1
name: Kuhn poker
about: Poker with three cards, one card each and one bet.
players: 2

zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }

vars:
  stake: { per: seat, start: 1 }
  chips: { per: seat, start: 0 }

kinds:
  court:
    fields:
      rank: { one_of: [jack, queen, king] }
cards:
- { id: '{rank}', kind: court, for_each: [rank] }

actions:
  pass:
    text: Check; or fold, if there is a bet.
  bet:
    text: Bet one chip; or call.
    effect: me.stake += 1

setup: |
  game.deck.create(pool);
  game.deck.shuffle();
  seats.draw(1);

turn: |
  me.act(["pass", "bet"]);
  if me.stake < me.next.stake { pay(me.next, "fold"); }
  if me.stake == me.next.stake && game.turn > 1 {
      seats.hand.show_to(seats);
      pay(seats.hand.highest("rank").first.owner, "showdown");
  }

score:
  chips: me.chips

invariants:
  chips only change hands: seats.sum(|seat| seat.chips) == 0

functions: |
  fn pay(winner, reason) {
      winner.chips += winner.next.stake;
      winner.next.chips -= winner.next.stake;
      finish(reason);
  }
