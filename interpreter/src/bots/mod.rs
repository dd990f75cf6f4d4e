//! Players that are programs. A bot's chance comes from a generator of its own, never the game's.

use std::str::FromStr;

use crate::diagnostic::Result;
use crate::game::Game;
use crate::script::moves::{Move, Question};
use crate::script::{Outcome, Run};
use crate::table::rng::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bot {
    /// Uniform over whole moves.
    Random,
}

impl Bot {
    /// The bot that a person meets unless they ask for another.
    pub const OPPONENT: Self = Self::Random;

    /// Its answer to the game's decision, if there is one. The same game always gets the same answer.
    pub fn choose(self, game: &Game) -> Result<Option<Move>> {
        let mut rng = Rng::stream(game.setup.seed, 2 + game.history.len() as u64);
        Ok(game.decision.as_ref().map(|decision| decision.moves[rng.below(decision.moves.len())].clone()))
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name {
            "random" => Ok(Self::Random),
            _ => Err(format!("`{name}` is not a player; choose `human` or `random`")),
        }
    }
}

pub(crate) fn random_move(run: &mut Run, question: &Question, rng: &mut Rng) -> Outcome<Move> {
    let mut moves = run.legal_moves(question)?;
    Ok(moves.swap_remove(rng.below(moves.len())))
}
