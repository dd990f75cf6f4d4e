format: 1
name: Smugglers
about: Two crews land wares by night, and try to learn what the other has hidden.
players: 4
teams:
  Gannet: [p1, p3]
  Petrel: [p2, p4]

sets:
- set: wares
  tabs:
    Cargo:
      kind: ware
      columns: { Card: name, Qty: copies, Rules: text, Flavor: italics, Designer notes: ~ }
    Totals: ~

boards:
  beach: { square: [2, 1], rows: down, seen_by: owner }
zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder, shows: [origin] }
  cellar: { per: team, seen_by: holder }
  quay: { seen_by: all, covers: [worth] }
  cave: { seen_by: all, count: 2 }
  discard: { seen_by: all, only_top: true }

vars:
  purse: { per: team, start: 4 }
  bribe: { per: seat, start: 0, seen_by: holder }
  role: { per: seat, one_of: [hand, informer], start: hand, seen_by: holder }
  suspicion: { per: seat, start: 0, seen_by: others }
  patrol: { start: 0, seen_by: nobody }
  tide: { per: cell, start: 0, seen_by: nobody }

setup: |
  game.deck.create(pool);
  game.deck.shuffle();
  seats.draw(2);
  game.deck.top(2).move_to(game.quay);
  game.patrol = roll();
  for cove in beach.cells { cove.tide = roll(); }
  for seat in seats.sample(1) { seat.role = "informer"; }

actions:
  land:
    args:
      lot: { from: me.hand, min: 1, max: 2, when: lot.values("origin").len == 1, text: "Which wares will you land?" }
    effect: lot.move_to(me.cellar)
  dump:
    args:
      pair: { from: me.hand, count: 2 }
    effect: pair.discard()
  bury:
    args: { ware: me.hand, cove: beach.empty }
    effect: ware.move_to(cove)
  stow:
    args: { ware: me.hand, cave: game.cave }
    effect: |
      if ware.worth > 2 { ware.hide_from(me.rivals); }
      ware.move_to(cave);
  display:
    args: { ware: me.hand, before: game.quay }
    effect: ware.move_to(game.quay, game.quay.index_of(before))
  question:
    args: { rival: me.rivals.filter(|seat| !seat.hand.is_empty) }
    effect: |
      me.suspicion += 1;
      rival.hand.reveal_which("size", "small");
      rival.hand.first.reveal("worth", me.team);
  appraise:
    when: '!game.quay.is_empty'
    effect: game.quay.first.reveal("worth")
  scout:
    effect: |
      game.reveal("patrol", me.team);
      beach.cell("a1").reveal("tide", me);
      beach.cell("b1").reveal("tide");
  bribe:
    secret: true
    args: { coins: 0..=1 }
    effect: me.bribe = coins
  swap: {}
  survey:
    unlisted: true
    effect: |
      say(`team of ${me}: ${me.team}; rivals: ${me.rivals}`);
      for cave in game.cave { say(`${cave} holds ${cave.len}; face up: ${cave.face_up}`); }

turn: |
  me.act(["land", "dump", "bury", "stow", "display", "question", "appraise", "scout"]);
  if !game.ends_round { return; }
  for informer in seats.filter(|seat| seat.role == "informer") {
      let watched = informer.choose_secretly("watch", informer.rivals).because("You will learn how much they carry.");
      watched.reveal("role", informer);
      informer.tell(`${watched} carries wares worth ${watched.hand.sum("worth")}.`);
  }
  seats.act_together("bribe");
  let willing = seats.who_will("swap");
  say(`Willing to swap: ${willing}.`);
  willing.pass_round("hand");
  if game.round == 2 {
      seats.reveal("bribe");
      game.reveal("patrol");
      for seat in seats { seat.purse -= seat.bribe; }
      finish("dawn has come");
  }

score:
  cellar: me.cellar.sum("worth")
  purse: me.purse
