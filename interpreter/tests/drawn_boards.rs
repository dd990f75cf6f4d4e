//! Maps, edges and corners, tiles and second sides: in a look, on paper and in the terminal.

use std::time::{Duration, Instant};

use crate::looks::faults;
use crate::print::{print, succeed};
use crate::support::Project;

const LOOK: &str = "rulesets/game/look.yaml";
const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 200"><path d="M0 0H9V9z"/></svg>"#;

fn game(body: &str) -> Project {
    Project::with_game(&format!("name: Game\nplayers: 2\n{body}\n"))
}

/// Seats take turns to put a piece in one of these cells.
fn claiming(board: &str, cells: &str) -> Project {
    game(&format!(
        "boards:\n  land:\n    {board}\npieces: [flag]\nactions:\n  claim:\n    args: {{ spot: {cells} }}\n    \
         effect: spot.create(\"flag\", me)\nturn: me.act(\"claim\"); if game.turn == 9 {{ finish(); }}"
    ))
}

fn played(project: &Project, game: &str, typed: &str) -> String {
    let output = project.run_with(&format!("play {game} --seats human,human --seed 1"), typed);
    assert_eq!(output.status, 0, "{}", output.stderr);
    output.stdout
}

#[test]
fn a_place_off_the_picture_is_an_error_on_its_own_line() {
    let project = claiming("places:\n      york: [20, 30]\n      hull: [301, 30]\n    routes: track", "land.empty");
    project.write("rulesets/game/land.svg", PICTURE).write(LOOK, "format: 1\nboards: { land: { picture: land.svg } }");
    assert_eq!(faults(&project, "game"), "error wrong-board ruleset.yaml:8");
}

#[test]
fn check_points_at_each_mistake_about_the_table() {
    let project = claiming("{ places: [york, hull], routes: [{ joins: york hull, way: sea }] }", "land.empty");
    for (look, code) in [
        ("table: [[land, lands]]", "unknown-name"),
        ("table: [land, land]", "duplicate"),
        ("zones: { market: fan }", "unknown-name"),
        ("edges: { brook: blue }", "unknown-name"),
        ("boards: { land: { routes: { shows: ways } } }", "unknown-name"),
        ("boards: { land: { faces_seats: true } }", "wrong-value"),
        ("fields: { way: { values: { air: red } } }", "unknown-name"),
    ] {
        project.write(LOOK, format!("format: 1\n{look}\n"));
        assert_eq!(faults(&project, "game"), format!("error {code} look.yaml:2"), "{look}");
    }
}

#[test]
fn a_map_prints_as_one_board_whose_names_stay_text() {
    let places = r#"{ york: { name: "<b>&", size: 7 }, hull: { size: 1 } }"#;
    let routes = "[{ joins: york hull, toll: 41 }, { joins: york hull, id: ferry, toll: 52, way: sea }]";
    let project = claiming(&format!("{{ places: {places}, routes: {routes} }}"), "land.routes.empty");
    project.write(LOOK, "format: 1\nfields: { way: { values: { sea: '#123456' } } }");
    succeed(&project, "print game --format svg -o out");
    let map = project.read("out/_land.svg");
    for expected in ["&lt;b&gt;&amp;", ">Hull<", ">41<", ">52<", "Size", "#123456"] {
        assert!(map.contains(expected), "{expected} is not in {map}");
    }
    assert!(!project.path("out/_land.routes.svg").exists());
}

#[test]
fn the_largest_map_is_drawn_in_good_time() {
    let routes = Vec::from_iter((2..=8000).map(|place| format!("{} {place}", place / 2))).join(", ");
    let project = claiming(&format!("{{ places: 8000, routes: [{routes}] }}"), "land.cell(\"1\").around.empty");
    let start = Instant::now();
    assert!(played(&project, "game", "claim 2\nquit\n").contains("places, less 7999 that are empty\n  2: p1 Flag"));
    assert!(succeed(&project, "print game -o out.pdf").stderr.contains("is left out"));
    assert!(start.elapsed() < Duration::from_secs(60), "{:?}", start.elapsed());
}

#[test]
fn the_terminal_sketches_a_map_and_lists_what_is_on_its_routes() {
    let places = "{ york: [0, 0], hull: [200, 0], leeds: [0, 100] }";
    let routes = "[{ joins: leeds york hull leeds, length: 2 }]";
    let project = claiming(&format!("{{ places: {places}, routes: {routes} }}"), "land.empty + land.routes.empty");
    let shown = played(&project, "game", "claim hull-york\nclaim leeds\nquit\n");
    insta::assert_snapshot!(shown.rsplit_once("Turn 3").unwrap().1);
}

#[test]
fn the_terminal_numbers_rows_upward_and_lists_corners() {
    let project =
        claiming("{ square: [2, 2], rows: up, edges: true, corners: true }", "land.empty + land.corners.empty");
    let shown = played(&project, "game", "claim a1\nclaim a2-nw-corner\nquit\n");
    assert!(shown.contains("  2  ·   ·\n  1 p1   ·\ncorners\n  a2-nw-corner: p2 Flag"), "{shown}");
}

#[test]
fn the_terminal_shows_each_rotation_and_then_the_tile_as_it_lies() {
    let shown = played(&Project::new(), "meadows", "lay\na\nb\nb\nsend\na\nquit\n");
    insta::assert_snapshot!(shown);
}

#[test]
fn the_terminal_gives_the_text_of_the_secret_goal_of_the_seat_to_move_alone() {
    let shown = played(&Project::new(), "branch-lines", "quit\n");
    assert_eq!(shown.matches("(contract)").count(), 1, "{shown}");
}

const TWO_SIDED: &str = "
zones: { deck: { seen_by: all } }
kinds:
  unit: { fields: { strength: number } }
  tile: { rotates: true, fields: { north: text, east: text, south: text, west: text } }
cards:
- { id: recruit, kind: unit, strength: 1, other_side: veteran }
- { id: veteran, kind: unit, strength: 3 }
- { id: dry, kind: tile, north: sand, east: sand, south: sand, west: sand, other_side: wet }
- { id: wet, kind: tile, north: sea, east: sand, south: sand, west: sand }
setup: game.deck.create(pool)
turn: finish()";

#[test]
fn a_second_side_is_printed_on_the_back_or_else_after_its_card() {
    let project = game(TWO_SIDED);
    let (pdf, _) = print(&project, "--backs");
    let texts = Vec::from_iter(pdf.pages.iter().map(|page| &page.whole.text));
    assert!(texts[0].contains("Recruit") && !texts[0].contains("Veteran") && texts[1].contains("Veteran"), "{texts:?}");
    assert!(texts[2].contains("sand") && !texts[2].contains("sea") && texts[3].contains("sea"), "{texts:?}");

    let (pdf, _) = print(&project, "");
    assert_eq!(Vec::from_iter(pdf.pages.iter().map(|page| page.panels.len())), [2, 2]);
    assert!(pdf.pages[0].whole.text.contains("Veteran") && pdf.pages[1].whole.text.contains("sea"));
}
