//! What one move did, as far as a sitting cares: whether it can fairly be taken back, and where to look.

use super::Game;
use super::progress::Moment;
use crate::diagnostic::Result;
use crate::engine::face_of;
use crate::engine::moves::{Choice, Move};
use crate::table::ids::{Cell, Seat, Thing};
use crate::table::{Piece, Seats, Table, only};
use crate::value::Value;

pub(crate) struct Aftermath {
    /// Taking the move back would be unfair, or would tell a secret.
    pub is_final: bool,
    /// The cells that a card has left or entered.
    pub changed_cells: Vec<Cell>,
    /// Just before the move.
    pub began: Moment,
}

impl Game {
    /// As `make`. `people` are the seats that would remember what the move shows them, as a bot does not.
    pub(crate) fn make_watched(&mut self, chosen: Move, people: &[Seat]) -> Result<Aftermath> {
        let (before, began) = (self.table.clone(), self.moment());
        let mover = self.waiting().map_or(0, |waiting| only(waiting.seat.value()));
        let people: Seats = people.iter().map(|seat| only(seat.value())).sum();
        let is_binding = self.is_binding(&chosen);
        self.make(chosen)?;
        Ok(Aftermath {
            is_final: is_binding || has_taught(&before, &self.table, mover, people),
            changed_cells: changed_cells(&before, &self.table),
            began,
        })
    }

    /// Whether a move stands whatever comes of it. One that could be answered does, or the offer to undo it
    /// would tell whether anybody was asked.
    fn is_binding(&self, chosen: &Move) -> bool {
        if self.waiting().is_some_and(|waiting| waiting.is_sealed) {
            return true;
        }
        match chosen.choice {
            Choice::Concede | Choice::Gift => true,
            Choice::Action(index) => {
                let action = &self.rules.actions[index];
                action.unlisted || (action.plays_card && self.may_be_answered(chosen.words[0].value))
            }
            _ => false,
        }
    }

    fn may_be_answered(&self, card: Value) -> bool {
        let rules = &*self.rules;
        let kind = &rules.kinds[rules.cards[face_of(rules, &self.table, card)].kind];
        kind.announce.is_some_and(|signal| rules.signals[signal].answered)
    }
}

/// Whether chance was used, or a person has seen a card that was not the mover's own to show.
fn has_taught(before: &Table, now: &Table, mover: Seats, people: Seats) -> bool {
    let is_learnt = |(was, is): (&Piece, &Piece)| {
        let is_new_to_a_person = is.seen & !was.seen & people != 0;
        let was_the_movers_to_show = was.seen & mover & people != 0;
        is_new_to_a_person && !was_the_movers_to_show
    };
    now.rng != before.rng || before.pieces.iter().zip(&now.pieces).any(is_learnt)
}

fn changed_cells(before: &Table, now: &Table) -> Vec<Cell> {
    let mut cells = Vec::new();
    for card in 0..now.pieces.len() as Value {
        let (from, to) = (before.cell_of(card), now.cell_of(card));
        if from != to {
            cells.extend([from, to].into_iter().flatten().map(Cell::of));
        }
    }
    cells
}
