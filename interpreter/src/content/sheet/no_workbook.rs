//! Stands for `workbook` in a build without the feature `workbooks`, to say why such a file is not read.

use super::tab::Tab;
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Result};

/// XLSX and ODS are zips, and XLS is a compound file.
pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub(super) fn read(file: &Location, _: &[u8]) -> Result<Vec<Tab>> {
    let message = format!("`{file}` is a workbook, and this Cardwright was built to read none");
    Err(Diagnostic::error("sheet-file", message).help("save it as CSV, or build with the feature `workbooks`").into())
}

pub(super) fn has_pictures(_: &[u8]) -> bool {
    false
}
