//! XLSX, ODS and XLS, as their owner sees them: merged cells are spread, and a number keeps how it is shown.
//! A formula is read as the value that was stored with it.
//!
//! A small workbook can stand for a huge one, so everything is counted before it is kept. `calamine` unpacks
//! shared texts, styles and all of an ODS whole, which is why it reads only XLS.

mod display;
mod ods;
mod package;
mod xls;
mod xlsx;

use super::tab::Tab;
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Result};
use package::Package;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub(super) fn read(file: &Location, bytes: &[u8]) -> Result<Vec<Tab>> {
    let tabs = if bytes.starts_with(ZIP) { read_zipped(bytes) } else { xls::read(bytes) };
    Ok(tabs.map_err(|fault| Diagnostic { message: format!("`{file}`: {}", fault.message), ..fault })?)
}

pub(super) fn has_pictures(bytes: &[u8]) -> bool {
    Package::open(bytes).is_ok_and(|package| package.has_folder("xl/media/") || package.has_folder("pictures/"))
}

fn read_zipped(bytes: &[u8]) -> Result<Vec<Tab>, Diagnostic> {
    let mut package = Package::open(bytes)?;
    if package.has(ods::CONTENT) { ods::read(&mut package) } else { xlsx::read(&mut package) }
}

fn holds_notes(tab_name: &str) -> bool {
    tab_name.starts_with('#')
}

fn unreadable(why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("sheet-file", format!("this workbook cannot be read: {why}"))
        .help("save it again as XLSX, ODS or CSV, without a password")
}

fn too_large(what_it_may_have: String) -> Diagnostic {
    Diagnostic::error("limit", format!("a workbook may have {what_it_may_have}"))
        .help("copy the cards into a new workbook, or save them as CSV")
}
