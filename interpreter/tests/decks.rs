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

#[test]
fn a_list_is_read_as_programs_export_it() {
    let arena = "About\nName Mine\n\nCompanion\n1 Coin (TOK) 1\n\nDeck\n2 Baker's scout (PND) 12\n1 Agent 7 (M21) 3a *F*\n\
        1 2 for 1 (PND) 7\n\nSideboard\n1 Agent 7 (M21) 3\n4 Not in this game (PND) 9\n";
    let mtgo = "2 Baker's scout\r\n1 Agent 7\r\n1 2 for 1\r\n\r\n1 Agent 7\r\n";
    let mtgo_xml = r#"<?xml version="1.0"?><Deck><NetDeckID>0</NetDeckID>
        <Cards CatID="1" Quantity="2" Sideboard="false" Name="Baker&apos;s scout"/><Cards Quantity="1" Name="Agent 7"/>
        <Cards Quantity="1" Sideboard="false" Name="2 for 1"/><Cards Quantity="1" Sideboard="true" Name="Agent 7"/></Deck>"#;
    let mtgo_csv = "Card Name,Quantity,ID #,Set,Sideboarded\n\"Baker's scout\",2,1,PND,No\nAgent 7,1,2,PND,No\n\
        2 for 1,1,3,PND,No\nAgent 7,1,2,PND,Yes\n";
    let xmage = "NAME:Mine\n2 [PND:12] Baker's scout\n1 [M21:3] Agent 7\n1 [PND:7] 2 for 1\nSB: 1 [M21:3] Agent 7\n\
        LAYOUT MAIN:(1,1)(NONE,false,50)|([PND:12])\nLAYOUT SIDEBOARD:(0,0)(NONE,false,50)|\n";
    let cockatrice =
        "// 4 Maindeck\n// 3 Unit\n2 Baker's scout\n1 Agent 7\n\n1 2 for 1\n\n// 1 Sideboard\nSB: 1 Agent 7\n";
    let cockatrice_xml = r#"<cockatrice_deck version="1"><deckname>Mine</deckname><zone name="main">
        <card number="2" name="Baker's scout"/><card number="1" name="Agent 7"/><card number="1" name="2 for 1"/></zone>
        <zone name="side"><card number="1" name="Agent 7"/></zone></cockatrice_deck>"#;
    let live = "Pokémon: 2\n2 Baker's scout PND 12 PH\n1 Agent 7 PR-SV 3\n\nTrainer: 1\n1 2 for 1 PND TG07\n\nEnergy: 0\n\n\
        Total Cards: 4\n";
    let online = "****** Deck List ******\n\n##Pokémon - 3\n\n* 2 Baker's scout PND 12\n* 1 Agent 7 PND 3\n\n\
        ##Trainer Cards - 1\n\n* 1 2 for 1 PND 7\n\nTotal Cards - 4\n";
    for list in [arena, mtgo, mtgo_xml, mtgo_csv, xmage, cockatrice, cockatrice_xml, live, online] {
        let start = json!({ "game": "game", "decks": { "p2": "list.txt" } });
        let replies = with_list(list).rpc(&[("start", start), ("view", json!({ "seat": "p1" }))]);
        assert!(replies[0]["error"].is_null(), "{list}: {}", replies[0]);
        assert_eq!(deck_of_p2(&replies[1]), ["agent", "scout", "scout", "trap"], "{list}");
    }
}

#[test]
fn a_sideboard_is_no_part_of_the_deck_and_a_guess_at_one_is_told() {
    let said = |list| with_list(list).run("check game --deck p1=list.txt").stderr;
    assert!(said("2 scout\n\nSideboard:\n2 agent\n").contains("a deck has 4 cards, and this one has 2"));
    assert!(said("3 scout\n1 trap\n\n2 agent\n").starts_with("warning[deck-sideboard]"));
    assert_eq!(said("3 scout\n\n1 trap\n"), "");
    let checked = with_list("3 scout\n1 trap\n\n2 agent\n").run("check game --deck list.txt");
    assert_eq!(checked.stdout, "Checked game: 0 errors, 1 warning.\n");
    assert!(said("<Deck><Cards Quantity='many' Name='Coin'/></Deck>").contains("[deck-file]"));
    assert!(said("Agnet 7: 1\n3 scout\n").contains("did you mean `Agent 7`?"));
}

#[test]
fn a_whole_line_that_names_a_card_is_that_card() {
    let more = "- { id: fire, kind: unit }\n- { id: both, name: Fire // Ice, kind: unit, copies: 2 }\n\
        - { id: fan, name: '#1 fan', kind: unit }\ndeck_list:";
    let project = Project::with_game(&RULESET.replacen("deck_list:", more, 1));
    project.write("list.txt", "1 Fire // Ice (PND) 4\nFire // Ice // mine\nFire // hot\n#1 fan\n");
    let start = json!({ "game": "game", "decks": { "p2": "list.txt" } });
    let replies = project.rpc(&[("start", start), ("view", json!({ "seat": "p1" }))]);
    assert_eq!(deck_of_p2(&replies[1]), ["both", "both", "fan", "fire"]);
}
