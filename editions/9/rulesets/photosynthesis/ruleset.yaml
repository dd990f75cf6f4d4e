format: 1
name: Photosynthesis
about: Gather light to grow trees, and collect large ones for points. The centre scores most.
players: [2, 4]

options:
  revolutions: { default: 3, min: 1 }
  shade:
    default: none
    one_of: [none, source, target]
    text: Whether a shaded piece may not grow or plant (source), or grow or be planted (target).
  light_cap: 20
  light_per_point: { default: 3, min: 1 }
  tokens:  # for 1 to 4 leaves, top first
  - [14, 14, 13, 13, 13, 12, 12, 12, 12]
  - [17, 16, 16, 14, 14, 13, 13]
  - [19, 18, 18, 17, 17]
  - [22, 21, 20]

boards:
  board: { hex: 3 }

zones:
  available: { per: seat, seen_by: all }
  shop: { per: seat, seen_by: all }  # the player board

vars:
  light: { per: seat, start: 0 }
  points: { per: seat, start: 0 }
  round: 0
  shadows: east
  taken: { start: [0, 0, 0, 0], quiet: true }  # tokens gone from each stack
  waiting: { type: seats, quiet: true }        # those still to play in this round
  used: { type: cells, reset: turn, quiet: true }

kinds:
  tree:
    fields:
      size: number
      free: number     # how many are available at the start
      prices: numbers  # the places of its column in the shop, cheapest first

cards:
- { id: seed, name: Seed, kind: tree, size: 0, free: 2, prices: [1, 1, 2, 2] }
- { id: small, name: Small, kind: tree, size: 1, free: 4, prices: [2, 2, 3, 3] }
- { id: medium, name: Medium, kind: tree, size: 2, free: 1, prices: [3, 3, 4] }
- { id: large, name: Large, kind: tree, size: 3, free: 0, prices: [4, 5] }

words: { Small: Small tree, Medium: Medium tree, Large: Large tree }  # as players read them

actions:
  place:
    text: Each player starts with two small trees. Put one on the outer ring.
    args:
      cell: board.ring(3).empty.because("The first trees go on the outer ring.")
    effect: available(1).first.move_to(cell).because(`${me} puts a small tree on ${cell}.`)
  buy:
    text: Pay light to bring a piece from your Shop to your Available pieces.
    args:
      size: pool.tree.filter(|tree|
        (in_shop(tree).len > 0).because(`Your Shop has no ${tree} left.`)
        && price(tree) <= me.light)
    effect: |
      me.light -= price(size).because(`${me} buys a ${size} for ${price(size)} light.`);
      in_shop(size).first.move_to(me.available).because("");
  plant:
    text: For 1 light, put a seed as far from your tree as its size, or nearer.
    when: me.light >= 1 && (available(0).len > 0).because("You have no seed available. Buy one.")
    args:
      from:
        from: unused().at_least("size", 1).because("Only a tree can sow a seed.")
          .filter(|tree| options.shade != "source" || is_lit(tree))
        text: From which tree?
      to: from.reach(from.size).empty
        - game.used.because("That cell has been used in this turn already.") - unplantable()
    effect: |
      spend(1, [from.cell, to])
          .because(`${me} plants a seed on ${to} from the tree on ${from.cell}.`);
      available(0).first.move_to(to).because("");
  grow:
    text: Pay the next size in light, and put an available piece of that size in its place.
    args:
      tree: unused().at_most("size", me.light - 1)
        .because(|tree| `Growing costs ${tree.size + 1} light, and you have ${me.light}.`)
        .filter(|tree| can_grow(tree))
    effect: |
      let cell = tree.cell;
      spend(tree.size + 1, cell)
          .because(`${me} grows the ${tree} on ${cell}, for ${tree.size + 1} light.`);
      give_back(tree).because("");
      available(tree.size + 1).first.move_to(cell).because("");
  collect:
    text: For 4 light, swap a large tree for points. The more dots its cell has, the more.
    when: me.light >= 4
    args:
      tree: unused().where("size", 3).because("Only a large tree can be collected.")
    effect: |
      spend(4, tree.cell).because(`${me} collects the tree on ${tree.cell}, for 4 light.`);
      take_token(4 - tree.distance(board.centre));
      give_back(tree);
  end:
    text: End your turn, and keep your light for the next round.
    log: "{me} ends the turn."

setup: |
  for seat in seats {
      for tree in pool.tree {
          for copy in 0..tree.free { seat.available.create(tree); }
          for price in tree.prices { seat.shop.create(tree); }
      }
  }
  if seats.len == 2 { game.taken[3] = options.tokens[3].len; }

opening: for lap in 0..2 { for seat in seats { seat.act("place"); } }

turn: |
  if game.waiting.is_empty { begin_round(); }
  while me.act(["buy", "plant", "grow", "collect", "end"]).because(advice()) != "end" {}
  game.waiting = game.waiting.playing - me;
  if game.waiting.is_empty {
      if game.round >= 6 * options.revolutions {
          finish().because("The sun has gone round for the last time.");
      }
      seats[game.round % seats.len].go_next();
  }

score:
  tokens: me.points
  light: me.light / options.light_per_point
tiebreak: board.owned_by(me).len.because(`${me} has more pieces on the board.`)

scripts: [rules.rhai]

invariants:
  nobody owes light: seats.all(|seat| seat.light >= 0)
  no column of the shop overflows: pool.tree.all(|tree| in_shop(tree).len <= tree.prices.len)
