//! One tab as rows of cells, and as a text that diagnostics can point into.

use std::sync::Arc;

use super::formulas::{could_be_formula, is_failure};
use crate::content::files::Location;
use crate::diagnostic::{CELL_GAP, Diagnostic, SheetGrid, Source, Span};
use crate::limits;

#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    /// Trimmed, and empty if the cell is.
    pub text: Arc<str>,
    /// What a workbook shows in its place, such as `50%` for `0.5`. Few cells have one, so it is kept thin.
    shown: Option<Arc<String>>,
    pub stored: Stored,
    /// It has its value from the first of the cells that it is merged with.
    pub is_copy: bool,
    /// It is merged with cells to its right, as a title is.
    pub is_merged_across: bool,
    /// Where it starts in its tab's source.
    start: u32,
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
        let text = match text {
            "" => Arc::default(),
            _ if text.contains('\r') => text.replace("\r\n", "\n").replace('\r', "\n").into(),
            _ => text.into(),
        };
        Self { text, stored, ..Self::default() }
    }

    pub fn shown_as(mut self, shown: &str) -> Self {
        let shown = shown.trim();
        // A column that is too narrow shows `###`.
        if shown != &*self.text && shown.contains(|c| c != '#') {
            self.shown = Some(Arc::new(shown.into()));
        }
        self
    }

    /// For text that may have come of a formula, where nothing but its spelling tells of a failure.
    pub fn failed_if_it_says_so(mut self) -> Self {
        if is_failure(&self.text) {
            self.stored = Stored::NoValue;
        }
        self
    }

    /// What its owner sees in it.
    pub fn shown(&self) -> &str {
        self.shown.as_deref().map_or(&self.text, |shown| shown)
    }

    pub fn is_filled(&self) -> bool {
        !self.text.is_empty()
    }
}

pub(super) struct Line {
    /// From 0.
    pub number: usize,
    /// Up to the last that is filled.
    pub cells: Vec<Cell>,
}

impl Line {
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &*cell.text)
    }

    pub fn filled(&self, column: usize) -> Option<&Cell> {
        self.cells.get(column).filter(|cell| cell.is_filled())
    }

    pub fn is_remark(&self) -> bool {
        self.texts().find(|text| !text.is_empty()).is_some_and(|text| text.starts_with("# "))
    }
}

pub(super) struct Tab {
    /// A workbook's tabs have names.
    pub name: Option<String>,
    pub is_hidden: bool,
    /// Those that are not empty.
    pub rows: Vec<Line>,
    /// Semicolons part the cells, as they do where commas are decimal.
    pub semicolons: bool,
    pub source: Arc<Source>,
    /// About the file as a whole.
    pub warnings: Vec<Diagnostic>,
}

/// Cells that are shown as one, by the row and column of two corners.
pub(super) struct MergedCells {
    pub first: (usize, usize),
    pub last: (usize, usize),
}

/// What one file's tabs have taken so far.
#[derive(Default)]
pub(super) struct Allowance {
    cells: usize,
    bytes: usize,
}

impl Allowance {
    pub fn count_merge(&mut self) -> Result<(), Diagnostic> {
        self.cells += 1;
        self.check(0)
    }

    pub fn count_text(&mut self, cell: &Cell) -> Result<(), Diagnostic> {
        self.bytes += cell.text.len() + cell.shown.as_ref().map_or(0, |shown| shown.len());
        self.check(0)
    }

    fn check(&self, column: usize) -> Result<(), Diagnostic> {
        let (cells, columns, bytes) = (limits::SHEET_CELLS, limits::SHEET_COLUMNS, limits::SHEET_BYTES);
        if self.cells <= cells && column < columns && self.bytes <= bytes {
            return Ok(());
        }
        let message = format!("a spreadsheet may have {cells} cells, {columns} columns and {} MB of text", bytes >> 20);
        Err(Diagnostic::error("limit", message).help("split it into smaller files"))
    }
}

impl Tab {
    pub fn new(name: Option<String>) -> Self {
        let source = Source::new("", "");
        Self { name, is_hidden: false, rows: Vec::new(), semicolons: false, source, warnings: Vec::new() }
    }

