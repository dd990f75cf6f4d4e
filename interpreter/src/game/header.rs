//! What saves and scenarios both begin with: which game, changed how, and started how.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::{Setup, decks};
use crate::content::de::Named;
use crate::content::files::Location;
use crate::content::node::{Node, Word};
use crate::content::spec::Settings;
use crate::content::{de, project, yaml};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::rules::Ruleset;
use crate::table::ids::{Seat, Thing};

#[derive(Clone, Deserialize, JsonSchema)]
pub(crate) struct Header {
    pub game: Word,
    players: Option<u32>,
    #[serde(default)]
    #[schemars(with = "Named<Node>")]
    pub options: Settings,
    #[serde(default)]
    pub mods: Vec<Word>,
    /// For a seat, the path of its deck list, or the lines of the list.
    #[serde(default)]
    decks: Named<Node>,
    given: Option<Node>,
    #[serde(default)]
    seed: u64,
}

impl Header {
    const KEYS: &[&str] = &["game", "players", "options", "mods", "decks", "given", "seed"];

    /// Gives the header, and what the document has of `other_keys`.
    pub fn split(document: Node, other_keys: &[&str]) -> Result<(Self, Node)> {
        let (top, known) = (Span::new(&document.span.source, 0..0), [Self::KEYS, other_keys].concat());
        let entries = document.into_entries()?;
        let unknown = entries.iter().filter(|(key, _)| !known.contains(&&***key));
        let faults: Vec<_> = unknown.map(|(key, value)| de::unknown_key(key, value, &known)).collect();
        if !faults.is_empty() {
            return Err(Error(faults));
        }
        let (own, others) = entries.into_iter().partition(|(key, _)| Self::KEYS.contains(&&**key));
        Ok((de::read(&Node::map(own, &top))?, Node::map(others, &top)))
    }

    /// For a file in `folder`: a game of its own project, else of the working directory's, else a built-in one.
    pub fn find_game(&self, folder: &Location) -> Result<Location> {
        match project::find_game(&self.game, folder) {
            Ok(game) if !game.bundled || folder.bundled => Ok(game),
            found => project::find_game(&self.game, &folder.own("")).or(found),
        }
        .map_err(|error| self.blame(error))
    }

    pub fn find_mods(&self, folder: &Location) -> Result<Vec<Location>> {
        let find = |path: &Word| match folder.built_in_shown_as(path).unwrap_or_else(|| folder.follow(path)) {
            found if found.is_folder() => Ok(found),
            found => match found.bytes() {
                Ok(_) => Ok(found),
                Err(error) => project::find_mod(path, folder).ok_or(error.map(|fault| fault.at(&path.span))),
            },
        };
        self.mods.iter().map(find).collect()
    }

    /// For a file in `folder`.
    pub fn setup(&self, rules: &Ruleset, folder: &Location) -> Result<Setup> {
        let players = self.players.map(|players| players as usize);
        let mut setup = Setup { players, seed: self.seed, given: self.given.clone(), ..Setup::default() };
        for (seat, deck) in self.decks.iter() {
            let list = match deck.text() {
                Some(path) => folder.follow(path).source(),
                None => de::read::<Vec<String>>(deck).map(|lines| Source::new("deck", &lines.join("\n"))),
            };
            // Lines that are written here have been joined into a text that is in no file.
            let is_file = deck.text().is_some();
            let blame = |fault: Diagnostic| if is_file && fault.span.is_some() { fault } else { fault.at(&seat.span) };
            list.and_then(|list| setup.bring(rules, seat, &list)).map_err(|error| error.map(blame))?;
        }
        Ok(setup)
    }

    /// Points a fault that has no place of its own at this file.
    pub fn blame(&self, error: Error) -> Error {
        error.map(|fault| if fault.span.is_some() { fault } else { fault.at(&self.game.span) })
    }
}

/// A header to be written, with the keys that follow it.
#[derive(Serialize)]
pub(crate) struct WrittenHeader<'a, T> {
    format: u32,
    pub game: String,
    #[serde(skip_serializing_if = "str::is_empty")]
    pub about: &'a str,
    players: usize,
    #[serde(skip_serializing_if = "Settings::is_empty")]
    options: &'a Settings,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mods: Vec<String>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    decks: IndexMap<String, Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    given: Option<Json>,
    seed: u64,
    #[serde(flatten)]
    rest: T,
}

impl<'a, T> WrittenHeader<'a, T> {
    /// For a file in `folder`.
    pub fn new(rules: &'a Ruleset, setup: &Setup, folder: &Location, rest: T) -> Self {
        Self {
            format: yaml::FORMAT,
            game: rules.origin.name.clone(),
            about: "",
            players: setup.players.unwrap_or(rules.players.least),
            options: &rules.origin.options,
            mods: rules.origin.mods.iter().map(|file| file.named_from(folder)).collect(),
            decks: (0..)
                .zip(setup.deck_lists.iter())
                .filter(|(_, cards)| !cards.is_empty())
                .map(|(seat, cards)| (Seat::at(seat).to_string(), decks::lines(rules, cards)))
                .collect(),
            given: setup.given.as_ref().and_then(|given| de::read(given).ok()),
            seed: setup.seed,
            rest,
        }
    }
}
