format: 1
name: Brooks
about: Lay tiles, post wardens on them, and close the brooks and woods.
players: 2

boards:
  land: { open: square }
zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  camp: { per: seat, seen_by: all, in_play: true }
vars:
  points: { per: seat, start: 0 }

abilities:
  keen:
    params: [amount]
    text: It is {amount} more skilled.
    modifies: { skill: { of: card, to: value + amount } }

kinds:
  tile:
    rotates: true
    fields:
      north: &edge { one_of: [meadow, brook, wood], default: meadow }
      east: *edge
      south: *edge
      west: *edge
  warden:
    fields: { skill: number }
  lodge: {}

cards:
- { id: spring, kind: tile, south: brook, copies: 2 }
- { id: bend, kind: tile, south: brook, west: brook, copies: 2 }
- { id: reach, kind: tile, north: brook, south: brook }
- { id: glade, kind: tile, north: wood, south: wood, parts: [north, south], copies: 2 }
- { id: novice, kind: warden, skill: 1, other_side: veteran }
- { id: veteran, kind: warden, skill: 3 }
- id: lodge
  kind: lodge
  text: Your wardens are keen. \{W} marks a warden.
  modifies: { abilities: { of: me.cards.warden, lends: [keen 2] } }

setup: |
  land.cell(0, 0).create("spring");
  game.deck.create(pool.tile);
  game.deck.shuffle();
  seats.draw(2);
  for seat in seats { seat.camp.create("novice"); }

actions:
  lay:
    args: { tile: me.hand, cell: land.filled.around.empty, rotation: tile.rotations(cell) }
    effect: |
      tile.move_to(cell);
      tile.rotation = rotation;
      for part in tile.parts {
          let feature = tile.feature(part);
          if !feature.is_closed { continue; }
          say(`${feature.edge} of ${feature.tiles} is closed, with ${feature.pieces}.`);
          for warden in feature.pieces { warden.owner.points += warden.skill * feature.tiles.len; }
          feature.pieces.flip();
      }
      me.draw(1);
  post:
    args: { warden: me.camp.warden, tile: land.tile.bare, part: tile.parts }
    effect: warden.attach_to(tile); warden.part = part;
  build:
    when: me.camp.lodge.is_empty
    effect: me.camp.create("lodge")
  rest: {}
  survey:
    unlisted: true
    effect: |
      for tile in me.hand {
          let cell = land.cell(0, 1);
          say(`${tile}: parts ${tile.parts}; fits ${tile.fits(cell)}; rotations ${tile.rotations(cell)}; in ${tile.zone}`);
      }
      for tile in land.tile {
          say(`${tile}: ${land.directions.map(|way| tile.edge(way))}; east is ${tile.east}; in no zone: ${tile.zone == ()}`);
      }

turn: |
  me.act(["lay", "post", "build", "rest"]);
  if game.ends_round && game.round == 5 { finish(); }

score:
  points: me.points
