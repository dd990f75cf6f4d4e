//! A scenario's accepted transcript, in insta's `.snap` format, which is read and written here so that
//! users need no cargo.

use similar::TextDiff;

use crate::content::files::Location;
use crate::content::format::refuse_newer;
use crate::content::yaml;
use crate::diagnostic::{Diagnostic, Result};

pub(super) const EXTENSION: &str = "snap";

pub(crate) fn beside(scenario: &Location) -> Location {
    scenario.with_extension(EXTENSION)
}

/// The transcript that has been accepted, if any has.
pub(crate) fn read(scenario: &Location) -> Result<Option<String>> {
    let file = beside(scenario);
    if !file.is_file() {
        return Ok(None);
    }
    let text = &file.source()?.text;
    let (header, body) = text.strip_prefix("---\n").and_then(|rest| rest.split_once("---\n")).unwrap_or(("", text));
    // Those that insta writes name no format, and are in the first.
    let format = header.lines().find_map(|line| line.strip_prefix("format:")?.trim().parse().ok());
    refuse_newer(&file, format.unwrap_or(1))?;
    Ok(Some(format!("{}\n", body.trim_end())))
}

pub(crate) fn write(scenario: &Location, transcript: &str) -> Result<()> {
    if scenario.bundled {
        let fault = Diagnostic::error("file-access", format!("cannot change the snapshot of `{scenario}`"));
        return Err(fault.help("copy the game with `cardwright new NAME --from GAME`").into());
    }
    let header = yaml::write(&serde_json::json!({ "format": yaml::FORMAT, "source": scenario.name() }));
    beside(scenario).write(format!("---\n{header}---\n{transcript}").as_bytes())
}

/// A unified diff, without the names of files.
pub(super) fn diff(accepted: &str, transcript: &str) -> String {
    TextDiff::from_lines(accepted, transcript).unified_diff().context_radius(3).to_string()
}
