//! How a program that embeds Cardwright opens rules and saves: from the disk, or from files that it hands in.

use std::sync::Arc;

use crate::content::files::Location;
use crate::content::memory::MemoryFiles;
use crate::diagnostic::Result;
use crate::game::Game;
use crate::game::save::{Loaded, WhichRules};
use crate::load::Variant;
use crate::rules::Ruleset;

#[cfg(feature = "disk")]
fn usual_files() -> Location {
    Location::disk("")
}

#[cfg(not(feature = "disk"))]
fn usual_files() -> Location {
    top_of(&MemoryFiles::default())
}

fn top_of(files: &MemoryFiles) -> Location {
    Location::working_directory(Arc::new(files.clone()))
}

impl Ruleset {
    /// Reads and checks a game, given by its name or the path of its folder. Without the feature `disk`, only the
    /// built-in games are found.
    pub fn load(game: &str, variant: &Variant) -> Result<Arc<Self>> {
        Self::load_named(game, variant, &usual_files())
    }

    /// As [`load`](Self::load), with these files in place of the disk.
    ///
    /// ```
    /// use cardwright::{MemoryFiles, Ruleset, Variant};
    ///
    /// let mut files = MemoryFiles::default();
    /// files.insert("rulesets/wait/ruleset.yaml", "format: 1\nplayers: 3\nactions: { wait: {} }");
    /// let rules = Ruleset::load_from(&files, "wait", &Variant::default())?;
    /// assert_eq!(rules.players(), 3..=3);
    /// # Ok::<(), cardwright::Error>(())
    /// ```
    pub fn load_from(files: &MemoryFiles, game: &str, variant: &Variant) -> Result<Arc<Self>> {
        Self::load_named(game, variant, &top_of(files))
    }
}

impl Game {
    /// Opens the text of a save file. It fails if any move is now illegal, or turns out differently.
    pub fn load(save: &str) -> Result<Self> {
        Ok(Loaded::from_text(save, &usual_files(), WhichRules::OfToday)?.game)
    }

    /// As [`load`](Self::load), with these files in place of the disk.
    pub fn load_from(files: &MemoryFiles, save: &str) -> Result<Self> {
        Ok(Loaded::from_text(save, &top_of(files), WhichRules::OfToday)?.game)
    }

    /// Opens the text of a save file under the rules that it was played with, whatever has become of their files.
    pub fn load_as_saved(save: &str) -> Result<Self> {
        Ok(Loaded::from_text(save, &usual_files(), WhichRules::AsSaved)?.game)
    }
}
