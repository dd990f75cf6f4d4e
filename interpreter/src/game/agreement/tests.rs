//! `RULESETS_COMPARED=5000 cargo test --lib agreement` tries more rulesets.

mod writer;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::*;
use crate::bots::{Bot, Situation};
use crate::content::files::Location;
use crate::content::project;
use crate::game::Game;
use crate::load::Variant;

fn load(ruleset: &str) -> crate::diagnostic::Result<Arc<Ruleset>> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("ruleset.yaml"), ruleset).unwrap();
    Ruleset::load(folder.path().to_str().unwrap(), &Variant::default())
}

/// The referee's random game and the compiled engine's, which must agree.
fn both(rules: &Ruleset, seed: u64, decisions: usize, name: &str) -> [Playthrough; 2] {
    let [referee, compiled] = [Engine::Rhai, Engine::Compiled].map(|engine| {
        let (mut rng, mut left) = (Rng::new(seed), 0..decisions);
        let pick = |mut moves: Vec<Move>| left.next().map(|_| moves.swap_remove(rng.below(moves.len())));
        Playthrough::of(rules, engine, &Setup { seed, ..Setup::default() }, pick)
    });
    assert_eq!(referee.difference(&compiled).map(|fault| fault.message), None, "seed {seed} of {name}");
    [referee, compiled]
}

#[test]
fn two_different_games_are_told_apart() {
    let rules = Ruleset::load("connect-four", &Variant::default()).unwrap();
    let ([one, _], [_, other]) = (both(&rules, 0, 50, ""), both(&rules, 1, 50, ""));
    assert_eq!(one.difference(&other).unwrap().code, "engines-differ");
}

fn built_in_games() -> impl Iterator<Item = Arc<Ruleset>> {
    let folders = project::games_in_reach(&Location::bundled(""));
    folders.into_iter().map(|game| Ruleset::load_folder(&game, Vec::new(), Default::default()).unwrap())
}

#[test]
fn the_engines_agree_on_real_games_and_the_compiled_one_never_gives_up() {
    let raced = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/interpreter/benches/games")).unwrap();
    let raced = raced.map(|game| Ruleset::load(game.unwrap().path().to_str().unwrap(), &Variant::default()).unwrap());
    for rules in built_in_games().chain(raced) {
        for seed in 0..2 {
            let [_, compiled] = both(&rules, seed, 150, rules.name());
            assert!(compiled.end.is_some(), "seed {seed} of {}", rules.name());
        }
    }
}

#[test]
fn the_engines_agree_on_generated_rulesets() {
    let count = std::env::var("RULESETS_COMPARED").map_or(66, |count| count.parse().unwrap());
    let (mut decisions, mut given_up, mut used) = (0, 0, BTreeSet::new());
    for seed in 0..count {
        let ruleset = writer::Writer::ruleset(seed);
        // The writer knows too little of types to be always right.
        let Ok(rules) = load(&ruleset) else { continue };
        let [referee, compiled] = both(&rules, seed, 16, &ruleset);
        decisions += compiled.junctures.len() as u64;
        given_up += u64::from(referee.end.is_some() && compiled.end.is_none());
        used.extend(crate::engine::instructions_used(&rules));
    }
    assert!(decisions > 10 * count && given_up * 10 < count, "{decisions} decisions, and it gave up {given_up} times");
    let code = include_str!("../../engine/interpreter/compiled/code.rs").split("enum Instruction").nth(1).unwrap();
    let lines = code.lines().skip(1).take_while(|&line| line != "}");
    let names = lines.filter_map(|line| Some(line.trim().split_once(" { ")?.0)).filter(|&name| !used.contains(name));
    assert_eq!(Vec::from_iter(names), ["Load"], "only many constants need that one");
}

/// Plays one script, in a turn that then asks for a move.
fn script_under_both(script: &str) -> [Playthrough; 2] {
    let ruleset = format!(
        "format: 1\nplayers: 1\nboards: {{ board: {{ square: 19 }} }}\nvars: {{ n: 0 }}\nactions: {{ wait: {{}} }}\n\
         turn: '{script}; me.act(\"wait\")'\nfunctions: |\n  \
         fn fib(n) {{ if n < 2 {{ n }} else {{ fib(n - 1) + fib(n - 2) }} }}\n  \
         fn down(n) {{ if n == 0 {{ 0 }} else {{ next(n) }} }}\n  fn next(n) {{ down(n - 1) }}\n  \
         fn cells(rounds) {{ let n = 0; for round in 0..rounds {{ n += board.empty.around.len; }} n }}\n  \
         fn size(list) {{ list.len }}\n"
    );
    both(&load(&ruleset).unwrap(), 0, 100, script)
}

#[test]
fn the_compiled_engine_never_gets_past_a_fault_or_a_limit() {
    let scripts = [
        "game.n = 1 / game.n",
        "game.n = 9000000000000000000 + 9000000000000000000 * (game.n + 1)",
        "game.n = [1][game.n + 1]",
        "game.n = board.cell(0, 0).row",
        "loop { game.n = 0; if game.n > 0 { break; } }",
        "game.n = down(600)",
        "game.n = cells(20000)",
        "for round in 0..12000 { game.n = board.empty.around.len; }",
        "for round in 0..110 { let cells = []; for cell in board.cells { cells += cell; } game.n = cells.first.row; }",
        "let list = (0..100000).map(|n| n); for round in 0..300 { game.n = size(list); }",
        "loop { for round in 0..300 { game.n = board.empty.len; } me.act(\"wait\"); if game.n == 0 { break; } }",
    ];
    for script in scripts {
        assert!(script_under_both(script).iter().all(|played| played.end.is_none()), "{script}");
    }
}

#[test]
fn what_is_too_much_for_one_way_is_done_in_the_next() {
    let constants = Vec::from_iter((0..200).map(|n| format!("game.n = game.n % 9 + {n}"))).join("; ");
    let variables = Vec::from_iter((0..200).map(|n| format!("let v{n} = game.n + {n}; game.n = v{n} % 9"))).join("; ");
    // More constants or variables than registers, and more calls than are worth charging as bits.
    for script in [&constants, &variables, "if game.turn == 1 { game.n = cells(2000); }"] {
        assert!(script_under_both(script).iter().all(|played| played.end.is_some()), "{script}");
    }
    let [referee, compiled] = script_under_both("game.n = fib(60)");
    assert!(referee.end.is_some() && compiled.end.is_none(), "only the referee counts on its cache");
}

#[test]
fn a_bot_picks_the_same_under_both_engines() {
    for rules in built_in_games() {
        let mut game = Game::new(rules, Setup { seed: 3, ..Setup::default() }).unwrap();
        game.make(Bot::Random.choose(&game).unwrap().unwrap()).unwrap();
        let Some(decision) = &game.decision else { continue };
        let so_far = game.this_turn();
        let situation = Situation::of(&game, decision, &so_far);
        for bot in [Bot::Greedy, Bot::Mcts(Some(16))] {
            let picks = [Engine::Rhai, Engine::Compiled].map(|engine| bot.pick(&situation, engine).unwrap());
            assert_eq!(picks[0], picks[1], "{bot} in {}", game.rules.name());
        }
    }
}
