//! Which parts of a table something has read or changed, one bit each, so that a script's result can be
//! kept until a part that it read changes. Zones and variables share bits when there are many.

use super::ids::{Thing, ZoneId};

pub(crate) type Aspects = u64;

/// Whatever has no bit of its own: boards, attachments, owners, faces, cards' variables, who is out.
/// Every script is taken to read it.
pub(crate) const PLAY: Aspects = 1;
/// Whose turn it is, and which.
pub(crate) const TURN: Aspects = 2;
pub(crate) const ZONES: Aspects = 0xffff_fffc;

pub(crate) const EVERYTHING: Aspects = !0;

pub(crate) fn zone(zone: ZoneId) -> Aspects {
    4 << (zone.index() % 30)
}

pub(crate) fn var(var: usize) -> Aspects {
    1 << (32 + var % 32)
}
