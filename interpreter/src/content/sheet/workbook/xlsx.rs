//! Excel's workbooks: a list of tabs, the texts and the styles that they share, and a part for each tab.

use rustc_hash::FxHashMap;

use super::display::{DisplayFormats, truth_cell};
use super::package::{Package, XmlStep, XmlTag, append};
use super::{holds_notes, too_large, unreadable};
use crate::content::sheet::tab::{Allowance, Cell, MergedCells, Stored, Tab};
use crate::diagnostic::Diagnostic;
use crate::limits;

pub(super) fn read(package: &mut Package) -> Result<Vec<Tab>, Diagnostic> {
    let index = WorkbookIndex::read(package)?;
    let mut formats = DisplayFormats::default();
    formats.from_1904 = index.from_1904;
    read_styles(package, &format!("{}styles.xml", index.folder), &mut formats)?;
    let mut reader = XlsxReader {
        texts: SharedTexts::read(package, &format!("{}sharedStrings.xml", index.folder))?,
        formats,
        spent: Allowance::default(),
        has_worked_out_formula: false,
    };
    let mut read = Vec::new();
    for (tab, path) in index.tabs {
        read.push(reader.tab(package, tab, &path)?);
    }
    // A program that cannot work formulas out stores 0 for each, and asks the next one to do it.
    let zeros_stand_in = index.asks_to_be_worked_out && !reader.has_worked_out_formula;
    let mut tabs = Vec::new();
    for XlsxTab { mut tab, merges, zero_formulas } in read {
        if zeros_stand_in {
            for (place, formula) in zero_formulas {
                tab.replace(place, formula);
            }
        }
        tab.spread(&merges, &mut reader.spent)?;
        tabs.push(tab);
    }
    Ok(tabs)
}

/// What a workbook says of itself.
#[derive(Default)]
struct WorkbookIndex {
    /// Of its parts, such as `xl/`.
    folder: String,
    /// Each still empty, with the path of its part.
    tabs: Vec<(Tab, String)>,
    from_1904: bool,
    asks_to_be_worked_out: bool,
}

impl WorkbookIndex {
    fn read(package: &mut Package) -> Result<Self, Diagnostic> {
        let main = relations(package, "_rels/.rels", "/officeDocument")?.into_values().next();
        let main = main.unwrap_or_else(|| "xl/workbook.xml".into());
        let (folder, file) = main.split_at(main.rfind('/').map_or(0, |slash| slash + 1));
        let mut paths = relations(package, &format!("{folder}_rels/{file}.rels"), "/worksheet")?;
        let mut index = Self { folder: folder.into(), ..Self::default() };
        package.walk(&main, |step| {
            match step {
                XmlStep::Open("workbookPr", tag) => index.from_1904 |= tag.is_true("date1904"),
                XmlStep::Open("calcPr", tag) => index.asks_to_be_worked_out = tag.is_true("fullCalcOnLoad"),
                XmlStep::Open("sheet", tag) if !holds_notes(&tag.text("name")) => {
                    // A tab that is only a chart has no worksheet.
                    if let Some(path) = paths.remove(&tag.text("id")) {
                        let mut tab = Tab::new(Some(unescaped(&tag.text("name"))));
                        tab.is_hidden = tag.get("state").is_some_and(|state| state != "visible");
                        let path = if path.starts_with(['/']) || path.starts_with(folder) {
                            path
                        } else {
                            format!("{folder}{path}")
                        };
                        index.tabs.push((tab, path));
                    }
                }
                _ => {}
            }
            Ok(())
        })?;
        Ok(index)
    }
}

/// The paths of the parts of one type that a list of relations names, by their ids.
fn relations(package: &mut Package, path: &str, of_type: &str) -> Result<FxHashMap<String, String>, Diagnostic> {
    let mut paths = FxHashMap::default();
    if !package.has(path) {
        return Ok(paths);
    }
    package.walk(path, |step| {
        if let XmlStep::Open("Relationship", tag) = step
            && tag.text("Type").ends_with(of_type)
        {
            paths.insert(tag.text("Id"), tag.text("Target"));
        }
        if paths.len() > limits::SHEET_TABS {
            return Err(too_large(format!("{} tabs", limits::SHEET_TABS)));
        }
        Ok(())
    })?;
    Ok(paths)
}

