//! The arguments that are chosen on a tile: its `rotation` as it is laid, and a `part` of it.

use serde::Serialize;

use super::kit::text_of_now;
use super::question::Pointing;
use super::spots::cell_spot;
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
        let rules = self.rules;
        let mut found = Vec::new();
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
                (&Pointer::Number(rotation), Some("rotation")) => {
                    if let (Some(tile), Some(cell)) = (tile, cell)
                        && let Some(turned) = self.turned(tile, cell, rotation)
                    {
                        found.push((place, turned));
                    }
                }
                (Pointer::Text, Some("part")) => {
                    if let Some(part) = self.part(tile, cell, &word.text) {
                        found.push((place, part));
                    }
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
            now: text_of_now(self.look.now(rules, card)),
            sides: edges_of(rules, printed).map(|edges| edges.sides.len()),
            angle: rules.kinds[printed.kind].turning.as_ref()?.degrees(rotation),
        })
    }

    /// The tile that was laid last in this cell, or anywhere.
    fn last_laid(&self, within: Option<Cell>) -> Option<(Cell, &KnownCard)> {
        let mut tiles = Vec::new();
        for (&cell, cards) in self.layout.boards.iter().flat_map(|board| &board.stacks) {
            if within.is_none_or(|named| named == cell) {
                tiles.extend(cards.iter().flat_map(|card| &card.known).map(|card| (cell, card)));
            }
        }
        tiles.retain(|(_, card)| edges_of(self.rules, card.printed(self.rules)).is_some());
        tiles.into_iter().max_by_key(|(_, card)| card.arrived)
    }

    /// A move that names no tile or cell is about the tile that was laid last.
    fn part(&self, tile: Option<&KnownCard>, cell: Option<Cell>, direction: &str) -> Option<OnTile> {
        let rules = self.rules;
        let (cell, tile) = cell.zip(tile).or_else(|| self.last_laid(cell))?;
        let edges = edges_of(rules, tile.printed(rules))?;
        let (x, y) = stand_at(edges, edges.side_called(direction)?);
        Some(OnTile::Part {
            cell: cell_spot(rules, cell),
            stands: ((x * 100.).round() as i32, (y * 100.).round() as i32),
        })
    }
}
