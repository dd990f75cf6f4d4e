//! Mods, as a teacher writes them.

use serde_json::{Value, json};

use crate::support::{Project, repository};

const DODO: &str =
    "{ id: dodo, name: Dodo, kind: species, points: 9, latin: Raphus cucullatus, generation: 3, scale: 4,
      move: 1, published: 2022-03-01, genome_mb: 1200, genes: 15000, chromosomes: 80, interest: extinction-risk }";

/// Writes `a.yaml`, `b.yaml` and so on, and gives the flags that lay them in order.
fn with_mods(mods: &[&str]) -> (Project, String) {
    let project = Project::new();
    let write = |(name, text): (char, &&str)| {
        project.write(&format!("{name}.yaml"), format!("format: 1\n{text}\n"));
        format!(" --mod {name}.yaml")
    };
    let flags = ('a'..).zip(mods).map(write).collect();
    (project, flags)
}

fn faults(project: &Project, arguments: &str) -> Vec<Value> {
    let output = project.run(&format!("check --json {arguments}"));
    output.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn cards(project: &Project, arguments: &str) -> Value {
    let output = project.run(&format!("cards --json {arguments}"));
    assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    let all: Vec<Value> = serde_json::from_str(&output.stdout).unwrap();
    all.into_iter().map(|card| (card["id"].as_str().unwrap().to_string(), card)).collect()
}

#[test]
fn a_mod_adds_patches_removes_and_replaces_a_function() {
    let (project, flags) = with_mods(&[&format!(
        "mod: quick-start\nfor: phylogenome\ncards:\n  - {DODO}
patch:
  cards: {{ common-tobacco: {{ move: 3 }} }}
  options: {{ hand_size: 7 }}
  actions: {{ discard: {{ when: me.hand.len < 3 }} }}
remove:
  cards: [cyberattack]
scripts: [scoring.rhai]"
    )]);
    project.write("scoring.rhai", "fn variety(seat) { replaced(seat) + 1 - seat.index }");
    let found = cards(&project, &format!("phylogenome {flags}"));
    assert_eq!(
        [&found["dodo"]["points"], &found["common-tobacco"]["move"], &found["cyberattack"]],
        [&json!(9), &json!(3), &Value::Null]
    );
    let replies = project
        .rpc(&[("start", json!({ "game": "phylogenome", "mods": ["a.yaml"] })), ("view", json!({ "seat": "p1" }))]);
    assert_eq!(replies[0]["result"]["scores"], json!({ "p1": 8, "p2": 0 }));
    assert!(!replies[0]["result"]["moves"].to_string().contains("discard"));
    assert_eq!(replies[1]["result"]["zones"]["p1.hand"].as_array().unwrap().len(), 8);
}

#[test]
fn a_mods_own_sheet_may_use_the_field_the_value_and_the_ability_that_it_adds() {
    let (project, flags) = with_mods(&["sets: [changes.csv]\nabilities: { tame: It purrs. }
patch: { kinds: { species: { fields: { local: { type: bool, default: no }, interest: { several_of: pets } } } } }"]);
    project.write("changes.csv", "Name,Local,Interest,Abilities\nHouse mouse,x,\"Pets, Pathogen\",Tame\n");
    let found = cards(&project, &format!("phylogenome {flags}"));
    let mouse = &found["house-mouse"];
    assert_eq!(
        json!([mouse["local"], mouse["interest"], mouse["abilities"]]),
        json!([true, ["pets", "pathogen"], ["tame"]])
    );
    assert_eq!(found["maize"]["local"], false);
}

#[test]
fn a_mod_replaces_a_set_or_one_kind_of_it() {
    let project = Project::new();
    project.write("m/cards/tiny/spells.csv", "name,cost,copies,effect\nSpark,1,30,me.next.life -= 1\n");
    project.write("m/mod.yaml", "format: 1\nremove: { sets: [skirmish] }\nsets: [tiny]\n");
    assert_eq!(Vec::from_iter(cards(&project, "skirmish --mod m").as_object().unwrap().keys()), ["spark"]);
    project.write("m/mod.yaml", "format: 1\nremove: { sets: [{ set: skirmish, only: spell }] }\nsets: [tiny]\n");
    let found = cards(&project, "skirmish --mod m");
    assert_eq!(
        [&found["spark"]["copies"], &found["golem"]["cost"], &found["gust"]],
        [&json!(30), &json!(7), &Value::Null]
    );
}

#[test]
fn an_error_points_into_the_mod_at_fault() {
    for (text, code, column, words) in [
        ("patch: { cards: { maiz: { move: 1 } } }", "unknown-target", 19, "did you mean `maize`?"),
        ("patch: { options: { handsize: 1 } }", "unknown-target", 21, "did you mean `hand_size`?"),
        ("remove: { sets: [phylogenom] }", "unknown-target", 18, "did you mean `phylogenome`?"),
        ("patch: { cards: { maize: { move: far } } }", "wrong-value", 34, "digits"),
        ("patch: { cards: { maize: { id: corn } } }", "wrong-value", 32, "cannot change"),
        ("cards: [{ id: maize, kind: species }]", "duplicate", 15, "patch"),
        ("patch: { kinds: { species: { fields: { home: text } } } }", "missing-field", 40, "`default`"),
        ("patch: { kinds: { species: { fields: { scale: { max: 4 } } } } }", "wrong-value", 54, "from 1 to 4"),
        ("remove: { options: [redraw] }", "unknown-option", 21, "also patch"),
        ("functions: fn rival(seat) { 3 }", "type-mismatch", 15, "that it replaces"),
        ("patch: { options: { events_in_deck: 31 } }", "small-pool", 37, "needs 31 events, and the pool has 30"),
        ("remove: { sets: [phylogenome] }", "small-pool", 18, "needs 12 species of generation 1"),
        ("for: hearts", "wrong-game", 6, "add `phylogenome`"),
    ] {
        let (project, flags) = with_mods(&["", text]);
        let found = faults(&project, &format!("phylogenome {flags}"));
        assert_eq!(found.len(), 1, "{text}: {found:?}");
        assert_eq!(
            json!([found[0]["code"], found[0]["file"], found[0]["line"], found[0]["column"]]),
            json!([code, "b.yaml", 2, column])
        );
        assert!(found[0].to_string().contains(words), "{found:?}");
    }
}

#[test]
fn two_mods_that_set_one_thing_get_a_warning_that_names_both() {
    for (text, what) in [
        ("patch: { cards: { maize: { move: 2 } } }", "maize.move"),
        ("patch: { options: { hand_size: 2 } }", "options.hand_size"),
        ("patch: { actions: { discard: { when: me.hand.len < 3 } } }", "actions.discard.when"),
        ("functions: fn chain(seat) { 3 }", "chain"),
    ] {
        let (project, flags) = with_mods(&[text, text]);
        let found = faults(&project, &format!("phylogenome {flags}"));
        let expected = json!([["mod-conflict", "warning", format!("the mods `a` and `b` both set `{what}`")]]);
        assert_eq!(Value::from_iter(found.iter().map(|f| json!([f["code"], f["severity"], f["message"]]))), expected);
    }
}

#[test]
fn a_mod_may_build_on_another_without_a_warning() {
    let first =
        format!("cards: [{DODO}]\nfunctions: fn chain(seat) {{ 3 }}\npatch: {{ cards: {{ maize: {{ move: 2 }} }} }}");
    let second = "functions: fn chain(seat) { replaced(seat) + 1 }\npatch: { cards: { dodo: { move: 2 }, maize: { points: 1 } } }";
    let (project, flags) = with_mods(&[&first, second]);
    assert_eq!(cards(&project, &format!("phylogenome {flags}"))["dodo"]["move"], 2);
}

#[test]
fn explain_shows_who_set_each_field() {
    let (project, flags) = with_mods(&["mod: fast\npatch: { cards: { maize: { move: 7 } } }"]);
    project.write("more.csv", "name,move\nMaize,8\n");
    let command = format!("cards phylogenome {flags} --mod more.csv --explain maize");
    let history: Value = serde_json::from_str(&project.run(&format!("{command} --json")).stdout).unwrap();
    let steps = history["move"].as_array().unwrap();
    assert_eq!(Value::from_iter(steps.iter().map(|step| step["mod"].clone())), json!([null, "fast", "more"]));
    let text = Vec::from_iter(project.run(&command).stdout.split_whitespace()).join(" ");
    assert!(text.contains("→ 7 mod fast, a.yaml:3 → 8 mod more, more.csv, row 2, column B"), "{text}");
    assert!(project.run("cards phylogenome --explain maiz").stderr.contains("did you mean `maize`?"));
}

#[test]
fn a_mod_reads_nothing_outside_its_folder() {
    let project = Project::new();
    project.write("secret.rhai", "fn chain(seat) { 3 }").write("cards/secret/events.csv", "name\nSecret\n");
    let code_of = |line: &str| {
        project.write("mods/m/mod.yaml", format!("format: 1\n{line}\n"));
        faults(&project, "phylogenome --mod mods/m")[0]["code"].clone()
    };
    let whole_path = format!("sets: ['{}']", project.path("cards/secret").display());
    for line in ["scripts: [../../secret.rhai]", "sets: [../../cards/secret]", &whole_path] {
        assert_eq!(code_of(line), "outside-folder", "{line}");
    }
    assert_eq!(code_of("sets: [secret]"), "missing-file");
    #[cfg(unix)]
    for (target, link, line) in [
        ("secret.rhai", "linked.rhai", "scripts: [linked.rhai]"),
        ("cards/secret", "linked", "sets: [linked]"),
        ("cards", "cards", "sets: [secret]"),
        ("cards/secret/events.csv", "own/events.csv", "sets: [own]"),
    ] {
        project.write("mods/m/own/notes.txt", "");
        std::os::unix::fs::symlink(project.path(target), project.path("mods/m").join(link)).unwrap();
        assert_eq!(code_of(line), "outside-folder", "{line}");
    }
}

#[test]
fn check_covers_a_projects_mods_and_asks_which_game_a_sheet_is_for() {
    let project = Project::new();
    project.run("new .");
    project
        .write("mods/slip.yaml", "format: 1\nfor: hearts\nremove: { cards: [nope] }\n")
        .write("mods/s.csv", "name\nA\n");
    assert_eq!(faults(&project, "")[0]["code"], "unknown-target");
    assert!(project.run("check mods/s.csv").stderr.contains("check GAME --mod"));
}

#[test]
fn each_example_mod_is_sound_and_passes_its_scenario() {
    let project = Project::new();
    project.copy("examples/mods");
    let mods = Vec::from_iter(std::fs::read_dir(repository().join("examples/mods")).unwrap().flatten());
    for folder in &mods {
        let output = project.run(&format!("check examples/mods/{}", folder.file_name().display()));
        assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    }
    let output = project.run("test examples/mods");
    assert_eq!(output.stdout, format!("Ran {0} scenarios: {0} passed, 0 failed.\n", mods.len()));
}

#[test]
fn a_mod_of_the_project_is_found_by_its_name() {
    let project = Project::new();
    project.write("mods/big.yaml", "format: 1\npatch: { cards: { plague: { name: Blight } } }");
    for name in ["big", "big.yaml", "mods/big.yaml"] {
        assert!(project.run(&format!("cards phylogenome --mod {name}")).stdout.contains("Blight"), "{name}");
    }
    assert_eq!(project.run("cards phylogenome --mod small").status, 1);
}

#[test]
fn a_patch_drops_a_trigger_or_a_modifier_or_gives_several() {
    let score = |patch: &str| {
        let project = Project::with_game(
            "
players: 1
zones: { table: { seen_by: all, in_play: true } }
vars: { gold: 0 }
kinds: { thing: { fields: { worth: number } } }
cards:
- id: mine
  kind: thing
  worth: 1
  on: { turn_began: { of: me, effect: game.gold += 100 } }
  modifies: { worth: { of: card, to: value + 10 } }
setup: game.table.create(pool)
actions: { wait: {} }
score: { all: game.gold + game.table.sum(\"worth\") }",
        );
        project.write("a.yaml", format!("format: 1\npatch: {{ cards: {{ mine: {{ {patch} }} }} }}"));
        project.rpc(&[("start", json!({ "game": "game", "mods": ["a.yaml"] }))])[0]["result"]["scores"]["p1"].clone()
    };
    assert_eq!(score("on: { turn_began: ~ }"), 11);
    assert_eq!(score("modifies: { worth: ~ }"), 101);
    assert_eq!(score("modifies: { worth: [value + 1, value * 3] }"), 106);
}
