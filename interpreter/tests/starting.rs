//! `new`, the schemas that it writes, and the guides that start a game.

use serde_json::{Value, json};

use crate::support::{Project, repository};

#[test]
fn the_tutorial_works_as_written() {
    follow_guide("docs/tutorial.md");
}

#[test]
fn the_board_game_of_the_manual_works_as_written() {
    follow_guide("docs/board-game.md");
}

/// Runs a guide from an empty folder. A block that names a `file=` is added to that file, or with `replace` takes
/// its place. In a `console` block a line after `$` is a command, one after `p1>` is typed, and any other must be
/// printed. Studies by searching bots are left out, as they take too long.
fn follow_guide(page: &str) {
    let (project, mut folder, mut commands) = (Project::new(), String::new(), 0);
    let guide = std::fs::read_to_string(repository().join(page)).unwrap();
    for block in guide.split("```").skip(1).step_by(2) {
        let (info, text) = block.split_once('\n').unwrap();
        if let Some((_, file)) = info.split_once("file=") {
            let file = format!("{folder}{file}");
            let old = std::fs::read_to_string(project.path(&file)).unwrap_or_default();
            project.write(&file, if info.contains(" replace ") { text.into() } else { old + text });
            continue;
        }
        let is_drawing = info == "text";
        if is_drawing || text.contains("--seats mcts") {
            continue;
        }
        assert_eq!(info, "console", "this block is not run");
        for run in format!("\n{text}").split("\n$ ").skip(1) {
            let (command, shown) = run.split_once('\n').unwrap_or((run, ""));
            if let Some(name) = command.strip_prefix("cd ") {
                folder = format!("{name}/");
                continue;
            }
            let typed =
                String::from_iter(shown.lines().filter_map(|line| Some(format!("{}\n", line.strip_prefix("p1> ")?))));
            let input = std::fs::File::open(project.write("typed", typed).path("typed")).unwrap();
            let mut command = project.command(command.strip_prefix("cardwright ").unwrap());
            let output = command.current_dir(project.path(&folder)).stdin(input).output().unwrap();
            let printed = String::from_utf8([output.stderr, output.stdout].concat()).unwrap().replace('\\', "/");
            assert_eq!(
                output.status.success(),
                !shown.contains("error[") && !shown.contains("FAILED"),
                "{run}\n{printed}"
            );
            let mut lines = printed.lines();
            for line in shown.lines().filter(|&line| line != "…") {
                assert!(lines.any(|printed| printed.trim_end() == line), "no line `{line}` in:\n{printed}");
            }
            commands += 1;
        }
    }
    assert!(commands >= 6);
}

#[test]
fn a_new_game_is_named_after_its_folder_and_works() {
    let project = Project::new();
    assert_eq!(project.run("new games/Über_Zoo").status, 0);
    for command in ["check games/Über_Zoo", "test games/Über_Zoo", "sim games/Über_Zoo --games 20"] {
        let output = project.run(command);
        assert!(output.status == 0 && !output.stderr.contains("warning"), "{output:?}");
    }
    assert!(project.read("games/Über_Zoo/README.md").contains("cardwright play über-zoo"));
}

#[test]
fn new_overwrites_nothing() {
    let project = Project::new();
    project.write("taken/README.md", "mine").write("file", "mine");
    for command in ["new taken", "new taken --from hearts", "new file"] {
        let output = project.run(command);
        assert!(output.status == 1 && output.stderr.contains("[file-exists]"), "{output:?}");
    }
    assert_eq!([project.read("taken/README.md"), project.read("file")], ["mine"; 2]);
    assert!(project.run("new fresh --from heats").stderr.contains("did you mean `hearts`?"));
    assert!(!project.path("fresh").exists());
}

#[test]
fn a_copy_has_its_own_rules_and_cards_and_those_of_the_game_it_extends() {
    let project = Project::new();
    assert_eq!(project.run("new mine --from ice-age-solo").status, 0);
    let (copy, list) = ("mine/rulesets/ice-age-solo", "cards ice-age-solo --json");
    assert_eq!(project.run(&format!("cards {copy} --json")).stdout, project.run(list).stdout);
    for file in ["mine/cards/ice-age/events.yaml", "mine/rulesets/ice-age/ruleset.yaml"] {
        project
            .write(file, project.read(file).replace("name: Hunters", "name: Ours").replace("name: Home", "name: Ours"));
    }
    assert_eq!(project.run(&format!("cards {copy} --json")).stdout.matches("Ours").count(), 2);
}

#[test]
fn each_yaml_file_names_a_schema_that_follows_the_kinds() {
    let project = Project::new();
    project.run("new pond");
    let schema_of = |file: &str| -> Value {
        let text = project.read(file);
        let path = text.lines().next().unwrap().strip_prefix("# yaml-language-server: $schema=").unwrap();
        serde_json::from_slice(&std::fs::read(project.path(file).with_file_name(path)).unwrap()).unwrap()
    };
    let ruleset = "pond/rulesets/pond/ruleset.yaml";
    assert!(schema_of(ruleset)["properties"]["zones"].is_object());
    assert!(schema_of("pond/snapshots/pond/drought.yaml")["properties"]["given"].is_object());
    let habitats =
        || schema_of("pond/cards/pond/events.yaml")["definitions"]["kind-animal"]["properties"]["habitat"].clone();
    assert_eq!(habitats(), json!({ "enum": ["pond", "meadow", "wood"] }));

    project.write(ruleset, project.read(ruleset).replace("wood]", "wood, sea]"));
    assert!(project.command("schemas").current_dir(project.path("pond")).output().unwrap().status.success());
    assert_eq!(habitats(), json!({ "enum": ["pond", "meadow", "wood", "sea"] }));
}

#[test]
fn the_schemas_take_what_the_program_takes() {
    let project = Project::with_game(
        "players: 1\nactions: { a: {} }\nkinds: { k: { fields: { size: { one_of: [0.5, 2, yes] } } } }\n",
    );
    project.run("schemas");
    let schema =
        |sort| serde_json::from_str::<Value>(&project.read(&format!("schemas/game/{sort}.schema.json"))).unwrap();
    let definitions = &schema("ruleset")["definitions"];
    assert_eq!(definitions["kind-k"]["properties"]["size"]["enum"], json!(["0.5", 0.5, "2", 2, "yes", true]));
    assert!(definitions["ZoneSpec"]["anyOf"][0]["properties"]["in_play"].to_string().contains("[Yy]es"));
    assert!(schema("look")["definitions"]["BadgeSpec"]["anyOf"][0]["properties"]["cards"].is_object());
    assert_eq!(schema("scenario")["properties"]["steps"]["items"]["properties"]["audit"]["enum"][0], "secrets");
}
