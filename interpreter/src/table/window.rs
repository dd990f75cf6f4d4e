//! Which bit each cell has in a set of [`Bits`].
//!
//! The boards lie one under another, row after row, so bits are in reading order and a step is a shift. A spare bit
//! ends each row and a spare row each board, so that no step leads from one edge to another. Two boards of 3 by 2:
//!
//! ```text
//!  0  1  2  .
//!  4  5  6  .
//!  .  .  .  .
//! 12 13 14  .
//! 16 17 18  .
//! ```
//!
//! Of an open board, the window shows the part around its cards.

use std::sync::Arc;

use smallvec::SmallVec;

use super::bits::Bits;
use super::geometry::{DIRECTIONS, Grid, Shape};
use super::ids::{BoardId, Cell, Thing};
use crate::value::Value;

/// The widths that sets come in.
pub(crate) const WORDS: [usize; 4] = [1, 2, 4, 8];
pub(crate) const MOST_WORDS: usize = WORDS[WORDS.len() - 1];
/// A diagonal step must be a shift of less than a word.
const MOST_STRIDE: usize = 62;
/// Cells that are shown beyond any card of an open board.
const LEAST_MARGIN: i64 = 3;

/// Where each is among the masks. Those of the boards follow.
const ALL: usize = 0;
const RIM: usize = 1;
const FIRST_COLUMN: usize = 2;
const BOARDS: usize = 3;

/// Columns and rows, as [`Cell::position`] counts them.
#[derive(Clone, Copy, Debug)]
struct Pane {
    left: i64,
    top: i64,
    width: usize,
    height: usize,
    first_bit: usize,
}

/// The default shows nothing. It stands for maps, and for boards that are too large or that differ in which cells are adjacent.
#[derive(Debug, Default)]
pub(crate) struct CellWindow {
    /// In each set.
    pub words: usize,
    /// How many cells it shows.
    pub size: usize,
    /// Bits in a row, with the spare one.
    stride: usize,
    panes: Vec<Pane>,
    cells: Vec<Cell>,
    masks: Vec<u64>,
    /// What a step in each direction adds to a bit, or 0 where there is no such direction.
    steps: [isize; DIRECTIONS.len()],
    /// The steps to the neighbours that come later in reading order.
    forward: SmallVec<[u32; 4]>,
}

/// The outermost columns and rows in which an open board has cards.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    left: i64,
    top: i64,
    right: i64,
    bottom: i64,
}

impl Extent {
    pub fn around(mut positions: impl Iterator<Item = (i64, i64)>) -> Self {
        let Some((x, y)) = positions.next() else { return Self::default() };
        let mut extent = Self { left: x, top: y, right: x, bottom: y };
        for (x, y) in positions {
            extent.left = extent.left.min(x);
            extent.top = extent.top.min(y);
            extent.right = extent.right.max(x);
            extent.bottom = extent.bottom.max(y);
        }
        extent
    }
}

impl CellWindow {
    /// The narrowest that has room round each open board's extent, with all the room that it can spare.
    pub(super) fn showing(shapes: &[Arc<Shape>], extent: impl Fn(BoardId) -> Extent) -> Self {
        let is_alike = |pair: &[Arc<Shape>]| pair[0].directions == pair[1].directions;
        if shapes.is_empty() || shapes[0].grid == Grid::Map || !shapes.windows(2).all(is_alike) {
            return Self::default();
        }
        let extents = Vec::from_iter((0..shapes.len()).map(BoardId::at).map(extent));
        let fitting = |margin: i64, words: usize| {
            let (panes, stride, bits) = arrange(shapes, &extents, margin);
            (stride <= MOST_STRIDE && bits <= words * 64).then_some((panes, stride))
        };
        let words = WORDS.into_iter().find(|&words| fitting(LEAST_MARGIN + 1, words).is_some()).unwrap_or(MOST_WORDS);
        match (LEAST_MARGIN..2 * LEAST_MARGIN).rev().find_map(|margin| fitting(margin, words)) {
            Some((panes, stride)) => Self::new(shapes, panes, stride, words),
            None => Self::default(),
        }
    }

    fn new(shapes: &[Arc<Shape>], panes: Vec<Pane>, stride: usize, words: usize) -> Self {
        let mut cells = vec![Cell::default(); words * 64];
        let mut size = 0;
        let mut masks = vec![0; (BOARDS + shapes.len()) * words];
        let mut mark = |mask: usize, bit: usize| masks[mask * words + bit / 64] |= 1 << (bit % 64);
        for (board, (shape, pane)) in shapes.iter().zip(&panes).enumerate() {
            for y in 0..pane.height {
                mark(FIRST_COLUMN, pane.first_bit + y * stride);
                for x in 0..pane.width {
                    let bit = pane.first_bit + y * stride + x;
                    let Some(cell) = shape.cell(BoardId::at(board), pane.left + x as i64, pane.top + y as i64) else {
                        continue;
                    };
                    cells[bit] = cell;
                    size += 1;
                    mark(ALL, bit);
                    mark(BOARDS + board, bit);
                    let is_outermost = x == 0 || y == 0 || x + 1 == pane.width || y + 1 == pane.height;
                    if shape.grid == Grid::Open && is_outermost {
                        mark(RIM, bit);
                    }
                }
            }
        }
        let step = |direction: usize| match shapes[0].columns_and_rows(direction as Value) {
            Some((columns, rows)) => columns as isize + rows as isize * stride as isize,
            None => 0,
        };
        let steps = std::array::from_fn(step);
        let adjacent = shapes[0].directions.iter().map(|&direction| steps[direction as usize]);
        let forward = adjacent.filter_map(|step| u32::try_from(step).ok()).collect();
        Self { words, size, stride, panes, cells, masks, steps, forward }
    }

