//! Cells and the shapes of boards.
//!
//! A cell is `board << 16 | row << 8 | column`, so that cells sort in reading order and a neighbour is
//! one addition away. On a hexagon the column is the axial q and the row is r, each plus the radius.
//! A map has no such order: see [`Network`].

use super::ids::{BoardId, Cell, Thing};
use super::network::Network;
use crate::limits;
use crate::value::Value;
use direction::{EAST, NORTH, NORTH_EAST, NORTH_WEST, SOUTH, SOUTH_EAST, SOUTH_WEST, WEST};

/// Added to a column and to a row, as those of an open board may be negative.
const ORIGIN: i64 = 128;
/// What a step down adds to a cell.
const ROW: i64 = 256;
const CELLS_PER_BOARD: Value = 1 << 16;

/// Clockwise. These are also the first texts of every ruleset, so a direction's value is its index.
pub(crate) const DIRECTIONS: [&str; 8] =
    ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

/// The value of each of [`DIRECTIONS`].
pub(crate) mod direction {
    use crate::value::Value;

    pub const EAST: Value = 0;
    pub const SOUTH_EAST: Value = 1;
    pub const SOUTH: Value = 2;
    pub const SOUTH_WEST: Value = 3;
    pub const WEST: Value = 4;
    pub const NORTH_WEST: Value = 5;
    pub const NORTH: Value = 6;
    pub const NORTH_EAST: Value = 7;
}

impl Cell {
    #[inline]
    pub(crate) fn board(self) -> BoardId {
        BoardId::of(self.value() >> 16)
    }

    /// The column and the row, from 0.
    #[inline]
    pub(crate) fn position(self) -> (i64, i64) {
        ((self.value() & 0xff) - ORIGIN, (self.value() >> 8 & 0xff) - ORIGIN)
    }

    /// On board 0.
    pub(super) fn at_position(x: i64, y: i64) -> Self {
        Self::of((y + ORIGIN) * ROW + x + ORIGIN)
    }

    /// The cell at the same position on another board.
    #[inline]
    pub(crate) fn on(self, board: BoardId) -> Self {
        Self::of(board.value() * CELLS_PER_BOARD + self.value() % CELLS_PER_BOARD)
    }

