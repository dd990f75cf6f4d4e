//! Which parts of a table something has read or changed, one bit each, so that a script's result can be
//! kept until a part that it read changes. Zones and variables share bits when there are many.

use super::ids::{Thing, ZoneId};

pub(crate) type Aspects = u64;

/// Whatever has no bit of its own: boards, attachments, owners, faces, cards' variables, who is out.
/// Every script is taken to read it.
pub(crate) const PLAY: Aspects = 1;
/// Whose turn it is, and which.
pub(crate) const TURN: Aspects = 2;
pub(crate) const ZONES: Aspects = (1 << FIRST_VAR_BIT) - (1 << FIRST_ZONE_BIT);

pub(crate) const EVERYTHING: Aspects = !0;

const FIRST_ZONE_BIT: usize = 2;
const FIRST_VAR_BIT: usize = 32;

pub(crate) fn zone(zone: ZoneId) -> Aspects {
    1 << (FIRST_ZONE_BIT + zone.index() % (FIRST_VAR_BIT - FIRST_ZONE_BIT))
}

pub(crate) fn var(var: usize) -> Aspects {
    1 << (FIRST_VAR_BIT + var % (Aspects::BITS as usize - FIRST_VAR_BIT))
}
