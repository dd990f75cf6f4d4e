//! Spreadsheets of cards: a row is a card and a column a field. A file becomes tabs of plain cells
//! (`delimited`, `workbook`), a tab's header says what each column is (`columns`), and each row becomes
//! the node that YAML would have given (`rows`, `values`), so nothing later knows the difference.

pub(crate) mod advice;
mod columns;
mod dates;
mod delimited;
mod described;
pub(crate) mod edit;
mod formulas;
mod headers;
mod identity;
pub(super) mod maps;
mod numbers;
mod rows;
pub(crate) mod survey;
mod tab;
mod values;
#[cfg_attr(not(feature = "workbooks"), path = "no_workbook.rs")]
mod workbook;
pub(crate) mod write;

use std::sync::Arc;

use super::files::Location;
use super::layers::Content;
use super::names::spelling;
use super::node::Node;
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::limits;
use columns::Vocabulary;
pub(super) use described::TabSpecs;
use tab::Tab;

pub(crate) fn is_sheet(file: &Location) -> bool {
    matches!(file.extension().as_str(), "csv" | "tsv" | "tab" | "xlsx" | "xlsm" | "xls" | "ods")
}

pub(super) enum Row {
    New(Node),
    /// The id of a known card, and what is to change in it.
    Patch(Arc<str>, Node),
}

#[derive(Default)]
pub(super) struct Sheet {
    /// One for each tab.
    pub sources: Vec<Arc<Source>>,
    pub rows: Vec<Row>,
    pub faults: Vec<Diagnostic>,
}

/// Gives the index of the row that would do best as a tab's header, and how well.
type HeaderFinder<'a> = &'a dyn Fn(&Tab) -> Option<(usize, usize)>;

/// The tabs that are not empty.
fn tabs_of(file: &Location, bytes: &[u8], find_header: HeaderFinder) -> Result<Vec<Tab>> {
    // Programs save one kind of file under the name of another, so the contents decide.
    let mut tabs = if workbook::is_workbook(bytes) {
        workbook::read(file, bytes)?
    } else {
        vec![delimited::read(file, bytes, find_header)?]
    };
    tabs.retain(|tab| !tab.rows.is_empty());
    if tabs.is_empty() {
        let fault = Diagnostic::error("sheet-header", format!("`{file}` is empty"));
        return Err(fault.help("write a header and a row").into());
    }
    Ok(tabs)
}

/// Whether these bytes could be read as this file, whatever their columns mean.
pub(crate) fn require_readable(file: &Location, bytes: &[u8]) -> Result<()> {
    tabs_of(file, bytes, &survey::find_header).map(drop)
}

/// A text file is one tab, which is called after it.
fn tab_name(file: &Location, own_name: Option<&String>) -> String {
    own_name.cloned().unwrap_or_else(|| file.stem())
}

/// Reads every tab against the kinds declared so far. In a mod, a row may name a known card.
pub(super) fn read(file: &Location, bytes: &[u8], content: &Content, specs: &TabSpecs, in_mod: bool) -> Result<Sheet> {
    let vocabulary = Vocabulary::new(content);
    let described = |tab: &Tab| {
        let name = tab_name(file, tab.name.as_ref());
        let exact = specs.iter().find(|(known, _)| **known == *name);
        exact.or_else(|| specs.iter().find(|(known, _)| spelling(known) == spelling(&name))).map(|(_, spec)| spec)
    };
    let find_header = |tab: &Tab| {
        let by_description = described(tab).and_then(|spec| described::find_header(tab, spec.as_ref()?));
        by_description.or_else(|| vocabulary.find_header(tab))
    };
    let mut reader = rows::RowReader::new(content, &vocabulary, in_mod);
    let (mut sheet, mut headless) = (Sheet::default(), Vec::new());
    for tab in tabs_of(file, bytes, &find_header)? {
        let spec = match described(&tab) {
            Some(None) => continue,
            spec => spec.and_then(Option::as_ref),
        };
        let header = find_header(&tab).map(|(row, _)| row);
        let tab = tab.laid_out(file, header);
        sheet.sources.push(tab.source.clone());
        sheet.faults.extend(tab.warnings.iter().cloned());
        let Some(header) = header else {
            headless.push(advice::no_header(&tab));
            continue;
        };
        if let Err(fatal) = reader.read(file, &tab, header, spec, &mut sheet) {
            return Err(Error([sheet.faults, fatal.0].concat()));
        }
    }
    if headless.len() == sheet.sources.len() && !headless.is_empty() {
        sheet.faults.push(Diagnostic { severity: crate::diagnostic::Severity::Error, ..headless.swap_remove(0) });
        return Err(Error(sheet.faults));
    }
    sheet.faults.extend(headless);
    Ok(sheet)
}

/// A tab that is described and was not read has most likely been renamed.
pub(super) fn absent_tabs(specs: &TabSpecs, files: &[(Location, Arc<Source>)]) -> Vec<Diagnostic> {
    let name = |(file, source): &(Location, Arc<Source>)| Some(tab_name(file, source.grid.as_ref()?.tab.as_ref()));
    let mut faults = Vec::new();
    for (described, _) in specs.iter().filter(|(_, spec)| spec.is_some()).take(limits::SHEET_TABS) {
        if files.iter().filter_map(name).all(|read| spelling(&read) != spelling(described)) {
            let fault = Diagnostic::warning("sheet-header", format!("this set has no tab or file `{described}`"));
            faults.push(fault.at(&described.span).suggest(described, files.iter().filter_map(name)));
        }
    }
    faults
}
