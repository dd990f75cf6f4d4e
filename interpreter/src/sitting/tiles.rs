//! The arguments that are chosen on a tile: its `rotation` as it is laid, and a `part` of it.

use serde::Serialize;

use super::kit::pack;
use super::question::Pointing;
use super::scene::cell_spot;
use crate::game::view::{CardPointer, Ground, KnownCard, MoveView, Pointer};
use crate::render::{edges_of, stand_at};
use crate::table::ids::Cell;

/// What the page shows in a cell for one word.
#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub(super) enum OnTile {
    /// The card as it would lie.
    Turned { cell: String, id: String, now: Option<String>, sides: Option<usize>, angle: usize },
    /// Where a piece would stand, in hundredths of the cell from its middle.
    Part { cell: String, stands: (i32, i32) },
}

impl OnTile {
    /// Of a part.
    pub fn spot(&self) -> Option<String> {
        match self {
            Self::Turned { .. } => None,
            Self::Part { cell, stands: (x, y) } => Some(format!("part:{cell}:{x},{y}")),
        }
    }
}

impl Pointing<'_> {
    /// Each with its place among the move's words.
    pub(super) fn words_on_tiles(&self, known: &MoveView) -> Vec<(usize, OnTile)> {
        let (rules, mut found) = (self.rules, Vec::new());
        // The last that the words so far have named.
        let (mut tile, mut cell) = (None, None);
        for (place, word) in self.question.words_of(known).enumerate() {
            match (&word.points_at, word.argument.as_deref()) {
                (Pointer::Card(CardPointer { known: Some(card), spot, .. }), _)
                    if rules.kinds[card.printed(rules).kind].turning.is_some() =>
                {
                    tile = Some(card);
                    if let Some(Ground::Cell(lies_in)) = spot.as_ref().map(|spot| spot.ground) {
                        cell = Some(lies_in);
                    }
                }
                (&Pointer::Cell(named), _) => cell = Some(named),
                (&Pointer::Number(rotation), Some("rotation")) => found
                    .extend(tile.zip(cell).and_then(|(tile, cell)| Some((place, self.turned(tile, cell, rotation)?)))),
                (Pointer::Text, Some("part")) => {
                    found.extend(self.part(tile, cell, &word.text).map(|part| (place, part)))
                }
                _ => {}
            }
        }
        found
    }

    fn turned(&self, card: &KnownCard, cell: Cell, rotation: i64) -> Option<OnTile> {
        let (rules, printed) = (self.rules, card.printed(self.rules));
        Some(OnTile::Turned {
            cell: cell_spot(rules, cell),
            id: printed.id.to_string(),
            now: pack(self.look.now(rules, card)),
            sides: edges_of(rules, printed).map(|edges| edges.sides.len()),
            angle: rules.kinds[printed.kind].turning.as_ref()?.degrees(rotation),
        })
    }

    /// A move that names no tile or cell is about the tile that was laid last.
    fn part(&self, tile: Option<&KnownCard>, cell: Option<Cell>, direction: &str) -> Option<OnTile> {
        let rules = self.rules;
        let (cell, tile) = cell.zip(tile).or_else(|| {
            let stacks = self.layout.boards.iter().flat_map(|board| &board.stacks);
            let stacks = stacks.filter(|(lies_in, _)| cell.is_none_or(|named| named == **lies_in));
            let cards = stacks
                .flat_map(|(&cell, cards)| cards.iter().flat_map(|card| &card.known).map(move |card| (cell, card)));
            cards
                .filter(|(_, card)| edges_of(rules, card.printed(rules)).is_some())
                .max_by_key(|(_, card)| card.arrived)
        })?;
        let edges = edges_of(rules, tile.printed(rules))?;
        let (x, y) = stand_at(edges, edges.side_called(direction)?);
        Some(OnTile::Part {
            cell: cell_spot(rules, cell),
            stands: ((x * 100.).round() as i32, (y * 100.).round() as i32),
        })
    }
}
