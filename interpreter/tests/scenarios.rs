//! `cardwright test`, and the bundled scenarios through insta.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use crate::support::{GAMES, Output, Project, repository};

const RULES: &str = "
players: 2
zones:
  deck: { seen_by: nobody }
  hand: { per: seat, seen_by: holder }
  table: { per: seat, seen_by: all, in_play: true }
vars:
  coins: { per: seat, start: 0 }
kinds:
  item: { fields: { worth: number } }
kind: item
cards:
- { id: purse, worth: 1, effect: me.coins += 2 }
- id: crown
  worth: 5
  effect: card.move_to(me.table)
  modifies: { worth: { of: card, to: value * 2 } }
  on: { turn_began: { of: me, effect: 'me.coins += 1; debug(me.coins);' } }
actions:
  play: { plays: me.hand }
  pass: {}
  cheat: { when: me.coins > 1, effect: me.coins = -1 }
setup: game.deck.create(pool); game.deck.shuffle(); seats.draw(1);
score:
  coins: me.coins
  items: me.table.sum(\"worth\")
invariants:
  no debts: seats.all(|seat| seat.coins >= 0)
";

fn scenario(steps: &str) -> String {
    format!("format: 1\ngame: game\ngiven:\n  zones: {{ p1.hand: [purse, crown], p2.hand: [] }}\nsteps:\n{steps}\n")
}

fn project_with(steps: &str) -> Project {
    let project = Project::with_game(RULES);
    project.write("snapshots/game/one.yaml", scenario(steps));
    project
}

fn edit(project: &Project, file: &str, from: &str, to: &str) {
    let text = project.read(file);
    assert!(text.contains(from), "{file} has no `{from}`");
    project.write(file, text.replace(from, to));
}

#[track_caller]
fn assert_says(output: &Output, status: i32, parts: &[&str]) {
    let all = format!("{}{}", output.stdout, output.stderr);
    assert!(output.status == status && parts.iter().all(|part| all.contains(part)), "status {}:\n{all}", output.status);
}

#[test]
fn the_bundled_scenarios_match_their_snapshots_and_run_every_script() {
    let output = Project::new().command("test --json --coverage").current_dir(repository()).output().unwrap();
    let mut results: Vec<Value> =
        output.stdout.lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap()).collect();
    let missed = results.pop().unwrap()["not_run"].as_array().unwrap().clone();
    for result in &results {
        let file = repository().join(result["file"].as_str().unwrap());
        let transcript = result["transcript"].as_str().unwrap_or_else(|| panic!("{result:#}"));
        let name = file.file_stem().unwrap().to_str().unwrap();
        insta::with_settings!(
            { snapshot_path => file.parent().unwrap(), prepend_module_to_snapshot => false, omit_expression => true },
            { insta::assert_snapshot!(name, transcript) }
        );
        let text = std::fs::read_to_string(&file).unwrap();
        assert!(text.contains("- expect:") || text.contains("- illegal:"), "{file:?} asserts nothing");
    }
    for game in GAMES {
        let whole = Path::new(game).join("whole-game.yaml");
        assert!(results.iter().any(|result| Path::new(result["file"].as_str().unwrap()).ends_with(&whole)), "{game}");
    }
    assert!(missed.iter().all(|item| item["place"].as_str().unwrap().contains("mods")), "{missed:#?}");
    assert!(output.status.success() && output.stderr.is_empty(), "{}", String::from_utf8_lossy(&output.stderr));
}

#[test]
fn a_changed_card_fails_just_its_own_scenarios_and_an_added_card_none() {
    let project = Project::new();
    project.copy("rulesets/phylogenome").copy("cards/phylogenome").copy("snapshots/phylogenome");
    edit(&project, "cards/phylogenome/events.yaml", "factor: 2", "factor: 3");
    project.write(
        "cards/phylogenome/added.yaml",
        "format: 1\ncards:\n- { id: aaa, kind: event, vars: { used: { per: seat, start: 0 } }, effect: me.used += 1 }",
    );
    let output = project.run("test");
    let failed: Vec<_> = output.stdout.lines().filter(|line| line.starts_with("FAILED")).collect();
    assert!(failed.len() == 2 && failed.iter().all(|line| line.contains("publication")), "{failed:#?}");
    assert_says(
        &output,
        1,
        &["the left side is 12", "-    Score of p1: species 4 -> 8.", "+    Score of p1: species 4 -> 12."],
    );
    assert!(!output.stdout.contains("depends on the deal"));
}

