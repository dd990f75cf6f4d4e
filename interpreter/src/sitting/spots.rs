//! The page knows each thing by its *spot*, such as `cell:a1` or `zone:deck/0`. That says only where it lies, so it
//! gives no hidden card away.

use crate::game::view::{Ground, Spot};
use crate::rules::Ruleset;
use crate::table::ids::{Cell, ZoneId};

pub(super) fn cell_spot(rules: &Ruleset, cell: Cell) -> String {
    format!("cell:{}", cell.name(rules))
}

pub(super) fn card_spot(rules: &Ruleset, spot: &Spot) -> String {
    let ground = match spot.ground {
        Ground::Zone(zone) => zone_spot(rules, zone),
        Ground::Cell(cell) => cell_spot(rules, cell),
    };
    let attachments: String = spot.attachments.iter().map(|index| format!("/{index}")).collect();
    format!("{ground}/{}{attachments}", spot.position)
}

pub(super) fn zone_spot(rules: &Ruleset, zone: ZoneId) -> String {
    format!("zone:{}", zone.name(rules))
}

/// Of the gap in a row that has so many cards before it.
pub(super) fn gap_spot(rules: &Ruleset, zone: ZoneId, cards_before: usize) -> String {
    format!("gap:{}:{cards_before}", zone.name(rules))
}

pub(super) fn var_spot(name: &str) -> String {
    format!("var:{name}")
}
