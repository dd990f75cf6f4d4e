//! Players that are programs. A bot tries moves only on games imagined from what its seat knows, its
//! chance comes from a generator of its own, and its budget is a count, so it always answers alike.

mod greedy;
mod habits;
mod imagination;
mod mcts;
mod names;
mod observation;
mod past;
mod prices;
mod tree;
mod trial;

use std::sync::atomic::{AtomicBool, Ordering};

use crate::diagnostic::{Diagnostic, Result};
use crate::engine::Engine;
use crate::engine::moves::{Move, Question};
use crate::game::{Decision, Game, Setup, TurnSoFar};
use crate::limits;
use crate::rules::Ruleset;
use crate::stack;
use crate::table::ids::{Seat, Thing};
use crate::table::rng::Rng;
use imagination::Imagination;
use names::StrategyName;
use past::Past;
use trial::Trials;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    /// Uniform over whole moves.
    Random,
    /// The best score one move ahead.
    Greedy,
    /// So many iterations, or as many as a fixed amount of script work pays for.
    Mcts(Option<u32>),
    /// One of the ruleset's: as `Greedy`, but by its own ratings first.
    Own(StrategyName),
    /// A search whose playouts follow one of the ruleset's bots.
    Guided(Option<u32>, StrategyName),
}

impl Bot {
    /// The bot that a person meets unless they ask for another.
    pub const OPPONENT: Self = Self::Mcts(None);

    /// Its answer to the game's decision, if there is one. The same game always gets the same answer.
    pub fn choose(self, game: &Game) -> Result<Option<Move>> {
        self.choose_unless(game, None)
    }

    /// Once `stop` is set it soon gives some answer, which is not to be used.
    pub fn choose_unless(self, game: &Game, stop: Option<&AtomicBool>) -> Result<Option<Move>> {
        let (Some(decision), so_far) = (&game.decision, game.this_turn()) else { return Ok(None) };
        let index = self.pick(&Situation { stop, ..Situation::of(game, decision, &so_far) }, Engine::for_playouts())?;
        Ok(Some(decision.moves[index].clone()))
    }

    /// The index of its move. The engine makes no difference to that. Only a designer's bot can fail.
    pub fn pick(self, situation: &Situation, engine: Engine) -> Result<usize, Diagnostic> {
        let looks_back = self != Self::Random && situation.moves.len() > 1 && situation.rules.secrecy.survives_a_deal();
        self.pick_after(situation, if looks_back { with_room(|| Past::recall(situation)) } else { None }, engine)
    }

    /// `past` is needed if dealing afresh would leave a secret in the game.
    fn pick_after(self, situation: &Situation, past: Option<Past>, engine: Engine) -> Result<usize, Diagnostic> {
        let strategy = self.strategy(situation.rules)?;
        let stream = 3 + (situation.own_moves * limits::SEATS + situation.seat.index()) as u64;
        let imagine = |past| Some(Imagination::new(situation, past)?.worlds(&mut Rng::stream(!situation.seed, stream)));
        let worlds = with_room(|| past.and_then(imagine)).unwrap_or_default();
        let pick = |engine| {
            let (rng, trials) =
                (&mut Rng::stream(situation.seed, stream), &mut Trials::new(situation, &worlds, strategy, engine));
            let index = with_room(|| match self {
                _ if situation.moves.len() == 1 => 0,
                Self::Random => rng.below(situation.moves.len()),
                Self::Greedy | Self::Own(_) => greedy::ranked(trials, rng).moves[0].index,
                Self::Mcts(iterations) | Self::Guided(iterations, _) => mcts::search(trials, iterations, rng),
            });
            (!trials.needs_referee).then(|| trials.fault_in_rating.take().map_or(Ok(index), Err))
        };
        pick(engine).or_else(|| pick(Engine::Rhai)).expect("the referee never gives up")
    }

    /// Its moves in a game, and in one with other cards and rolls that its seat cannot tell from it.
    pub fn in_twins(self, game: &Game, rng: &mut Rng) -> Option<[Move; 2]> {
        let (decision, so_far) = (game.decision.as_ref()?, game.this_turn());
        let situation = Situation::of(game, decision, &so_far);
        let twin = Imagination::new(&situation, Past::recall(&situation)?)?.twin(rng);
        let so_far = twin.last_turn(situation.seat);
        let other = Situation { so_far: &so_far, moves: &twin.moves, history: Vec::new(), ..situation };
        let past = game.rules.secrecy.survives_a_deal().then(|| twin.clone());
        let picks = [
            self.pick(&situation, Engine::for_playouts()).ok()?,
            self.pick_after(&other, past, Engine::for_playouts()).ok()?,
        ];
        Some(picks.map(|index| decision.moves[index].clone()))
    }
}

/// The scripts that are waiting for a bot's answer may have taken most of the stack.
fn with_room<T>(work: impl FnOnce() -> T) -> T {
    stack::with_room(512 << 10, work)
}

/// A decision that a bot is to make.
pub(crate) struct Situation<'s> {
    pub rules: &'s Ruleset,
    pub setup: &'s Setup,
    /// In place of the set-up's own.
    pub seed: u64,
    /// Every move so far, if the game's secrets outlast a turn.
    pub history: Vec<&'s Move>,
    pub so_far: &'s TurnSoFar,
    pub turn: u32,
    pub seat: Seat,
    pub question: &'s Question,
    /// How many it has made. The count of all moves would tell of reactions that other seats declined in secret.
    pub own_moves: usize,
    pub moves: &'s [Move],
    /// Set when nobody waits for the answer any more.
    pub stop: Option<&'s AtomicBool>,
}

impl<'s> Situation<'s> {
    pub fn of(game: &'s Game, Decision { question, moves }: &'s Decision, so_far: &'s TurnSoFar) -> Self {
        let own_moves = game.history.iter().filter(|made| made.seat == question.seat).count();
        let (seed, turn) = (game.setup.seed, game.table.turn());
        let history =
            game.history.iter().take_while(|_| game.rules.secrecy.outlasts_turn()).map(|made| &made.chosen).collect();
        Self {
            rules: &game.rules,
            setup: &game.setup,
            seed,
            history,
            so_far,
            turn,
            seat: question.seat,
            question,
            own_moves,
            moves,
            stop: None,
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }
}

#[cfg(test)]
mod tests;
