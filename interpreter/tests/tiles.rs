//! The rulings of `docs/tiles.md`.

use crate::support::Project;

const TILES: &str = r#"
players: 1
boards: { land: { open: square } }
zones: { hand: { per: seat, seen_by: all } }
kinds:
  tile:
    rotates: true
    fields: { north: &edge { one_of: [grass, road], default: grass }, east: *edge, south: *edge, west: *edge }
pieces: [man]
kind: tile
cards:
- { id: stub, north: road }
- { id: straight, north: road, south: road }
- { id: bend, north: road, east: road }
- { id: passing, north: road, east: road, south: road, west: road, parts: [north east, south west] }
actions:
  lay:
    args: { tile: me.hand, cell: land.filled.around.empty, rotation: tile.rotations(cell) }
    effect: tile.move_to(cell); tile.rotation = rotation;
  stand: { args: { tile: land.cards, part: tile.parts }, effect: 'tile.create("man").first.part = part' }
  turn: { args: { tile: land.cards }, effect: tile.rotation -= 1 }
functions: fn at(x, y) { land.cell(x, y).card }
"#;

#[test]
fn edges_turn_with_a_tile_and_must_match() {
    let given =
        "given: { cells: { '0,0': [{ card: stub, rotation: 1 }] }, zones: { p1.hand: [straight, bend, passing] } }";
    Project::with_game(TILES).passes(
        given,
        &[
            r#"at(0, 0).east == "road" && at(0, 0).north == "grass" && at(0, 0).edge("east") == "road""#,
            r#"land.where("east", "road").len == 1 && land.where("north", "road").is_empty"#,
            "p1.hand.map(|tile| tile.rotations(land.cell(1, 0)).len) == [1, 2, 2]",
            "p1.hand[1].rotations(land.cell(1, 0)) == [2, 3] && p1.hand[2].rotations(land.cell(0, 1)).is_empty",
            "!p1.hand.first.fits(land.cell(1, 0)) && p1.hand.first.fits(land.cell(-1, 0))",
            "p1: lay straight 1,0 1",
            "at(1, 0).fits(land.cell(1, 0))",
            "p1: turn 0,0",
            "p1: turn 0,0",
            r#"at(0, 0).rotation == 3 && at(0, 0).west == "road" && !at(1, 0).fits(land.cell(1, 0))"#,
        ],
    );
}

#[test]
fn a_feature_runs_over_tiles_and_has_the_pieces_on_its_parts() {
    let given =
        "given: { cells: { '0,0': [passing], '0,-1': [{ card: stub, rotation: 2 }] }, zones: { p1.hand: [stub] } }";
    Project::with_game(TILES).passes(
        given,
        &[
            r#"at(0, 0).parts == ["north", "south"] && at(0, 0).feature("east").edge == "road""#,
            r#"at(0, 0).feature("east").tiles.len == 2 && at(0, 0).feature("west").tiles.len == 1"#,
            "p1: stand 0,-1 south",
            "p1: stand 0,0 south",
            r#"at(0, 0).feature("east").pieces == at(0, -1).attached && !at(0, 0).feature("east").is_closed"#,
            "p1: lay stub 1,0 3",
            r#"at(0, 0).feature("north").is_closed && !at(0, 0).feature("south").is_closed"#,
            "p1: turn 0,0",
            r#"at(0, 0).attached.first.part == "east" && at(1, 0).feature("west").pieces == at(0, 0).attached"#,
        ],
    );
}

#[test]
fn an_edge_that_no_tile_sets_is_in_use_all_the_same() {
    let rules = TILES.replace("west: road, parts", "parts");
    assert_eq!(Project::with_game(&rules).run("check game").stderr.matches("unused-field").count(), 0);
}

#[test]
fn a_hexagon_has_six_rotations() {
    let sides =
        "north_east: number, east: number, south_east: number, south_west: number, west: number, north_west: number";
    let rules = format!(
        "players: 1\nboards: {{ land: {{ hex: 1 }} }}\nkinds: {{ tile: {{ rotates: true, fields: {{ {sides} }} }} }}\n\
         cards: [{{ id: t, kind: tile, north_east: 1, east: 2, south_east: 3, south_west: 4, west: 5, north_west: 6 }}]\n\
         actions: {{ pass: {{}} }}"
    );
    Project::with_game(&rules).passes(
        "given: { cells: { b2: [{ card: t, rotation: 8 }] } }",
        &[
            r#"land.first.rotation == 2 && land.first.south_east == 1 && land.first.edge("east") == "6""#,
            r#"pool.first.rotations(land.cell("c2")) == [5] && pool.first.rotations(land.cell("b3")) == [5]"#,
        ],
    );
}

#[test]
fn a_flipped_card_has_its_other_sides_fields_and_abilities() {
    let rules = r#"
players: 1
zones: { table: { seen_by: all, in_play: true }, box: { seen_by: all } }
kinds: { unit: { rotates: true, fields: { strength: number } } }
cards:
- { id: recruit, kind: unit, strength: 1, other_side: veteran }
- { id: veteran, kind: unit, strength: 3, modifies: { strength: { to: value + 1 } } }
setup: game.table.create(pool)
actions: { flip: game.table.flip(), tap: game.table.first.rotation = 1, pack: game.table.move_to(game.box) }"#;
    Project::with_game(rules).passes(
        "",
        &[
            "pool.len == 1",
            "p1: tap",
            "p1: flip",
            r#"game.table.first.id == "veteran" && game.table.first.strength == 4 && game.table.first.rotation == 1"#,
            "p1: flip",
            "game.table.first.strength == 1",
            "p1: pack",
            "game.box.first.rotation == 0 && game.box.first.zone == game.box",
        ],
    );
}
