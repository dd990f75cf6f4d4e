//! `fuzz`: each planted fault is found, shrunk, and shown again by `test`.

use serde_json::{Value, json};

use crate::support::{GAMES, Project};

const SOUND: &str = "format: 1
name: Sound
players: 2
zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }
vars: { heat: 0, note: { start: '', quiet: true } }
cards: [{ id: '{tool}', kind: gear, for_each: [tool] }]
actions:
  wait: {}
  stoke: game.heat += 1
  peek: say(game.note)
setup: game.deck.create(pool); game.deck.shuffle(); seats.draw(2);
turn: me.act([\"wait\", \"stoke\", \"peek\"]); if game.turn == 30 { finish(); }
kinds: { gear: { fields: { tool: { one_of: [anvil, bellows, chisel, drill, easel, funnel] } } } }
";

/// The faults that `fuzz` finds once some words of the sound game are replaced.
fn faults(edits: &[(&str, &str)]) -> Vec<Value> {
    let project = Project::new();
    let ruleset = edits.iter().fold(SOUND.to_string(), |text, (old, new)| text.replace(old, new));
    project.write("rulesets/game/ruleset.yaml", ruleset);
    let games = if edits.iter().any(|(old, _)| old.contains("turn ==")) { 2 } else { 16 };
    let output = project.run(&format!("fuzz game --games {games} --out snapshots/game --json"));
    let report: Value = serde_json::from_str(&output.stdout).expect(&output.stderr);
    let faults = report["faults"].as_array().unwrap().clone();
    assert_eq!(output.status, i32::from(!faults.is_empty()));
    for fault in &faults {
        let test = project.run(&format!("test {}", fault["scenario"].as_str().unwrap()));
        let told = format!("{}{}", test.stdout, test.stderr);
        assert!(test.status == 1 && told.contains(fault["message"].as_str().unwrap()), "{fault}\n{told}");
    }
    faults
}

fn only_fault(edits: &[(&str, &str)]) -> Value {
    let faults = faults(edits);
    assert_eq!(faults.len(), 1, "{faults:?}");
    json!([faults[0]["code"], faults[0]["line"], faults[0]["moves"]])
}

#[test]
fn a_crash_is_found_and_shrunk() {
    let crash = [("say(game.note)", "game.heat += 0 / (game.heat - 2)")];
    assert_eq!(only_fault(&crash), json!(["script-failed", 12, ["stoke", "stoke", "peek"]]));
}

#[test]
fn a_dead_end_is_found_and_shrunk() {
    let dead_end =
        [("wait: {}", "wait: { when: game.heat != 2 }"), ("me.act([\"wait\", ", "me.act(\"wait\"); me.act([")];
    let fault = only_fault(&dead_end);
    assert_eq!((&fault[0], &fault[2]), (&json!("no-move"), &json!(["wait", "stoke", "wait", "stoke"])));
}

#[test]
fn a_leak_to_the_log_or_a_variable_is_found_and_shrunk() {
    for leak in ["say(`Next is ${game.deck.first}`)", "game.note = me.hand.first.name"] {
        let effect = format!("if game.heat == 1 {{ {leak}; }}");
        assert_eq!(only_fault(&[("say(game.note)", &effect)]), json!(["leak", 12, ["stoke", "peek"]]));
    }
    let at_once = [("seats.draw(2);", "seats.draw(2); game.note = game.deck.first.id;"), ("say(game.note)", "{}")];
    assert_eq!(only_fault(&at_once), json!(["leak", 13, []]));
}

#[test]
fn naming_a_card_that_is_shown_or_any_card_at_all_is_no_leak() {
    let shown = "game.deck.first.show_to(seats); say(game.deck.first.name); game.deck.shuffle();";
    for effect in [shown, "say(\"Mind the Anvil and the Drill\")", "say(pool.sample(1).first.name)"] {
        assert_eq!(faults(&[("say(game.note)", effect), ("start: ''", "start: anvil")]), [] as [Value; 0]);
    }
}

#[test]
fn a_broken_invariant_is_found_and_shrunk() {
    let invariant = [("actions:", "invariants: { not too hot: game.heat < 3 }\nactions:")];
    assert_eq!(only_fault(&invariant), json!(["broken-invariant", 9, ["stoke", "stoke", "stoke"]]));
}

#[test]
fn two_moves_that_read_the_same_make_a_replay_differ() {
    let twins =
        "peek: { args: { a: '[\"x\", \"x y\"]', b: '[\"y z\", \"z\"]' }, effect: 'if a == \"x\" { game.heat += 1; }' }";
    assert_eq!(only_fault(&[("peek: say(game.note)", twins)])[0], "replay-differs");
}

#[test]
fn an_endless_game_is_found_and_needs_no_move() {
    let fault = only_fault(&[("game.turn == 30", "game.heat < 0")]);
    assert_eq!((&fault[0], &fault[2]), (&json!("limit"), &json!([])));
}

#[test]
#[ignore = "slow; CI runs it"]
fn nothing_is_found_in_the_bundled_games() {
    for game in GAMES {
        let output = Project::new().run(&format!("fuzz {game} --games 2"));
        assert!(output.status == 0 && output.stdout.ends_with(": 0 faults.\n"), "{game}: {output:?}");
    }
}

const WITH_PURSE: (&str, &str) =
    ("vars: { heat: 0,", "vars: { purse: { per: seat, start: 3, seen_by: holder }, heat: 0,");

#[test]
fn twins_show_a_secret_in_the_legal_moves_the_refusals_or_the_log() {
    let peek = "peek: say(game.note)";
    let planted = [
        ("peek: { when: 'me.next.hand.any(|card| card.tool == \"anvil\")' }", "legal moves"),
        ("peek: { args: { amount: 0..=me.next.purse } }", "legal moves"),
        ("peek: { when: me.next.purse > 3, args: { card: 'me.hand.top(0)' } }", "is refused"),
        ("peek: if me.next.purse > 2 { say(\"Rich.\") } else { say(\"Poor.\") }", "its log"),
    ];
    for (action, place) in planted {
        let found = faults(&[WITH_PURSE, (peek, action)]);
        assert!(
            found.iter().any(|fault| fault["code"] == "leak" && fault["message"].as_str().unwrap().contains(place)),
            "{action}: {found:?}"
        );
    }
    let meant = "peek: if me.next.purse > 2 { seats.tell(\"Rich.\") } else { me.tell(`${me.next.hand.first}`) }";
    assert_eq!(faults(&[WITH_PURSE, (peek, meant)]), [json!(null); 0]);
}
