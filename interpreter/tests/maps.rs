//! The rulings of `docs/maps.md`, and the grids of `docs/rulesets.md`.

use crate::support::Project;

const IDLE: &str = "players: 2\npieces: [rail]\nactions: { pass: {}, put: { args: { at: spots() }, effect: 'at.create(\"rail\", me)' } }\n";

fn game(board: &str, spots: &str) -> Project {
    let functions = format!("functions: |\n  fn spots() {{ {spots} }}\n  fn at(name) {{ board.cell(name) }}\n");
    Project::with_game(&format!("{IDLE}boards:\n  board: {board}\n{functions}"))
}

const TOWNS: &str = "
    places: { a: { size: 3, land: hill }, b: { size: 1, land: fen, mark: capital }, c: ~, d: ~, isle: ~ }
    routes: [{ joins: a b c, length: 2 }, c a, { joins: c d, length: 5 }, { joins: c d, id: ferry }]";

#[test]
fn what_works_on_a_grid_works_on_a_map() {
    game(TOWNS, "board.empty").passes(
        "",
        &[
            r#"at("a").around == [at("b"), at("c")]"#,
            r#"at("a").distance(at("d")) == 2 && at("a").distance(at("isle")) == 999999"#,
            r#"at("d").reach(2) == [at("a"), at("b"), at("c")] && at("d").reach(2, at("c")).is_empty"#,
            r#"(board.cells - at("c")).groups.len == 3"#,
            r#"at("b").flood(board.cells - at("c")) == [at("a"), at("b")]"#,
            r#"board.marked("capital") == [at("b")] && at("d").column == 4 && board.cell(4, 1) == at("d")"#,
            "p1: put a",
            "p2: put d",
            "p1: put c",
            "!board.owned_by(p1).has_line(3) && board.filled.in_lines(2).len == 3",
            "p2: put b",
            r#"board.filled.in_lines(3) == [at("a"), at("b"), at("c")]"#,
        ],
    );
}

#[test]
fn places_and_routes_have_fields() {
    game(TOWNS, "board.empty").passes(
        "",
        &[
            r#"at("a").size == 3 && at("c").size == 0 && at("c").land == "" && at("b-c").length == 2"#,
            r#"board.where("land", "fen") == [at("b")] && board.cells.except("size", [0, 1]) == [at("a")]"#,
            r#"board.routes.cells.sum("length") == 9 && board.cells.highest("size") == [at("a")]"#,
        ],
    );
}

#[test]
fn routes_are_owned_and_followed() {
    game(TOWNS, "board.routes.empty").passes(
        "",
        &[
            r#"at("c").routes.len == 4 && at("ferry").ends == [at("c"), at("d")] && at("a-b").around.len == 2"#,
            // Round the triangle, over to d and back by the ferry.
            "board.routes.longest_trail == 2 + 2 + 1 + 5 + 1",
            r#"board.routes.longest_trail(at("c")) == 5 + 1"#,
            "p1: put b-a",
            "p2: put c-a",
            "p1: put ferry",
            r#"!board.routes.owned_by(p1).joins(at("a"), at("d")) && board.routes.filled.joins(at("b"), at("d"))"#,
            "p2: pass",
            "p1: put b-c",
            r#"board.routes.owned_by(p1).joins(at("a"), at("d")) && board.cards.is_empty"#,
        ],
    );
}

#[test]
fn a_ring_goes_round_and_a_track_ends() {
    let both = r#"at("2").ahead(98) == at("100") && at("70").ahead(-69) == at("1") && at("64").around.len == 2"#;
    let ring = r#"at("99").ahead(3) == at("2") && at("1").ahead(-1) == at("100") && at("1").distance(at("99")) == 2"#;
    game("{ places: 100, routes: ring }", "board.empty")
        .passes("", &[both, ring, "p1: put 100", "board.filled.len == 1"]);
    let track = r#"at("99").ahead(3) == () && at("1").ahead(-1) == () && at("1").distance(at("99")) == 98"#;
    game("{ places: 100, routes: track }", "board.empty").passes("", &[both, track]);
}

