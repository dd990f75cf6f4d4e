//! A game as a file: what it was started with, its moves, the user's own rules, and a fingerprint of what came of each
//! move. The fingerprints come last and in brackets, so that no beginning of a save is itself a save.

mod open;
mod read;
mod rules;
#[cfg(test)]
mod tests;
mod write;

use serde::Serialize;

use super::Game;
pub(crate) use open::{Loaded, WhichRules};
pub(crate) use write::SaveDestination;
use write::SaveWriter;

/// What a front end needs to seat everyone as before. The game does not depend on it.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Seating {
    /// The seats that people play.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people: Option<Vec<String>>,
    /// On the ruleset's clock, if that is running.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_left: Option<u32>,
}

impl Game {
    /// The text of a save file.
    pub fn save(&self) -> String {
        SaveWriter::new(self, &self.rules.folder().own("")).text(self, &Seating::default()).into()
    }
}
