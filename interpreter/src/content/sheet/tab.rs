//! One tab as rows of cells, and as a text that diagnostics can point into.

use std::sync::Arc;

use crate::content::files::Location;
use crate::diagnostic::{CELL_GAP, Diagnostic, Grid, Source, Span};
use crate::limits;

#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    /// Trimmed, and empty if the cell is.
    pub text: String,
    pub stored: Stored,
    /// Where it starts in its tab's source.
    start: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Stored {
    #[default]
    Text,
    /// A workbook's number, spelt with a point whatever its owner's language.
    Number,
    /// A formula that failed, or was never worked out.
    NoValue,
}

impl Cell {
    pub fn new(text: &str, stored: Stored) -> Self {
        let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}');
        let text = text.strip_prefix('\'').filter(|rest| could_be_formula(rest)).unwrap_or(text);
        Self { text: text.replace("\r\n", "\n").replace('\r', "\n"), stored, start: 0 }
    }

    pub fn is_filled(&self) -> bool {
        !self.text.is_empty()
    }
}

/// Such text is written after an apostrophe, which reading takes off again.
pub(super) fn could_be_formula(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(|c: char| c.is_whitespace() || "=+-@＝＋－＠".contains(c))
}

pub(super) struct Line {
    /// From 0.
    pub number: usize,
    /// Up to the last that is filled.
    pub cells: Vec<Cell>,
}

impl Line {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.as_str())
    }

    pub fn filled(&self, column: usize) -> Option<&Cell> {
        self.cells.get(column).filter(|cell| cell.is_filled())
    }
}

pub(super) struct Tab {
    /// A workbook's tabs have names.
    pub name: Option<String>,
    /// Those that are not empty.
    pub rows: Vec<Line>,
    /// Semicolons part the cells, as they do where commas are decimal.
    pub semicolons: bool,
    pub source: Arc<Source>,
    /// About the file as a whole.
    pub warnings: Vec<Diagnostic>,
}

/// What one file's tabs have taken so far.
#[derive(Default)]
pub(super) struct Budget {
    cells: usize,
    bytes: usize,
}

impl Tab {
    pub fn new(name: Option<String>) -> Self {
        Self { name, rows: Vec::new(), semicolons: false, source: Source::new("", ""), warnings: Vec::new() }
    }

    /// Cells must come row by row.
    pub fn put(&mut self, (row, column): (usize, usize), cell: Cell, spent: &mut Budget) -> Result<(), Diagnostic> {
        if !cell.is_filled() {
            return Ok(());
        }
        let skipped = row.saturating_sub(self.rows.last().map_or(0, |line| line.number));
        if self.rows.last().is_none_or(|line| line.number < row) {
            self.rows.push(Line { number: row, cells: Vec::new() });
        }
        let cells = &mut self.rows.last_mut().expect("a row has been pushed").cells;
        spent.cells += skipped + (column + 1).saturating_sub(cells.len());
        spent.bytes += cell.text.len();
        if spent.cells > limits::SHEET_CELLS || column >= limits::SHEET_COLUMNS || spent.bytes > limits::SHEET_BYTES {
            let (cells, columns, size) = (limits::SHEET_CELLS, limits::SHEET_COLUMNS, limits::SHEET_BYTES >> 20);
            let message = format!("a spreadsheet may have {cells} cells, {columns} columns and {size} MB of text");
            let help = format!("split it, or clear what is in row {}, column {}", row + 1, Grid::letters(column));
            return Err(Diagnostic::error("limit", message).help(help));
        }
        cells.resize(cells.len().max(column + 1), Cell::default());
        cells[column] = cell;
        Ok(())
    }

    /// Writes the source: a line for each row, in which each cell keeps its length in bytes.
    pub fn laid_out(mut self, file: &Location, header: Option<usize>) -> Self {
        let (mut text, mut reached) = (String::new(), 0);
        for line in &mut self.rows {
            text.extend(std::iter::repeat_n('\n', line.number - reached));
            reached = line.number;
            for (column, cell) in line.cells.iter_mut().enumerate() {
                text.push_str(if column == 0 { "" } else { CELL_GAP });
                cell.start = text.len();
                text.push_str(&cell.text.replace('\n', " ").replace(CELL_GAP.trim(), "┃"));
            }
        }
        let headers = header.iter().flat_map(|&row| &self.rows[row].cells).map(|cell| cell.text.clone()).collect();
        let grid = Grid { tab: self.name.clone(), headers };
        Self { source: Source::of_grid(file.to_string(), text, grid), ..self }
    }

    /// A cell past the end of its row is shown as the last.
    pub fn span(&self, line: &Line, column: usize) -> Span {
        let cell = &line.cells[column.min(line.cells.len() - 1)];
        Span::new(&self.source, cell.start..cell.start + cell.text.len())
    }
}
