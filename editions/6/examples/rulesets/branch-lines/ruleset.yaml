format: 1
name: Branch lines
about: Build railways across an island, to carry out contracts that only you know.
players: [2, 4]

options:
  rails: { default: 16, min: 4, text: The length of line that each seat can build. }
  main_line_bonus: 6

boards:
  island:
    places:
      skerry: [110, 110]
      northwick: [340, 70]
      crowfell: [570, 100]
      eastlight: [790, 130]
      saltby: [90, 310]
      thornley: [290, 230]
      highmoor: [480, 270]
      coldharbour: [690, 290]
      millbeck: [300, 400]
      oxenford: [540, 430]
      gullhaven: [810, 440]
      seal-point: [130, 510]
      southsands: [390, 540]
      fernmouth: [660, 545]
    routes:
    - { joins: skerry northwick crowfell eastlight, length: 3, ground: coast }
    - { joins: skerry saltby seal-point, length: 2, ground: coast }
    - { joins: seal-point southsands fernmouth, length: 3, ground: coast }
    - { joins: fernmouth gullhaven, length: 2, ground: coast }
    - { joins: gullhaven eastlight, length: 4, ground: hills }
    - { joins: skerry thornley millbeck, length: 2, ground: forest }
    - { joins: saltby millbeck oxenford gullhaven, length: 3, ground: fields }
    - { joins: northwick thornley, length: 1, ground: fields }
    - { joins: thornley highmoor coldharbour, length: 2, ground: hills }
    - { joins: crowfell highmoor oxenford, length: 2, ground: hills }
    - { joins: crowfell coldharbour gullhaven, length: 2, ground: forest }
    - { joins: coldharbour oxenford southsands, length: 2, ground: forest }
    - { joins: millbeck southsands, length: 1, ground: fields }
    - { joins: oxenford fernmouth, length: 1, ground: fields }

zones:
  deck: { seen_by: nobody, reshuffle: discard }
  discard: { seen_by: all, only_top: true }
  yard: { seen_by: all }
  office: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  contracts: { per: seat, seen_by: holder }

vars:
  rails: { per: seat, start: 0 }

kinds:
  crew: { fields: { ground: { one_of: [coast, fields, forest, hills] } } }
  contract: { fields: { from: text, to: text, fee: number } }
pieces: [line]
cards:
- { id: '{ground}-crew', name: '{ground} crew', kind: crew, copies: 14, for_each: [ground] }
- { id: herring, kind: contract, from: skerry, to: oxenford, fee: 6, text: &job '{from} to {to}' }
- { id: slate, kind: contract, from: crowfell, to: southsands, fee: 6, text: *job }
- { id: wool, kind: contract, from: highmoor, to: seal-point, fee: 7, text: *job }
- { id: salt, kind: contract, from: saltby, to: coldharbour, fee: 8, text: *job }
- { id: timber, kind: contract, from: thornley, to: fernmouth, fee: 5, text: *job }
- { id: flour, kind: contract, from: millbeck, to: crowfell, fee: 6, text: *job }
- { id: lamp-oil, kind: contract, from: eastlight, to: oxenford, fee: 7, text: *job }
- { id: mail, kind: contract, from: northwick, to: gullhaven, fee: 7, text: *job }
- { id: cheese, kind: contract, from: southsands, to: northwick, fee: 4, text: *job }
- { id: coal, kind: contract, from: fernmouth, to: saltby, fee: 7, text: *job }

actions:
  hire:
    text: Take a crew from the yard, and another from the deck.
    args: { crew: game.yard }
    effect: crew.move_to(me.hand); me.draw(1); fill_yard();
  build:
    text: Build a line. It takes one crew for its ground for each of its length.
    args:
      route: island.routes.empty.filter(|route| route.length <= min(me.rails, crews(route).len))
    effect: |
      crews(route).top(route.length).discard();
      route.create("line", me);
      me.rails -= route.length;
  sign:
    text: Take another contract. It costs its fee if its towns are not joined at the end.
    when: '!game.office.is_empty && me.contracts.all(|job| is_met(job))'
    effect: game.office.first.move_to(me.contracts)

setup: |
  game.deck.create(pool.crew);
  game.office.create(pool.contract);
  for pile in [game.deck, game.office] { pile.shuffle(); }
  for seat in seats { seat.rails = options.rails; game.office.first.move_to(seat.contracts); }
  seats.draw(3);
  fill_yard();

turn: |
  fill_yard();
  if me.can(["hire", "build", "sign"]) { me.act(["hire", "build", "sign"]); }
  let is_stuck = seats.all(|seat| !seat.can(["hire", "build"]));
  if game.ends_round && (is_stuck || seats.any(|seat| seat.rails <= 2)) { finish(); }

score:
  lines: lines(me).sum("length")
  contracts: me.contracts.sum(|job| if is_met(job) { job.fee } else { -job.fee })
  main line:
    when: '!lines(me).is_empty && me in seats.highest(|seat| lines(seat).longest_trail)'
    points: options.main_line_bonus

functions: |
  fn lines(seat) { island.routes.owned_by(seat).cells }
  fn crews(route) { me.hand.where("ground", route.ground) }
  fn is_met(job) { lines(job.owner).joins(island.cell(job.from), island.cell(job.to)) }

  fn fill_yard() {
      if game.deck.is_empty && !game.discard.is_empty {
          game.discard.move_to(game.deck);
          game.deck.shuffle();
      }
      game.deck.top(4 - game.yard.len).move_to(game.yard);
      for crew in game.yard { crew.owner = (); }
  }
