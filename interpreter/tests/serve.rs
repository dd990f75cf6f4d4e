//! The server as a browser meets it. The page itself is tested in `browser/`.

use serde_json::{Value, json};

use crate::client::{Server, nth_move};
use crate::support::Project;

fn people(game: &str) -> Value {
    json!({ "game": game, "seats": [{ "name": "One" }, { "name": "Two" }], "seed": 987654321 })
}

fn scene(server: &Server, seat: &str) -> Value {
    server.scene_when(seat, |_| true)
}

fn play(server: &Server, seat: &str, text: &str) -> (u16, Value) {
    let ticket = scene(server, seat)["play"]["question"]["ticket"].take();
    server.post(seat, &json!({ "do": "move", "ticket": ticket, "text": text }))
}

#[test]
fn a_move_needs_its_own_seats_link_and_is_made_once() {
    let project = Project::new();
    let server = Server::start(project.command("serve"));
    let links = server.open(&people("photosynthesis"), 2);
    let request = nth_move(&scene(&server, &links[0][0])["play"]["question"], 0);
    for wrong in [&links[0][1], &links[0][2], "/api/table/0123", &server.host.replace("host", "table")] {
        assert_eq!(server.post(wrong, &request).0, 403, "{wrong}");
    }
    assert_eq!(server.post("/api/table/", &request).0, 404);
    assert_eq!(server.post(&links[1][0], &request).0, 409, "another table's ticket");
    assert_eq!(scene(&server, &links[0][2])["play"]["log"], json!([]));

    assert_eq!(server.post(&links[0][0], &request).0, 200);
    assert_eq!(server.post(&links[0][1], &nth_move(&scene(&server, &links[0][1])["play"]["question"], 0)).0, 200);
    assert_eq!(server.post(&links[0][0], &request).0, 409, "a stale tab");
}

#[test]
fn the_hosts_tools_and_unlisted_moves_are_not_a_seats() {
    let project = Project::new();
    let server = Server::start(project.command("serve"));
    let seat = &server.open(&people("phylogenome"), 1)[0][0];
    let as_host = seat.replace("table", "host");
    for path in [format!("{as_host}/tables"), format!("{as_host}/tables/1/save"), format!("{seat}/cards")] {
        assert_eq!(server.ask("GET", &path, "").0, 403, "{path}");
    }
    assert_eq!(server.post(&format!("{as_host}/tables/1"), &json!({ "do": "stop" })).0, 403);
    assert_eq!(play(&server, seat, "designer-gives plague p1").0, 422);
    assert_eq!(play(&server, &server.open(&people("evolution"), 1)[0][0], "time-up").0, 422);

    let gift = json!({ "do": "give", "card": "out-of-order", "seat": "p1" });
    assert_eq!(server.post(&format!("{}/tables/1", server.host), &gift).0, 200);
    assert_eq!(play(&server, seat, "play out-of-order p2").0, 200);
    assert_eq!(server.post(&format!("{}/tables/1/scenario", server.host), &json!("tried")).0, 200);
    assert!(project.read("snapshots/phylogenome/tried.yaml").contains("designer-gives out-of-order p1"));
    assert_eq!(project.run("test snapshots").status, 0);
    project.write("save.yaml", server.ask("GET", &format!("{}/tables/1/save", server.host), "").1.as_str().unwrap());
    assert!(project.run("replay save.yaml").stdout.contains("play out-of-order p2"));
}

#[test]
fn strangers_large_requests_and_files_are_refused() {
    let project = Project::new();
    project.write("notes.txt", "private");
    let server = Server::start(project.command("serve"));
    let (host, address) = (&server.host, &server.address);
    assert_eq!(server.ask("GET", "/", "").0, 200);
    assert_eq!(server.send("GET / HTTP/1.1\r\nHost: other.example", "").0, 403);
    let from = |origin| format!("GET {host}/tables HTTP/1.1\r\nHost: {address}\r\nOrigin: {origin}");
    assert_eq!(server.send(&from("http://other.example"), "").0, 403);
    assert_eq!(server.send(&from(&format!("http://{address}")), "").0, 200);
    for path in ["/notes.txt", "/page/../notes.txt", "/page/..%2Fnotes.txt", "/.cardwright/tables/host.json"] {
        assert_eq!(server.ask("GET", path, "").0, 404, "{path}");
    }
    let tables = format!("{host}/tables");
    assert_eq!(server.post(&tables, &json!("x".repeat(270_000))).0, 413);
    assert_eq!(server.ask("POST", &tables, "{").0, 400);
    let (status, reply) = server.post(&tables, &json!({ "order": people("tic-tac-toe"), "count": 201 }));
    assert!(status == 422 && reply.to_string().contains("200 tables"), "{reply}");
}

#[test]
fn a_fault_tells_its_seed_and_source_to_the_host_alone() {
    let project =
        Project::with_game("players: 2\nvars: { left: 0 }\nactions: { divide: { effect: game.left = 1 / game.left } }");
    let server = Server::start(project.command("serve"));
    let seat = &server.open(&people("game"), 1)[0][0];
    let (status, reply) = play(&server, seat, "divide");
    let shown = scene(&server, seat);
    assert!(status == 422 && shown["trouble"]["headline"].is_string());
    assert!(!format!("{reply}{shown}").contains("987654321"));
    let overview = server.ask("GET", &format!("{}/tables", server.host), "").1.to_string();
    assert!(overview.contains("987654321") && overview.contains("1 / game.left"), "{overview}");
}

