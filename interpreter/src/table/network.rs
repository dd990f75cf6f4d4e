//! Cells that have names, and neighbours that are listed: a map's places and routes, and a grid's edges and corners.
//!
//! They are stored row after row in the order of their list, so that is their reading order.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::ids::{BoardId, Cell, Thing};
use crate::diagnostic::Span;

/// The distance between cells that nothing joins.
pub(crate) const NO_WAY: i64 = 999_999;

#[derive(Debug, Default)]
pub(crate) struct Network {
    pub loci: Vec<Locus>,
    /// The chains in which a map's routes were written, which count as straight lines.
    pub lines: Vec<Vec<Cell>>,
    /// With the other names that a route, an edge or a corner has.
    by_name: FxHashMap<Arc<str>, usize>,
}

/// One place, route, edge or corner.
#[derive(Debug)]
pub(crate) struct Locus {
    pub id: Arc<str>,
    /// As it is printed, if the designer gave one.
    pub name: Option<Arc<str>>,
    /// To the right and down. A place has the designer's units, if any. For an edge or a corner, the middles of two
    /// cells side by side are 1 apart, and that of the cell stored at 0, 0 is there.
    pub at: Option<[f64; 2]>,
    /// Where a place or a route is written.
    pub span: Option<Span>,
    /// What leads to each neighbour, in reading order.
    offsets: Vec<i64>,
}

impl Locus {
    pub fn new(id: Arc<str>, name: Option<Arc<str>>, at: Option<[f64; 2]>, span: Option<Span>) -> Self {
        Self { id, name, at, span, offsets: Vec::new() }
    }
}

const _: () = assert!(crate::limits::PLACES as i64 <= Network::WIDTH * 127);

impl Network {
    pub const WIDTH: i64 = 64;

    /// On board 0.
    pub fn cell(index: usize) -> Cell {
        Cell::at_position(index as i64 % Self::WIDTH, index as i64 / Self::WIDTH)
    }

    #[inline]
    pub fn index(cell: Cell) -> usize {
        let (x, y) = cell.position();
        (y * Self::WIDTH + x) as usize
    }

    /// Its id must be new.
    pub fn add(&mut self, locus: Locus) -> Cell {
        self.by_name.insert(locus.id.clone(), self.loci.len());
        self.loci.push(locus);
        Self::cell(self.loci.len() - 1)
    }

    pub fn add_name(&mut self, cell: Cell, name: &str) {
        self.by_name.entry(name.into()).or_insert(Self::index(cell));
    }

    /// Makes two cells neighbours.
    pub fn join(&mut self, one: Cell, other: Cell) {
        if one == other {
            return;
        }
        for (from, to) in [(one, other), (other, one)] {
            let offsets = &mut self.loci[Self::index(from)].offsets;
            let offset = to.value() - from.value();
            if let Err(position) = offsets.binary_search(&offset) {
                offsets.insert(position, offset);
            }
        }
    }

    pub fn locus(&self, cell: Cell) -> &Locus {
        &self.loci[Self::index(cell)]
    }

    /// On board 0.
    pub fn named(&self, name: &str) -> Option<Cell> {
        self.by_name.get(name).copied().map(Self::cell)
    }

    #[inline]
    pub(super) fn offsets(&self, cell: Cell) -> &[i64] {
        &self.locus(cell).offsets
    }

    /// Whether the last place leads back to the first.
    pub fn is_ring(&self) -> bool {
        let first = Self::cell(0);
        let count = self.loci.len();
        count > 2 && self.offsets(first).contains(&(Self::cell(count - 1).value() - first.value()))
    }

    /// Twice the number of pairs of neighbours.
    pub fn links(&self) -> usize {
        self.loci.iter().map(|locus| locus.offsets.len()).sum()
    }

    pub(super) fn distance(&self, from: Cell, to: Cell) -> i64 {
        let from = from.on(BoardId::at(0));
        let to = to.on(BoardId::at(0));
        let mut is_reached = vec![false; self.loci.len()];
        let mut waiting = VecDeque::from([(from, 0)]);
        while let Some((cell, steps)) = waiting.pop_front() {
            if cell == to {
                return steps;
            }
            for next in self.offsets(cell).iter().map(|&offset| cell.plus(offset)) {
                if !is_reached[Self::index(next)] {
                    is_reached[Self::index(next)] = true;
                    waiting.push_back((next, steps + 1));
                }
            }
        }
        NO_WAY
    }
}
