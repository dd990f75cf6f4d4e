//! Spreadsheets of cards: a row is a card and a column a field. A file becomes tabs of plain cells
//! (`delimited`, `workbook`), a tab's header says what each column is (`columns`), and each row becomes
//! the node that YAML would have given (`rows`, `values`), so nothing later knows the difference.

mod columns;
mod dates;
mod delimited;
mod numbers;
mod rows;
mod tab;
mod values;
mod workbook;
pub(crate) mod write;

use std::sync::Arc;

use super::files::Location;
use super::layers::Content;
use super::names::fold;
use super::node::Node;
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use columns::Vocabulary;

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

/// Reads every tab against the kinds declared so far. In a mod, a row may name a known card.
pub(super) fn read(file: &Location, bytes: &[u8], content: &Content, in_mod: bool) -> Result<Sheet> {
    let vocabulary = Vocabulary::new(content);
    // Programs save one kind of file under the name of another, so the contents decide.
    let tabs = if workbook::is_workbook(bytes) {
        workbook::read(file, bytes)?
    } else {
        vec![delimited::read(file, bytes, &vocabulary)?]
    };
    let known = content.cards.iter().filter(|_| in_mod);
    let by_name = known.clone().filter_map(|(id, card)| Some((fold(card.get("name")?.text()?), id)));
    let mut reader =
        rows::Reader::new(content, &vocabulary, in_mod, known.map(|(id, _)| (fold(id), id)).chain(by_name));
    let (mut sheet, mut headless) = (Sheet::default(), Vec::new());
    for tab in tabs.into_iter().filter(|tab| !tab.rows.is_empty()) {
        let header = vocabulary.find_header(&tab).map(|(row, _)| row);
        let tab = tab.laid_out(file, header);
        sheet.sources.push(tab.source.clone());
        sheet.faults.extend(tab.warnings.iter().cloned());
        match header {
            Some(header) => reader
                .read(file, &tab, header, &mut sheet)
                .map_err(|fatal| Error(std::mem::take(&mut sheet.faults).into_iter().chain(fatal.0).collect()))?,
            None => headless.push(
                Diagnostic::warning(
                    "sheet-header",
                    "this sheet has no column `id` or `name`, so no card is read from it",
                )
                .at(&tab.span(&tab.rows[0], 0))
                .help("put a row of field names above the cards; to keep a tab for notes, start its name with `#`"),
            ),
        }
    }
    if headless.len() == sheet.sources.len() {
        let empty = || Diagnostic::error("sheet-header", format!("`{file}` is empty")).help("write a header and a row");
        let first = headless.into_iter().next().unwrap_or_else(empty);
        return Err(Diagnostic { severity: crate::diagnostic::Severity::Error, ..first }.into());
    }
    sheet.faults.extend(headless);
    Ok(sheet)
}
