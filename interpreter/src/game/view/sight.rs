//! The table through one viewer's eyes, from which the parts of a view are copied.

use rustc_hash::FxHashMap;

use super::{Datum, Spot, Viewer};
use crate::engine::{Reader, SecretWatch};
use crate::rules::types::Type;
use crate::table::ids::CardId;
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

pub(super) struct Sight<'s, 'g> {
    pub reader: &'s mut Reader<'g>,
    pub viewer: Viewer,
    pub detail: Detail,
    /// Where each known card that has been copied so far lies.
    pub known_spots: FxHashMap<CardId, Spot>,
}

impl<'s, 'g> Sight<'s, 'g> {
    pub fn new(reader: &'s mut Reader<'g>, viewer: Viewer, detail: Detail) -> Self {
        let sight = Self { reader, viewer, detail, known_spots: FxHashMap::default() };
        // A figure that a hidden card has changed would give that card away.
        let active = sight.reader.table.active().iter().copied();
        let hidden = active.filter(|&card| !sight.knows(card)).collect();
        sight.reader.mute(hidden);
        if viewer != Viewer::Referee {
            sight.reader.start_watch(SecretWatch::new(viewer).without_hidden_modifiers());
        }
        sight
    }

    /// `None` if working it out reads anything that the viewer does not know.
    pub fn unless_secret<T>(&mut self, work_out: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.reader.take_glance();
        work_out(self).filter(|_| self.reader.take_glance().is_empty())
    }

    pub fn knows(&self, card: CardId) -> bool {
        self.viewer.is_among(self.reader.table.knowers(card))
    }

    pub fn datum(&self, value: Value, ty: &Type) -> Datum {
        Datum::seen(self.reader, self.viewer, value, ty)
    }
}
