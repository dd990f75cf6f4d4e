//! A lesson at the server: the class's link, scoring, and the results.

use serde_json::{Value, json};

use crate::client::Server;
use crate::serve::{overview, people, play, rule, scene};
use crate::support::Project;

const COUNTING: &str = "players: 2\nvars: { coins: { per: seat, start: 0 } }\nscore: { coins: me.coins }\n\
    actions: { take: { effect: me.coins += 1 }, win: { effect: finish(me) } }\n";

fn unnamed(game: &str) -> Value {
    json!({ "game": game, "seats": [{}, {}] })
}

fn arrive(server: &Server, name: &str, device: usize) -> (u16, Value) {
    let link = overview(server)["class_link"].take();
    let key = link.as_str().unwrap().rsplit_once("/join/").unwrap().1;
    server.post(&format!("/api/join/{key}"), &json!({ "name": name, "pass": format!("{device:032}") }))
}

/// Where the requests of the seat that is given go.
fn join(server: &Server, name: &str, device: usize) -> Option<String> {
    let (status, reply) = arrive(server, name, device);
    assert_eq!(status, 200, "{reply}");
    reply["seat"].as_str().map(|key| format!("/api/table/{key}"))
}

fn results(server: &Server) -> Vec<String> {
    let csv = server.ask("GET", &format!("{}/results", server.host), "").1;
    csv.as_str().unwrap().lines().skip(1).map(String::from).collect()
}

#[test]
fn students_fill_one_table_after_another_and_find_their_seats_again() {
    let project = Project::new();
    let server = Server::start(project.command("serve"));
    assert_eq!((join(&server, "Ana", 1), &overview(&server)["waiting"]), (None, &json!(["Ana"])));
    let links = server.open(&unnamed("tic-tac-toe"), 2);
    for (device, name) in [(1, "Ana"), (2, "Ben"), (3, "Cy")] {
        assert_eq!(join(&server, name, device).as_ref(), Some(&links[(device - 1) / 2][(device - 1) % 2]));
    }
    assert_eq!(overview(&server)["waiting"], json!([]));
    assert_eq!(scene(&server, &links[0][2])["seats"][1]["name"], "Ben");
    assert!(!scene(&server, &links[0][2]).to_string().contains(&format!("{:032}", 2)), "a pass is a secret");
    assert_eq!([arrive(&server, " ana", 4).0, arrive(&server, " ", 4).0], [422, 422]);
    assert_eq!(server.post("/api/join/0123", &json!({ "name": "Di", "pass": "0".repeat(32) })).0, 403);

    let class_link = overview(&server)["class_link"].take();
    drop(server);
    let server = Server::start(project.command("serve"));
    assert_eq!(
        overview(&server)["class_link"].as_str().unwrap().rsplit('/').next(),
        class_link.as_str().unwrap().rsplit('/').next()
    );
    assert_eq!(join(&server, "Ben", 2).as_ref(), Some(&links[0][1]));

    assert_eq!(server.post(&format!("{}/score-all", server.host), &json!({})).0, 200);
    assert_eq!(join(&server, "Di", 4), None, "a scored table takes nobody");
    let next_round = server.open(&unnamed("tic-tac-toe"), 1);
    assert_eq!(join(&server, "Ben", 2).as_ref(), Some(&next_round[0][0]));
}

#[test]
fn a_class_that_arrives_at_once_gets_a_seat_each() {
    let project = Project::new();
    let server = &Server::start(project.command("serve"));
    server.open(&unnamed("tic-tac-toe"), 6);
    let seats: std::collections::BTreeSet<_> = std::thread::scope(|scope| {
        let students = (0..12).map(|device| scope.spawn(move || join(server, &format!("S{device}"), device).unwrap()));
        Vec::from_iter(students).into_iter().map(|student| student.join().unwrap()).collect()
    });
    assert_eq!(seats.len(), 12);
}

#[test]
fn a_named_or_used_seat_is_kept_until_the_host_frees_it() {
    let project = Project::new();
    let server = Server::start(project.command("serve"));
    let links = server.open(&json!({ "game": "hearts", "seats": [{}, { "name": "Ben" }, {}, {}] }), 1).remove(0);
    let mover = links.iter().position(|link| !scene(&server, link)["play"]["question"].is_null()).unwrap();
    assert_eq!(mover, 0);
    let request = crate::client::nth_move(&scene(&server, &links[0])["play"]["question"], 0);
    assert_eq!(server.post(&links[0], &request).0, 200);
    assert_eq!(join(&server, "Ana", 1).as_ref(), Some(&links[2]));
    assert_eq!(join(&server, "ben", 2).as_ref(), Some(&links[1]));

    assert_eq!(rule(&server, 1, json!({ "do": "seat-bot", "seat": 2 })), 422);
    assert_eq!(rule(&server, 1, json!({ "do": "free-seat", "seat": 9 })), 422);
    assert_eq!(rule(&server, 1, json!({ "do": "seat-bot", "seat": 3 })), 200);
    assert_eq!(join(&server, "Cy", 3), None);
    assert_eq!(rule(&server, 1, json!({ "do": "free-seat", "seat": 0 })), 200);
    assert_eq!(server.ask("GET", &links[0], "").0, 403);
    let taken_over = scene(&server, &join(&server, "Cy", 3).unwrap());
    assert_eq!((&taken_over["me"], &taken_over["seats"][3]["bot"]), (&json!(0), &json!("mcts")));
}

