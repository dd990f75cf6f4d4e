//! Names that differ are different cards, and names that only look different are one.

use serde_json::{Value, json};

use crate::support::Project;

const RULESET: &str = "
players: 1
sets: [all]
zones: { hand: { per: seat, seen_by: all }, discard: all }
kinds: { thing: { fields: { power: number }, effect: card.discard() } }
deck_list: { cards: { from: pool, min: 1 } }
actions: { play: { plays: me.hand } }
setup: 'p1.hand.create(if p1.deck_list.is_empty { pool } else { p1.deck_list })'
";

fn with_sheet(rows: &str) -> Project {
    let project = Project::with_game(RULESET);
    project.write("cards/all/a.csv", format!("Name,Power\n{rows}"));
    project
}

/// Each card as its id and its power.
fn powers(project: &Project, flags: &str) -> String {
    let output = project.run(&format!("cards game --json {flags}"));
    let cards: Vec<Value> = serde_json::from_str(&output.stdout).unwrap_or_else(|_| panic!("{}", output.stderr));
    Vec::from_iter(cards.iter().map(|card| format!("{}={}", card["id"].as_str().unwrap(), card["power"]))).join(" ")
}

#[test]
fn the_plainest_name_gets_the_plain_id() {
    let project = with_sheet("Strike+,2\nStrike,1\nไก่,4\nไก,3\n+1,5\n-1,6\n★,7\nHelp!,8\n");
    project.write("cards/all/b.csv", "Name,Power\nStrike++,9\n");
    let expected = "strike-plus=2 strike=1 ไก่=4 ไก=3 1=5 minus-1=6 star=7 help=8 strike-plus-plus=9";
    assert_eq!(powers(&project, ""), expected);
    project.write("export.csv", project.run("cards game --csv").stdout);
    assert_eq!(powers(&project, "--mod export.csv"), expected);
}

#[test]
fn a_row_of_a_mod_changes_only_the_card_of_its_name() {
    let project = with_sheet("Strike,1\nไก่,2\nCafé,3\nBash+,4\n");
    project.write("m.csv", "Name,Power\nStrike+,5\nไก,6\nCAFE\u{301},7\nBash,8\n");
    assert_eq!(powers(&project, "--mod m.csv"), "strike=1 ไก=2 café=7 bash=4 strike-plus=5 ไก-2=6 bash-2=8");
    project.write("n.csv", "Name,Power\nstrike +,9\n");
    assert!(powers(&project, "--mod m.csv --mod n.csv").starts_with("strike=1 ไก=2 café=7 bash=4 strike-plus=9"));

    let said = project.write("o.csv", "Name,Power\nStrike!,9\n").run("check game --mod o.csv").stderr;
    assert!(said.contains("warning[ambiguous-value]: `Strike!` is a new card"), "{said}");
}

#[test]
fn an_exact_name_comes_before_the_id_that_it_would_give() {
    let project = with_sheet("");
    project.write("cards/all/a.csv", "Id,Name,Power\nscout,Ranger,1\nnew-scout,Scout,2\n");
    assert_eq!(powers(project.write("m.csv", "Name,Power\nScout,9\n"), "--mod m.csv"), "scout=1 new-scout=9");
}

#[test]
fn a_deck_list_and_its_save_keep_near_names_apart() {
    let project = with_sheet("ไก่,1\nStrike,2\n");
    project.write("m.csv", "Name,Power\nไก,3\n").write("list.txt", "1 ไก่\n");
    let start = json!({ "game": "game", "mods": ["m.csv"], "decks": { "p1": "list.txt" } });
    let saved = project.rpc(&[("start", start.clone()), ("save", json!({}))])[1]["result"].clone();
    assert_eq!(project.rpc(&[("load", saved)])[0]["result"]["moves"], json!(["play ไก"]));
    project.write("list.txt", "1 ไก\n");
    assert_eq!(project.rpc(&[("start", start)])[0]["result"]["moves"], json!(["play ไก-2"]));
    assert!(project.write("list.txt", "Strike+\n").run("check game --deck list.txt").stderr.contains("[unknown-card]"));
}

#[test]
fn both_spellings_of_an_accent_give_the_same_card() {
    let cards = |rows| with_sheet(rows).run("cards game --json").stdout;
    assert_eq!(cards("Cre\u{300}me,1\n"), cards("Crème,1\n"));
    assert!(cards("Cre\u{300}me,1\n").contains(r#""id":"crème","name":"Crème""#));
}

#[test]
fn the_id_that_an_accent_once_gave_still_works() {
    let project = with_sheet("Cafe\u{301},1\nTea,2\n");
    for id in ["cafe", "café"] {
        project.write("m.yaml", format!("format: 1\npatch: {{ cards: {{ {id}: {{ power: 9 }} }} }}\n"));
        assert_eq!(powers(&project, "--mod m.yaml"), format!("{id}=9 tea=2"));
        assert_eq!(project.write("list.txt", id).run("check game --deck list.txt").status, 0);
    }
    // As the first release wrote it.
    let replayed = project.write("save.yaml", SAVE).run("replay save.yaml");
    assert_eq!((replayed.status, replayed.stderr.as_str()), (0, ""));

    project.write("snapshots/game/a.yaml", "format: 1\ngame: game\nsteps:\n- expect: p1.hand.first.id != \"cafe\"\n");
    assert_eq!(powers(&project, ""), "cafe=1 tea=2");
}

const SAVE: &str = r#"format: 1
game: game
players: 1
seed: 1
folder: rulesets/game
people:
- p1
content: 5070a0160afe5fd1
moves:
- play cafe
outcomes: [3e5a58, 3b3994]
"#;
