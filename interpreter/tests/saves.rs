//! Saving, loading and `replay`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use cardwright::{Game, Ruleset, Setup, Variant};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::json;

use crate::support::{GAMES, Project};

const RULES: &str = "
players: 2
vars:
  coins: { per: seat, start: 0 }
actions:
  earn: { effect: me.coins += 1 }
  bet: { when: me.coins > 0, effect: 'me.coins += me.next.choose(\"pay\", [1, 2])' }
score:
  coins: me.coins
";
const RULESET: &str = "rulesets/game/ruleset.yaml";

/// With a save that stops in the middle of the question of its third move.
fn saved_project() -> Project {
    let project = Project::with_game(RULES);
    let output = project.run_with("play game --seats human,human --save saves/one.yaml", "earn\nearn\nbet\n");
    assert_eq!(output.status, 0, "{}", output.stderr);
    project
}

fn everything(game: &Game, players: usize) -> impl PartialEq + std::fmt::Debug {
    let views = Vec::from_iter((1..=players).map(|seat| game.view(&format!("p{seat}")).unwrap()));
    (game.seat(), game.moves(), game.scores(), game.winners(), views, game.save())
}

#[test]
fn a_game_saved_at_any_decision_loads_as_the_same_game() {
    for name in GAMES {
        let rules = Ruleset::load(name, &Variant::default()).unwrap();
        let config = Config { cases: 3, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default() };
        let games = (any::<u64>(), rules.players(), prop::collection::vec(any::<Index>(), 1..70), any::<Index>());
        let holds = |(seed, players, picks, cut): (u64, usize, Vec<Index>, Index)| {
            let mut setup = Setup::default();
            (setup.seed, setup.players) = (seed, Some(players));
            let play = |game: &mut Game, picks: &[Index]| {
                for pick in picks {
                    if game.seat().is_some() {
                        game.play(pick.get::<String>(&game.moves())).unwrap();
                    }
                }
            };
            let (mut game, (before, after)) =
                (Game::new(rules.clone(), setup)?, picks.split_at(cut.index(picks.len())));
            play(&mut game, before);
            let mut loaded = Game::load(&game.save())?;
            prop_assert_eq!(everything(&loaded, players), everything(&game, players));
            play(&mut game, after);
            play(&mut loaded, after);
            prop_assert_eq!(everything(&loaded, players), everything(&game, players));
            Ok(())
        };
        TestRunner::new(config).run(&games, holds).unwrap_or_else(|failure| panic!("{name}: {failure}"));
    }
}

#[test]
fn a_save_resumes_in_the_middle_of_a_question_with_the_same_people() {
    let project = saved_project();
    let output = project.run_with("play --load saves/one.yaml --save saves/one.yaml", "pay 2\n");
    assert_eq!((output.status, output.stderr.as_str()), (0, ""));
    let transcript = project.run("replay saves/one.yaml").stdout;
    assert!(transcript.contains("p2: pay 2") && transcript.contains("p1: 3"), "{transcript}");
    assert_eq!(project.run("play tic-tac-toe --load saves/one.yaml").status, 2);
}

#[test]
fn a_game_killed_at_any_moment_leaves_a_save_that_opens() {
    for lines in [1, 5, 20, 60] {
        let project = Project::new();
        let mut command = project.command("play evolution --seats random,random --seed 1 --save one.yaml");
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        output.by_ref().take(lines).for_each(drop);
        child.kill().and_then(|()| child.wait()).unwrap();
        Game::load(&project.read("one.yaml")).unwrap();
    }
}

#[test]
fn no_beginning_of_a_save_opens() {
    let mut game = Game::new(Ruleset::load("connect-four", &Variant::default()).unwrap(), Setup::default()).unwrap();
    (0..14).for_each(|turn| game.play(&format!("drop {}", turn % 7 + 1)).unwrap());
    let save = game.save();
    for length in 0..save.trim_end().len() {
        let error = Game::load(&save[..length]).unwrap_err();
        assert!(error.code() == "damaged-save" && error.summary().contains("cut off"), "{error}\n{}", &save[..length]);
    }
}

