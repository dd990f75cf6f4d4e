//! Tiles, whose edges turn with them, and cards with two sides.

use rustc_hash::FxHashSet;

use super::Api;
use crate::engine::interpreter::Few;
use crate::engine::stop::{Outcome, fault};
use crate::engine::{ListOf, Reader};
use crate::rules::field;
use crate::rules::tiles::Turning;
use crate::rules::types::Type;
use crate::table::Note;
use crate::table::ids::{CardId, Cell};
use crate::value::Value;

pub(super) fn register(api: &mut Api) {
    api.topic = "Tiles and sides";
    api.reads(
        "card.edge(direction) -> text",
        "What a tile has on that side, as it is turned now.",
        |reader, (card, direction)| {
            let tile = TurnedTile::of(reader, card)?;
            let edge = tile.edge(reader, tile.side_toward(reader, direction)?);
            tile.edge_as_text(reader, edge)
        },
    );
    api.reads(
        "card.fits(cell) -> bool",
        "Whether its edges, as it is turned now, match those of the tiles around the cell.",
        |reader, (card, cell)| Ok(TurnedTile::of(reader, card)?.fits(reader, cell)),
    );
    api.reads(
        "card.rotations(cell) -> numbers",
        "The rotations at which it would fit there. Of rotations that look the same, only the first is given.",
        |reader, (card, cell)| rotations(reader, card, cell),
    );
    api.reads(
        "card.parts -> directions",
        "For each part of a tile, one direction in which it has an edge.",
        |reader, (card,)| {
            let tile = TurnedTile::of(reader, card)?;
            let firsts = tile.sides().filter(|&side| tile.first_of_part(reader, side) == side);
            let directions = Few::from_iter(firsts.map(|side| tile.turning.sides[side].0));
            reader.work.list(directions)
        },
    );
    api.reads(
        "card.feature(part: direction) -> feature",
        "The whole road, wood or the like that this part belongs to. It has `tiles`, `pieces`, `edge` and `is_closed`.",
        |reader, (card, direction)| feature(reader, card, direction),
    );
    api.changes(
        "cards.flip()",
        "Each becomes its `other_side`, and keeps its place, owner and variables.",
        |run, (cards,): (ListOf<CardId>,)| {
            let cards = run.work.distinct(cards)?;
            run.work.copy(cards).into_iter().try_for_each(|card| run.flip(card))
        },
    );
}

pub(super) fn feature_type() -> Type {
    let members =
        [("tiles", Type::CARD.list()), ("pieces", Type::CARD.list()), ("edge", Type::TEXT), ("is_closed", Type::Bool)];
    Type::Record(members.map(|(name, ty)| (name.into(), ty)).into())
}

/// A card with edges, at some rotation. Its sides are counted as they lie on the table.
#[derive(Clone, Copy)]
struct TurnedTile<'r> {
    card: CardId,
    turning: &'r Turning,
    rotation: usize,
}

impl<'r> TurnedTile<'r> {
    fn if_it_is_one(reader: &Reader<'r>, card: CardId) -> Option<Self> {
        reader.glance_at(card, field::ID);
        let turning = reader.rules.turning_of(reader.table, card).filter(|turning| !turning.edges.is_empty())?;
        Some(Self { card, turning, rotation: turning.rotation_of(reader.table, card) })
    }

    fn of(reader: &mut Reader<'r>, card: CardId) -> Outcome<Self> {
        reader.work.budget.spend(3);
        Self::if_it_is_one(reader, card).ok_or_else(|| {
            let help = "give its kind `rotates: true`, and the fields `north`, `east`, `south` and `west`";
            fault(format!("{} has no edges", reader.face(card).name), help)
        })
    }

    fn sides(self) -> std::ops::Range<usize> {
        0..self.turning.sides.len()
    }

    fn side_toward(self, reader: &Reader, direction: Value) -> Outcome<usize> {
        self.turning.side_toward(direction).ok_or_else(|| {
            let message = format!("{} has no side `{}`", reader.face(self.card).name, reader.text(direction));
            fault(message, "name one of its `parts`")
        })
    }

    fn edge(self, reader: &Reader, side: usize) -> Value {
        let field = self.turning.edges[self.turning.printed_side(side, self.rotation)];
        reader.face(self.card).value(field).unwrap_or_default()
    }

    fn has_numbers(self, reader: &Reader) -> bool {
        reader.rules.fields[self.turning.edges[0]].ty == Type::Number
    }

