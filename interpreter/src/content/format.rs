//! The format number of the files that the program writes for itself: shards, tables and snapshots.

use super::yaml::FORMAT;
use crate::diagnostic::{Diagnostic, Result};

/// To be asked before anything else is read, as a newer file may have any shape.
pub(crate) fn refuse_newer(file: impl std::fmt::Display, format: u64) -> Result<()> {
    if format <= FORMAT.into() {
        return Ok(());
    }
    let message = format!("`{file}` is in format {format}, and this Cardwright reads up to format {FORMAT}");
    Err(Diagnostic::error("format", message).help("install a newer Cardwright").into())
}

/// A JSON object of which only the format is read.
#[derive(serde::Deserialize)]
pub(crate) struct Versioned {
    pub format: u64,
}