    /// `offset` is some of a shape's steps. The board may not have the result.
    #[inline]
    pub(crate) fn plus(self, offset: i64) -> Self {
        Self::of(self.value() + offset)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grid {
    Square,
    Hex,
    Open,
    /// Named places. So are a map's routes, and a grid's edges and corners.
    Map,
}

/// How a grid's columns and rows are counted, in scripts and in names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Numbering {
    /// Row 1 is at the bottom.
    pub rows_up: bool,
    /// Hexagons in a rectangle: a column zigzags straight down, where otherwise it would slant.
    pub is_staggered: bool,
}

#[derive(Debug)]
pub(crate) struct Shape {
    pub grid: Grid,
    pub width: i64,
    pub height: i64,
    /// In reading order, as on board 0. An open board lists none.
    pub cells: Vec<Cell>,
    /// What the board's map says of some cells, as on board 0 and in order.
    pub marks: Vec<(Cell, Value)>,
    /// Those in which cells are adjacent.
    pub directions: Vec<Value>,
    pub numbering: Numbering,
    /// Just for a [`Grid::Map`].
    pub network: Option<Box<Network>>,
    /// What leads to the neighbour in each of `directions`.
    offsets: Vec<i64>,
    /// One bit for each cell that there is.
    exists: Box<[u64; CELLS_PER_BOARD as usize / 64]>,
}

impl Shape {
    /// `has` says which positions of a bounded board are cells.
    pub fn new(grid: Grid, width: i64, height: i64, diagonals: bool, has: impl Fn(i64, i64) -> bool) -> Self {
        let directions = match grid {
            Grid::Hex => vec![EAST, SOUTH_EAST, SOUTH_WEST, WEST, NORTH_WEST, NORTH_EAST],
            Grid::Map => Vec::new(),
            _ if diagonals => (EAST..=NORTH_EAST).collect(),
            _ => vec![EAST, SOUTH, WEST, NORTH],
        };
        let mut shape = Self {
            grid,
            width,
            height,
            cells: Vec::new(),
            marks: Vec::new(),
            directions,
            numbering: Numbering::default(),
            network: None,
            offsets: Vec::new(),
            exists: Box::new([0; _]),
        };
        shape.offsets = shape.directions.iter().filter_map(|&direction| shape.offset(direction)).collect();
        let reach = -limits::OPEN_BOARD_REACH..limits::OPEN_BOARD_REACH + 1;
        let (columns, rows) = if grid == Grid::Open { (reach.clone(), reach) } else { (0..width, 0..height) };
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))).filter(|&(x, y)| has(x, y)) {
            let cell = Cell::at_position(x, y);
            shape.exists[cell.index() / 64] |= 1 << (cell.index() % 64);
            if grid != Grid::Open {
                shape.cells.push(cell);
            }
        }
        shape
    }

    pub fn of_network(network: Network) -> Self {
        let count = network.loci.len();
        let (last_x, last_y) = Network::cell(count.saturating_sub(1)).position();
        let width = if last_y == 0 { last_x + 1 } else { Network::WIDTH };
        let has = |x, y| Network::index(Cell::at_position(x, y)) < count;
        let shape = Self::new(Grid::Map, width, last_y + 1, false, has);
        Self { network: Some(Box::new(network)), ..shape }
    }

    /// Whether columns and rows are counted just as they are stored.
    #[inline]
    pub fn is_plainly_numbered(&self) -> bool {
        self.grid != Grid::Map && self.numbering == Numbering::default()
    }

    /// The column and the row, as scripts count them. A map is one long row.
    #[inline]
    pub fn numbers(&self, cell: Cell) -> (i64, i64) {
        let (x, y) = cell.position();
        match self.grid {
            Grid::Open => (x, y),
            Grid::Map => (Network::index(cell) as i64 + 1, 1),
            _ => (x - self.first_of_row(y) + 1, if self.numbering.rows_up { self.height - y } else { y + 1 }),
        }
    }

    /// The reverse of `numbers`.
    #[inline(always)]
    pub fn numbered(&self, board: BoardId, column: i64, row: i64) -> Option<Cell> {
        if self.grid == Grid::Square && self.is_plainly_numbered() {
            self.cell(board, column.wrapping_sub(1), row.wrapping_sub(1))
        } else {
            self.unusually_numbered(board, column, row)
        }
    }

    fn unusually_numbered(&self, board: BoardId, column: i64, row: i64) -> Option<Cell> {
        match self.grid {
            Grid::Open => self.cell(board, column, row),
            Grid::Map => Some(self.cells.get(column.wrapping_sub(1) as usize).filter(|_| row == 1)?.on(board)),
            _ => {
                let y = if self.numbering.rows_up { self.height.wrapping_sub(row) } else { row.wrapping_sub(1) };
                self.cell(board, column.wrapping_sub(1).wrapping_add(self.first_of_row(y)), y)
            }
        }
    }

    /// Where column 1 is stored.
    #[inline]
    fn first_of_row(&self, y: i64) -> i64 {
        if self.numbering.is_staggered { staggered_start(self.height, y) } else { 0 }
    }

    #[inline]
    pub fn has(&self, cell: Cell) -> bool {
        let bit = cell.index() % CELLS_PER_BOARD as usize;
        self.exists[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub fn cell(&self, board: BoardId, x: i64, y: i64) -> Option<Cell> {
        let (column, row) = (x.wrapping_add(ORIGIN), y.wrapping_add(ORIGIN));
        // Both are tested at once, as `ROW` is a power of two.
        if !(0..ROW).contains(&(column | row)) {
            return None;
        }
        let cell = Cell::of(board.value() * CELLS_PER_BOARD + row * ROW + column);
        self.has(cell).then_some(cell)
    }

    #[inline]
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let offsets = self.network.as_ref().map_or(&self.offsets[..], |network| network.offsets(cell));
        offsets.iter().map(move |&offset| cell.plus(offset)).filter(|&next| self.has(next))
    }

    /// What one step adds to a cell. A hexagon has no north or south, and a map no direction at all.
    #[inline]
    pub fn offset(&self, direction: Value) -> Option<i64> {
        const SQUARE: [i64; 8] = [1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1, -ROW, 1 - ROW];
        const NO_STEP: i64 = 0;
        const HEX: [i64; 8] = [1, ROW, NO_STEP, ROW - 1, -1, -ROW, NO_STEP, 1 - ROW];
        let offsets = match self.grid {
            Grid::Hex => &HEX,
            Grid::Map => return None,
            Grid::Square | Grid::Open => &SQUARE,
        };
        offsets.get(usize::try_from(direction).ok()?).copied().filter(|&offset| offset != NO_STEP)
    }

    /// The same as so many columns to the right and rows down.
    pub fn columns_and_rows(&self, direction: Value) -> Option<(i64, i64)> {
        let offset = self.offset(direction)?;
        let rows = (offset + ROW / 2).div_euclid(ROW);
        Some((offset - rows * ROW, rows))
    }

    /// One step along each way that a line can run.
    pub fn axes(&self) -> impl Iterator<Item = i64> {
        (EAST..WEST).filter_map(|direction| self.offset(direction))
    }

    pub fn distance(&self, from: Cell, to: Cell) -> i64 {
        if let Some(network) = &self.network {
            return network.distance(from, to);
        }
        let (x, y) = from.position();
        let (to_x, to_y) = to.position();
        let (dx, dy) = (to_x - x, to_y - y);
        match self.directions.len() {
            4 => dx.abs() + dy.abs(),
            6 => (dx.abs() + dy.abs() + (dx + dy).abs()) / 2,
            _ => dx.abs().max(dy.abs()),
        }
    }

    pub fn mark(&self, cell: Cell) -> Option<Value> {
        let index = self.marks.binary_search_by_key(&cell.on(BoardId::at(0)), |&(cell, _)| cell).ok()?;
        Some(self.marks[index].1)
    }

    pub fn name(&self, cell: Cell) -> String {
        match (&self.network, self.numbers(cell)) {
            (Some(network), _) => network.locus(cell).id.to_string(),
            (None, (x, y)) if self.grid == Grid::Open => format!("{x},{y}"),
            (None, (column, row)) => format!("{}{row}", column_letters(column - 1)),
        }
    }

    pub fn named(&self, board: BoardId, name: &str) -> Option<Cell> {
        if let Some(network) = &self.network {
            return Some(network.named(name)?.on(board));
        } else if self.grid == Grid::Open {
            let (x, y) = name.split_once(',')?;
            return self.cell(board, x.trim().parse().ok()?, y.trim().parse().ok()?);
        }
        let (column, row) = column_and_row(name)?;
        self.numbered(board, column, row)
    }
}

/// Where a row of a rectangle of hexagons starts. Every second row is half a cell to the right.
pub(crate) fn staggered_start(height: i64, y: i64) -> i64 {
    (height - 1) / 2 - y / 2
}

/// Of a name such as `c3`, from 1.
pub(crate) fn column_and_row(name: &str) -> Option<(i64, i64)> {
    let (letters, row) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
    let index = |letter: u8| letter.is_ascii_lowercase().then(|| i64::from(letter - b'a'));
    let x = match *letters.as_bytes() {
        [only] => index(only)?,
        [first, second] => (index(first)? + 1) * 26 + index(second)?,
        _ => return None,
    };
    Some((x + 1, row.parse().ok()?))
}

/// `a` to `z`, then `aa`.
pub(crate) fn column_letters(x: i64) -> String {
    let letter = |index: i64| char::from(b'a' + index as u8);
    if x < 26 { letter(x).into() } else { format!("{}{}", letter(x / 26 - 1), letter(x % 26)) }
}
