//! From a game's name or folder to its checked rules.

use std::path::PathBuf;
use std::sync::Arc;

use crate::check;
use crate::content::files::Location;
use crate::content::kept::KeptRules;
use crate::content::layers::Content;
use crate::content::project::{self, GamePlaces};
use crate::content::spec::Settings;
use crate::diagnostic::{Result, Source};
use crate::rules::{Origin, Ruleset};

/// What is changed of a game's own rules.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Variant {
    /// Laid over the rules in this order.
    pub mods: Vec<PathBuf>,
    /// Values for options that the ruleset declares.
    pub options: Settings,
}

impl Origin {
    pub(crate) fn read(folder: &Location, mods: Vec<Location>, options: Settings) -> Result<Self> {
        Ok(Self { name: folder.name(), content: Arc::new(Content::load(folder, &mods)?), mods, options })
    }
}

impl Ruleset {
    /// Reads and checks a game, given by its name or by a path from `here`.
    pub(crate) fn load_named(game: &str, variant: &Variant, here: &Location) -> Result<Arc<Self>> {
        let mods = variant.mods.iter().map(|path| here.join(path)).collect();
        Self::load_folder(&project::find_game(game, here)?, mods, variant.options.clone())
    }

    pub(crate) fn load_folder(folder: &Location, mods: Vec<Location>, options: Settings) -> Result<Arc<Self>> {
        check::build(Origin::read(folder, mods, options)?).map(Arc::new)
    }

    /// Checks what has been read from `places`.
    pub(crate) fn of_content(content: Content, places: GamePlaces, options: Settings) -> Result<Arc<Self>> {
        let origin = Origin { name: places.game.name(), content: Arc::new(content), mods: places.mods, options };
        check::build(origin).map(Arc::new)
    }

    /// For a game that was begun in an edition of the built-in files. It stays in that one, unless the user's own
    /// files have come to need the latest. `find` looks from `here`.
    pub(crate) fn load_in_edition(
        here: &Location,
        edition: usize,
        find: impl Fn(&Location) -> Result<GamePlaces>,
        options: &Settings,
    ) -> Result<Arc<Self>> {
        let load = |edition| {
            let places = find(&here.in_edition(edition))?;
            Self::load_folder(&places.game, places.mods, options.clone())
        };
        match load(edition) {
            Err(_) if edition < here.latest_edition() => load(here.latest_edition()),
            loaded => loaded,
        }
    }

    /// From the copies that a save or a table keeps of the files at `places`.
    pub(crate) fn load_kept(kept: &KeptRules, places: GamePlaces, options: Settings) -> Result<Arc<Self>> {
        let mut content = kept.read(&places.game)?;
        content.stand_for(&places);
        Self::of_content(content, places, options)
    }

    /// The same files with other options, which take the place of any that were set before.
    pub(crate) fn with_options(&self, options: Settings) -> Result<Arc<Self>> {
        check::build(Origin { options, ..self.origin.clone() }).map(Arc::new)
    }

    /// The same files, read again, with the `patch` of a text laid over all.
    pub(crate) fn with_patch(&self, source: &Arc<Source>) -> Result<Arc<Self>> {
        let content = Arc::new(Content::load(self.folder(), &self.origin.mods)?.with_patch(source)?);
        check::build(Origin { content, ..self.origin.clone() }).map(Arc::new)
    }

    pub(crate) fn folder(&self) -> &Location {
        self.origin.content.folders.last().expect("a game is read from a folder")
    }

    /// The `RULES.md` of a translation, or else the game's, or else that of the game it extends.
    pub(crate) fn rules_text(&self) -> Option<String> {
        Some(self.rules_file()?.source().ok()?.text.clone())
    }

    pub(crate) fn rules_file(&self) -> Option<Location> {
        let files = self.origin.content.folders.iter().rev().filter_map(|folder| folder.inside("RULES.md").ok());
        self.translation().rules_file.clone().into_iter().chain(files).find(Location::is_file)
    }
}