#[test]
fn a_snapshot_is_written_only_when_accepted_and_ignores_line_ends() {
    let project = project_with("- p1: play purse");
    assert_says(&project.run("test"), 1, &["no snapshot yet", "+  p1: play purse"]);
    assert_says(&project.run_with("test --review", "n\n"), 1, &["Accept it?"]);
    assert!(!project.path("snapshots/game/one.snap").exists());
    assert_says(&project.run_with("test --review", "what\ny\n"), 0, &["1 snapshot written"]);

    for file in ["snapshots/game/one.snap", "snapshots/game/one.yaml", "rulesets/game/ruleset.yaml"] {
        edit(&project, file, "\n", "\r\n");
    }
    assert_says(&project.run("test"), 0, &["1 passed"]);
    edit(&project, "rulesets/game/ruleset.yaml", "+= 2", "+= 3");
    assert_says(&project.run("test"), 1, &["-  p1: 2", "+  p1: 3"]);
    assert_says(&project.run("test --update"), 0, &["Wrote"]);
    assert_says(&project.run("test game"), 0, &["1 passed"]);
}

#[test]
fn update_does_not_bless_a_failed_assertion() {
    let project = project_with("- p1: play purse\n- expect: p1.coins == 1 + 2");
    let parts = ["[expect-failed]", "one.yaml:7", "the left side is 2", "the right side is 3", "p1.hand: Crown"];
    assert_says(&project.run("test --update"), 1, &parts);
    assert!(!project.path("snapshots/game/one.snap").exists());
}

#[test]
fn each_kind_of_failed_step_says_what_happened_instead() {
    for (steps, parts) in [
        ("- p1: play prse", &["one.yaml:6", "nearest legal moves are `play purse`", "Table, with p1 to move"][..]),
        ("- p2: pass", &["it is p1 to move, not p2"]),
        ("- p3: pass", &["there is no seat `p3`"]),
        ("- illegal: pass", &["`pass` should be illegal"]),
        ("- illegal: cheat\n  because: cheating", &["for another reason", "me.coins > 1"]),
        ("- winners: [p1]", &["the game is not over"]),
        ("- p1: concede\n- winners: [p1]", &["the winners are [p2]"]),
        ("- expect: p1.coins", &["takes a condition"]),
        ("- expect: p1.cions == 0", &["one.yaml:6", "did you mean `coins`?"]),
        ("- expcet: true", &["did you mean `expect`?"]),
        ("- p1: pass\n  p2: pass", &["a step does one thing"]),
        ("- pass", &["expected a step"]),
        ("- p1: [", &["not valid YAML"]),
        ("- p1: play purse\n- p2: pass\n- p1: cheat", &["[broken-invariant]", "`no debts`", "one.yaml:8"]),
    ] {
        assert_says(&project_with(steps).run("test --update"), 1, parts);
    }
    assert_says(&project_with("- illegal: cheat\n  because: Coins").run("test --update"), 0, &[]);
}

#[test]
fn a_failure_that_may_come_of_the_deal_says_so() {
    let project = project_with("");
    project.write("snapshots/game/one.yaml", "format: 1\ngame: game\nsteps:\n- expect: p1.hand.is_empty");
    assert_says(&project.run("test"), 1, &["depends on the deal", "`p1.hand`, `p2.hand`"]);
}

#[test]
fn orphans_and_an_empty_project_are_reported() {
    let project = project_with("- p1: pass");
    project.write("snapshots/game/gone.snap", "---\n---\n");
    assert_says(&project.run("test --update"), 0, &["[orphan-snapshot]", "gone.snap` has no scenario"]);
    assert_says(&Project::new().run("test"), 1, &["there are no scenarios"]);
    assert_says(&project.run("test snapshots/game/oen.yaml"), 1, &["did you mean `one.yaml`?"]);
}

