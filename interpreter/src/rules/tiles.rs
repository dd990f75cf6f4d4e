//! Cards that rotate, and the edges that turn with them.

use super::Ruleset;
use crate::table::geometry::direction::{EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST};
use crate::table::ids::CardId;
use crate::table::{Note, Table};
use crate::value::Value;

/// Clockwise, each as a direction and as the name of a field.
pub(crate) const SQUARE_SIDES: &[(Value, &str)] = &[(NORTH, "north"), (EAST, "east"), (SOUTH, "south"), (WEST, "west")];
pub(crate) const HEXAGON_SIDES: &[(Value, &str)] = &[
    (NORTH_EAST, "north_east"),
    (EAST, "east"),
    (SOUTH_EAST, "south_east"),
    (SOUTH_WEST, "south_west"),
    (WEST, "west"),
    (NORTH_WEST, "north_west"),
];

/// For each side as it is printed, the first side of the part that it belongs to.
pub(crate) type TileParts = [u8; HEXAGON_SIDES.len()];

#[derive(Clone, Debug)]
pub(crate) struct Turning {
    /// The variable `rotation`: so many sides clockwise.
    pub rotation: usize,
    pub sides: &'static [(Value, &'static str)],
    /// The field of each side, or none at all.
    pub edges: Vec<usize>,
}

impl Turning {
    pub fn rotation_of(&self, table: &Table, card: CardId) -> usize {
        self.whole_turns_aside(table.note(Note::Card { card, field: self.rotation }).unwrap_or(0))
    }

    /// From 0 to one less than its sides: a square that is rotated by 5, or by -3, is rotated by 1.
    pub fn whole_turns_aside(&self, rotation: Value) -> usize {
        rotation.rem_euclid(self.sides.len() as Value) as usize
    }

    pub fn degrees(&self, rotation: Value) -> usize {
        self.whole_turns_aside(rotation) * 360 / self.sides.len()
    }

    /// By the direction's name.
    pub fn side_called(&self, direction: &str) -> Option<usize> {
        self.sides.iter().position(|(_, field)| *field == direction.replace('-', "_"))
    }

    pub fn side_toward(&self, direction: Value) -> Option<usize> {
        self.sides.iter().position(|&(known, _)| known == direction)
    }

    /// The side as printed that lies at `side` once the card is rotated.
    pub fn printed_side(&self, side: usize, rotation: usize) -> usize {
        (side + self.sides.len() - rotation) % self.sides.len()
    }

    pub fn opposite(&self, side: usize) -> usize {
        (side + self.sides.len() / 2) % self.sides.len()
    }
}

impl Ruleset {
    pub(crate) fn turning_of(&self, table: &Table, card: CardId) -> Option<&Turning> {
        self.kinds[self.kind_of(table, card)].turning.as_ref()
    }

    /// The printed field that a rotated card has where `field` is.
    pub(crate) fn turned_field(&self, table: &Table, card: CardId, field: usize) -> usize {
        let turned = |turning: &Turning| {
            let side = turning.edges.iter().position(|&edge| edge == field)?;
            Some(turning.edges[turning.printed_side(side, turning.rotation_of(table, card))])
        };
        self.turning_of(table, card).and_then(turned).unwrap_or(field)
    }
}
