//! `cardwright pull`, the only command that fetches anything. It reads the project's own `sheets.yaml` and
//! no game, so no mod can cause a fetch.

mod fetch;
mod link;

use std::time::Duration;

use clap::Args;
use serde::Deserialize;

use super::output::{print, report};
use super::{Done, Failure};
use crate::content::de::{self, Named};
use crate::content::files::Location;
use crate::content::node::Word;
use crate::content::{sheet, yaml};
use crate::diagnostic::{Diagnostic, Result, printable};
use fetch::SheetFetcher;

const LIST_FILE: &str = "sheets.yaml";

/// Fetch the Google Sheets that the project's `sheets.yaml` lists, into its files.
#[derive(Args)]
#[command(after_help = "Example:\n  cardwright pull")]
pub(super) struct Pull {
    /// How long to wait for each sheet
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: u64,
}

#[derive(Deserialize)]
struct SheetList {
    /// The share link for each file.
    sheets: Named<Word>,
}

impl Pull {
    pub fn run(self) -> Done {
        let list_file = find_list()?;
        let list: SheetList = de::read(&yaml::parse_document(&list_file.source()?)?)?;
        let fetcher = SheetFetcher::new(Duration::from_secs(self.timeout));
        let mut has_failed = false;
        for (path, link) in list.sheets.iter() {
            match pull_one(&fetcher, &list_file.parent(), path, link) {
                Ok(outcome) => print(format_args!("{}: {outcome}", printable(path)))?,
                Err(error) => {
                    report(&error.0);
                    has_failed = true;
                }
            }
        }
        if list.sheets.is_empty() {
            print(format_args!("`{list_file}` lists no sheet."))?;
        }
        if has_failed { Err(Failure::Reported) } else { Ok(()) }
    }
}

/// At the top of the project, or in the working directory if that is in none.
fn find_list() -> Result<Location> {
    let here = Location::disk("");
    let file = crate::content::project::project_of(&here).unwrap_or(here).join(LIST_FILE);
    if file.is_file() {
        return Ok(file);
    }
    let help = "list each file with its share link there, as `cardwright manual sheets` shows";
    Err(Diagnostic::error("missing-file", format!("there is no file `{file}`")).help(help).into())
}

/// Writes the file only once the whole reply has been read as a sheet.
fn pull_one(fetcher: &SheetFetcher, project: &Location, path: &Word, link: &Word) -> Result<&'static str> {
    let file = target(project, path).map_err(|error| error.map(|fault| fault.at(&path.span)))?;
    let export = link::export_path(link, &file.extension()).map_err(|fault| fault.at(&link.span))?;
    let left_alone = |fault: Diagnostic| fault.at(&link.span).note(format!("`{file}` is left as it was"));
    let bytes = fetcher.get(&export).map_err(left_alone)?;
    sheet::require_readable(&file, &bytes).map_err(|error| error.map(left_alone))?;
    if file.bytes().is_ok_and(|old| old == bytes) {
        return Ok("unchanged");
    }
    file.write(&bytes)?;
    Ok("fetched")
}

fn target(project: &Location, path: &str) -> Result<Location> {
    let file = project.inside(path)?;
    // A file that is yet to be made could still lie in a linked folder.
    let mut folder = String::new();
    for name in path.split(['/', '\\']) {
        folder.push_str(name);
        project.inside(&folder)?;
        folder.push('/');
    }
    if !matches!(file.extension().as_str(), "xlsx" | "ods" | "csv" | "tsv") {
        let fault = Diagnostic::error("wrong-value", format!("a sheet cannot be fetched into `{path}`"));
        return Err(fault
            .help("end the name with `.xlsx` or `.ods` for every tab, or `.csv` or `.tsv` for one")
            .into());
    }
    Ok(file)
}
