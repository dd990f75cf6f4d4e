format: 1
name: Meadows
about: Lay tiles to grow brooks, woods and meadows, and send rangers to look after them.
players: [2, 4]

options:
  rangers: { default: 5, min: 1, max: 8 }
  hand_size: { default: 2, min: 1, max: 3 }
  closed: { default: { brook: 2, wood: 3, meadow: 2 }, text: Points a tile for what is closed. }
  open: { default: { brook: 1, wood: 1, meadow: 0 }, text: The same for what is open at the end. }

boards:
  land: { open: square }

zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  camp: { per: seat, seen_by: all }
  discard: { seen_by: all }

vars:
  points: { per: seat, start: 0 }
  newest: { type: tile, quiet: true }

kinds:
  tile:
    rotates: true
    fields:
      north: &edge { one_of: [meadow, brook, wood], default: meadow }
      east: *edge
      south: *edge
      west: *edge
      deer: { type: number, default: 0 }
  ranger: {}

kind: tile
cards:
- { id: ranger, kind: ranger, copies: 0 }
- { id: ford, copies: 0, north: wood, east: brook, west: brook, parts: [east west] }
- { id: spring, copies: 4, south: brook }
- { id: reach, copies: 4, east: brook, west: brook, parts: [north, south] }
- { id: bend, copies: 5, south: brook, west: brook }
- { id: pond, copies: 2, east: brook, south: brook, west: brook, parts: [east, south, west] }
- { id: copse, copies: 5, north: wood }
- { id: ride, copies: 2, north: wood, south: wood, parts: [north, south] }
- { id: thicket, copies: 3, north: wood, east: wood }
- { id: belt, copies: 2, north: wood, south: wood, deer: 1, parts: [east, west],
    text: &deer Its deer adds 2 points to a closed wood. }
- { id: glade, copies: 2, north: wood, east: wood, west: wood, deer: 1, text: *deer }
- { id: bank, copies: 3, north: wood, east: brook, west: brook }
- { id: hollow, copies: 2, north: wood, east: wood, south: brook, west: brook }
- { id: source, copies: 2, north: wood, south: brook, parts: [east, west] }

actions:
  lay:
    text: Lay a tile so that its edges match those beside it.
    args:
      tile: me.hand
      cell: land.filled.around.empty
      rotation: tile.rotations(cell)
    effect: |
      tile.move_to(cell);
      tile.rotation = rotation;
      game.newest = tile;
  send:
    text: Send a ranger to a part of the new tile that nobody looks after yet.
    when: '!me.camp.is_empty'
    args:
      part: game.newest.parts.filter(|part| game.newest.feature(part).pieces.is_empty)
    effect: |
      let ranger = me.camp.first;
      ranger.attach_to(game.newest);
      ranger.part = part;
  pass: {}

setup: |
  land.cell(0, 0).create("ford");
  game.deck.create(pool.tile);
  game.deck.shuffle();
  seats.draw(options.hand_size);
  for seat in seats { seat.camp.create("ranger", options.rangers); }

turn: |
  if me.can("lay") {
      me.act("lay");
      me.act(["send", "pass"]);
      for ranger in land.ranger {
          if ranger.host != () && tended_by(ranger).is_closed { reward(tended_by(ranger)); }
      }
  } else {
      me.hand.discard();
  }
  me.draw(options.hand_size - me.hand.len);
  if seats.hand.is_empty { finish(); }

ending: while !land.ranger.is_empty { reward(tended_by(land.ranger.first)); }

score:
  points: me.points

invariants:
  every tile fits: land.tile.all(|tile| tile.fits(tile.cell))

functions: |
  fn tended_by(ranger) { ranger.host.feature(ranger.part) }

  fn worth(feature) {
      if !feature.is_closed { return feature.tiles.len * options.open[feature.edge]; }
      let deer = if feature.edge == "wood" { feature.tiles.sum("deer") } else { 0 };
      feature.tiles.len * options.closed[feature.edge] + 2 * deer
  }

  // The seats with the most rangers there score, and all the rangers go home.
  fn reward(feature) {
      for seat in seats.highest(|seat| feature.pieces.owned_by(seat).len) {
          say(`${seat} scores ${worth(feature)} for a ${feature.edge}.`);
          seat.points += worth(feature);
      }
      for piece in feature.pieces { piece.move_to(piece.owner.camp); }
  }
