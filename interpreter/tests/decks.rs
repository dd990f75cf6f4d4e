//! Deck lists.

use cardwright::{Game, Ruleset, Setup};
use serde_json::{Value, json};

use crate::support::{Project, repository};

const RULESET: &str = "
players: 2
options: { size: 4 }
zones: { deck: { per: seat, seen_by: all } }
kinds: { unit: {}, trick: {}, token: {} }
cards:
- { id: scout, name: Baker's scout, kind: unit, copies: 3 }
- { id: agent, name: Agent 7, kind: unit, copies: 2 }
- { id: trap, name: 2 for 1, kind: trick, copies: 3 }
- { id: coin, kind: token }
deck_list:
  cards: { from: pool.unit + pool.trick, count: options.size }
  tricks: { from: pool.trick, max: 1 }
actions: { wait: {} }
setup: for seat in seats { seat.deck.create(seat.deck_list); }
";

fn with_list(list: &str) -> Project {
    let project = Project::with_game(RULESET);
    project.write("list.txt", list);
    project
}

fn deck_of_p2(view: &Value) -> Vec<&str> {
    let cards = view["result"]["zones"]["p2.deck"].as_array().unwrap_or_else(|| panic!("{view}"));
    let mut ids = Vec::from_iter(cards.iter().map(|card| card["card"].as_str().unwrap()));
    ids.sort_unstable();
    ids
}

#[test]
fn a_list_is_read_as_players_write_it() {
    for list in [
        "2 scout\n1 agent\n1 trap\n",
        "\u{feff}# Mine\r\nUnits (3)\r\n2x BAKER’S SCOUT  // fast\r\nAgent 7\r\n\r\nFor later:\r\n2 for 1",
        "- 1 × 2 for 1\n- Agent 7 x1\n- scout\n- Bakers scout (1)\n",
        "Deck\n2\tscout\n1,Agent 7\ntrap: 1\n0 coin\n",
    ] {
        let start = json!({ "game": "game", "decks": { "p2": "list.txt" } });
        let replies = with_list(list).rpc(&[("start", start), ("view", json!({ "seat": "p1" }))]);
        assert!(replies[0]["error"].is_null(), "{list}: {}", replies[0]);
        assert_eq!(deck_of_p2(&replies[1]), ["agent", "scout", "scout", "trap"], "{list}");
    }
}

#[test]
fn check_says_what_to_add_or_cut() {
    for (list, code, line, help) in [
        ("3 scout\n", "deck-size", 1, "add 1 of `Agent 7`, `2 for 1`"),
        ("3 scout\n2 agent\n", "deck-size", 1, "cut 1 of `Baker's scout`, `Agent 7`"),
        ("2 scout\n2 trap\n", "deck-size", 1, "cut 1 of `2 for 1`"),
        ("2 agent\nscout\nAgent 7\n", "deck-copies", 3, "cut 1"),
        ("3 scout\nagent\ncoin\n", "deck-copies", 3, "cut this line"),
        ("agent\n3 Bakers scuot\n", "unknown-card", 2, "did you mean `Baker's scout`?"),
    ] {
        let output = with_list(list).run("check game --deck p1=list.txt --json");
        let fault: Value = serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"));
        assert_eq!(json!([output.status, fault["code"], fault["line"], fault["help"]]), json!([1, code, line, help]));
    }
    let project = with_list("99999999999999999999999 scout\n");
    assert!(project.run("check game --deck p1=list.txt").stderr.contains("[deck-copies]"));
    assert!(project.run("check game --deck p3=list.txt").stderr.contains("[unknown-seat]"));
    assert!(project.run("check hearts --deck p1=list.txt").stderr.contains("[no-deck-lists]"));
}

#[test]
fn a_save_holds_the_list_itself() {
    let project = with_list("3 scout\n1 trap\n");
    let replies =
        project.rpc(&[("start", json!({ "game": "game", "decks": { "p2": "list.txt" } })), ("save", json!({}))]);
    std::fs::remove_file(project.path("list.txt")).unwrap();
    let replies = project.rpc(&[("load", replies[1]["result"].clone()), ("view", json!({ "seat": "p1" }))]);
    assert_eq!(deck_of_p2(&replies[1]), ["scout", "scout", "scout", "trap"]);
}

#[test]
fn a_scenario_names_a_list_or_spells_it_out() {
    let project = with_list("3 scout\n1 trap\n");
    let scenario = "format: 1\ngame: game\ndecks: { p1: ../../list.txt, p2: [2 scout, 2 agent] }
steps:\n- expect: p1.deck.trick.len == 1 && p2.deck.unit.len == 4\n";
    let output = project.write("snapshots/game/lists.yaml", scenario).run("test --update");
    assert_eq!(output.status, 0, "{output:?}");
}

#[test]
fn a_pool_too_small_for_a_deck_is_an_error_of_every_command() {
    for command in ["check game", "cards game", "sim game --games 1"] {
        let output = with_list("").run(&format!("{command} --option size=10"));
        assert_eq!(output.status, 1);
        assert!(output.stderr.contains("[small-pool]: a deck needs 10 cards, and the pool has 8"), "{output:?}");
    }
}

#[test]
fn the_example_decks_are_legal_and_can_be_played() {
    let project = Project::new();
    project.copy("examples/decks");
    let names = std::fs::read_dir(repository().join("examples/decks")).unwrap().flatten().map(|file| file.file_name());
    let names = Vec::from_iter(names.map(|name| name.into_string().unwrap()));
    for game in ["phylogenome", "ice-age", "skirmish"] {
        let [one, other] = Vec::from_iter(names.iter().filter(|name| name.starts_with(game)))[..] else {
            panic!("{game}")
        };
        let output = project
            .run(&format!("sim {game} --games 2 --deck p1=examples/decks/{one} --deck p2=examples/decks/{other}"));
        assert_eq!(output.status, 0, "{output:?}");
    }
}

#[test]
fn a_program_brings_a_list_as_text() {
    let project = with_list("");
    let rules = Ruleset::load(project.path("rulesets/game").to_str().unwrap(), &Default::default()).unwrap();
    let mut setup = Setup::default();
    setup.decks.insert("p1".into(), "1 scout".into());
    assert_eq!(Game::new(rules.clone(), setup.clone()).unwrap_err().code(), "deck-size");
    setup.decks.insert("p1".into(), "3 scout\n1 trap".into());
    assert!(Game::new(rules, setup).unwrap().save().contains("- 3 scout\n"));
}
