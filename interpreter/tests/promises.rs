//! What a release must keep: the files of `format-1` open and end the same, and the JSON keeps its shapes.
//! Never edit `format-1` to make a test pass, and accept a change to the shapes only if it adds to them.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::client::{Server, nth_move};
use crate::support::{FIRST_GAMES, Project};

const FROZEN: &str = "interpreter/tests/format-1";

fn run_frozen(project: &Project, arguments: &str) -> String {
    let output = project.command(arguments).current_dir(project.path(FROZEN)).output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{arguments}\n{stdout}{stderr}");
    stdout
}

#[test]
fn a_project_of_format_1_checks_passes_its_scenarios_and_prints() {
    let project = Project::new();
    project.copy(FROZEN);
    assert_eq!(run_frozen(&project, "check --json"), "", "no fault and no warning");
    let results = run_frozen(&project, "test --json");
    assert_eq!(results.matches(r#""result":"passed""#).count(), 8, "{results}");
    assert!(run_frozen(&project, "print harbour -o cards.pdf").starts_with("Wrote cards.pdf"));
}

/// Loading compares the table after each move with the fingerprint in the save.
#[test]
fn a_save_of_format_1_ends_the_same() {
    let project = Project::new();
    project.copy(FROZEN);
    let endings: Value = serde_json::from_str(&project.read(&format!("{FROZEN}/saves/endings.json"))).unwrap();
    for &game in FIRST_GAMES {
        let save = project.read(&format!("{FROZEN}/saves/{game}.yaml"));
        let reply = &project.rpc(&[("load", json!({ "save": save }))])[0];
        let status = &reply["result"];
        assert_eq!(json!([status["over"], status["scores"], status["winners"]]), endings[game], "{reply}");
        assert!(status["warnings"].is_null(), "{reply}");
    }
    let with_mods = project.run(&format!("replay {FROZEN}/saves/phylogenome-with-mods.yaml"));
    assert!(with_mods.stdout.contains("p2 wins") && with_mods.stderr.is_empty(), "{with_mods:?}");
    let verdict = run_frozen(&project, "replay saves/harbour.yaml");
    assert!(verdict.contains(endings["harbour"].as_str().unwrap()), "{verdict}");
}

/// They hold no seat or fingerprint for a move, so `standings.json` has the fingerprints that their server gave.
#[test]
fn a_stored_table_of_format_1_resumes_with_its_links() {
    let project = Project::new();
    project.copy(FROZEN);
    let stored =
        |name: &str| -> Value { serde_json::from_str(&project.read(&format!("{FROZEN}/tables/{name}.json"))).unwrap() };
    let start = || {
        let mut command = project.command("serve --tables tables");
        command.current_dir(project.path(FROZEN));
        Server::start(command)
    };
    let standings = stored("standings");
    let links_of = |name: &str| {
        let keys = stored(name)["keys"].take();
        Vec::from_iter(keys.as_array().unwrap().iter().map(|key| format!("/api/table/{}", key.as_str().unwrap())))
    };
    let tables = Vec::from_iter(standings.as_object().unwrap().iter().map(|(name, was)| (name, was, links_of(name))));
    let host = format!("/api/host/{}", stored("host")["key"].as_str().unwrap());

    // The first server writes the tables anew, and the second reads what it wrote.
    drop(start());
    let server = start();
    for (name, was, links) in tables {
        let save = server.ask("GET", &format!("{host}/tables/{}/save", &name["table-".len()..]), "").1;
        let outcomes = save.as_str().unwrap().rsplit("outcomes: ").next().unwrap();
        assert_eq!(Vec::from_iter(outcomes.split_whitespace()).join(" "), was["outcomes"], "{name}");
        let scenes = Vec::from_iter(links.iter().map(|link| server.scene_when(link, |_| true)));
        let watched = scenes.last().unwrap();
        assert_eq!((&watched["play"]["to_move"], &watched["play"]["winners"]), (&was["to_move"], &was["winners"]));
        assert!(watched["trouble"].is_null(), "{name}");
        if let Some(seat) = was["to_move"].as_u64().map(|seat| seat as usize) {
            assert_eq!(server.post(&links[seat], &nth_move(&scenes[seat]["play"]["question"], 0)).0, 200, "{name}");
        }
    }
}

/// Each path to a value, with its type.
fn shape(path: &str, value: &Value, paths: &mut BTreeSet<String>) {
    // The keys of these maps are the game's own names.
    const BY_NAME: [&str; 11] =
        ["scores", "seats", "cards", "parts", "vars", "zones", "cells", "actions", "endings", "differences", "options"];
    let is_by_name = path.rsplit('.').next().is_some_and(|last| BY_NAME.contains(&last));
    let ty = match value {
        Value::Object(members) => {
            let key = |key| if is_by_name { "*" } else { key };
            return members.iter().for_each(|(name, value)| shape(&format!("{path}.{}", key(name)), value, paths));
        }
        Value::Array(items) => return items.iter().for_each(|item| shape(&format!("{path}[]"), item, paths)),
        Value::Null => "null",
        Value::Bool(_) => "bool",
        Value::Number(_) => "number",
        Value::String(_) => "text",
    };
    paths.insert(format!("{path}: {ty}"));
}

#[test]
fn released_shapes() {
    let (project, mut paths) = (Project::new(), BTreeSet::new());
    let given = json!({ "cells": { "2,0": [{ "card": "maize", "owner": "p2" }] } });
    let old_save = std::fs::read_to_string(crate::support::repository().join(FROZEN).join("saves/hearts.yaml"));
    let changed_save = old_save.unwrap().replace("content: ", "content: x");
    let calls = [
        ("start", json!({ "game": "phylogenome", "given": given })),
        ("view", json!({ "seat": "p1" })),
        ("move", json!({ "move": "concede", "seat": "p1" })),
        ("undo", json!({})),
        ("save", json!({})),
        ("load", json!({ "save": changed_save })),
        ("start", json!({ "game": "hearts", "given": { "zones": { "p1.hand": ["dodo"] } } })),
    ];
    for ((method, _), reply) in calls.iter().zip(project.rpc(&calls)) {
        shape(&format!("rpc {method}"), &reply, &mut paths);
    }
    project.write("slip.yaml", "format: 1\nfor: hearts\npatch: { turn: me.drew(1) }");
    for command in [
        "list",
        "check slip.yaml",
        "test kuhn-poker --coverage",
        "sim ice-age-duel --games 12",
        "compare ice-age-duel --games 12 --vary round_limit=2",
        "fuzz kuhn-poker --games 2",
    ] {
        let output = project.run(&format!("{command} --json")).stdout;
        assert!(!output.is_empty(), "{command}");
        for value in serde_json::Deserializer::from_str(&output).into_iter() {
            shape(command.split(' ').next().unwrap(), &value.unwrap(), &mut paths);
        }
    }
    let lines = Vec::from_iter(paths).join("\n");
    crate::released::assert_nothing_lost("shapes", &lines);
    insta::assert_snapshot!(lines);
}
