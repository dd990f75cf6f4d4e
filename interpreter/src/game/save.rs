//! A game as a file: what it was started with, and its moves.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Game, Setup};
use crate::content::files::Location;
use crate::content::node::{Node, Word};
use crate::content::{de, project, yaml};
use crate::diagnostic::{Result, Source};
use crate::rules::Ruleset;

#[derive(Serialize)]
struct Written<'a> {
    format: u32,
    game: String,
    players: usize,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    options: &'a IndexMap<String, Json>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mods: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<Json>,
    seed: u64,
    moves: Vec<&'a str>,
}

#[derive(Deserialize)]
struct Read {
    game: Word,
    players: u32,
    #[serde(default)]
    options: IndexMap<String, Json>,
    #[serde(default)]
    mods: Vec<String>,
    given: Option<Node>,
    seed: u64,
    moves: Vec<Word>,
}

impl Game {
    /// The text of a save file.
    pub fn save(&self) -> String {
        let (origin, folder) = (&self.rules.origin, self.rules.folder());
        let by_name = project::find_game(&origin.name, &Location::disk("")).is_ok_and(|found| found == *folder);
        yaml::write(&Written {
            format: yaml::FORMAT,
            game: if by_name { origin.name.clone() } else { folder.to_string() },
            players: self.table.players,
            options: &origin.options,
            mods: origin.mods.iter().map(Location::to_string).collect(),
            given: self.setup.given.as_ref().and_then(|given| de::read(given).ok()),
            seed: self.setup.seed,
            moves: self.history.iter().map(|made| made.text.as_str()).collect(),
        })
    }

    /// Opens the text of a save file.
    pub fn load(save: &str) -> Result<Self> {
        let save: Read = de::read(&yaml::parse_document(&Source::new("save", save))?)?;
        let folder = project::find_game(&save.game, &Location::disk(""))?;
        let rules = Ruleset::load_folder(&folder, save.mods.iter().map(Location::disk).collect(), save.options)?;
        let setup =
            Setup { players: Some(save.players as usize), seed: save.seed, given: save.given, ..Setup::default() };
        let mut game = Self::new(rules, setup)?;
        for text in &save.moves {
            game.play(text).map_err(|error| error.map(|fault| fault.label(&text.span, "this move of the save")))?;
        }
        Ok(game)
    }
}
