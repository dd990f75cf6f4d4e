//! The table through one viewer's eyes, from which the parts of a view are copied.

use rustc_hash::FxHashMap;

use super::{Datum, Spot, Viewer};
use crate::engine::Run;
use crate::rules::types::Type;
use crate::table::ids::{CardId, Thing};
use crate::value::Value;

/// How much is worked out about each known card. Each takes in those before it, and runs more scripts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Detail {
    /// Its face, its owner and its variables. No script runs.
    Stored,
    /// What modifiers make of its fields.
    Modified,
    /// What its kind `shows`.
    Captioned,
}

pub(super) struct Sight<'g> {
    pub run: Run<'g>,
    pub viewer: Viewer,
    pub detail: Detail,
    /// Where each known card that has been copied so far lies.
    pub known_spots: FxHashMap<CardId, Spot>,
}

impl<'g> Sight<'g> {
    pub fn new(run: Run<'g>, viewer: Viewer, detail: Detail) -> Self {
        let mut sight = Self { run, viewer, detail, known_spots: FxHashMap::default() };
        // A figure that a hidden card has changed would give that card away.
        let active = sight.run.table.active.iter().copied();
        let hidden = active.filter(|&card| !sight.knows(CardId::of(card))).collect();
        sight.run.mute(hidden);
        sight
    }

    pub fn knows(&self, card: CardId) -> bool {
        self.viewer.is_among(self.run.knowers(card.value()))
    }

    pub fn datum(&self, value: Value, ty: &Type) -> Datum {
        Datum::seen(&self.run, self.viewer, value, ty)
    }
}
