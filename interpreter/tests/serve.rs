//! The server as a browser meets it. The page itself is tested in `browser/`.

use serde_json::{Value, json};

use crate::client::{Server, nth_move};
use crate::support::Project;

pub fn people(game: &str) -> Value {
    json!({ "game": game, "seats": [{ "name": "One" }, { "name": "Two" }], "seed": 987654321 })
}

pub fn scene(server: &Server, seat: &str) -> Value {
    server.scene_when(seat, |_| true)
}

pub fn play(server: &Server, seat: &str, text: &str) -> (u16, Value) {
    let ticket = scene(server, seat)["play"]["question"]["ticket"].take();
    server.post(seat, &json!({ "do": "move", "ticket": ticket, "text": text }))
}

pub fn overview(server: &Server) -> Value {
    server.ask("GET", &format!("{}/tables", server.host), "").1
}

/// Has the host do something at a table, and gives the status.
pub fn rule(server: &Server, table: u32, ruling: Value) -> u16 {
    server.post(&format!("{}/tables/{table}", server.host), &ruling).0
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
fn a_fault_tells_its_seed_to_the_host_alone() {
    let project =
        Project::with_game("players: 2\nvars: { left: 0 }\nactions: { divide: { effect: game.left = 1 / game.left } }");
    let server = Server::start(project.command("serve"));
    let seat = &server.open(&people("game"), 1)[0][0];
    let (status, reply) = play(&server, seat, "divide");
    let shown = scene(&server, seat);
    assert!(status == 422 && shown["fault"]["headline"].is_string());
    assert!(!format!("{reply}{shown}").contains("987654321"));
    let overview = server.ask("GET", &format!("{}/tables", server.host), "").1.to_string();
    assert!(overview.contains("987654321") && overview.contains("1 / game.left"), "{overview}");
}

const WAITING: &str = "players: 2\nvars: { waits: 0 }\nactions: { wait: { effect: game.waits += 1 } }\n";
const RULESET: &str = "rulesets/game/ruleset.yaml";

/// A project whose server has stopped after each seat has waited once, and the table's links.
fn stopped_after_two_moves() -> (Project, Vec<String>) {
    let project = Project::with_game(WAITING);
    let server = Server::start(project.command("serve"));
    let links = server.open(&people("game"), 1).remove(0);
    assert_eq!((play(&server, &links[0], "wait").0, play(&server, &links[1], "wait").0), (200, 200));
    drop(server);
    (project, links)
}

fn kept_rules(project: &Project) -> Vec<std::path::PathBuf> {
    let files = std::fs::read_dir(project.path(".cardwright/tables")).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|file| file.file_name().unwrap().to_string_lossy().starts_with("rules-")).collect()
}

fn trouble_of_first_table(server: &Server) -> Value {
    overview(server)["tables"][0]["trouble"].take()
}

#[test]
fn a_stored_table_goes_on_under_its_kept_rules_while_its_files_are_broken_or_gone() {
    let (project, links) = stopped_after_two_moves();
    project.write(RULESET, "format: 1\nplayers: [").write("rulesets/game/look.yaml", "format: 1\nsize: [");
    let server = Server::start(project.command("serve"));
    assert!(trouble_of_first_table(&server)["detail"].as_str().unwrap().contains("ruleset.yaml:2"));
    assert_eq!(play(&server, &links[0], "wait").0, 200);
    drop(server);

    std::fs::remove_dir_all(project.path("rulesets")).unwrap();
    let server = Server::start(project.command("serve"));
    assert_eq!(play(&server, &links[1], "wait").0, 200);
    project.write("save.yaml", server.ask("GET", &format!("{}/tables/1/save", server.host), "").1.as_str().unwrap());
    assert_eq!(project.run("replay save.yaml --as-saved").stdout.matches(": wait").count(), 4);
}

#[test]
fn a_stored_table_that_keeps_no_rules_waits_while_its_files_are_broken() {
    let (project, links) = stopped_after_two_moves();
    std::fs::remove_file(&kept_rules(&project)[0]).unwrap();
    project.write(RULESET, "format: 1\nplayers: [");
    let server = Server::start(project.command("serve"));
    assert_eq!(server.ask("GET", &links[1], "").0, 503);
    let host = server.host.clone();
    drop(server);

    project.write(RULESET, format!("format: 1\n{WAITING}"));
    let server = Server::start(project.command("serve"));
    assert_eq!((&scene(&server, &links[1])["play"]["to_move"], &server.host), (&json!(0), &host));
}

#[test]
fn an_edit_never_hands_one_seats_move_to_another() {
    let two_actions = format!("format: 1\n{WAITING}turn: me.act(\"wait\"); me.act(\"wait\");");
    for is_running in [true, false] {
        let (project, links) = stopped_after_two_moves();
        let running = is_running.then(|| Server::start(project.command("serve")));
        project.write(RULESET, &two_actions);
        let server = running.unwrap_or_else(|| Server::start(project.command("serve")));
        let shown =
            server.scene_when(&links[2], |scene| scene["trouble"]["headline"].to_string().contains("no longer"));
        assert_eq!(shown["play"]["to_move"], 0);
        let trouble = trouble_of_first_table(&server);
        assert!(trouble["detail"].as_str().unwrap().contains("move 2, `wait`, was p2's, and now it is p1 to move"));

        let take_it = json!({ "do": "rewind", "moves": trouble["stale_move"] });
        assert_eq!(server.post(&format!("{}/tables/1", server.host), &take_it).0, 200);
        assert_eq!(play(&server, &links[0], "wait").0, 200);
        assert_eq!(scene(&server, &links[2])["play"]["to_move"], 1);
    }
}

#[test]
fn an_edit_that_changes_how_a_move_turns_out_is_taken_and_told() {
    let (project, links) = stopped_after_two_moves();
    let before = kept_rules(&project);
    project.write(RULESET, project.read(RULESET).replace("+= 1", "+= 2"));
    let mut command = project.command("serve");
    command.stderr(std::fs::File::create(project.path("said")).unwrap());
    assert!(scene(&Server::start(command), &links[0])["trouble"].is_null());
    assert!(project.read("said").contains("table 1 has taken the edited rules, under which move 1 turns out"));

    drop(Server::start(project.command("serve")));
    let after = kept_rules(&project);
    assert!(after.len() == 1 && after != before, "the rules that no table needs are deleted");
}

#[test]
fn a_stored_table_whose_moves_were_edited_waits() {
    let project = Project::new();
    let server = Server::start(project.command("serve --tables kept"));
    assert_eq!(play(&server, &server.open(&people("tic-tac-toe"), 1)[0][0], "mark a1").0, 200);
    drop(server);
    let stored = project.read("kept/table-1.json");
    for (to, words) in [(r#""mark b2""#, "`mark b2`, turns out differently"), ("", "one outcome for each move")] {
        project.write("kept/table-1.json", stored.replace(r#""mark a1""#, to));
        let server = Server::start(project.command("serve --tables kept"));
        let overview = server.ask("GET", &format!("{}/tables", server.host), "").1;
        assert!(overview["asleep"][0]["detail"].as_str().unwrap().contains(words), "{overview}");
    }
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