#[test]
fn no_seat_can_undo_the_end_of_a_game_and_the_host_can() {
    let project = Project::with_game(COUNTING);
    let server = Server::start(project.command("serve"));
    let seat = &server.open(&people("game"), 1)[0][0];
    assert_eq!(play(&server, seat, "win").0, 200);
    assert!(scene(&server, seat)["play"]["undo"].is_null());
    let (status, reply) = server.post(seat, &json!({ "do": "undo", "ticket": "" }));
    assert_eq!((status, &reply["error"]), (422, &json!("The game is over.")));
    assert_eq!(results(&server)[0], "1,game,Finished,One,0,yes,");
    assert_eq!(rule(&server, 1, json!({ "do": "reopen" })), 200);
    assert_eq!(play(&server, seat, "take").0, 200);
}

#[test]
fn scoring_all_tables_locks_them_against_seats_and_edits() {
    let project = Project::with_game(COUNTING);
    let server = Server::start(project.command("serve"));
    let links = server.open(&people("game"), 2);
    assert_eq!((play(&server, &links[0][0], "take").0, play(&server, &links[1][0], "win").0), (200, 200));
    assert_eq!(server.post(&format!("{}/score-all", server.host), &json!({})).0, 200);
    let scored = results(&server);
    assert_eq!(scored[..2], ["1,game,Scored as it stood,One,1,yes,", "1,game,Scored as it stood,Two,0,no,"]);
    assert_eq!(server.post(&links[0][1], &json!({ "do": "move", "ticket": "", "text": "take" })).0, 422);
    assert_eq!(server.post(&links[1][1], &json!({ "do": "rename", "name": "One" })).0, 422);

    let in_play = &server.open(&people("game"), 1)[0][0];
    assert_eq!(play(&server, in_play, "take").0, 200);
    project.write("rulesets/game/ruleset.yaml", format!("format: 1\n{}", COUNTING.replace("+= 1", "-= 1")));
    server.scene_when(in_play, |scene| scene["play"]["score"][0]["points"][0] == -1);
    assert_eq!(results(&server)[..4], scored);
    drop(server);
    let server = Server::start(project.command("serve"));
    assert_eq!(results(&server)[..4], scored);

    assert_eq!(rule(&server, 1, json!({ "do": "resume" })), 200);
    assert_eq!(scene(&server, &links[0][0])["play"]["score"][0]["points"][0], -1);
}

#[test]
fn results_tell_of_tables_that_were_not_played_conceded_or_damaged() {
    let project = Project::with_game(COUNTING);
    let server = Server::start(project.command("serve --tables kept"));
    let links = server.open(&people("game"), 3);
    assert_eq!(server.post(&links[1][1], &json!({ "do": "rename", "name": "=1+1" })).0, 200);
    assert_eq!(play(&server, &links[1][0], "concede").0, 200);
    assert_eq!(server.post(&format!("{}/score-all", server.host), &json!({})).0, 200);
    drop(server);
    let server = Server::start(project.write("kept/table-3.json", "{").command("serve --tables kept"));
    let rows = results(&server);
    assert_eq!(rows[..2], ["1,game,Not played,One,,,", "1,game,Not played,Two,,,"]);
    assert_eq!(rows[2..4], ["2,game,Conceded,One,0,no,conceded", "2,game,Conceded,'=1+1,0,yes,"]);
    assert!(rows[4].starts_with("3,,Cannot be opened,,,,") && rows[4].contains("table-3.json` is damaged"), "{rows:?}");
    assert_eq!(scene(&server, &links[0][0])["play"]["winners"], json!([]));
}

#[test]
fn any_words_are_a_seed_that_gives_every_table_one_deal() {
    let project = Project::new();
    let server = Server::start(project.command("serve"));
    let hands = |seed: Value| {
        let links = server.open(&json!({ "game": "hearts", "seats": [{}, {}, {}, {}], "seed": seed }), 2);
        [0, 1].map(|table| scene(&server, &links[table][0])["play"]["zones"].take())
    };
    let [monday, tuesday, blank] = ["2025-10-06", "2025-10-07", " "].map(|seed| hands(json!(seed)));
    assert!(monday[0] == monday[1] && monday[0] != tuesday[0] && blank[0] != blank[1]);
    assert_eq!(hands(json!(" 7")), hands(json!(7)));
    assert_eq!(
        server.post(&format!("{}/tables", server.host), &json!({ "order": people("hearts"), "count": 0 })).0,
        422
    );
}

#[test]
fn a_downloaded_save_seats_people_as_people_and_keeps_the_clock() {
    let project = Project::with_game(
        &COUNTING.replace("actions: {", "clock: { minutes: 30, action: bell }\nactions: { bell: { unlisted: true },"),
    );
    let server = Server::start(project.command("serve"));
    assert_eq!(play(&server, &server.open(&people("game"), 1)[0][0], "take").0, 200);
    project.write("save.yaml", server.ask("GET", &format!("{}/tables/1/save", server.host), "").1.as_str().unwrap());
    assert!(project.read("save.yaml").contains("\nseconds_left: 1"));
    assert_eq!(project.run_with("play --load save.yaml --save again.yaml", "quit\n").status, 0);
    let again: Value = serde_yaml::from_str(&project.read("again.yaml")).unwrap();
    assert_eq!((&again["people"], &again["moves"]), (&json!(["p1", "p2"]), &json!(["take"])));
}
