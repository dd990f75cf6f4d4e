//! A designer at the server: edits in mid-game, scripts that fail, and what the lobby says of files.

use std::fs;

use serde_json::{Value, json};

use crate::client::Server;
use crate::serve::{overview, people, play, rule, scene};
use crate::support::Project;
use crate::workbooks::xlsx_of_one_card;

const RULESET: &str = "rulesets/game/ruleset.yaml";
const PICTURE: &str = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;

/// A table at which the last of two moves has been made illegal.
fn after_an_edit() -> (Project, Server, Vec<String>) {
    let project = Project::with_game("players: 2\nactions: { wait: {}, jump: {} }");
    let server = Server::start(project.command("serve"));
    let links = server.open(&people("game"), 1).remove(0);
    assert_eq!((play(&server, &links[0], "wait").0, play(&server, &links[1], "jump").0), (200, 200));
    project.write(RULESET, project.read(RULESET).replace("jump", "hop"));
    server.scene_when(&links[1], |scene| scene["trouble"]["headline"].to_string().contains("no longer"));
    (project, server, links)
}

#[test]
fn undoing_the_move_that_an_edit_made_illegal_takes_the_edit() {
    let (_project, server, links) = after_an_edit();
    let undo = json!({ "do": "undo", "ticket": scene(&server, &links[1])["play"]["undo"] });
    assert_eq!(server.post(&links[1], &undo).0, 200);
    assert!(scene(&server, &links[1])["trouble"].is_null());
    assert_eq!(play(&server, &links[1], "hop").0, 200);
    assert_eq!(rule(&server, 1, json!({ "do": "take-edit", "stale_move": 1, "dropped": 1 })), 409, "a stale page");
    assert_eq!(scene(&server, &links[0])["play"]["to_move"], 0);
}

#[test]
fn taking_an_edit_drops_no_more_moves_than_the_host_was_told_of() {
    let (_project, server, links) = after_an_edit();
    assert_eq!(play(&server, &links[0], "wait").0, 200);
    assert_eq!(rule(&server, 1, json!({ "do": "take-edit", "stale_move": 1, "dropped": 1 })), 409);
    assert_eq!(overview(&server)["tables"][0]["trouble"]["dropped"], 2);
    assert_eq!(rule(&server, 1, json!({ "do": "take-edit", "stale_move": 1, "dropped": 2 })), 200);
    assert_eq!(play(&server, &links[1], "hop").0, 200);
}

fn art(server: &Server, seat: &str, card: &str) -> (u16, Value) {
    server.ask("GET", &format!("{seat}/art?as=face&id={card}"), "")
}

#[test]
fn a_picture_is_taken_wherever_and_whenever_it_is_saved() {
    let project = Project::with_game(
        "players: 2\nactions: { wait: {} }\nkinds: { beast: {} }\n\
        cards: [{ id: fox, kind: beast, picture: art/fox.svg }, { id: owl, kind: beast, picture: photos/new/owl.svg }]",
    );
    let server = Server::start(project.command("serve"));
    let seat = &server.open(&people("game"), 1)[0][0];
    let warnings = || overview(&server)["tables"][0]["warnings"].to_string();
    assert!(warnings().contains("art/fox.svg") && warnings().contains("missing-picture"));
    let described = server.post(&format!("{}/game", server.host), &json!({ "game": "game" })).1;
    assert!(described["warnings"].to_string().contains("owl.svg"));

    for (card, file, size) in [("fox", "art/fox", "9"), ("owl", "photos/new/owl", "9"), ("owl", "photos/new/owl", "7")]
    {
        let (before, drawn) = (scene(&server, seat), art(&server, seat, card));
        project.write(&format!("{file}.svg"), PICTURE.replace("9 9", &format!("9 {size}")));
        server.scene_when(seat, |scene| scene["edition"] != before["edition"]);
        assert_ne!(art(&server, seat, card), drawn, "{file}");
    }
    assert!(!warnings().contains("missing-picture"));
}

#[test]
fn a_folder_that_is_made_or_replaced_is_watched() {
    let project = Project::with_game("players: 2\nactions: { wait: {} }\nkinds: { beast: {} }");
    let server = Server::start(project.command("serve"));
    let seat = &server.open(&people("game"), 1)[0][0];
    let wait_for = |card: &str| server.scene_when(seat, |_| art(&server, seat, card).0 == 200);
    let set = |card: &str| format!("format: 1\ncards: [{{ id: {card}, kind: beast }}]");

    project.write(RULESET, project.read(RULESET) + "\nsets: [zoo]");
    server.scene_when(seat, |scene| !scene["trouble"].is_null());
    project.write("cards/zoo/all.yaml", set("fox"));
    wait_for("fox");
    project.write("fresh/zoo/all.yaml", set("owl"));
    fs::rename(project.path("cards"), project.path("old")).unwrap();
    fs::rename(project.path("fresh"), project.path("cards")).unwrap();
    wait_for("owl");
    project.write("cards/zoo/all.yaml", set("elk"));
    wait_for("elk");
}

