//! What a release must keep: the frozen files of every release open and end the same, and the JSON keeps its shapes.
//! Never edit a frozen folder to make a test pass, and accept a change to the shapes only if it adds to them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::client::{Server, nth_move};
use crate::errors::files_under;
use crate::released::RELEASES;
use crate::support::{Project, repository};

/// A scratch copy of a release's frozen folder.
struct Frozen {
    release: &'static str,
    project: Project,
}

impl Frozen {
    fn all() -> impl Iterator<Item = Self> {
        RELEASES.into_iter().map(|release| Self { release, project: Project::copy_of(release) })
    }

    fn run(&self, arguments: &str, input: &str) -> String {
        let output = self.project.run_with(arguments, input);
        assert!(output.status == 0, "{}: {arguments}\n{}{}", self.release, output.stdout, output.stderr);
        output.stdout
    }

    fn json(&self, name: &str) -> Value {
        serde_json::from_str(&self.project.read(name)).unwrap()
    }

    fn files(&self, folder: &str, ending: &str) -> Vec<PathBuf> {
        Vec::from_iter(
            files_under(&self.project.path(folder)).into_iter().filter(|file| file.to_str().unwrap().ends_with(ending)),
        )
    }

    /// The first release has none.
    fn answers(&self) -> Answers {
        if self.release == RELEASES[0] {
            return Answers::default();
        }
        serde_yaml::from_str(&self.project.read("answers.yaml")).unwrap()
    }
}

