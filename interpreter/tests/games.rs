//! What must hold of every bundled game, and the figures that are known of some.

use std::collections::BTreeSet;

use cardwright::{Game, Ruleset, Setup, Variant};
use serde_json::{Value, json};

use crate::secrets::{Account, names_of};
use crate::support::{FIRST_GAMES, GAMES, Project, Random, repository};

fn start(name: &str, players: Option<usize>, seed: u64) -> Game {
    let mut setup = Setup::default();
    (setup.players, setup.seed) = (players, seed);
    Game::new(Ruleset::load(name, &Variant::default()).unwrap(), setup).unwrap()
}

fn play(game: &mut Game, moves: &str) {
    moves.split("; ").for_each(|text| game.play(text).unwrap());
}

/// All that can be told of a game from outside.
fn picture(game: &Game) -> Value {
    let views: Vec<_> = (1..=game.scores().len()).map(|seat| game.view(&format!("p{seat}")).unwrap()).collect();
    json!([game.seat(), game.moves(), game.scores(), game.winners(), views])
}

#[test]
fn the_built_in_games_have_no_error_and_no_warning() {
    let output = Project::new().run("check");
    assert_eq!(output.stdout, format!("Checked {} games: 0 errors, 0 warnings.\n", GAMES.len()), "{}", output.stderr);
}

#[test]
fn every_game_ends_replays_survives_undo_and_keeps_its_secrets() {
    for name in GAMES {
        let names = names_of(name);
        for players in Ruleset::load(name, &Variant::default()).unwrap().players() {
            let (mut game, mut random) = (start(name, Some(players), 7), Random::new(7));
            // An account follows whole cards. The other secrets are held to the twins of `fuzz`.
            let mut accounts = Account::for_each_seat(&game, &names);
            accounts.retain(|_| FIRST_GAMES.contains(&name));
            let mut check_secrets = |game: &Game| {
                for account in &mut accounts {
                    assert_eq!(account.check(&game.view(&account.seat).unwrap()), Ok(()), "{name}");
                }
            };
            check_secrets(&game);
            while game.seat().is_some() {
                let (moves, is_probed) = (game.moves(), random.below(25) == 0);
                assert_eq!(moves.len(), BTreeSet::from_iter(&moves).len(), "{name} lists a move twice");
                let (chosen, before) = (random.pick(&moves), is_probed.then(|| picture(&game)));
                game.play(chosen).unwrap();
                if let Some(before) = before {
                    let after = picture(&game);
                    game.undo().unwrap();
                    assert_eq!(picture(&game), before, "{name}: undoing {chosen}");
                    game.play(chosen).unwrap();
                    assert_eq!(picture(&game), after, "{name}: redoing {chosen}");
                }
                check_secrets(&game);
            }
            assert_eq!(picture(&Game::load(&game.save()).unwrap()), picture(&game), "{name} replays differently");
        }
    }
}

/// Move sequences of each length from 1.
fn sequences(game: &Game, depth: usize) -> Vec<usize> {
    let moves = game.moves();
    let mut counts = vec![0; depth];
    counts[0] = moves.len();
    for text in moves.iter().filter(|_| depth > 1) {
        let mut next = game.clone();
        next.play(text).unwrap();
        counts[1..].iter_mut().zip(sequences(&next, depth - 1)).for_each(|(count, more)| *count += more);
    }
    counts
}

#[test]
fn the_first_move_sequences_are_as_many_as_is_known() {
    assert_eq!(sequences(&start("tic-tac-toe", None, 0), 4), [9, 72, 504, 3024]);
    assert_eq!(sequences(&start("connect-four", None, 0), 4), [7, 49, 343, 2401]);
    assert_eq!(sequences(&start("photosynthesis", None, 0), 3), [18, 306, 4896]);
    assert_eq!(sequences(&start("chess", None, 0), 2), [20, 400]);
}

#[test]
#[ignore = "takes minutes unless built with --release"]
fn the_later_move_sequences_are_as_many_as_is_known() {
    assert_eq!(sequences(&start("tic-tac-toe", None, 0), 9)[4..], [15120, 54720, 148176, 200448, 127872]);
    assert_eq!(sequences(&start("connect-four", None, 0), 8)[4..], [16807, 117649, 823536, 5673234]);
    assert_eq!(sequences(&start("photosynthesis", None, 0), 6)[3..], [73440, 827280, 3979932]);
    assert_eq!(sequences(&start("chess", None, 0), 4)[2..], [8902, 197281]);
}

#[test]
fn a_drawn_tic_tac_toe_has_no_winner() {
    let mut game = start("tic-tac-toe", None, 0);
    play(&mut game, "mark a1; mark b2; mark c3; mark b1; mark b3; mark a3; mark c1; mark c2; mark a2");
    assert_eq!((game.seat(), game.winners()), (None, vec![]));
}

