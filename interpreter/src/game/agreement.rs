//! Holding the compiled engine to the referee, decision by decision.

use std::hash::{BuildHasher, Hash, Hasher};

use rustc_hash::FxBuildHasher;

use super::Setup;
use crate::diagnostic::Diagnostic;
use crate::engine::moves::{Move, Question};
use crate::engine::{Engine, Outcome, Run, Stop};
use crate::rules::Ruleset;
use crate::table::Table;
use crate::table::rng::Rng;

/// What one engine made of a game.
pub(crate) struct Playthrough {
    pub junctures: Vec<Juncture>,
    /// `None` if a script failed.
    pub end: Option<Table>,
}

/// A decision.
pub(crate) struct Juncture {
    /// A hash of the seat and its legal moves, in order.
    moves: u64,
    rng: Rng,
    effort: u64,
    steps: u64,
}

impl Playthrough {
    /// `pick` is shown the legal moves, and ends the game early by giving none.
    pub fn of(rules: &Ruleset, engine: Engine, setup: &Setup, mut pick: impl FnMut(Vec<Move>) -> Option<Move>) -> Self {
        let mut junctures = Vec::new();
        let mut player = |run: &mut Run, question: &Question| -> Outcome<Move> {
            let moves = run.legal_moves(question)?;
            let (rng, effort, steps) = (run.table.rng().clone(), run.effort(), run.steps_taken());
            junctures.push(Juncture { moves: hash_of(run, question, &moves), rng, effort, steps });
            pick(moves).ok_or(Stop::Asked)
        };
        let end = setup.begin(rules, engine, setup.seed).ok().and_then(|run| {
            let mut run = run.with_player(&mut player);
            let outcome = run.play_on();
            (!matches!(outcome, Err(Stop::Fault(_)))).then_some(*run.table)
        });
        Self { junctures, end }
    }

    /// How the compiled engine's game differs from the referee's, which is this one. It may give up early.
    pub fn difference(&self, compiled: &Self) -> Option<Diagnostic> {
        let fault = Diagnostic::error("engines-differ", self.first_difference(compiled)?);
        Some(fault.help("this is a fault in Cardwright; until it is mended, add `--engine rhai`"))
    }

    fn first_difference(&self, compiled: &Self) -> Option<String> {
        for (index, (ours, theirs)) in self.junctures.iter().zip(&compiled.junctures).enumerate() {
            let differences = [
                (ours.moves != theirs.moves, "other legal moves"),
                (ours.rng != theirs.rng, "drawn other random numbers"),
                (ours.effort != theirs.effort, "counted other effort"),
                (ours.steps > 2 * theirs.steps, "charged too few steps"),
            ];
            if let Some((_, what)) = differences.into_iter().find(|&(differs, _)| differs) {
                return Some(format!("at decision {} the compiled engine has {what}", index + 1));
            }
        }
        let is_same_end = match (&self.end, &compiled.end) {
            // Texts that were built in another order have other numbers.
            (Some(ours), Some(theirs)) => ours.is_same_game_as(theirs) || !ours.texts().iter().eq(theirs.texts()),
            (None, Some(_)) => false,
            (_, None) => compiled.junctures.len() <= self.junctures.len(),
        };
        (!is_same_end).then(|| "the compiled engine comes to another end".into())
    }
}

fn hash_of(run: &Run, question: &Question, moves: &[Move]) -> u64 {
    let mut hasher = FxBuildHasher.build_hasher();
    question.seat.hash(&mut hasher);
    for known in moves {
        (known.choice, known.identity(run.rules, &run.table)).hash(&mut hasher);
        known.words.iter().for_each(|word| (word.card(), word.with_board).hash(&mut hasher));
    }
    hasher.finish()
}

#[cfg(test)]
mod tests;
