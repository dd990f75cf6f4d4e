//! How far a game has got, for whoever runs it: who sits at it, who is asked, and what has been played. None of
//! this is cut to a viewer, so what a player is shown comes from the view instead.

use super::Game;
use crate::engine::moves::{Asks, Choice, Move, Question};
use crate::engine::{Engine, Run};
use crate::table::ids::{Seat, Seats, Thing};

/// Who the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Waiting {
    pub seat: Seat,
    /// The move stays hidden until every seat has chosen.
    pub is_sealed: bool,
    /// Those that choose with it, and are yet to be asked.
    pub later: Seats,
    pub is_reaction: bool,
    /// That the seat is asked at all is a secret.
    pub is_private: bool,
}

/// A time in a game, good only for telling which cards have moved since.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Moment(pub(super) u32);

impl Game {
    pub(crate) fn seats(&self) -> impl ExactSizeIterator<Item = Seat> + use<> {
        self.table.seats()
    }

    /// `None` once the game is over.
    pub(crate) fn waiting(&self) -> Option<Waiting> {
        let question = &self.decision.as_ref()?.question;
        let sealing = if let Asks::Action { sealed, .. } = question.asks { sealed } else { None };
        Some(Waiting {
            seat: question.seat,
            is_sealed: sealing.is_some(),
            later: sealing.map_or(Seats::NOBODY, |sealing| sealing.later & self.table.playing().collect()),
            is_private: question.is_private,
            is_reaction: matches!(question.asks, Asks::Reaction { .. }),
        })
    }

    /// A copy on which the next of the seats that answer at once is asked, or `None` if there is no next. A move
    /// that changes nothing stands in for this seat's: any sealed one, or letting a signal pass.
    pub(crate) fn asking_the_next(&self) -> Option<Self> {
        let (decision, waiting) = (self.decision.as_ref()?, self.waiting()?);
        let stand_in = match waiting.is_reaction {
            true => decision.moves.iter().find(|known| known.choice == Choice::Decline),
            false => decision.moves.first().filter(|_| !waiting.later.is_empty()),
        };
        let (stand_in, mut next) = (stand_in?.clone(), self.clone());
        next.make(stand_in).ok()?;
        let is_same_round = match (&decision.question.asks, &next.decision.as_ref()?.question.asks) {
            (Asks::Reaction { signal, values }, Asks::Reaction { signal: next_signal, values: next_values }) => {
                // The stand-in's own line is all that may have been logged.
                let has_happened = next.log.len() > self.log.len() + 1 || next.moment() != self.moment();
                (signal, values) == (next_signal, next_values) && !has_happened
            }
            _ => !waiting.is_reaction,
        };
        is_same_round.then_some(next)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.decision.is_none()
    }

    pub(crate) fn turns_begun(&self) -> u32 {
        self.table.turn()
    }

    pub(crate) fn moment(&self) -> Moment {
        Moment(self.table.clock())
    }

    /// Each with the seat that made it, oldest first.
    pub(crate) fn moves_made(&self) -> impl DoubleEndedIterator<Item = (Seat, &str)> + ExactSizeIterator {
        self.history.iter().map(|made| (made.seat, made.text.as_str()))
    }

    /// Counts the lines that only some may read, too.
    pub(crate) fn log_length(&self) -> usize {
        self.log.len()
    }

    /// A seat's true points for each part of the score, if the game ended now.
    pub(crate) fn score_parts(&self, seat: Seat) -> &[i64] {
        &self.standings[seat.index()]
    }

    /// Whether a legal move is of an action that is listed, or `concede`. The rest are for a clock or the designer to make.
    pub(crate) fn is_offered(&self, chosen: &Move) -> bool {
        let is_it = |listed: &Move| listed == chosen || (chosen.has_list() && listed.choice == chosen.choice);
        chosen.choice == Choice::Concede || self.decision.iter().flat_map(|decision| &decision.moves).any(is_it)
    }

    /// Who would win if the game ended here. Whatever the ending asks is answered with the last legal move.
    pub(crate) fn winners_if_stopped(&self) -> Vec<Seat> {
        let mut last_move = |run: &mut Run, question: &Question| run.last_legal_move(question);
        let mut run = Run::new(&self.rules, Engine::Rhai, &self.table).with_player(&mut last_move);
        if run.end().is_err() {
            return Vec::new();
        }
        run.table.winners().collect()
    }
}