#[test]
fn a_mod_in_a_folder_with_no_project_is_offered_and_watched() {
    let project = Project::new();
    let sheet = xlsx_of_one_card("Scout", "cost", "2");
    project.write("mods/ours.xlsx", &sheet).write("mods/notes.txt", "no mod");
    project.write("mods/slip.yaml", "format: 1\nfor: skirmish\noptions: [");
    project.write("mods/typo.yaml", "format: 1\nfor: skirmihs").write("mods/other.yaml", "format: 1\nfor: hearts");
    let server = Server::start(project.command("serve"));
    let mods = server.post(&format!("{}/game", server.host), &json!({ "game": "skirmish" })).1["mods"].take();
    let own = mods.as_array().unwrap().iter().filter(|one| one["path"].as_str().unwrap().starts_with("mods"));
    let own = Vec::from_iter(own);
    assert_eq!(Vec::from_iter(own.iter().map(|one| &one["name"])), ["ours", "slip", "typo"]);
    assert!(own[0]["fault"].is_null() && own[1]["fault"].to_string().contains("slip.yaml:3"), "{own:?}");
    assert!(own[2]["fault"].to_string().contains("wrong-game"));

    let seat = &server.open(&json!({ "game": "skirmish", "mods": [own[0]["path"]], "seats": [{}, {}] }), 1)[0][0];
    fs::remove_dir_all(project.path("mods")).unwrap();
    server.scene_when(seat, |scene| !scene["trouble"].is_null());
    project.write("mods/ours.xlsx", &sheet);
    server.scene_when(seat, |scene| scene["trouble"].is_null());
}

#[test]
fn tables_that_are_opened_one_by_one_share_one_reading_of_the_files() {
    let project = Project::with_game("players: 2\nactions: { wait: {} }");
    let server = Server::start(project.command("serve"));
    let edition = || scene(&server, &server.open(&people("game"), 1)[0][0])["edition"].take();
    let first = edition();
    assert_eq!(edition(), first);
    project.write("rulesets/game/look.yaml", "format: 1");
    assert_ne!(edition(), first);
}

const DIVIDING: &str = "players: 2\nvars: { left: 0 }\nactions: { divide: { effect: game.left = 1 / game.left } }";

#[test]
fn a_failing_script_shows_its_line_beside_a_files_error_and_its_move_is_kept() {
    let project = Project::with_game(DIVIDING);
    let mut command = project.command("serve");
    command.stderr(fs::File::create(project.path("said")).unwrap());
    let server = Server::start(command);
    let seat = &server.open(&people("game"), 1)[0][0];
    project.write("rulesets/game/look.yaml", "format: 1\nsize: [");
    server.scene_when(seat, |scene| !scene["trouble"].is_null());
    assert_eq!(play(&server, seat, "divide").0, 422);
    let shown = scene(&server, seat);
    assert!(shown["trouble"]["detail"].to_string().contains("look.yaml"), "{shown}");
    assert!(
        shown["fault"]["detail"].to_string().contains("ruleset.yaml:4") && !shown.to_string().contains("987654321")
    );
    assert!(project.read("said").contains("1 / game.left"));

    let keep = |name| server.post(&format!("{}/tables/1/scenario", server.host), &json!(name)).0;
    assert_eq!([keep("a/b"), keep("fails"), keep("fails")], [422, 200, 422]);
    assert!(project.read("snapshots/game/fails.yaml").contains("p1: divide"));
    assert_eq!(project.run("test snapshots").status, 1);
}

#[test]
fn a_bot_whose_move_fails_waits_for_the_mending() {
    let project = Project::with_game(DIVIDING);
    let server = Server::start(project.command("serve"));
    let seat = &server.open(&json!({ "game": "game", "seats": [{ "bot": "random" }, {}] }), 1)[0][1];
    server.scene_when(seat, |scene| !scene["fault"].is_null());
    assert_eq!(server.post(&format!("{}/tables/1/scenario", server.host), &json!("fails")).0, 200);
    assert!(project.read("snapshots/game/fails.yaml").contains("p1: divide"));
    project.write(RULESET, project.read(RULESET).replace("1 / game.left", "1"));
    assert!(server.scene_when(seat, |scene| scene["play"]["to_move"] == 1)["fault"].is_null());
}
