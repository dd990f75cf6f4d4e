//! What the moves at a table leave behind beside the game: how far they can be taken back, and what the last one did.

use crate::game::Game;
use crate::game::aftermath::{BeforeMove, Finality};
use crate::game::progress::Moment;
use crate::table::ids::{Cell, Seat, Seats};

#[derive(Clone)]
pub(super) struct Trail {
    /// The moves before this one cannot be taken back.
    pub settled: usize,
    /// The index of each move that has settled those before it, and why it has.
    pub finalities: Vec<(usize, Finality)>,
    /// The cells of the last move that changed any.
    pub last_cells: Vec<Cell>,
    /// Just before the last move that all know of.
    pub last_clock: Moment,
    /// How many moves had been made when the sealed round that is going on began.
    pub round_began: usize,
}

impl Trail {
    pub fn at_start(game: &Game) -> Self {
        Self {
            settled: 0,
            finalities: Vec::new(),
            last_cells: Vec::new(),
            last_clock: game.moment(),
            round_began: game.moves_made().len(),
        }
    }

    /// Takes in the move that has just been made.
    pub fn follow(&mut self, before: &BeforeMove, game: &Game, people: &[Seat]) {
        let aftermath = before.aftermath(game, people);
        if let Some(finality) = aftermath.finality {
            self.settled = game.moves_made().len();
            self.finalities.push((self.settled - 1, finality));
        }
        if !aftermath.changed_cells.is_empty() {
            self.last_cells = aftermath.changed_cells;
        }
        if before.waiting.is_none_or(|waiting| !waiting.is_private) {
            self.last_clock = aftermath.began;
        }
        let later = before.waiting.map_or(Seats::NOBODY, |waiting| waiting.later);
        if game.waiting().is_none_or(|next| !later.contains(next.seat)) {
            self.round_began = game.moves_made().len();
        }
    }
}
