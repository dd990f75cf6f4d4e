players: 2
teams: { one: [p1], other: [p2] }
zones: { own: all, held: { per: seat, seen_by: holder, shows: [size] } }
vars:
  total: 0
  coins: { per: seat, start: 1 }
  stash: { per: seat, start: 2, seen_by: holder }
  pot: { per: team, start: 0 }
  counts: { keys: number, start: 1 }
  mud: { per: cell, start: 0 }
  marked: { type: cells }
  notes: { type: numbers }
  fixed: { start: [5, 6, 7] }
kinds:
  stone:
    fields: &fields
      { size: number, weight: { type: number, default: 2 }, colour: { one_of: [red, green, blue] }, tags: { several_of: [wet, old, flat] } }
    vars: { wear: 0 }
  tree: { fields: *fields, vars: { wear: 0 } }
cards:
- { id: pebble, kind: stone, size: 1, colour: red, tags: [wet] }
- { id: rock, kind: stone, size: 3, colour: blue, tags: [old, flat] }
- id: oak
  kind: tree
  size: 2
  colour: green
  tags: []
  modifies: { sites: { when: game.turn % 3 == 0, to: value.reversed }, tax: { of: me, to: value + 1 } }
- { id: moss, kind: tree, size: 0, colour: green, tags: [wet], modifies: { size: { of: card.host, to: value + 1 } } }
modifiable:
  sites: { piece: card }
  tax: { seat: seat }
setup: |
  game.own.create(["pebble", "rock"]);
  @.cell(1, 1).create("rock", p1);
  @.cell(1, 3).create("pebble", p2);
functions: |
  fn note(number) { game.total = (game.total * 31 + number) % 1000003; }
  fn note_cells(cells) { for cell in cells { note(cell.row * 20 + cell.column); } }
  fn note_cards(cards) { for card in cards { note(card.size); note_cells([card.cell]); } }
  fn or_middle(cell) { if cell == () { @.cell(1, 3) } else { cell } }
  fn or_first(card) { if card == () { game.own.first } else { card } }
  fn owner_of(card) { if card.owner == () { me } else { card.owner } }
  fn near(cells) { cells.around.empty }
  fn one_by_one(cells) { let all = []; for cell in cells + cells.reversed { all += cell; all += cell.step("east"); } all }
  fn some(wanted, cells) { if wanted { cells } else { [] } }
  fn mine(seat) { @.owned_by(seat) }
  fn sites(piece) { (@.cards - piece).around.empty }
  fn tax(seat) { seat.coins }
  fn depth(levels) { let count = 0; while count < levels { count += 1 + depth(levels - 2); } count }
  fn measure(by_size) { if by_size { "size" } else { "weight" } }
  fn supposed(cells, more) { supposing({ cells.empty.distinct.top(2).create("oak", me); me.coins += more; }, tax(me) + @.filled.around.len) }
  fn often(cells, others) { let seen = table_of(0); for cell in cells { seen[cell] += 1; } for cell in others { seen[cell] += 1; } seen.keys.filter(|cell| seen[cell] > 1) }
