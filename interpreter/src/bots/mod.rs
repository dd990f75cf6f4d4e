//! Players that are programs. A bot tries moves only on games dealt afresh from what its seat knows, its
//! chance comes from a generator of its own, and its budget is a count, so it always answers alike.

mod greedy;
mod mcts;
mod trial;

use std::fmt;
use std::str::FromStr;

use crate::diagnostic::{Result, nearest};
use crate::engine::moves::{Move, Question};
use crate::engine::{Outcome, Run};
use crate::game::Game;
use crate::limits;
use crate::table::ids::Thing;
use crate::table::rng::Rng;
use trial::Trials;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    /// Uniform over whole moves.
    Random,
    /// The best score one move ahead.
    Greedy,
    /// So many iterations, or as many as a fixed amount of script work pays for.
    Mcts(Option<u32>),
}

impl Bot {
    /// The bot that a person meets unless they ask for another.
    pub const OPPONENT: Self = Self::Mcts(None);

    /// Its answer to the game's decision, if there is one. The same game always gets the same answer.
    pub fn choose(self, game: &Game) -> Result<Option<Move>> {
        let Some(decision) = &game.decision else { return Ok(None) };
        let seat = decision.question.seat;
        // Not the count of all moves, which would tell of reactions that other seats declined in secret.
        let own_moves = game.history.iter().filter(|made| made.seat == seat).count();
        let rng = &mut Rng::stream(game.setup.seed, 3 + (own_moves * limits::SEATS) as u64 + seat.index() as u64);
        let index = match self {
            _ if decision.moves.len() == 1 => 0,
            Self::Random => rng.below(decision.moves.len()),
            Self::Greedy => greedy::ranked(&mut Trials::new(game, decision), rng).moves[0].0,
            Self::Mcts(iterations) => mcts::search(&mut Trials::new(game, decision), iterations, rng),
        };
        Ok(Some(decision.moves[index].clone()))
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match (name, name.strip_prefix("mcts:")) {
            ("random", _) => Ok(Self::Random),
            ("greedy", _) => Ok(Self::Greedy),
            ("mcts", _) => Ok(Self::Mcts(None)),
            (_, Some(count)) => match count.parse() {
                Ok(count @ 1..=limits::ITERATIONS) => Ok(Self::Mcts(Some(count))),
                _ => Err(format!("`mcts:` takes from 1 to {} iterations, as in `mcts:200`", limits::ITERATIONS)),
            },
            _ => Err(match nearest(name, ["human", "random", "greedy", "mcts"]) {
                Some(meant) => format!("`{name}` is not a player; did you mean `{meant}`?"),
                None => format!("`{name}` is not a player; choose `human`, `random`, `greedy`, `mcts` or `mcts:200`"),
            }),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Random => f.write_str("random"),
            Self::Greedy => f.write_str("greedy"),
            Self::Mcts(None) => f.write_str("mcts"),
            Self::Mcts(Some(iterations)) => write!(f, "mcts:{iterations}"),
        }
    }
}

pub(crate) fn random_move(run: &mut Run, question: &Question, rng: &mut Rng) -> Outcome<Move> {
    let mut moves = run.legal_moves(question)?;
    Ok(moves.swap_remove(rng.below(moves.len())))
}

#[cfg(test)]
mod tests;