    /// Cells must come row by row.
    pub fn put(&mut self, (row, column): (usize, usize), cell: Cell, spent: &mut Allowance) -> Result<(), Diagnostic> {
        if !cell.is_filled() {
            return Ok(());
        }
        let reached = self.rows.last().map(|line| line.number);
        if reached.is_some_and(|reached| reached > row) {
            let fault = Diagnostic::error("sheet-file", format!("row {} is stored out of order", row + 1));
            return Err(fault.help("open the file in a spreadsheet program, and save it again"));
        }
        if reached != Some(row) {
            spent.cells = spent.cells.saturating_add(row - reached.unwrap_or(0));
            if let Some(finished) = self.rows.last_mut() {
                finished.cells.shrink_to_fit();
            }
            self.rows.push(Line { number: row, cells: Vec::new() });
        }
        self.set(self.rows.len() - 1, column, cell, spent)
    }

    /// `index` is of `rows`.
    fn set(&mut self, index: usize, column: usize, cell: Cell, spent: &mut Allowance) -> Result<(), Diagnostic> {
        let Line { number, cells } = &mut self.rows[index];
        spent.cells = spent.cells.saturating_add(column.saturating_add(1).saturating_sub(cells.len()));
        spent.count_text(&cell).and_then(|()| spent.check(column)).map_err(|fault| {
            fault.help(format!(
                "split it, or clear what is in row {}, column {}",
                *number + 1,
                SheetGrid::letters(column)
            ))
        })?;
        if cells.len() <= column {
            cells.resize(column + 1, Cell::default());
        }
        cells[column] = cell;
        Ok(())
    }

    /// How many columns the rows from this index on reach across.
    pub fn width_from(&self, index: usize) -> usize {
        self.rows[index..].iter().map(|line| line.cells.len()).max().unwrap_or(0)
    }

    fn index_of(&self, row: usize) -> Option<usize> {
        self.rows.binary_search_by_key(&row, |line| line.number).ok()
    }

    /// Puts another cell where one has been put.
    pub fn replace(&mut self, (row, column): (usize, usize), cell: Cell) {
        if let Some(old) = self.index_of(row).and_then(|index| self.rows[index].cells.get_mut(column)) {
            *old = cell;
        }
    }

    /// Gives the value of merged cells to each row beside them. A number also goes to each of their columns.
    /// Text does not, as it is merged across to make room, or to be a title.
    pub fn spread(&mut self, merges: &[MergedCells], spent: &mut Allowance) -> Result<(), Diagnostic> {
        for &MergedCells { first: (top, left), last: (bottom, right) } in merges {
            let Some(first) = self.index_of(top) else { continue };
            let Some(cell) = self.rows[first].filled(left) else { continue };
            let copy = Cell { is_copy: true, ..cell.clone() };
            self.rows[first].cells[left].is_merged_across = right > left;
            let right = if copy.stored == Stored::Number { right.min(limits::SHEET_COLUMNS - 1) } else { left };
            for index in first..self.rows.partition_point(|line| line.number <= bottom) {
                for column in (left..=right).filter(|&column| (index, column) != (first, left)) {
                    spent.count_merge()?;
                    self.set(index, column, copy.clone(), spent)?;
                }
            }
        }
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
                cell.start = text.len() as u32;
                if cell.text.contains(['\n', '│']) {
                    text.push_str(&cell.text.replace('\n', " ").replace(CELL_GAP.trim(), "┃"));
                } else {
                    text.push_str(&cell.text);
                }
            }
        }
        let headers = header.iter().flat_map(|&row| self.rows[row].texts()).map(String::from).collect();
        let grid = SheetGrid { tab: self.name.clone(), headers };
        Self { source: Source::of_grid(file.to_string(), text, grid), ..self }
    }

    /// A cell past the end of its row is shown as the last.
    pub fn span(&self, line: &Line, column: usize) -> Span {
        let cell = &line.cells[column.min(line.cells.len() - 1)];
        Span::new(&self.source, cell.start as usize..cell.start as usize + cell.text.len())
    }
}
