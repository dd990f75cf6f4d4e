//! `cardwright new`

use std::path::PathBuf;

use clap::Args;

use super::output::{print, report};
use super::{Done, Failure};
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, printable};
use crate::load::Variant;
use crate::render::Look;
use crate::rules::Ruleset;
use crate::starting::{self, NewProject, draft};

/// Start a project: a small working game, a copy of another to change, or the cards of a spreadsheet.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright new pond\n  cardwright new our-genomes --from phylogenome\n  \
                        cardwright new pond --from cards.xlsx")]
pub(super) struct New {
    /// The folder to make; if it exists, it must be empty
    name: PathBuf,
    /// Copy this game, with its cards, scenarios and deck lists; or start from this spreadsheet
    #[arg(long, value_name = "GAME")]
    from: Option<String>,
}

impl New {
    pub fn run(self) -> Done {
        let root = Location::disk(&self.name);
        let visible = |entry: &std::fs::DirEntry| !entry.file_name().to_string_lossy().starts_with('.');
        let is_empty = std::fs::read_dir(&self.name).is_ok_and(|entries| !entries.flatten().any(|e| visible(&e)));
        if self.name.symlink_metadata().is_ok() && !is_empty {
            let fault =
                Diagnostic::error("file-exists", format!("`{root}` already exists, and is not an empty folder"));
            return Err(fault.help("choose another name; `new` overwrites nothing").into());
        }
        let folder_name = root.absolute().name();
        let project = match &self.from {
            Some(sheet) if draft::is_sheet(&Location::disk(sheet)) => from_sheet(&Location::disk(sheet), &folder_name)?,
            Some(original) => starting::copy_of(&*Ruleset::load(original, &Variant::default())?)?,
            None => starting::starter(&folder_name),
        };
        project.write(&root)?;
        let folder = printable(&self.name.to_string_lossy());
        let entered = if folder.contains(' ') { format!("\"{folder}\"") } else { folder.clone() };
        let game = printable(&project.game);
        Ok(print(format_args!(
            "Made {folder}. Its README.md says what to try, starting with:\n\n  cd {entered}\n  cardwright play {game}"
        ))?)
    }
}

/// Fails before anything is written if the sheet has a fault.
fn from_sheet(sheet: &Location, folder: &str) -> Result<NewProject, Failure> {
    let draft = starting::draft_from(sheet, folder)?;
    print(format_args!("{}\n", draft.summary))?;
    let rules = draft.load(Vec::new(), Default::default())?;
    report(&rules.warnings);
    report(&Look::load(&rules)?.warnings);
    Ok(starting::from_draft(draft)?)
}
