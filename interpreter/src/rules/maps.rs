//! What lies between the cells of a board, and what a map says of its places and routes.
//!
//! Routes, edges and corners are the cells of boards of their own, so all that works on cells works on them.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Ruleset;
use super::types::Type;
use crate::table::ids::{BoardId, Cell, Thing};
use crate::value::Value;

/// One of the sorts of cell that a declared board has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stratum {
    /// A grid's own cells, or a map's places.
    Main,
    Routes,
    Edges,
    Corners,
}

impl Stratum {
    pub fn plural(self) -> &'static str {
        match self {
            Self::Main => "cells",
            Self::Routes => "routes",
            Self::Edges => "edges",
            Self::Corners => "corners",
        }
    }
}

/// For each cell of one stratum, those of the others that it touches. All are as on board 0.
pub(crate) type Contacts = FxHashMap<Cell, SmallVec<[(Stratum, Cell); 4]>>;

/// How a board belongs with the others of its declaration.
#[derive(Clone, Debug)]
pub(crate) struct Strata {
    pub own: Stratum,
    /// By stratum.
    pub boards: [Option<BoardId>; 4],
    pub contacts: Arc<Contacts>,
}

/// Something that a map says of its places or its routes.
#[derive(Debug)]
pub(crate) struct CellField {
    pub ty: Type,
    pub values: FxHashMap<Cell, Value>,
    /// Of a cell that has none.
    pub blank: Value,
}

impl CellField {
    pub fn of(&self, cell: Cell) -> Value {
        self.values.get(&cell).copied().unwrap_or(self.blank)
    }
}

impl Ruleset {
    /// Whether a cell's name is enough to tell its board.
    pub(crate) fn has_one_board(&self) -> bool {
        self.board_ids().next_back().is_some_and(|last| last.main(self).index() == 0)
    }
}

impl BoardId {
    pub(crate) fn stratum(self, rules: &Ruleset) -> Stratum {
        self.declared(rules).strata.own
    }

    /// The board of its routes, say.
    pub(crate) fn beside(self, rules: &Ruleset, stratum: Stratum) -> Option<Self> {
        self.declared(rules).strata.boards[stratum as usize]
    }

    /// The declared board whose routes, edges or corners it holds, or else itself.
    pub(crate) fn main(self, rules: &Ruleset) -> Self {
        self.beside(rules, Stratum::Main).unwrap_or(self)
    }

    /// Its routes, edges and corners.
    pub(crate) fn cells_between(self, rules: &Ruleset) -> impl Iterator<Item = Cell> {
        let boards = self.declared(rules).strata.boards.into_iter().flatten();
        boards.filter(move |&board| board != self).flat_map(move |board| board.cells(rules))
    }

    /// Also one of its routes, edges or corners.
    pub(crate) fn cell_named(self, rules: &Ruleset, name: &str) -> Option<Cell> {
        let mut boards = self.declared(rules).strata.boards.into_iter().flatten();
        boards.find_map(|board| board.declared(rules).shape.named(board, name))
    }
}

impl Cell {
    /// The printed name of a place or a route, if the designer gave one.
    pub(crate) fn given_name(self, rules: &Ruleset) -> Option<&str> {
        self.shape(rules).network.as_ref()?.locus(self).name.as_deref()
    }

    pub(crate) fn touching(self, rules: &Ruleset, stratum: Stratum) -> impl Iterator<Item = Self> {
        let strata = &self.board().declared(rules).strata;
        let all = strata.contacts.get(&self.on(BoardId::at(0))).into_iter().flatten();
        all.filter(move |(of, _)| *of == stratum)
            .filter_map(move |(_, cell)| Some(cell.on(strata.boards[stratum as usize]?)))
    }

    /// The places of a route, or the corners of an edge.
    pub(crate) fn ends(self, rules: &Ruleset) -> Option<[Self; 2]> {
        let mut ends = match self.board().stratum(rules) {
            Stratum::Routes => self.touching(rules, Stratum::Main),
            Stratum::Edges => self.touching(rules, Stratum::Corners),
            Stratum::Main | Stratum::Corners => return None,
        };
        Some([ends.next()?, ends.next()?])
    }

    /// The cell of another board that a move would spell the same.
    pub(crate) fn namesake_on(self, rules: &Ruleset, board: BoardId) -> Option<Self> {
        let (own, other) = (self.shape(rules), &*board.declared(rules).shape);
        if std::ptr::eq(own, other) || (own.is_plainly_numbered() && other.is_plainly_numbered()) {
            return Some(self.on(board));
        }
        if board.main(rules) == self.board().main(rules) {
            return None;
        }
        other.named(board, &own.name(self))
    }
}