#[test]
fn coverage_lists_what_no_scenario_ran() {
    let project = project_with("- p1: play crown");
    let missed = ["card purse", "`on.turn_began.effect` of card crown", "action pass", "action cheat", "1 of 2 cards"];
    let output = project.run("test --update --coverage");
    assert_says(&output, 0, &missed);
    assert!(!output.stdout.contains("modifies") && !output.stdout.contains("action play"), "{}", output.stdout);
    assert_says(&project.run("test --require-coverage"), 1, &missed);
}

#[test]
fn coverage_does_not_take_lends_for_a_script() {
    let folder = repository().join("interpreter/tests/release-2");
    let output = Project::new().command("test brooks --coverage").current_dir(folder).output().unwrap();
    let told = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && told.contains(" cards") && !told.contains("lends"), "{told}");
}

#[test]
fn a_mod_is_held_to_the_assertions_alone() {
    let project = project_with("- p1: play purse\n- expect: p1.coins > 1");
    let with = |effect| format!("format: 1\nfor: game\npatch: {{ cards: {{ purse: {{ effect: {effect} }} }} }}");
    project.write("mods/rich.yaml", with("me.coins += 9")).write("mods/poor.yaml", with("me.coins += 1"));
    project.write("snapshots/other/one.yaml", "format: 1\ngame: tic-tac-toe\nsteps: []");
    assert_says(&project.run("test --mod mods/rich.yaml"), 0, &["Ran 1 scenario: 1 passed"]);
    assert_says(&project.run("test --mod mods/poor.yaml"), 1, &["the left side is 1"]);
    assert_eq!(project.run("test --mod mods/rich.yaml --update").status, 2);
}

#[test]
fn the_trace_and_debug_lines_are_shown_but_stay_out_of_snapshots() {
    let project = project_with("- p1: play crown\n- p2: pass");
    let trace = ["| signal turn_began", "skipped: `of: me` does not hold", "in p1's table runs", ": 5 -> 10"];
    assert_says(&project.run("test --trace --update"), 0, &trace);
    assert_says(&project.run("test"), 0, &["ruleset.yaml:18: 1"]);
    let snapshot = project.read("snapshots/game/one.snap");
    assert!(!snapshot.contains("ruleset.yaml") && !snapshot.contains("signal"), "{snapshot}");
}

#[test]
fn play_opens_a_scenario_at_any_step_and_explains_it() {
    let project = project_with("- p1: play purse\n- expect: p1.coins == 99\n- p2: pass");
    let at = |step| project.run_with(&format!("play --load snapshots/game/one.yaml {step}"), "? p1.coins\nwhy cheat\n");
    assert_says(&at("--step 0"), 0, &["? p1.coins\n0\n", "needs `me.coins > 1`", "ruleset.yaml:22"]);
    assert_says(&at(""), 0, &["? p1.coins\n2\n", "it is legal"]);
    assert_says(&at("--step 4"), 2, &["only 3 steps"]);
}

#[test]
fn why_names_the_card_that_forbids_a_move() {
    let scenario = "play --load snapshots/phylogenome/out-of-order.yaml --step 3";
    let output = Project::new().copy("snapshots/phylogenome").run_with(scenario, "why play maize 2,0\n");
    assert_says(&output, 0, &["Out of order in p2's table forbids it"]);
}

#[test]
fn a_game_in_play_becomes_a_scenario_that_passes() {
    let project = Project::new();
    let moves = "mark a1\nmark b1\nscenario early\nmark a2\nmark b2\nscenario early\nmark a3\nscenario the end\n";
    assert_says(&project.run_with("play tic-tac-toe --seats human,human", moves), 0, &["There is already"]);
    assert_says(&project.run("test"), 0, &["2 passed"]);
    assert!(project.read("snapshots/tic-tac-toe/the-end.snap").contains("p1 wins"));
}