/// What snapshots and fingerprints do not show, such as each seat's secrets, the words for players and the cues.
#[derive(Default, Deserialize)]
struct Answers {
    commands: Vec<Answer>,
    /// By the end of a route of the host's.
    host: BTreeMap<String, Answer>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Answer {
    run: String,
    input: Vec<String>,
    says: Vec<String>,
    omits: Vec<String>,
    holds: Option<Value>,
}

impl Answer {
    fn assert_is(&self, today: &str, asked: &str) {
        self.says.iter().for_each(|part| assert!(today.contains(part), "{asked} must say `{part}`:\n{today}"));
        self.omits.iter().for_each(|part| assert!(!today.contains(part), "{asked} must not say `{part}`:\n{today}"));
        if let Some(released) = &self.holds {
            assert!(holds(&serde_json::from_str(today).unwrap(), released), "{asked} must hold\n{released}\n{today}");
        }
    }
}

/// An object may have gained keys, unless it was empty: that is how a view shows a secret.
fn holds(today: &Value, released: &Value) -> bool {
    match (today, released) {
        (Value::Object(today), Value::Object(released)) if !released.is_empty() => {
            released.iter().all(|(key, was)| today.get(key).is_some_and(|is| holds(is, was)))
        }
        (Value::Array(today), Value::Array(released)) => {
            today.len() == released.len() && today.iter().zip(released).all(|(is, was)| holds(is, was))
        }
        _ => today == released,
    }
}

#[test]
fn an_answer_may_gain_keys_and_neither_lose_one_nor_show_a_secret() {
    let released = json!({ "hand": [{ "card": "tea" }, {}] });
    assert!(holds(&json!({ "hand": [{ "card": "tea", "new": 1 }, {}], "new": 2 }), &released));
    for hand in
        [json!([{ "id": "tea" }, {}]), json!([{ "card": "tea" }]), json!([{ "card": "tea" }, { "card": "silk" }])]
    {
        assert!(!holds(&json!({ "hand": hand }), &released));
    }
}

#[test]
fn a_released_project_checks_passes_its_scenarios_and_prints() {
    let scenarios: [usize; RELEASES.len()] = [8, 13];
    for (frozen, scenarios) in Frozen::all().zip(scenarios) {
        assert_eq!(frozen.run("check --json", ""), "", "no fault and no warning");
        let results = frozen.run("test --json", "");
        assert_eq!(results.matches(r#""result":"passed""#).count(), scenarios, "{results}");
        for ruleset in frozen.files("rulesets", "ruleset.yaml") {
            let game = ruleset.parent().unwrap().file_name().unwrap().display();
            assert!(frozen.run(&format!("print {game} -o cards.pdf"), "").starts_with("Wrote cards.pdf"));
        }
    }
}

#[test]
fn a_released_project_gives_the_same_answers() {
    for frozen in Frozen::all() {
        for answer in frozen.answers().commands {
            answer.assert_is(&frozen.run(&answer.run, &answer.input.concat()), &answer.run);
        }
    }
}

/// Loading compares the table after each move with the fingerprint in the save. A save that names files is replayed
/// from where it lies, and its ending is a part of the transcript.
#[test]
fn a_released_save_ends_the_same() {
    for frozen in Frozen::all() {
        let mut endings = frozen.json("saves/endings.json");
        if frozen.release == RELEASES[0] {
            endings["phylogenome-with-mods"] = json!("p2 wins");
        }
        let endings = endings.as_object().unwrap();
        assert_eq!(endings.len(), frozen.files("saves", ".yaml").len());
        for (name, ending) in endings {
            let save = format!("saves/{name}.yaml");
            if let Some(verdict) = ending.as_str() {
                let replay = frozen.project.run(&format!("replay {save}"));
                assert!(
                    replay.status == 0 && replay.stdout.contains(verdict) && replay.stderr.is_empty(),
                    "{replay:?}"
                );
            } else {
                let reply = &frozen.project.rpc(&[("load", json!({ "save": frozen.project.read(&save) }))])[0];
                let status = &reply["result"];
                assert_eq!(&json!([status["over"], status["scores"], status["winners"]]), ending, "{name}: {reply}");
                assert!(status["warnings"].is_null(), "{name}: {reply}");
            }
        }
    }
}

/// `standings.json` has what the server that wrote the tables said of each. There, `trouble` marks a table whose files
/// are gone, and `answered` is a seat that has answered ahead of its turn.
#[test]
fn a_released_table_resumes_with_its_links() {
    for frozen in Frozen::all() {
        let stored = |name: &str| frozen.json(&format!("tables/{name}.json"));
        let start = || Server::start(frozen.project.command("serve --tables tables"));
        let standings = stored("standings");
        let links_of = |name: &str| {
            let keys = stored(name)["keys"].take();
            Vec::from_iter(keys.as_array().unwrap().iter().map(|key| format!("/api/table/{}", key.as_str().unwrap())))
        };
        let tables =
            Vec::from_iter(standings.as_object().unwrap().iter().map(|(name, was)| (name, was, links_of(name))));
        let host = format!("/api/host/{}", stored("host")["key"].as_str().unwrap());

        // The first server writes the tables anew, and the second reads what it wrote.
        drop(start());
        let server = start();
        let get = |route: &str| match server.ask("GET", &format!("{host}/{route}"), "").1 {
            Value::String(text) => text,
            json => json.to_string(),
        };
        for (route, answer) in frozen.answers().host {
            answer.assert_is(&get(&route), &route);
        }
        for (name, was, links) in tables {
            let save = get(&format!("tables/{}/save", &name["table-".len()..]));
            let name = format!("{}: {name}", frozen.release);
            let outcomes = save.rsplit("outcomes: ").next().unwrap();
            assert_eq!(Vec::from_iter(outcomes.split_whitespace()).join(" "), was["outcomes"], "{name}");
            let scenes = Vec::from_iter(links.iter().map(|link| server.scene_when(link, |_| true)));
            let watched = scenes.last().unwrap();
            assert_eq!((&watched["play"]["to_move"], &watched["play"]["winners"]), (&was["to_move"], &was["winners"]));
            assert_eq!(watched["trouble"].is_null(), was["trouble"].is_null(), "{name}");
            if let Some(seat) = was["answered"].as_u64() {
                assert!(scenes[seat as usize]["play"]["question"].is_null(), "{name}");
            }
            if let Some(seat) = was["to_move"].as_u64().map(|seat| seat as usize) {
                assert_eq!(server.post(&links[seat], &nth_move(&scenes[seat]["play"]["question"], 0)).0, 200, "{name}");
            }
        }
    }
}

/// Each path to a value, with its type.
fn shape(path: &str, value: &Value, paths: &mut BTreeSet<String>) {
    // The keys of these maps are the game's own names.
    const BY_NAME: [&str; 12] = [
        "measures",
        "scores",
        "seats",
        "cards",
        "parts",
        "vars",
        "zones",
        "cells",
        "actions",
        "endings",
        "differences",
        "options",
    ];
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
    let old_save = std::fs::read_to_string(repository().join(RELEASES[0]).join("saves/hearts.yaml"));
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
    project.copy("interpreter/tests/release-2/shards");
    for command in [
        "list",
        "check slip.yaml",
        "test kuhn-poker --coverage",
        "sim ice-age-duel --games 12",
        "compare ice-age-duel --games 12 --vary round_limit=2",
        "fuzz kuhn-poker --games 2",
        "merge interpreter/tests/release-2/shards",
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