#[test]
fn kuhn_poker_pays_the_first_seat_an_eighth_under_random_play() {
    let (project, cards) = (Project::new(), ["jack", "queen", "king"]);
    // Each way to play a hand, with its chance in eighths.
    let hands = [("pass pass", 2), ("pass bet pass", 1), ("pass bet bet", 1), ("bet pass", 2), ("bet bet", 2)];
    let (mut calls, mut endings) = (Vec::new(), Vec::new());
    for (own, other) in
        cards.iter().flat_map(|own| cards.map(|other| (own, other))).filter(|(own, other)| *own != other)
    {
        for (moves, eighths) in hands {
            calls.push((
                "start",
                json!({ "game": "kuhn-poker", "given": { "zones": { "p1.hand": [own], "p2.hand": [other] } } }),
            ));
            calls.extend(moves.split(' ').map(|text| ("move", json!({ "move": text }))));
            endings.push((calls.len() - 1, eighths));
        }
    }
    let replies = project.rpc(&calls);
    assert!(endings.iter().all(|&(at, _)| replies[at]["result"]["over"] == true));
    let paid: i64 =
        endings.iter().map(|&(at, eighths)| replies[at]["result"]["scores"]["p1"].as_i64().unwrap() * eighths).sum();
    assert_eq!(paid, 6, "an eighth for each of the six deals");
}

fn lines_of(folder: &str) -> Vec<String> {
    let files = std::fs::read_dir(repository().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let files =
        files.filter(|file| file.ends_with("ruleset.yaml") || file.extension().is_some_and(|end| end == "rhai"));
    files.flat_map(|file| Vec::from_iter(std::fs::read_to_string(file).unwrap().lines().map(String::from))).collect()
}

fn folder_of(name: &str) -> String {
    let folder = format!("rulesets/{name}");
    if repository().join(&folder).is_dir() { folder } else { format!("examples/{folder}") }
}

#[test]
fn the_rulesets_stay_short() {
    for name in GAMES {
        let mut lines = lines_of(&folder_of(name));
        assert_eq!(lines.iter().find(|line| line.chars().count() > 100), None, "{name}");
        lines.retain(|line| !line.trim().is_empty() && !line.trim().starts_with('#') && !line.trim().starts_with("//"));
        let most = match name {
            "tic-tac-toe" => 15,
            "connect-four" => 20,
            "phylogenome" => 250,
            _ => 180,
        };
        assert!(lines.len() <= most, "{name} has {} lines", lines.len());
    }
}

fn events_of(project: &Project, name: &str) -> Vec<String> {
    let cards: Vec<Value> = serde_json::from_str(&project.run(&format!("cards {name} --json")).stdout).unwrap();
    let events = cards.iter().filter(|card| card["kind"] == "event" || card["kind"] == "spell");
    events.map(|card| card["id"].as_str().unwrap().to_string()).collect()
}

#[test]
fn no_ruleset_names_an_event_card() {
    for name in ["phylogenome", "ice-age", "ice-age-solo", "skirmish"] {
        let (text, events) = (lines_of(&folder_of(name)).join("\n"), events_of(&Project::new(), name));
        let words: BTreeSet<_> = text.split(|c: char| !c.is_alphanumeric() && c != '-').collect();
        assert!(events.len() >= 8);
        assert_eq!(events.iter().find(|id| words.contains(id.as_str())), None, "{name}");
    }
}

#[test]
fn phylogenome_runs_without_any_one_event() {
    let project = Project::new();
    let events = events_of(&project, "phylogenome");
    assert_eq!(events.len(), 22);
    let mut calls = Vec::new();
    for id in &events {
        project.write(
            &format!("{id}.yaml"),
            format!("format: 1\nmod: less\nfor: phylogenome\nremove: {{ cards: [{id}] }}"),
        );
        calls.extend([
            ("start", json!({ "game": "phylogenome", "mods": [format!("{id}.yaml")] })),
            ("move", json!({ "move": "end" })),
        ]);
    }
    project.rpc(&calls).iter().for_each(|reply| assert!(reply["error"].is_null(), "{reply}"));
}

#[test]
fn a_new_event_in_a_file_of_its_own_is_played_by_the_same_program() {
    let project = Project::new();
    project.copy("rulesets/phylogenome").copy("cards/phylogenome").write(
        "cards/phylogenome/subsidy.yaml",
        r#"format: 1
cards:
- id: subsidy
  name: Subsidy
  kind: event
  text: Your crops score 1 more while this lies on your table.
  effect: card.move_to(me.table)
  modifies:
    points: { of: 'species_of(me).where("interest", "crops")', to: value + 1 }
"#,
    );
    let cells = json!({ "-1,0": ["maize"], "2,0": [{ "card": "sunflower", "owner": "p2" }] });
    let given = json!({ "zones": { "p1.hand": ["subsidy"], "p2.hand": [] }, "cells": cells });
    let replies = project.rpc(&[
        ("start", json!({ "game": "phylogenome", "given": given })),
        ("move", json!({ "move": "play subsidy" })),
    ]);
    let gain = |seat: &str| {
        replies[1]["result"]["scores"][seat].as_i64().unwrap() - replies[0]["result"]["scores"][seat].as_i64().unwrap()
    };
    assert_eq!((gain("p1"), gain("p2")), (1, 0));
}
