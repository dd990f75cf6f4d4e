//! What a move costs a seat, and what that says of the move.

use crate::content::spec::Per;
use crate::engine::Run;
use crate::engine::moves::Move;
use crate::rules::types::Type;
use crate::table::Place;
use crate::table::ids::{Seat, Thing};
use crate::value::Value;

/// The sums of a seat's own numbers, such as its coins and its actions.
#[derive(Clone, Copy, Default)]
pub(super) struct Purse {
    lasting: Value,
    /// Those that are reset each turn.
    perishable: Value,
}

impl Purse {
    pub fn of(run: &Run, seat: Seat) -> Self {
        let mut purse = Self::default();
        for var in run.rules.vars.values().filter(|var| var.per == Per::Seat && var.ty == Type::Number) {
            let sum = if var.each_turn { &mut purse.perishable } else { &mut purse.lasting };
            *sum = sum.saturating_add(run.table.scalar(var.slot + seat.index()));
        }
        purse
    }

    pub fn total(self) -> Value {
        self.lasting.saturating_add(self.perishable)
    }

    /// Whether so many points are only the poor rate that a score pays for leftovers, such as 1 for 3 coins.
    /// A seat that minded losing those would never spend.
    pub fn are_leftovers(self, after: Self, points: f64) -> bool {
        points > 0.0 && points < self.lasting.saturating_sub(after.lasting) as f64
    }

    /// What was paid of money that would have been lost at the end of the turn.
    pub fn price(self, after: Self) -> Value {
        self.perishable.saturating_sub(after.perishable).max(0)
    }
}

/// Whether a move names a card of a zone that all share, such as a market.
pub(super) fn names_ware(run: &Run, known: &Move) -> bool {
    let mut places = known.words.iter().filter_map(|word| Some(run.table.piece(word.card()?)?.place));
    places.any(|place| matches!(place, Place::Zone(zone) if zone.holder(run.rules).is_none()))
}