#[test]
fn an_edited_or_newer_save_is_refused() {
    let project = saved_project();
    let save = project.read("saves/one.yaml");
    for (from, to, words) in [
        ("format: 1", "format: 2", "in format 2"),
        ("- bet\n", "", "it has 2 moves, and was written with 3"),
        ("- bet\n", "- earn\n", "edited: move 3, `earn`, turns out differently"),
        ("- bet\n", "- fly\n", "edited: move 3, `fly`, is illegal"),
        ("players: 2", "players: 5", "not 5"),
        ("seed:", "sede:", "did you mean `seed`?"),
    ] {
        project.write("saves/edited.yaml", save.replace(from, to));
        for command in ["replay", "play --load"] {
            let output = project.run(&format!("{command} saves/edited.yaml"));
            assert!(output.status == 1 && output.stderr.contains(words), "{command}: {output:?}");
        }
    }
}

#[test]
fn changed_rules_are_told_and_the_first_move_that_no_longer_holds_is_named() {
    for (from, to, status, words) in [
        ("score:", "# A remark.\nscore:", 0, ""),
        ("score:", "about: Coins.\nscore:", 0, "every move still turns out as it did"),
        ("coins > 0", "coins > 5", 1, "move 3, `bet`, is illegal"),
        ("+= 1", "+= 2", 1, "move 1, `earn`, turns out differently"),
        ("start: 0", "start: 1", 1, "the set-up turns out differently"),
    ] {
        let project = saved_project();
        project.write(RULESET, project.read(RULESET).replace(from, to));
        let output = project.run("replay saves/one.yaml");
        assert!(output.status == status && output.stderr.contains(words), "{output:?}");
        let code = if status == 0 { "[rules-changed]" } else { "[save-differs]" };
        assert_eq!(output.stderr.contains(code), !words.is_empty(), "{output:?}");

        let reply = project.rpc(&[("load", json!({ "save": project.read("saves/one.yaml") }))]).remove(0);
        assert_eq!(reply["error"].is_object(), status == 1, "{reply}");
        assert_eq!(reply["result"]["warnings"].is_array(), status == 0 && !words.is_empty(), "{reply}");
    }
}

#[test]
fn after_a_change_play_goes_on_in_another_file() {
    let project = saved_project();
    let old = project.read("saves/one.yaml");
    project.write(RULESET, project.read(RULESET).replace("coins > 0", "coins > 5"));
    let output = project.run_with("play --load saves/one.yaml --save saves/one.yaml", "earn\n");
    assert!(output.stderr.contains("Going on after 2 moves") && output.stderr.contains("one-2.yaml"), "{output:?}");
    assert_eq!(project.read("saves/one.yaml"), old);
    assert_eq!(project.run("replay saves/one-2.yaml").stdout.matches(": earn").count(), 3);
}

#[test]
fn a_save_never_takes_the_place_of_another_kind_of_file() {
    let project = Project::with_game(RULES);
    assert_eq!(project.run(&format!("play game --save {RULESET}")).status, 1);
    assert!(project.read(RULESET).contains("actions"));
}

#[test]
fn a_save_finds_its_game_and_mods_from_anywhere() {
    let (project, elsewhere) = (Project::with_game(RULES), Project::new());
    project.write("mods/rich.yaml", "format: 1\npatch: { actions: { earn: { effect: me.coins += 7 } } }");
    project.run_with("play game --seats human,human --mod mods/rich.yaml --save saves/one.yaml", "earn\n");
    let is_replayed = |command: &str| {
        let output = elsewhere.run(command);
        assert!(output.stdout.contains("p1: 7") && output.stderr.is_empty(), "{command}: {output:?}");
    };
    // The save alone, and then the whole project, taken to another place.
    elsewhere.write("alone.yaml", project.read("saves/one.yaml"));
    is_replayed("replay alone.yaml");
    for file in ["saves/one.yaml", "mods/rich.yaml", RULESET] {
        elsewhere.write(&format!("moved/{file}"), project.read(file));
    }
    drop(project);
    is_replayed("replay moved/saves/one.yaml");
    assert!(elsewhere.run("replay alone.yaml").stderr.contains("there is no game `game`"));
    is_replayed("replay alone.yaml --as-saved");
}

