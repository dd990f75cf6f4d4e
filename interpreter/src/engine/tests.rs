//! What must hold of the engine under any rules.

use std::sync::Arc;

use super::moves::Question;
use super::show::spell;
use super::{Engine, Outcome, Run};
use crate::content::files::Location;
use crate::content::project;
use crate::game::{Game, Setup};
use crate::load::Variant;
use crate::rules::Ruleset;
use crate::table::rng::Rng;

fn rules_of(ruleset: &str) -> crate::diagnostic::Result<Arc<Ruleset>> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("ruleset.yaml"), format!("format: 1\n{ruleset}")).unwrap();
    Ruleset::load(folder.path().to_str().unwrap(), &Variant::default())
}

/// The legal moves and the scores at each decision of a random game, and the steps that it all took.
fn course(rules: &Ruleset, seed: u64, with_cache: bool) -> (Vec<String>, u64) {
    const DECISIONS: u32 = 120;
    let (mut rng, mut seen, mut steps) = (Rng::new(seed), Vec::new(), 0);
    let mut player = |run: &mut Run, question: &Question| -> Outcome<_> {
        let mut moves = run.legal_moves(question)?;
        let spelt = Vec::from_iter(moves.iter().map(|known| spell(run.rules, &run.table, known)));
        seen.push(format!("{spelt:?} {:?}", run.read(|reader| reader.score_parts(question.seat))?));
        steps += run.steps_taken();
        if run.table.decisions() == DECISIONS {
            return Err(super::Stop::Asked);
        }
        Ok(moves.swap_remove(rng.below(moves.len())))
    };
    let run = Setup::default().begin(rules, Engine::Rhai, seed).unwrap();
    let mut run = if with_cache { run } else { run.without_cache() }.with_player(&mut player);
    assert!(!matches!(run.play_on(), Err(super::Stop::Fault(_))));
    drop(run);
    (seen, steps)
}

/// Each of its conditions reads one thing, and each action changes one and nothing else.
const ONE_THING_EACH: &str = r#"
players: 2
zones: { left: all, right: all, own: { per: seat, seen_by: all }, table: { seen_by: all, in_play: true } }
boards: { board: { square: 2 } }
vars: { n: 0, each: { per: seat, start: 0 }, list: { type: numbers }, mud: { per: cell, start: 0 }, brief: { start: 0, reset: turn } }
kinds: { thing: { fields: { size: number }, vars: { wear: 0 } } }
cards:
- { id: small, kind: thing, size: 1, copies: 3 }
- { id: lens, kind: thing, size: 2, modifies: { size: { to: value + game.n + me.index } } }
setup: game.left.create(pool); game.table.create(pool);
functions: |
  fn top(zone) { if zone.is_empty { 0 } else { zone.first.size } }
  fn all() { game.left + game.right + seats.own }
score:
  zones: top(game.left) + 3 * game.right.len
  own: me.own.len
  both: seats.own.len + [game.left, game.right].sum(|zone| zone.len * zone.len)
  held: all().count(|card| card.holder == me)
  mine: me.cards.len
  older: all().older_than(all().first).len
  vars: game.n + me.each
  list: game.list.sum()
  cell: board.cell("a1").mud
  brief: game.brief
  turn: game.turn
  active: game.active.index
  sizes: game.table.sum("size")
  wear: game.table.sum("wear")
  owned: game.table.owned_by(me).len
turn: while me.act(["end", "across", "take", "give", "mix", "count", "mine", "note", "soil", "blink", "use", "claim"]) != "end" {}
actions:
  end: {}
  across: game.left.first.move_to(game.right)
  take: game.right.first.move_to(me.own)
  give: me.own.move_to(game.left)
  mix: game.left.shuffle()
  count: game.n += 1
  mine: me.each += 1
  note: game.list.push(2)
  soil: board.cell("a1").mud += 1
  blink: game.brief += 1
  use: game.table.first.wear += 1
  claim: game.table.first.owner = me
"#;

#[test]
fn the_cache_changes_no_game() {
    let built_in = project::games_in_reach(&Location::bundled(""));
    let built_in = built_in.iter().map(|game| Ruleset::load_folder(game, Vec::new(), Default::default()).unwrap());
    let (mut with, mut without) = (0, 0);
    for rules in built_in.chain([rules_of(ONE_THING_EACH).unwrap()]) {
        for seed in 0..2 {
            let (cached, plain) = (course(&rules, seed, true), course(&rules, seed, false));
            assert_eq!(cached.0, plain.0, "{}, seed {seed}", rules.name());
            with += cached.1;
            without += plain.1;
        }
    }
    assert!(with < without, "the cache saved nothing, so it cannot have been on: {with} and {without} steps");
}

#[test]
fn listing_moves_keeps_no_text_and_making_one_keeps_its_own() {
    let rules = rules_of(
        "players: 1\nvars: { last: '' }\nactions:\n  name:\n    args: { word: '(1..=50).map(|n| `w${game.turn}-${n}`)' }\n    \
         effect: game.last = word",
    );
    let mut game = Game::new(rules.unwrap(), Setup::default()).unwrap();
    assert_eq!((game.moves().len(), game.table.texts().len()), (50, 0));
    game.play("name w1-7").unwrap();
    game.play("name w2-50").unwrap();
    assert_eq!(Vec::from_iter(game.table.texts().iter().map(|text| &**text)), ["w1-7", "w2-50"]);
    assert_eq!(game.view("p1").unwrap()["vars"]["last"], "w2-50");
}

/// Ways to put an expression one level deeper. `X` is the expression.
const NESTINGS: [&str; 9] = [
    "X + 1",
    "max(X, 1)",
    "-X",
    "[X][0]",
    "if n > 0 { X } else { 0.5 }",
    "switch n { 0 => 0, _ => (X) }",
    "[1].sum(|m| X)",
    "[`${X}`].len",
    "if true { let v = 0; for i in 0..1 { while v == 0 { v = 1; v += X; } } v } else { 0 }",
];

/// The deepest script of this make that the checker accepts, which also calls itself without end.
fn deepest(nesting: &str) -> Option<Arc<Ruleset>> {
    let nested = |brackets: usize, links: usize| {
        let mut script = format!("f(n){}", " + n".repeat(links));
        for _ in 0..brackets {
            script = nesting.replace('X', &format!("({script})"));
        }
        rules_of(&format!("players: 1\nturn: debug(f(1))\nfunctions: |\n  fn f(n) {{ roll(); {script} }}")).ok()
    };
    let most = |accepts: &dyn Fn(usize) -> bool| {
        Vec::from_iter(0..300).partition_point(|&count| accepts(count)).checked_sub(1)
    };
    let brackets = most(&|brackets| nested(brackets, 0).is_some()).filter(|&brackets| brackets > 0)?;
    nested(brackets, most(&|links| nested(brackets, links).is_some())?)
}

#[test]
fn no_script_that_is_accepted_overflows_a_stack_of_one_megabyte() {
    let test = || {
        for nesting in NESTINGS {
            let rules = deepest(nesting).unwrap_or_else(|| panic!("`{nesting}` is never accepted"));
            assert!(rules.scripts.iter().any(|script| script.profile.depth > 200), "{nesting}");
            assert!(Setup::default().begin(&rules, Engine::Compiled, 0).unwrap().play_on().is_err(), "{nesting}");
            assert_eq!(Game::new(rules, Setup::default()).unwrap_err().code(), "limit", "{nesting}");
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap().join().unwrap();
}
