//! Cells and the shapes of boards.
//!
//! A cell is `board << 16 | row << 8 | column`, so that cells sort in reading order and a neighbour is
//! one addition away. On a hexagon the column is the axial q and the row is r, each plus the radius.

use crate::limits;
use crate::value::Value;

const ORIGIN: i64 = 128;
const ROW: i64 = 256;
pub(crate) const CELLS_PER_BOARD: Value = 1 << 16;

/// Clockwise. These are also the first texts of every ruleset, so a direction's value is its index.
pub(crate) const DIRECTIONS: [&str; 8] =
    ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

pub(crate) fn board_of(cell: Value) -> usize {
    cell as usize / CELLS_PER_BOARD as usize
}

/// The column and the row, from 0.
pub(crate) fn position(cell: Value) -> (i64, i64) {
    ((cell & 0xff) - ORIGIN, (cell >> 8 & 0xff) - ORIGIN)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grid {
    Square,
    Hex,
    Open,
}

#[derive(Debug)]
pub(crate) struct Shape {
    pub grid: Grid,
    pub width: i64,
    pub height: i64,
    /// In reading order, as on board 0. An open board lists none.
    pub cells: Vec<Value>,
    /// What the board's map says of some cells, as on board 0 and in order.
    pub marks: Vec<(Value, Value)>,
    /// Those in which cells are adjacent.
    pub directions: Vec<Value>,
    offsets: Vec<Value>,
    /// One bit for each cell that there is.
    exists: Box<[u64; 1024]>,
}

impl Shape {
    /// `has` says which positions of a bounded board are cells.
    pub fn new(grid: Grid, width: i64, height: i64, diagonals: bool, has: impl Fn(i64, i64) -> bool) -> Self {
        let directions = match grid {
            Grid::Hex => vec![0, 1, 3, 4, 5, 7],
            _ if diagonals => (0..8).collect(),
            _ => vec![0, 2, 4, 6],
        };
        let (cells, marks, offsets) = (Vec::new(), Vec::new(), Vec::new());
        let mut shape = Self { grid, width, height, cells, marks, directions, offsets, exists: Box::new([0; 1024]) };
        shape.offsets = shape.directions.iter().filter_map(|&direction| shape.offset(direction)).collect();
        let reach = -limits::OPEN_BOARD_REACH..limits::OPEN_BOARD_REACH + 1;
        let (columns, rows) = if grid == Grid::Open { (reach.clone(), reach) } else { (0..width, 0..height) };
        for (x, y) in rows.flat_map(|y| columns.clone().map(move |x| (x, y))).filter(|&(x, y)| has(x, y)) {
            let cell = (y + ORIGIN) * ROW + x + ORIGIN;
            shape.exists[cell as usize / 64] |= 1 << (cell % 64);
            shape.cells.extend((grid != Grid::Open).then_some(cell));
        }
        shape
    }

    pub fn has(&self, cell: Value) -> bool {
        self.exists[(cell as usize >> 6) & 1023] >> (cell & 63) & 1 == 1
    }

    pub fn cell(&self, board: usize, x: i64, y: i64) -> Option<Value> {
        let near = |at: i64| (1 - ORIGIN..ORIGIN).contains(&at);
        (near(x) && near(y))
            .then(|| board as Value * CELLS_PER_BOARD + (y + ORIGIN) * ROW + x + ORIGIN)
            .filter(|&cell| self.has(cell))
    }

    pub fn neighbours(&self, cell: Value) -> impl Iterator<Item = Value> {
        self.offsets.iter().map(move |offset| cell + offset).filter(|&next| self.has(next))
    }

    /// What one step adds to a cell. A hexagon has no north or south.
    pub fn offset(&self, direction: Value) -> Option<Value> {
        const SQUARE: [Value; 8] = [1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1, -ROW, 1 - ROW];
        const HEX: [Value; 8] = [1, ROW, 0, ROW - 1, -1, -ROW, 0, 1 - ROW];
        let offsets = if self.grid == Grid::Hex { &HEX } else { &SQUARE };
        offsets.get(direction as usize).copied().filter(|&offset| offset != 0)
    }

    /// One step along each way that a line can run.
    pub fn axes(&self) -> impl Iterator<Item = Value> {
        (0..4).filter_map(|direction| self.offset(direction))
    }

    pub fn distance(&self, from: Value, to: Value) -> i64 {
        let ((x, y), (to_x, to_y)) = (position(from), position(to));
        let (dx, dy) = (to_x - x, to_y - y);
        match self.directions.len() {
            4 => dx.abs() + dy.abs(),
            6 => (dx.abs() + dy.abs() + (dx + dy).abs()) / 2,
            _ => dx.abs().max(dy.abs()),
        }
    }

    pub fn mark(&self, cell: Value) -> Option<Value> {
        let index = self.marks.binary_search_by_key(&(cell % CELLS_PER_BOARD), |&(cell, _)| cell).ok()?;
        Some(self.marks[index].1)
    }

    pub fn name(&self, cell: Value) -> String {
        match (self.grid, position(cell)) {
            (Grid::Open, (x, y)) => format!("{x},{y}"),
            (_, (x, y)) => format!("{}{}", column_letters(x), y + 1),
        }
    }

    pub fn named(&self, board: usize, name: &str) -> Option<Value> {
        if self.grid == Grid::Open {
            let (x, y) = name.split_once(',')?;
            return self.cell(board, x.trim().parse().ok()?, y.trim().parse().ok()?);
        }
        let (letters, row) = name.split_at(name.find(|c: char| c.is_ascii_digit())?);
        let x = (0..self.width).find(|&x| column_letters(x) == letters)?;
        self.cell(board, x, row.parse::<i64>().ok()? - 1)
    }
}

/// `a` to `z`, then `aa`.
pub(crate) fn column_letters(x: i64) -> String {
    let letter = |index: i64| char::from(b'a' + index as u8);
    (x >= 26).then(|| letter(x / 26 - 1)).into_iter().chain([letter(x % 26)]).collect()
}