#[test]
fn a_save_says_what_changed_and_plays_whole_as_saved() {
    let project = Project::with_game(
        "players: 2\nkinds: { animal: { fields: { size: number } } }\nsets: [pond]\nzones: { pond: { seen_by: all } }
setup: game.pond.create(pool)\nactions: { wait: {} }",
    );
    project.write("cards/pond/animals.csv", "id,kind,size\ntoad,animal,1\nnewt,animal,1\n");
    project.run_with("play game --seats human,human --save one.yaml", "wait\n");
    let transcript = project.run("replay one.yaml").stdout;
    project.write("cards/pond/animals.csv", "id,kind,size\nfrog,animal,1\nnewt,animal,2\n");

    let what = "`toad` is gone; `frog` is new; `newt`: size from 1 to 2";
    for command in ["replay one.yaml", "play --load one.yaml"] {
        let output = project.run(command);
        assert!(
            output.status == 1 && output.stderr.contains(what) && output.stderr.contains("--as-saved"),
            "{output:?}"
        );
    }
    let save = project.read("one.yaml");
    let replies =
        project.rpc(&[("load", json!({ "save": save })), ("load", json!({ "save": save, "as_saved": true }))]);
    assert!(replies[0]["error"]["message"].as_str().unwrap().contains(what), "{}", replies[0]);
    assert_eq!((&replies[1]["result"]["seat"], &replies[1]["result"]["warnings"]), (&json!("p2"), &json!(null)));
    assert_eq!(Game::load_as_saved(&save).unwrap().seat().unwrap(), "p2");
    let output = project.run("replay one.yaml --as-saved");
    assert_eq!((output.status, output.stdout, output.stderr.as_str()), (0, transcript, ""));

    // It goes on in the same file, which still names the real game and keeps the old rules.
    assert_eq!(project.run_with("play --load one.yaml --as-saved --save one.yaml", "wait\n").stderr, "");
    assert_eq!(project.run("replay one.yaml --as-saved").stdout.matches(": wait").count(), 2);
    assert!(project.run("replay one.yaml").stderr.contains(what));

    project.write(RULESET, "format: 1\nplayers: [");
    assert!(project.run("replay one.yaml").stderr.contains("--as-saved"));
    assert_eq!(project.run("replay one.yaml --as-saved").status, 0);
}

#[test]
fn a_save_keeps_a_workbook() {
    let project = Project::with_game(
        "players: 2\nsets: [zoo]\nvars: { luck: { per: seat, start: 0 } }\nactions: { wait: {} }\nkinds:\n  omen: {}
  beast: { fields: { legs: number, body_kg: decimal, found: date, wild: bool, food: text, note: { type: text, default: none } } }",
    );
    let workbook = std::fs::read(crate::support::repository().join("interpreter/tests/workbooks/zoo.xlsx")).unwrap();
    project.write("cards/zoo.xlsx", workbook);
    assert_eq!(project.run("play game --seats human,human --save one.yaml").status, 0);
    std::fs::remove_dir_all(project.path("cards")).unwrap();
    let output = project.run("replay one.yaml --as-saved");
    assert_eq!((output.status, output.stderr.as_str()), (0, ""));
}

#[test]
fn a_save_of_the_first_release_has_no_rules_to_go_back_to() {
    let project = Project::new();
    project.copy("interpreter/tests/format-1");
    let [save, ruleset] = ["saves/harbour.yaml", "rulesets/harbour/ruleset.yaml"]
        .map(|name| format!("interpreter/tests/format-1/{name}"));
    assert_eq!(project.run(&format!("replay {save} --as-saved")).status, 0);
    project.write(&ruleset, project.read(&ruleset).replacen("name: ", "name: Old ", 1));
    let (today, as_saved) = (project.run(&format!("replay {save}")), project.run(&format!("replay {save} --as-saved")));
    assert!(today.stderr.contains("[rules-changed]") && !today.stderr.contains("--as-saved"), "{today:?}");
    assert!(as_saved.status == 1 && as_saved.stderr.contains("[rules-not-kept]"), "{as_saved:?}");
}