#[test]
fn a_saved_game_waits_while_its_files_are_broken() {
    let rules = "players: 2\nactions: { wait: {} }";
    let project = Project::with_game(rules);
    let server = Server::start(project.command("serve"));
    let links = server.open(&people("game"), 1).remove(0);
    assert_eq!(play(&server, &links[0], "wait").0, 200);
    let host = server.host.clone();
    drop(server);

    project.write("rulesets/game/ruleset.yaml", "format: 1\nplayers: [");
    let server = Server::start(project.command("serve"));
    assert_eq!((server.ask("GET", &links[1], "").0, &server.host), (503, &host));
    drop(server);

    project.write("rulesets/game/ruleset.yaml", format!("format: 1\n{rules}"));
    let server = Server::start(project.command("serve"));
    assert_eq!(scene(&server, &links[1])["play"]["to_move"], 1);
}

#[test]
fn the_game_ends_when_its_clock_runs_out() {
    let project = Project::with_game(
        "players: 2\nclock: { minutes: 0, action: bell }\nactions: { wait: {}, bell: { unlisted: true, effect: finish(me) } }",
    );
    let server = Server::start(project.command("serve"));
    let seat = &server.open(&people("game"), 1)[0][0];
    assert_eq!(play(&server, seat, "wait").0, 200);
    assert_eq!(server.scene_when(seat, |scene| !scene["play"]["winners"].is_null())["play"]["winners"], json!(["p2"]));
}

#[test]
fn a_thinking_bot_holds_up_no_other_table() {
    let project = Project::new();
    let server = Server::start(project.command("serve"));
    let slow = server.open(&json!({ "game": "connect-four", "seats": [{ "bot": "mcts:1000000" }, {}] }), 1).remove(0);
    let seat = &server.open(&json!({ "game": "tic-tac-toe", "seats": [{}, { "bot": "random" }] }), 1)[0][0];
    assert_eq!(play(&server, seat, "mark b2").0, 200);
    server
        .scene_when(seat, |scene| scene["play"]["question"]["moves"].as_array().is_some_and(|moves| moves.len() == 7));
    assert_eq!(scene(&server, &slow[1])["play"]["to_move"], 0);
}

#[test]
fn the_lobby_offers_a_games_mods_and_decks_and_a_save_keeps_a_built_in_mod() {
    let project = Project::new();
    let server = Server::start(project.command("serve"));
    let game = server.post(&format!("{}/game", server.host), &json!({ "game": "phylogenome" })).1;
    let named = |list: &str, name: &str| game[list].as_array().unwrap().iter().find(|one| one["name"] == name).cloned();
    assert!(named("decks", "phylogenome-harvest").is_some() && named("decks", "skirmish-rush").is_none());
    assert!(named("mods", "square-planet").is_none());
    let mut order = people("phylogenome");
    order["mods"] = json!([named("mods", "quick-start").unwrap()["path"]]);
    server.open(&order, 1);
    project.write("save.yaml", server.ask("GET", &format!("{}/tables/1/save", server.host), "").1.as_str().unwrap());
    let replay = project.run("replay save.yaml");
    assert_eq!((replay.status, replay.stderr.as_str()), (0, ""));
}

#[test]
fn a_stored_table_that_is_newer_or_damaged_is_named_and_left_as_it_is() {
    let project = Project::new();
    let start = || Server::start(project.command("serve --tables kept"));
    start().open(&people("tic-tac-toe"), 3);
    let mut table: Value = serde_json::from_str(&project.read("kept/table-2.json")).unwrap();
    assert_eq!(table["format"], 1);
    table["keys"] = json!([]);
    let newer = r#"{"format": 2}"#;
    project.write("kept/table-1.json", newer).write("kept/table-2.json", table.to_string());

    let server = start();
    let overview = server.ask("GET", &format!("{}/tables", server.host), "").1;
    let detail = |index: usize| overview["asleep"][index]["detail"].to_string();
    assert!(detail(0).contains("table-1.json` is in format 2") && detail(1).contains("is damaged"), "{overview}");
    assert_eq!((&overview["tables"][0]["number"], &*project.read("kept/table-1.json")), (&json!(3), newer));
    drop(server);

    let output = project.write("kept/host.json", newer).run("serve --tables kept");
    assert!(output.status == 1 && output.stderr.contains("host.json` is in format 2"), "{output:?}");
}

#[test]
fn a_table_can_be_closed_after_its_file_is_gone() {
    let project = Project::new();
    let server = Server::start(project.command("serve"));
    let seat = &server.open(&people("tic-tac-toe"), 1)[0][0];
    std::fs::remove_file(project.path(".cardwright/tables/table-1.json")).unwrap();
    assert_eq!(server.ask("DELETE", &format!("{}/tables/1", server.host), "").0, 200);
    assert_eq!(server.ask("GET", seat, "").0, 403);
}