fn read_styles(package: &mut Package, path: &str, formats: &mut DisplayFormats) -> Result<(), Diagnostic> {
    if !package.has(path) {
        return Ok(());
    }
    // Other sections have tags of the same names.
    let (mut in_formats, mut in_styles) = (false, false);
    package.walk(path, |step| {
        let id = |tag: &XmlTag| tag.number("numFmtId").unwrap_or(0) as u32;
        match step {
            XmlStep::Open("numFmts", _) => in_formats = true,
            XmlStep::Close("numFmts") => in_formats = false,
            XmlStep::Open("cellXfs", _) => in_styles = true,
            XmlStep::Close("cellXfs") => in_styles = false,
            XmlStep::Open("numFmt", tag) if in_formats => formats.declare(id(&tag), &tag.text("formatCode"))?,
            XmlStep::Open("xf", tag) if in_styles => formats.add_style(id(&tag)),
            _ => {}
        }
        Ok(())
    })
}

/// The texts that cells name by number, end to end.
#[derive(Default)]
struct SharedTexts {
    all: String,
    ends: Vec<u32>,
}

impl SharedTexts {
    fn read(package: &mut Package, path: &str) -> Result<Self, Diagnostic> {
        let (mut texts, mut runs) = (Self::default(), TextRuns::default());
        if !package.has(path) {
            return Ok(texts);
        }
        package.walk(path, |step| {
            if !matches!(step, XmlStep::Close("si")) {
                return runs.follow(step);
            }
            texts.all.push_str(&std::mem::take(&mut runs).text);
            texts.ends.push(texts.all.len() as u32);
            if texts.all.len() > limits::SHEET_BYTES {
                return Err(too_large(format!("{} MB of text", limits::SHEET_BYTES >> 20)));
            }
            Ok(())
        })?;
        Ok(texts)
    }

    fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)?;
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        Some(&self.all[start as usize..end as usize])
    }
}

/// A text being gathered from its runs, each of which may have another font.
#[derive(Default)]
struct TextRuns {
    text: String,
    run: Option<String>,
    keeps_spaces: bool,
    /// In the small letters that say how Japanese is read.
    in_reading_aid: bool,
}

impl TextRuns {
    fn follow(&mut self, step: XmlStep) -> Result<(), Diagnostic> {
        match (step, &mut self.run) {
            (XmlStep::Open("rPh", _), _) => self.in_reading_aid = true,
            (XmlStep::Close("rPh"), _) => self.in_reading_aid = false,
            (XmlStep::Open("t", tag), _) if !self.in_reading_aid => {
                self.keeps_spaces = tag.get("space").is_some_and(|space| space == "preserve");
                self.run = Some(String::new());
            }
            (XmlStep::Text(text), Some(run)) => append(run, text)?,
            (XmlStep::Close("t"), Some(run)) => {
                append(&mut self.text, &unescaped(if self.keeps_spaces { run } else { run.trim_ascii() }))?;
                self.run = None;
            }
            _ => {}
        }
        Ok(())
    }
}

/// Excel writes a character that XML cannot hold by its UTF-16, as in `_x000D_`.
fn unescaped(text: &str) -> String {
    if !text.contains("_x") {
        return text.into();
    }
    let (mut units, mut rest) = (Vec::new(), text);
    while let Some(next) = rest.chars().next() {
        let digits = rest.strip_prefix("_x").and_then(|after| after.get(..5)?.strip_suffix('_'));
        match digits.and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
            Some(unit) => {
                units.push(unit);
                rest = &rest["_x0000_".len()..];
            }
            None => {
                units.extend_from_slice(next.encode_utf16(&mut [0; 2]));
                rest = &rest[next.len_utf8()..];
            }
        }
    }
    String::from_utf16_lossy(&units)
}

struct XlsxReader {
    texts: SharedTexts,
    formats: DisplayFormats,
    spent: Allowance,
    /// Whether any formula has a value other than 0.
    has_worked_out_formula: bool,
}

struct XlsxTab {
    tab: Tab,
    merges: Vec<MergedCells>,
    /// The first formulas whose value is 0, each as it would be read with no value.
    zero_formulas: Vec<((usize, usize), Cell)>,
}

/// A cell whose tags are still being read.
#[derive(Default)]
struct XlsxCell {
    /// What its value is, such as `s` for the number of a shared text.
    sort: String,
    style: usize,
    value: Option<String>,
    formula: Option<String>,
    inline: TextRuns,
    in_value: bool,
    in_formula: bool,
}

impl XlsxCell {
    fn follow(&mut self, step: XmlStep) -> Result<(), Diagnostic> {
        match step {
            XmlStep::Open("v", _) => {
                self.value = Some(String::new());
                self.in_value = true;
            }
            XmlStep::Open("f", _) => {
                self.formula = Some(String::new());
                self.in_formula = true;
            }
            XmlStep::Close("v") => self.in_value = false,
            XmlStep::Close("f") => self.in_formula = false,
            XmlStep::Text(text) if self.in_value => append(self.value.get_or_insert_default(), text)?,
            XmlStep::Text(text) if self.in_formula => append(self.formula.get_or_insert_default(), text)?,
            other => self.inline.follow(other)?,
        }
        Ok(())
    }

