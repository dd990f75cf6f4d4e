//! `cardwright schemas`

use clap::Args;

use super::Done;
use super::flags::load_plain;
use super::output::print;
use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::{Diagnostic, printable};
use crate::disk::write_atomically;
use crate::schema;

/// Bring up to date the JSON Schemas with which editors complete and check this project's YAML.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright schemas\n  cardwright schemas phylogenome")]
pub(super) struct Schemas {
    /// A game's name, or the path of its folder [default: each game of the project here]
    game: Option<String>,
}

impl Schemas {
    pub fn run(self) -> Done {
        let here = Location::disk("");
        let project = project::project_of(&here).unwrap_or(here.clone());
        let games = match &self.game {
            Some(game) => vec![project::find_game(game, &here)?],
            None => project::games_in(&project),
        };
        if games.is_empty() {
            let fault = Diagnostic::error("unknown-game", "there is no project here");
            return Err(fault.help("name the game that you write mods for, or start one with `cardwright new`").into());
        }
        for game in games {
            for (path, text) in schema::files(&*load_plain(&game)?) {
                let file = project.join(path);
                write_atomically(&file.path, text.as_bytes())?;
                print(format_args!("Wrote {}", printable(&file.to_string())))?;
            }
        }
        Ok(())
    }
}
