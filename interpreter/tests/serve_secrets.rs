//! People who answer at once, and what the server keeps from those who are not asked.

use serde_json::{Value, json};

use crate::client::Server;
use crate::serve::{play, rule, scene};
use crate::support::Project;

/// The links of a table at which every seat is a person's, and last the spectators'.
fn sit(server: &Server, people: usize) -> Vec<String> {
    server.open(&json!({ "game": "game", "seats": vec![json!({}); people], "seed": 1 }), 1).remove(0)
}

fn played(server: &Server, seat: &str) -> Value {
    scene(server, seat)["play"].take()
}

fn moves_of_save(server: &Server) -> Vec<String> {
    let save = server.ask("GET", &format!("{}/tables/1/save", server.host), "").1;
    let moves = save.as_str().unwrap().lines().filter(|line| line.starts_with("- "));
    moves.map(|line| line.split(" #").next().unwrap().trim().into()).collect()
}

const AUCTION: &str = "players: 3
vars: { offer: { per: seat, start: 0, seen_by: holder } }
actions: { bid: { secret: true, args: { coins: 0..=500 }, effect: me.offer = coins } }
turn: seats.act_together(\"bid\")";

#[test]
fn people_answer_in_any_order_and_the_record_is_in_seat_order() {
    let project = Project::with_game(AUCTION);
    let server = Server::start(project.command("serve"));
    let links = sit(&server, 3);
    let ticket_of = |seat: usize| played(&server, &links[seat])["question"]["ticket"].take();
    let second = ticket_of(1);
    assert!(second.is_string() && second != ticket_of(0) && second != ticket_of(2));

    let once_more = json!({ "do": "move", "ticket": ticket_of(2), "text": "bid 1" });
    assert_eq!(play(&server, &links[2], "bid 333").0, 200);
    assert_eq!(server.post(&links[2], &once_more).0, 403, "it has answered");
    assert_eq!(play(&server, &links[1], "bid 501").0, 422);
    assert_eq!(played(&server, &links[3])["at_once"], json!([0, 1]));
    assert_eq!(play(&server, &links[0], "bid 111").0, 200);
    assert_eq!(ticket_of(1), second, "a choice that is half made stays good");
    assert_eq!([0, 2].map(|seat| played(&server, &links[seat])["chosen"].take()), ["Bid 111", "Bid 333"]);
    assert_eq!(play(&server, &links[1], "bid 222").0, 200);

    let saved = moves_of_save(&server).join("\n");
    assert!(saved.find("bid 111") < saved.find("bid 222") && saved.find("bid 222") < saved.find("bid 333"), "{saved}");
    assert_eq!(played(&server, &links[2])["vars"][2]["text"], "333");
    assert_eq!(played(&server, &links[3])["at_once"], json!([0, 1, 2]), "the next round");
    let watched = played(&server, &links[3]).to_string();
    assert!(!["111", "222", "333"].iter().any(|bid| watched.contains(bid)), "{watched}");
}

#[test]
fn an_early_answer_outlives_the_server_and_is_asked_again_if_an_edit_forbids_it() {
    let project = Project::with_game(AUCTION);
    let server = Server::start(project.command("serve"));
    let links = sit(&server, 3);
    assert_eq!([play(&server, &links[1], "bid 7").0, play(&server, &links[2], "bid 400").0], [200; 2]);
    drop(server);
    let file = "rulesets/game/ruleset.yaml";
    project.write(file, project.read(file).replace("500", "50"));

    let server = Server::start(project.command("serve"));
    assert_eq!(played(&server, &links[1])["chosen"], "Bid 7");
    assert_eq!(played(&server, &links[2])["question"]["again"], true);
    assert_eq!(rule(&server, 1, json!({ "do": "rewind", "moves": 0 })), 200);
    assert_eq!(played(&server, &links[3])["at_once"], json!([0, 1, 2]), "starting again drops early answers");
}

#[test]
fn an_early_answer_whose_script_fails_is_asked_again() {
    let project = Project::with_game(
        "players: 2\nvars: { pot: 0 }\nactions: { share: { args: { by: 0..=2 }, effect: game.pot = 6 / by } }
turn: seats.who_will(\"share\");",
    );
    let server = Server::start(project.command("serve"));
    let links = sit(&server, 2);
    let spent = played(&server, &links[1])["question"]["ticket"].take();
    assert_eq!([play(&server, &links[1], "share 0").0, play(&server, &links[0], "pass").0], [200; 2]);
    let asked = played(&server, &links[1])["question"].take();
    assert!(asked["again"] == true && asked["ticket"] != spent, "{asked}");
    assert_eq!(play(&server, &links[1], "share 2").0, 200);
    assert_eq!(played(&server, &links[0])["vars"][0]["text"], "3");
}

const SPELLS: &str = "players: 3
zones: { hand: { per: seat, seen_by: holder } }
vars: { total: 0 }
signals: { cast: { seat: seat, card: card } }
kinds: { spell: { announce: cast }, charm: {} }
cards:
- { id: bolt, kind: spell, effect: game.total += 1 }
- { id: echo, kind: charm, reacts: { to: cast, effect: game.total += 10 } }
setup: p1.hand.create(\"bolt\", 2); p2.hand.create(\"echo\"); p3.hand.create(\"echo\", 2);
actions: { play: { plays: me.hand }, wait: {} }
turn: p1.act([\"play\", \"wait\"])";

#[test]
fn all_who_may_react_are_asked_at_once_and_again_if_an_earlier_seat_does() {
    let project = Project::with_game(SPELLS);
    let server = Server::start(project.command("serve"));
    let links = sit(&server, 3);
    let decline = |seat: &str| {
        let moves = played(&server, seat)["question"]["moves"].take();
        let bare = moves.as_array().unwrap().iter().find(|known| known["words"] == json!([]));
        play(&server, seat, bare.unwrap()["verb"].as_str().unwrap()).0
    };
    assert_eq!(play(&server, &links[0], "play bolt").0, 200);
    let (unasked, last) = (scene(&server, &links[0]), scene(&server, &links[2]));
    assert_eq!(decline(&links[1]), 200);
    assert_eq!((scene(&server, &links[0]), scene(&server, &links[2])), (unasked, last), "nobody learns of it");
    assert_eq!(play(&server, &links[2], "play echo").0, 200);
    assert_eq!(played(&server, &links[0])["vars"][0]["text"], "11");

    assert_eq!(play(&server, &links[0], "play bolt").0, 200);
    assert_eq!([decline(&links[2]), play(&server, &links[1], "play echo").0], [200; 2]);
    assert_eq!(play(&server, &links[2], "play echo").0, 200, "it had let the card pass, as if nobody had answered");
    assert_eq!(played(&server, &links[0])["vars"][0]["text"], "32");
}

#[test]
fn a_seat_that_sleeps_is_sent_the_same_whoever_is_woken_and_whatever_they_answer() {
    let project = Project::with_game(
        "players: 4
zones: { green: all }
pieces: [stone]
vars: { prey: { per: seat, start: 0, seen_by: holder } }
actions:
  dusk: game.green.create(\"stone\")
  hunt: { secret: true, args: { at: 1..=4 }, effect: me.prey = at }
turn: |
  p1.act(\"dusk\");
  [p2, p3].act_together(\"hunt\");
  p4.choose_secretly(\"watch\", p4.others);",
    );
    let server = Server::start(project.command("serve"));
    let links = sit(&server, 4);
    assert_eq!(play(&server, &links[0], "dusk").0, 200);
    let asleep = || [0, 4].map(|viewer| scene(&server, &links[viewer]));
    let at_dusk = asleep();
    let night = &at_dusk[0]["play"];
    assert!(night["to_move"].is_null() && night["undo"].is_null() && night["at_once"] == json!([]), "{night}");

    let unanswered = scene(&server, &links[1]);
    assert_eq!(play(&server, &links[2], "hunt 4").0, 200);
    assert_eq!((asleep(), scene(&server, &links[1])), (at_dusk.clone(), unanswered));
    assert_eq!(play(&server, &links[1], "hunt 1").0, 200);
    assert_eq!(asleep(), at_dusk);
    assert_eq!(server.post(&format!("{}/why", links[0]), &json!(["watch p2"])).0, 403);
    assert_eq!(played(&server, &links[3])["question"]["private"], true);
}

#[test]
fn a_covered_field_is_in_no_scene_picture_or_refusal() {
    let project = Project::with_game(
        "players: 1
zones: { hand: { per: seat, seen_by: holder, covers: [year, era] } }
kinds: { event: { fields: { year: number, era: { one_of: [early, tardy] }, place: text } } }
cards: [{ id: flood, kind: event, year: 1953, era: tardy, place: Zeeland, when: 'false', text: '{place}, in {year}.' }]
setup: me.hand.create(pool)
actions: { play: { plays: me.hand }, wait: {} }",
    );
    project.write("rulesets/game/look.yaml", "format: 1\nkinds: { event: { by: { era: { tardy: '#123456' } } } }");
    let server = Server::start(project.command("serve"));
    let seat = &sit(&server, 1)[0];
    let card = played(&server, seat)["zones"][0]["cards"][0].take();
    assert_eq!(card["text"], "Zeeland, in ?.");
    let now: String = card["now"].as_str().unwrap().bytes().map(|byte| format!("%{byte:02x}")).collect();
    let picture = |more: &str| server.ask("GET", &format!("{seat}/art?as=face&id=flood{more}"), "").1.to_string();
    let refusal = play(&server, seat, "play flood").1.to_string();
    assert!(refusal.contains("Flood cannot be played now"), "{refusal}");
    for secret in ["1953", "Tardy", "#123456"] {
        assert!(picture("").contains(secret), "as printed it has {secret}");
        for sent in [&played(&server, seat)["zones"].to_string(), &picture(&format!("&now={now}")), &refusal] {
            assert!(!sent.contains(secret), "{secret} is in {sent}");
        }
    }
}

#[test]
fn a_team_that_a_script_gives_is_sent_only_at_the_end() {
    let project = Project::with_game(
        "players: 3\nteams: { Wolves: 'seats.filter(|seat| seat.wolf)', Village: seats }
vars: { wolf: { per: seat, start: false, seen_by: holder } }\nsetup: p2.wolf = true;\nactions: { win: finish(me) }",
    );
    let server = Server::start(project.command("serve"));
    let links = sit(&server, 3);
    assert_eq!(played(&server, &links[1])["teams"], json!([]));
    assert_eq!(play(&server, &links[0], "win").0, 200);
    let teams = json!([{ "name": "Wolves", "seats": [1] }, { "name": "Village", "seats": [0, 2] }]);
    assert_eq!(played(&server, &links[3])["teams"], teams);
}