    fn edge_as_text(self, reader: &mut Reader, edge: Value) -> Outcome {
        if self.has_numbers(reader) { reader.intern(&edge.to_string()) } else { Ok(edge) }
    }

    fn first_of_part(self, reader: &Reader, side: usize) -> usize {
        let part = |side: usize| reader.face(self.card).parts[self.turning.printed_side(side, self.rotation)];
        (0..side).find(|&earlier| part(earlier) == part(side)).unwrap_or(side)
    }

    /// The tile across one side of a cell, and its own side there.
    fn across(self, reader: &Reader<'r>, cell: Cell, side: usize) -> Option<(Self, usize)> {
        let shape = cell.shape(reader.rules);
        let (direction, _) = self.turning.sides[side];
        let (way_back, _) = self.turning.sides[self.turning.opposite(side)];
        let next = cell.plus(shape.offset(direction)?);
        if !shape.has(next) {
            return None;
        }
        let neighbour = reader.table.occupant(next).filter(|&other| other != self.card)?;
        let other = Self::if_it_is_one(reader, neighbour)?;
        Some((other, other.turning.side_toward(way_back)?))
    }

    fn matches(self, reader: &Reader, side: usize, (other, its_side): (Self, usize)) -> bool {
        self.edge(reader, side) == other.edge(reader, its_side) && self.has_numbers(reader) == other.has_numbers(reader)
    }

    fn fits(self, reader: &Reader<'r>, cell: Cell) -> bool {
        self.sides().all(|side| self.across(reader, cell, side).is_none_or(|other| self.matches(reader, side, other)))
    }
}

fn rotations(reader: &mut Reader, card: CardId, cell: Cell) -> Outcome<ListOf> {
    let tile = TurnedTile::of(reader, card)?;
    reader.work.budget.spend(12);
    let turned = |rotation: usize| TurnedTile { rotation, ..tile };
    let looks = |tile: TurnedTile, side: usize| (tile.edge(reader, side), tile.first_of_part(reader, side));
    let is_as_printed =
        |&rotation: &usize| tile.sides().all(|side| looks(turned(rotation), side) == looks(turned(0), side));
    let different = tile.sides().skip(1).find(is_as_printed).unwrap_or(tile.sides().len());
    let fitting = Few::from_iter((0..different).filter(|&rotation| turned(rotation).fits(reader, cell)));
    reader.work.list(fitting.into_iter().map(|rotation| rotation as Value))
}

/// A record of [`feature_type`]. It is closed when each of its edges meets a tile.
fn feature(reader: &mut Reader, card: CardId, direction: Value) -> Outcome {
    let start = TurnedTile::of(reader, card)?;
    let first_side = start.side_toward(reader, direction)?;
    let mut waiting = vec![(start, start.first_of_part(reader, first_side))];
    let mut found = FxHashSet::default();
    let mut tiles = Few::new();
    let mut is_closed = true;
    while let Some((tile, part)) = waiting.pop() {
        reader.work.budget.charge(4)?;
        if !found.insert((tile.card, part)) {
            continue;
        }
        tiles.push(tile.card);
        for side in tile.sides().filter(|&side| tile.first_of_part(reader, side) == part) {
            match reader.table.cell_of(tile.card).and_then(|cell| tile.across(reader, cell, side)) {
                Some((other, its_side)) if tile.matches(reader, side, (other, its_side)) => {
                    waiting.push((other, other.first_of_part(reader, its_side)));
                }
                Some(_) => {}
                None => is_closed = false,
            }
        }
    }
    let part_under = |piece: CardId| {
        let part = reader.table.note(Note::Card { card: piece, field: reader.rules.part_field? })?;
        let host = TurnedTile::if_it_is_one(reader, reader.table.host(piece)?)?;
        Some((host.card, host.first_of_part(reader, host.turning.side_toward(part)?)))
    };
    let is_on_it = |&piece: &CardId| part_under(piece).is_some_and(|part| found.contains(&part));
    let pieces = Few::from_iter(reader.table.attached().iter().copied().filter(is_on_it));
    reader.work.budget.spend(reader.table.attached().len() / 2);
    let edge = start.edge(reader, first_side);
    let edge = start.edge_as_text(reader, edge)?;
    let (tiles, pieces) = (reader.work.list_of(&tiles)?, reader.work.list_of(&pieces)?);
    let tiles = reader.work.distinct(tiles)?;
    Ok(reader.work.list_of(&[tiles.0, pieces.0, edge, is_closed.into()])?.0)
}
