//! Where things lie. All of it is public.

use crate::rules::Ruleset;
use crate::table::ids::{Cell, Seat, ZoneId};

/// Where a card lies, which tells nothing of what it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub ground: Ground,
    /// From 0: the top of a zone, or the oldest card in a cell.
    pub position: usize,
    /// `[1, 0]` is the first card on the second card that is attached to the one at `position`.
    pub attachments: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Zone(ZoneId),
    Cell(Cell),
}

impl Spot {
    pub(super) fn new(ground: Ground, position: usize) -> Self {
        Self { ground, position, attachments: Vec::new() }
    }

    pub(super) fn attachment(&self, index: usize) -> Self {
        let mut spot = self.clone();
        spot.attachments.push(index);
        spot
    }

    /// Of another card in the same zone, in the same cell or on the same card.
    pub(super) fn beside(&self, position: usize) -> Self {
        match self.host() {
            Some(host) => host.attachment(position),
            None => Self::new(self.ground, position),
        }
    }

    /// Of the card that this one is attached to.
    pub fn host(&self) -> Option<Self> {
        let mut host = self.clone();
        host.attachments.pop()?;
        Some(host)
    }

    pub fn is_attached(&self) -> bool {
        !self.attachments.is_empty()
    }
}

impl Ground {
    pub fn holder(self, rules: &Ruleset) -> Option<Seat> {
        match self {
            Self::Zone(zone) => zone.holder(rules),
            Self::Cell(cell) => cell.board().holder(rules),
        }
    }
}