    /// `None` for a cell that it does not show.
    #[inline]
    pub fn bit(&self, cell: Cell) -> Option<usize> {
        let pane = self.panes.get(cell.board().index())?;
        let (x, y) = cell.position();
        let (x, y) = ((x - pane.left) as usize, (y - pane.top) as usize);
        (x < pane.width && y < pane.height).then(|| pane.first_bit + y * self.stride + x)
    }

    #[inline]
    pub fn cell(&self, bit: usize) -> Cell {
        self.cells[bit]
    }

    /// Whether it shows enough around a cell of an open board.
    pub(super) fn has_room_round(&self, cell: Cell) -> bool {
        let pane = &self.panes[cell.board().index()];
        let (x, y) = cell.position();
        let is_inside = |at: i64, length: usize| (LEAST_MARGIN..length as i64 - LEAST_MARGIN).contains(&at);
        is_inside(x - pane.left, pane.width) && is_inside(y - pane.top, pane.height)
    }

    #[inline]
    pub fn all<const N: usize>(&self) -> Bits<N> {
        Bits::nth(&self.masks, ALL)
    }

    /// The cells that have neighbours beyond the window.
    #[inline]
    pub fn rim<const N: usize>(&self) -> Bits<N> {
        Bits::nth(&self.masks, RIM)
    }

    #[inline]
    pub fn board<const N: usize>(&self, board: BoardId) -> Bits<N> {
        Bits::nth(&self.masks, BOARDS + board.index())
    }

    /// Of a bounded board, counted from 0.
    #[inline]
    pub fn column<const N: usize>(&self, board: BoardId, x: usize) -> Bits<N> {
        let first = Bits::nth(&self.masks, FIRST_COLUMN);
        match x {
            0 => first & self.board(board),
            _ if x < self.stride => first.raised(x as u32) & self.board(board),
            _ => Bits::EMPTY,
        }
    }

    /// As `column`.
    #[inline]
    pub fn row<const N: usize>(&self, board: BoardId, y: usize) -> Bits<N> {
        let pane = &self.panes[board.index()];
        if y >= pane.height {
            return Bits::EMPTY;
        }
        let start = pane.first_bit + y * self.stride;
        Bits::run(start..start + pane.width) & self.all()
    }

    /// One bit for each column of the bounded boards that some cells are in.
    #[inline]
    pub fn columns<const N: usize>(&self, mut cells: Bits<N>) -> Bits<1> {
        let mut columns = 0;
        while !cells.is_empty() {
            columns |= cells.0[0];
            cells = cells.lowered(self.stride as u32);
        }
        Bits([columns & ((1 << self.stride) - 1)])
    }

    /// What a step adds to a bit. `None` if the boards have no such direction.
    #[inline]
    pub fn step(&self, direction: Value) -> Option<isize> {
        self.steps.get(usize::try_from(direction).ok()?).copied().filter(|&step| step != 0)
    }

    /// The cells in the window that are next to any of some.
    #[inline]
    pub fn around<const N: usize>(&self, cells: Bits<N>) -> Bits<N> {
        // The first is always one step east, and a shift that is known is quicker.
        let mut around = cells.raised(1) | cells.lowered(1);
        for &step in &self.forward[1..] {
            around = around | cells.raised(step) | cells.lowered(step);
        }
        around & self.all()
    }

    /// The same for one cell, which is quicker in a wide set.
    #[inline]
    pub fn around_one<const N: usize>(&self, bit: usize) -> Bits<N> {
        let mut around = Bits::EMPTY;
        for next in self.forward.iter().flat_map(|&step| [bit.wrapping_sub(step as usize), bit + step as usize]) {
            if next < N * 64 {
                around.insert(next);
            }
        }
        around & self.all()
    }

    /// Whether so many of the cells lie in a row.
    #[inline(never)]
    pub fn has_line<const N: usize>(&self, cells: Bits<N>, length: Value) -> bool {
        // All four ways at once, which has fewer branches. A hexagon's missing one is taken to be east again.
        let steps: [u32; 4] = std::array::from_fn(|way| self.steps[way].max(1) as u32);
        let mut ends = [cells; 4];
        for _ in 1..length.min(MOST_WORDS as Value * 64 + 1) {
            ends = std::array::from_fn(|way| ends[way].raised(steps[way]) & cells);
        }
        !(ends[0] | ends[1] | ends[2] | ends[3]).is_empty()
    }
}

/// The panes, the bits in a row, and the bits in all.
fn arrange(shapes: &[Arc<Shape>], extents: &[Extent], margin: i64) -> (Vec<Pane>, usize, usize) {
    let pane = |(shape, &Extent { left, top, right, bottom }): (&Arc<Shape>, &Extent)| {
        let length = |first: i64, last: i64| (last - first + 1 + 2 * margin) as usize;
        let (left, top, width, height) = match shape.grid {
            Grid::Open => (left - margin, top - margin, length(left, right), length(top, bottom)),
            Grid::Square | Grid::Hex | Grid::Map => (0, 0, shape.width as usize, shape.height as usize),
        };
        Pane { left, top, width, height, first_bit: 0 }
    };
    let mut panes = Vec::from_iter(shapes.iter().zip(extents).map(pane));
    // With one column and its spare bit, a step south-west would be the same as one east.
    let stride = panes.iter().map(|pane| pane.width + 1).fold(3, usize::max);
    let mut rows = 0;
    for pane in &mut panes {
        pane.first_bit = rows * stride;
        rows += pane.height + 1;
    }
    (panes, stride, (rows - 1) * stride)
}
