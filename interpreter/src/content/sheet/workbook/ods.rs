//! LibreOffice's workbooks. A cell holds its value and also the text that it shows, and a cell or a row
//! may say that it is repeated, which costs nothing while it is empty.

use rustc_hash::FxHashSet;

use super::display::{number_cell, truth_cell};
use super::package::{Package, XmlStep, XmlTag, append};
use super::{holds_notes, too_large, unreadable};
use crate::content::sheet::tab::{Allowance, Cell, MergedCells, Stored, Tab};
use crate::diagnostic::Diagnostic;
use crate::limits;

pub(super) const CONTENT: &str = "content.xml";

pub(super) fn read(package: &mut Package) -> Result<Vec<Tab>, Diagnostic> {
    let mut reader = OdsReader::default();
    package.walk(CONTENT, |step| reader.follow(step))?;
    Ok(reader.tabs)
}

#[derive(Default)]
struct OdsReader {
    tabs: Vec<Tab>,
    spent: Allowance,
    /// The name of the style being read, and those of the styles that hide a tab.
    style: String,
    hiding_styles: FxHashSet<String>,
    /// The tab being read, unless it holds notes.
    tab: Option<Tab>,
    merges: Vec<MergedCells>,
    row: usize,
    row_repeats: usize,
    column: usize,
    /// The filled cells of this row, each with its column.
    filled: Vec<(usize, Cell)>,
    cell: Option<OdsCell>,
    /// How many tags deep we are in a comment or a drawing, whose text is no cell's.
    passing_over: usize,
}

/// A cell whose tags are still being read.
struct OdsCell {
    /// `None` for text, which is in the paragraphs alone.
    value: Option<Cell>,
    formula: Option<String>,
    has_type: bool,
    has_failed: bool,
    repeats: usize,
    shown: String,
    paragraphs: usize,
    in_paragraph: bool,
}

impl OdsReader {
    fn follow(&mut self, step: XmlStep) -> Result<(), Diagnostic> {
        if self.passing_over > 0 {
            match step {
                XmlStep::Open(..) => self.passing_over += 1,
                XmlStep::Close(_) => self.passing_over -= 1,
                XmlStep::Text(_) => {}
            }
            return Ok(());
        }
        match (step, &mut self.cell) {
            (XmlStep::Close("table-cell" | "covered-table-cell"), Some(_)) => self.close_cell()?,
            (XmlStep::Open(name, _), Some(cell)) if !cell.in_paragraph && name != "p" => self.passing_over = 1,
            (XmlStep::Open("annotation" | "shapes" | "dde-links", _), _) => self.passing_over = 1,
            (step, Some(cell)) => cell.follow(step)?,
            (XmlStep::Open("style", tag), _) => self.style = tag.text("name"),
            (XmlStep::Open("table-properties", tag), _)
                if tag.text("display") == "false" && self.hiding_styles.len() < limits::SHEET_TABS =>
            {
                self.hiding_styles.insert(std::mem::take(&mut self.style));
            }
            (XmlStep::Open("table", tag), _) => self.open_tab(&tag)?,
            (XmlStep::Close("table"), _) => self.close_tab()?,
            (XmlStep::Open("table-row", tag), _) => {
                self.row_repeats = tag.number("number-rows-repeated").unwrap_or(1);
                self.column = 0;
            }
            (XmlStep::Close("table-row"), _) => self.close_row()?,
            (XmlStep::Open("table-cell" | "covered-table-cell", tag), _) => self.open_cell(&tag)?,
            _ => {}
        }
        Ok(())
    }

    fn open_tab(&mut self, tag: &XmlTag) -> Result<(), Diagnostic> {
        let name = tag.text("name");
        if holds_notes(&name) {
            self.passing_over = 1;
            return Ok(());
        }
        if self.tabs.len() == limits::SHEET_TABS {
            return Err(too_large(format!("{} tabs", limits::SHEET_TABS)));
        }
        let mut tab = Tab::new(Some(name));
        tab.is_hidden = self.hiding_styles.contains(&tag.text("style-name"));
        self.tab = Some(tab);
        self.row = 0;
        Ok(())
    }