#[test]
fn a_script_that_fails_in_play_becomes_a_scenario_that_fails() {
    let project = project_with("- p1: pass");
    project.write("mods/zero.yaml", "format: 1\npatch: { actions: { pass: { effect: me.coins = 1 / me.coins } } }");
    project.run_with("play game --mod mods/zero.yaml", "pass\nscenario zero\n");
    assert_says(&project.run("test snapshots/game/zero.yaml --update"), 1, &["script-failed", "in this step"]);
}

#[test]
fn watching_runs_again_after_each_save() {
    for (command, before, after) in
        [("test --watch --update", "1 passed", "1 failed"), ("check --watch", "0 errors", "1 error")]
    {
        let project = project_with("- p1: play purse");
        let mut child = project.command(command).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let (output, (sender, lines)) = (BufReader::new(child.stdout.take().unwrap()), std::sync::mpsc::channel());
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        // The wait is bounded only so that a failure ends.
        let hears = |words| {
            std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(60)).ok()).any(|line| line.contains(words))
        };
        let ran = hears(before);
        edit(&project, "rulesets/game/ruleset.yaml", "coins += 2", "cions += 2");
        let ran_again = hears(after);
        std::fs::rename(project.path("rulesets"), project.path("old")).unwrap();
        let text = project.read("old/game/ruleset.yaml");
        project.write("rulesets/game/ruleset.yaml", text.replace("cions += 2", "coins += 2"));
        let ran_when_replaced = hears(before);
        project.write("rulesets/game/ruleset.yaml", text);
        let ran_in_the_new_folder = hears(after);
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_eq!([ran, ran_again, ran_when_replaced, ran_in_the_new_folder], [true; 4], "{command}");
    }
}

#[test]
fn checking_again_waits_for_a_picture_wherever_it_is_to_lie() {
    let project = Project::with_game(
        "players: 1\nactions: { wait: {} }\nkinds: { beast: {} }\ncards: [{ id: fox, kind: beast, picture: photos/fox.png }]",
    );
    let mut child = project.command("check --watch").stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let (output, (sender, lines)) = (BufReader::new(child.stderr.take().unwrap()), std::sync::mpsc::channel());
    std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let hears = |words| {
        std::iter::from_fn(|| lines.recv_timeout(Duration::from_secs(60)).ok()).any(|line| line.contains(words))
    };
    let missed_it = hears("missing-picture") && hears("Watching");
    project.write("photos/fox.png", "no picture");
    let read_it = hears("wrong-picture");
    child.kill().and_then(|()| child.wait()).unwrap();
    assert!(missed_it && read_it);
}

#[test]
fn a_snapshot_in_a_newer_format_is_refused_and_not_written_over() {
    let project = project_with("  - p1: pass");
    assert_eq!(project.run("test --update").status, 0);
    edit(&project, "snapshots/game/one.snap", "format: 1", "format: 2");
    assert_says(&project.run("test --update"), 1, &["[format]", "one.snap` is in format 2"]);
    assert!(project.read("snapshots/game/one.snap").contains("format: 2"));
}

#[test]
fn a_snapshot_holds_when_the_table_ends_in_a_blank() {
    let project = Project::with_game("players: 1\nvars: { motto: Onward }\nactions: { hush: game.motto = \"\" }");
    project.write("snapshots/game/one.yaml", "format: 1\ngame: game\nsteps: [p1: hush]");
    assert_says(&project.run("test --update"), 0, &["1 snapshot written"]);
    assert_says(&project.run("test"), 0, &["1 passed"]);
}

#[test]
fn an_option_of_a_scenario_is_read_as_it_is_written() {
    let project =
        Project::with_game("players: 1\noptions: { a: x, b: x, tiny: 0.5, half: 0.1 }\nactions: { wait: {} }\n");
    let scenario = "format: 1\ngame: game\noptions: { a: 1.10, b: +2, tiny: 0.000001, half: 0.50 }\nsteps:
- expect: options.a == \"1.10\" && options.b == \"+2\" && options.tiny == 0.000001 && options.half == 0.5\n";
    let output = project.write("snapshots/game/a.yaml", scenario).run("test --update");
    assert_eq!(output.status, 0, "{output:?}");
}