    fn without_value(&self) -> Cell {
        self.formula.as_ref().map(|formula| Cell::new(&format!("={formula}"), Stored::NoValue)).unwrap_or_default()
    }
}

impl XlsxReader {
    fn tab(&mut self, package: &mut Package, tab: Tab, path: &str) -> Result<XlsxTab, Diagnostic> {
        let mut read = XlsxTab { tab, merges: Vec::new(), zero_formulas: Vec::new() };
        // A row or a cell that does not say where it is follows the one before.
        let (mut row, mut column) = (0, 0);
        let mut open: Option<XlsxCell> = None;
        package.walk(path, |step| {
            match (step, &mut open) {
                (XmlStep::Open("row", tag), None) => row = tag.number("r").map_or(row, |r| r.saturating_sub(1)),
                (XmlStep::Close("row"), None) => {
                    row += 1;
                    column = 0;
                }
                (XmlStep::Open("c", tag), None) => {
                    if let Some(place) = tag.get("r").and_then(|name| place_of(&name)) {
                        (row, column) = place;
                    }
                    let style = tag.number("s").unwrap_or(0);
                    open = Some(XlsxCell { sort: tag.text("t"), style, ..XlsxCell::default() });
                }
                (XmlStep::Close("c"), Some(written)) => {
                    self.put(written, (row, column), &mut read)?;
                    open = None;
                    column += 1;
                }
                (XmlStep::Open("mergeCell", tag), None) => {
                    self.spent.count_merge()?;
                    read.merges.extend(merged_cells(&tag.text("ref")));
                }
                (step, Some(written)) => written.follow(step)?,
                _ => {}
            }
            Ok(())
        })?;
        Ok(read)
    }

    fn put(&mut self, written: &XlsxCell, place: (usize, usize), read: &mut XlsxTab) -> Result<(), Diagnostic> {
        let mut cell = self.cell(written)?;
        if written.formula.is_some() {
            if written.value.as_deref() == Some("0") && matches!(&*written.sort, "" | "n") {
                if read.zero_formulas.len() < limits::SHEET_FAULTS {
                    self.spent.count_text(&written.without_value())?;
                    read.zero_formulas.push((place, written.without_value()));
                }
            } else if cell.stored != Stored::NoValue {
                self.has_worked_out_formula = true;
            }
            cell = cell.failed_if_it_says_so();
        }
        read.tab.put(place, cell, &mut self.spent)
    }

    fn cell(&self, written: &XlsxCell) -> Result<Cell, Diagnostic> {
        let value = written.value.as_deref().unwrap_or_default().trim_ascii();
        Ok(match &*written.sort {
            _ if !written.inline.text.is_empty() => Cell::new(&written.inline.text, Stored::Text),
            "str" if written.value.is_some() => Cell::new(&unescaped(value), Stored::Text),
            _ if value.is_empty() => written.without_value(),
            "s" => {
                let text = value.parse().ok().and_then(|index| self.texts.get(index));
                Cell::new(text.ok_or_else(|| unreadable("a cell names a text that is not there"))?, Stored::Text)
            }
            "b" => truth_cell(value != "0" && value != "false"),
            "e" => Cell::new(value, Stored::NoValue),
            "d" => Cell::new(value.trim_end_matches("T00:00:00"), Stored::Text),
            _ => match value.parse() {
                Ok(number) => self.formats.cell(number, written.style),
                Err(_) => Cell::new(value, Stored::Text),
            },
        })
    }
}

/// `B3` is row 2 and column 1.
fn place_of(name: &str) -> Option<(usize, usize)> {
    let (letters, digits) = name.split_at(name.find(|c: char| !c.is_ascii_alphabetic())?);
    if !(1..=4).contains(&letters.len()) {
        return None;
    }
    let value = |letter: u8| usize::from(letter.to_ascii_uppercase() - b'A') + 1;
    let column = letters.bytes().fold(0, |column, letter| column * 26 + value(letter));
    Some((digits.parse::<u32>().ok()?.checked_sub(1)? as usize, column - 1))
}

/// Reads `B3:C5`.
fn merged_cells(range: &str) -> Option<MergedCells> {
    let (first, last) = range.split_once(':')?;
    Some(MergedCells { first: place_of(first)?, last: place_of(last)? })
}