    fn close_tab(&mut self) -> Result<(), Diagnostic> {
        if let Some(mut tab) = self.tab.take() {
            tab.spread(&std::mem::take(&mut self.merges), &mut self.spent)?;
            self.tabs.push(tab);
        }
        Ok(())
    }

    fn open_cell(&mut self, tag: &XmlTag) -> Result<(), Diagnostic> {
        let further = |name| tag.number(name).unwrap_or(1).saturating_sub(1);
        let first = (self.row, self.column);
        let last = (self.row + further("number-rows-spanned"), self.column + further("number-columns-spanned"));
        if last != first {
            self.spent.count_merge()?;
            self.merges.push(MergedCells { first, last });
        }
        self.cell = Some(OdsCell::new(tag)?);
        Ok(())
    }

    fn close_cell(&mut self) -> Result<(), Diagnostic> {
        let Some(written) = self.cell.take() else { return Ok(()) };
        let columns = self.column..self.column.saturating_add(written.repeats);
        self.column = columns.end;
        let cell = written.into_cell();
        if cell.is_filled() {
            // One past the limit is enough for the error.
            let room = (limits::SHEET_COLUMNS + 1).saturating_sub(self.filled.len());
            self.filled.extend(columns.take(room).map(|column| (column, cell.clone())));
        }
        Ok(())
    }

    fn close_row(&mut self) -> Result<(), Diagnostic> {
        let rows = self.row..self.row.saturating_add(self.row_repeats);
        self.row = rows.end;
        let filled = std::mem::take(&mut self.filled);
        let Some(tab) = self.tab.as_mut().filter(|_| !filled.is_empty()) else { return Ok(()) };
        for row in rows {
            for (column, cell) in &filled {
                tab.put((row, *column), cell.clone(), &mut self.spent)?;
            }
        }
        Ok(())
    }
}

impl OdsCell {
    fn new(tag: &XmlTag) -> Result<Self, Diagnostic> {
        let value = if let Some(number) = tag.get("value") {
            Some(number_cell(number.trim().parse().map_err(unreadable)?))
        } else if let Some(date) = tag.get("date-value") {
            Some(Cell::new(date.trim_end_matches("T00:00:00"), Stored::Text))
        } else if tag.get("boolean-value").is_some() {
            Some(truth_cell(tag.is_true("boolean-value")))
        } else {
            tag.get("time-value").or_else(|| tag.get("string-value")).map(|text| Cell::new(&text, Stored::Text))
        };
        Ok(Self {
            value,
            formula: tag.get("formula").map(|formula| formula.trim_start_matches("of:").into()),
            has_type: tag.get("value-type").is_some(),
            has_failed: tag.all("value-type").any(|sort| sort == "error"),
            repeats: tag.number("number-columns-repeated").unwrap_or(1),
            shown: String::new(),
            paragraphs: 0,
            in_paragraph: false,
        })
    }

    fn follow(&mut self, step: XmlStep) -> Result<(), Diagnostic> {
        match step {
            XmlStep::Open("p", _) => {
                if self.paragraphs > 0 {
                    append(&mut self.shown, "\n")?;
                }
                self.paragraphs += 1;
                self.in_paragraph = true;
            }
            XmlStep::Close("p") => self.in_paragraph = false,
            XmlStep::Text(text) if self.in_paragraph => append(&mut self.shown, text)?,
            XmlStep::Open("s", tag) => {
                let spaces = tag.number("c").unwrap_or(1).min(limits::SHEET_COLUMNS);
                append(&mut self.shown, &" ".repeat(spaces))?;
            }
            XmlStep::Open("tab", _) => append(&mut self.shown, "\t")?,
            XmlStep::Open("line-break", _) => append(&mut self.shown, "\n")?,
            _ => {}
        }
        Ok(())
    }

    fn into_cell(self) -> Cell {
        let was_worked_out = self.has_type || self.paragraphs > 0;
        match (self.value, self.formula) {
            _ if self.has_failed => Cell::new(&self.shown, Stored::NoValue),
            (Some(value), _) if value.is_filled() => value.shown_as(&self.shown),
            (_, Some(formula)) if !was_worked_out => Cell::new(&formula, Stored::NoValue),
            (_, Some(_)) => Cell::new(&self.shown, Stored::Text).failed_if_it_says_so(),
            (_, None) => Cell::new(&self.shown, Stored::Text),
        }
    }
}