#[test]
fn a_map_is_read_from_sheets_as_people_save_them() {
    let project = game("{ places: towns.csv, routes: roads.csv }", "board.routes.empty");
    let towns = "\u{feff}Our island;;;;\r\nName;X;Y;Toll rate;# Notes;Port\r\nSeal Point;1,5;2;0,5;windy;Yes\r\n;;;;\r\nSaltby;3;4;2;\r\n";
    project
        .write("rulesets/game/towns.csv", towns)
        .write("rulesets/game/roads.csv", "From,To,Length\nseal point,Saltby,2\n");
    project.passes(
        "",
        &[
            r#"at("seal-point").toll_rate == 0.5 && board.where("port", true).first.name == "Seal Point""#,
            "p1: put seal-point-saltby",
        ],
    );

    project.write("rulesets/game/roads.csv", "From,To,Length\nSeal Point,Saltby,2\nSaltby,Seal Pont,1\n");
    let said = project.run("check game").stderr;
    assert!(
        said.contains("no place `Seal Pont`") && said.contains("roads.csv") && said.contains("seal-point"),
        "{said}"
    );
}

#[test]
fn hexagons_have_the_edges_and_corners_of_the_usual_island() {
    game("{ hex: 2, edges: true, corners: true }", "board.corners.empty + board.edges.empty").passes("", &[
        "board.cells.len == 19 && board.corners.cells.len == 54 && board.edges.cells.len == 72",
        "board.corners.cells.count(|corner| corner.touching.len == 3) == 24",
        "board.corners.cells.count(|corner| corner.around.len == 2) == 18",
        r#"at("c3-n-corner").touching == [at("c3"), at("c2"), at("d2")] && at("c3-n-corner") == at("c2-se-corner")"#,
        r#"at("c3-e-edge").ends == [at("c3-ne-corner"), at("c3-se-corner")] && at("c3-e-edge").around.len == 4"#,
        r#"at("c3").edges.longest_trail == 6 && at("c3").corners.edges.len == 12"#,
        r#"at("c3-n-corner").distance(at("c3-s-corner")) == 3"#,
        "p1: put c3-n-corner",
        "p2: put d3-w-edge",
        r#"at("c3").corners.cards.len == 1 && at("c3-e-edge").card.owner == p2"#,
    ]);
    game("{ square: [3, 2], edges: true }", "board.edges.empty").passes(
        "",
        &[
            "board.edges.cells.len == 17 && board.corners.cells.len == 12",
            r#"at("a1-e-edge").touching == [at("a1"), at("b1")] && at("a1-se-corner").edges.len == 4"#,
        ],
    );
}

#[test]
fn rows_can_be_numbered_upward_and_hexagons_lie_in_other_outlines() {
    game("{ square: [3, 4], rows: up }", "board.row(1) + board.column(2).top(1)").passes("", &[
        r#"at("a1").step("north") == at("a2") && board.cells.first == at("a4") && board.cell(3, 1) == board.cells.last"#,
        "p1: put c1",
        "p2: put b4",
        "board.filled.map(|cell| cell.row) == [4, 1]",
    ]);
    game("{ hex_rhombus: [4, 3] }", "board.empty")
        .passes("", &[r#"board.cells.len == 12 && at("a1").around.len == 2 && at("d1").around.len == 3"#]);
    game("{ hex_rectangle: [3, 4] }", "board.column(1)").passes(
        "",
        &[
            r#"board.cells.len == 12 && board.cells.columns == [1, 2, 3] && at("a1").around == [at("b1"), at("a2")]"#,
            r#"at("a2").around.len == 5 && at("c2").around == [at("c1"), at("b2"), at("c3")]"#,
            "p1: put a4",
        ],
    );
}

#[test]
fn a_place_that_two_maps_have_is_named_with_its_board() {
    let boards = "boards: { east: { places: [inn, mill] }, west: { places: [farm, inn] } }";
    let project = Project::with_game(&format!(
        "players: 1\n{boards}\nactions: {{ go: {{ args: {{ to: east.cells + west.cells }} }} }}"
    ));
    assert_eq!(project.play(1, 0, "").moves(), ["go east.inn", "go mill", "go farm", "go west.inn"]);
}
