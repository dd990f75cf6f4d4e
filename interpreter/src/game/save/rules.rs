//! Finding the rules of a save: the edition of the built-in files, and the user's own as they are or as they were.

use std::sync::Arc;

use super::read::SaveFile;
use crate::content::editions::FIRST_EDITION;
use crate::content::files::Location;
use crate::content::layers::Content;
use crate::content::project::{self, GamePlaces};
use crate::diagnostic::{Diagnostic, Result};
use crate::game::fingerprint::content_hash;
use crate::rules::Ruleset;

impl SaveFile {
    pub fn was_played_under(&self, content: &Content) -> bool {
        content_hash(content) == *self.body.content
    }

    /// The user's files as they now are, with the built-in ones that the game was played under. The save lies in
    /// `folder`.
    pub fn rules_of_today(&self, folder: &Location) -> Result<Arc<Ruleset>> {
        let options = &self.header.options;
        if let Some((content, places)) = self.unchanged_rules(folder) {
            return Ruleset::of_content(content, places, options.clone());
        }
        let edition = match &self.body.rules {
            Some(kept) => kept.edition,
            // Only the first release names a user's files and does not keep them.
            None if self.names_own_files() => FIRST_EDITION,
            None => folder.latest_edition(),
        };
        Ruleset::load_in_edition(folder, edition, |folder| self.places(folder), options)
    }

    /// The very rules that the game was played under.
    pub fn rules_as_saved(&self, folder: &Location) -> Result<Arc<Ruleset>> {
        let options = self.header.options.clone();
        if let Some(kept) = self.kept_rules() {
            let folder = folder.in_edition(kept.edition);
            let places = self.places(&folder).unwrap_or_else(|_| self.places_as_written(&folder));
            return Ruleset::load_kept(kept, places, options);
        }
        if let Some((content, places)) = self.unchanged_rules(folder) {
            return Ruleset::of_content(content, places, options);
        }
        let reason = match &self.body.rules {
            Some(_) => "they were too large to keep",
            None if self.names_own_files() => "an earlier Cardwright wrote it",
            None => "they are not among this Cardwright's built-in games, and may be a newer one's",
        };
        let message = format!("this save does not hold the rules that it was played under: {reason}");
        let help = "put the files back as they were, or open it without `--as-saved` to play as much as still holds";
        Err(Diagnostic::error("rules-not-kept", message).at(&self.body.content.span).help(help).into())
    }

    /// Tries each edition of the built-in files, the newest first, for the one that gives the save's hash.
    fn unchanged_rules(&self, folder: &Location) -> Option<(Content, GamePlaces)> {
        for edition in (FIRST_EDITION..=folder.latest_edition()).rev() {
            let Ok(places) = self.places(&folder.in_edition(edition)) else { continue };
            let Ok(content) = Content::load(&places.game, &places.mods) else { continue };
            if self.was_played_under(&content) {
                return Some((content, places));
            }
            if !content.uses_built_in_files() {
                break;
            }
        }
        None
    }

    fn names_own_files(&self) -> bool {
        self.body.folder.is_some() || self.header.mods.iter().any(|name| !Location::shows_built_in(name))
    }

    /// The paths lead from the save, or else from where it was written. Failing both, the game goes by its name.
    fn places(&self, folder: &Location) -> Result<GamePlaces> {
        let mut starts = vec![folder.clone()];
        starts.extend(self.body.saved_in.iter().map(|path| folder.own(path)));
        let holds_a_game = |place: &Location| place.join(project::RULESET_FILE).is_file();
        let game = match &self.body.folder {
            Some(path) => starts.iter().map(|start| start.follow(path)).find(holds_a_game),
            None => project::find_game(&self.header.game, &folder.built_in("")).ok(),
        };
        let game = game.map_or_else(|| self.header.find_game(folder), Ok)?;
        let mods = starts.iter().find_map(|start| self.header.find_mods(start).ok());
        Ok(GamePlaces { game, mods: mods.map_or_else(|| self.header.find_mods(folder), Ok)? })
    }

    /// Whether or not anything lies there.
    fn places_as_written(&self, folder: &Location) -> GamePlaces {
        let game = match &self.body.folder {
            Some(path) => folder.follow(path),
            None => folder.built_in("rulesets").join(&*self.header.game),
        };
        let place = |name: &str| folder.built_in_shown_as(name).unwrap_or_else(|| folder.follow(name));
        GamePlaces { game, mods: self.header.mods.iter().map(|name| place(name)).collect() }
    }
}
