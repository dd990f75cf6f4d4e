//! Long turns and long games: a move made inside a waiting script, a turn run again, and undo all give one game.

use cardwright::{Game, MemoryFiles, Ruleset, Setup, Variant};
use serde_json::{Value, json};

use crate::support::{Project, Random};

/// A turn asks both seats, from a loop whose locals matter. `0` fails, after it has changed the table.
const RULES: &str = r#"
players: 2
options: { questions: 7 }
zones: { deck: nobody, hand: { per: seat, seen_by: holder } }
vars: { coins: { per: seat, start: 0 } }
kinds: { bug: {} }
kind: bug
cards: [{ id: ant, copies: 3 }, { id: bee, copies: 3 }]
setup: game.deck.create(pool)
turn: |
  let total = 0;
  for round in 0..options.questions {
    let seat = seats[round % 2];
    let share = seat.choose("share", [0, 1, 2, 3]);
    seat.hand.move_to(game.deck);
    game.deck.shuffle();
    game.deck.top(2).move_to(seat.hand);
    total += roll() + 6 / share;
    seat.coins += total;
  }
score: { coins: me.coins }
"#;

fn new_game() -> Game {
    let mut files = MemoryFiles::default();
    files.insert("rulesets/game/ruleset.yaml", format!("format: 1{RULES}"));
    Game::new(Ruleset::load_from(&files, "game", &Variant::default()).unwrap(), Setup::default()).unwrap()
}

fn picture(game: &Game) -> Value {
    json!([game.seat(), game.scores(), game.view("p1").unwrap(), game.view("p2").unwrap()])
}

#[test]
fn moves_made_inside_a_turn_give_the_game_that_running_it_again_does() {
    let (mut random, mut game) = (Random::new(1), new_game());
    let (mut calls, mut expected) = (vec![("start", json!({ "game": "game" }))], Vec::new());
    for _ in 0..150 {
        let succeeds = if random.below(5) == 0 {
            calls.push(("undo", json!({})));
            game.undo().is_ok()
        } else {
            let chosen = format!("share {}", random.below(4));
            calls.push(("move", json!({ "move": chosen })));
            game.play(&chosen).is_ok()
        };
        calls.push(("view", json!({ "seat": "p2" })));
        expected.push((succeeds, game.view("p2").unwrap()));
    }
    let replies = Project::with_game(RULES).rpc(&calls);
    for (pair, (succeeds, view)) in replies[1..].chunks(2).zip(&expected) {
        assert_eq!((pair[0]["error"].is_null(), &pair[1]["result"]), (*succeeds, view), "{}", pair[0]);
    }
    assert_eq!(replies.len(), calls.len());
    assert!(expected.iter().filter(|(succeeds, _)| !succeeds).count() > 10);
}

#[test]
fn undo_retraces_a_long_game_to_its_start() {
    let (mut random, mut game) = (Random::new(2), new_game());
    let mut pictures = Vec::new();
    for _ in 0..200 {
        pictures.push(picture(&game));
        game.play(&format!("share {}", 1 + random.below(3))).unwrap();
    }
    while let Some(before) = pictures.pop() {
        game.undo().unwrap();
        assert_eq!(picture(&game), before, "at move {}", pictures.len());
    }
}

#[test]
fn a_long_turn_runs_once_over_rpc_and_once_more_from_its_save() {
    let project = Project::with_game(RULES);
    let mut calls = vec![("start", json!({ "game": "game", "options": { "questions": 3_000 } }))];
    calls.extend(std::iter::repeat_n(("move", json!({ "move": "share 2" })), 2_999));
    calls.push(("save", json!({})));
    let replies = project.rpc(&calls);
    let loaded = project.rpc(&[("load", replies[3_000]["result"].clone())]);
    assert_eq!(replies[2_999]["result"]["seat"], "p2");
    assert_eq!(loaded[0]["result"], replies[2_999]["result"]);
}

#[test]
fn a_batch_may_begin_and_end_in_the_middle_of_a_turn() {
    let call =
        |id: u8, method: &str, params: Value| json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params });
    let share = |id: u8, amount: u8| call(id, "move", json!({ "move": format!("share {amount}") }));
    let lines = [
        call(1, "start", json!({ "game": "game" })),
        share(2, 1),
        json!([share(3, 1), share(4, 0), share(5, 2)]),
        json!([call(6, "undo", json!({})), share(7, 3)]),
    ];
    let output = Project::with_game(RULES).run_with("rpc", &lines.map(|line| line.to_string()).join("\n"));
    let told = |reply: &Value| json!([reply["id"], reply["result"]["seat"]]);
    let replies = output.stdout.lines().map(|line| match serde_json::from_str(line).unwrap() {
        Value::Array(batch) => batch.iter().map(told).collect(),
        reply => told(&reply),
    });
    let expected = json!([[1, "p1"], [2, "p2"], [[3, "p1"], [4, null], [5, "p2"]], [[6, "p1"], [7, "p2"]]]);
    assert_eq!(Value::from_iter(replies), expected);
}
