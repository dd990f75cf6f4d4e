//! The flags that several commands share.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::{Failure, output};
use crate::bots::Bot;
use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::{Diagnostic, Error};
use crate::engine::Engine;
use crate::game::{Setup, decks};
use crate::load::Variant;
use crate::rules::Ruleset;

#[derive(Args, Clone)]
pub(super) struct VariantFlags {
    /// Lay a mod over the game, by its path or its name in the project's `mods`; repeat for several, in order
    #[arg(long = "mod", value_name = "PATH", value_parser = PathBufValueParser::new().map(mod_path))]
    pub mods: Vec<PathBuf>,
    /// Set one of the game's options
    #[arg(long = "option", value_name = "KEY=VALUE", value_parser = pair)]
    pub options: Vec<(String, String)>,
}

fn mod_path(path: PathBuf) -> PathBuf {
    if path.exists() {
        return path;
    }
    project::find_mod(&path.to_string_lossy(), &Location::disk("")).map_or(path, |found| found.path)
}

/// A game with no mod and no option set.
pub(super) fn load_plain(folder: &Location) -> Result<Arc<Ruleset>, Error> {
    Ruleset::load_folder(folder, Vec::new(), Default::default())
}

pub(super) fn pair(text: &str) -> Result<(String, String), String> {
    let (key, value) = text.split_once('=').ok_or("write it with `=`, as in `hand_size=7`")?;
    Ok((key.trim().into(), value.trim().into()))
}

impl VariantFlags {
    pub fn variant(&self) -> Variant {
        // Kept as a number or a truth where it is one, so that a save reads naturally.
        let typed = |text: &String| {
            serde_json::from_str(text)
                .ok()
                .filter(|value: &serde_json::Value| serde_json::to_string(value).is_ok_and(|same| same == *text))
        };
        let options = self.options.iter().map(|(key, text)| (key.clone(), typed(text).unwrap_or(text.as_str().into())));
        Variant { mods: self.mods.clone(), options: options.collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.mods.is_empty() && self.options.is_empty()
    }

    /// Also prints the game's warnings.
    pub fn load(&self, game: &str) -> Result<Arc<Ruleset>, Failure> {
        let rules = Ruleset::load(game, &self.variant())?;
        output::report(&rules.warnings);
        Ok(rules)
    }
}

// A command that plays games. A doc comment here would replace the command's own in `--help`.
#[derive(Args)]
pub(super) struct Playing<C: Args> {
    #[command(flatten)]
    command: C,
    #[command(flatten)]
    engine: EngineFlag,
}

impl<C: Args> Playing<C> {
    pub fn with_engine(self) -> C {
        self.engine.apply();
        self.command
    }
}

#[derive(Args)]
pub(super) struct EngineFlag {
    /// What runs the scripts, which changes no result [default: rhai for people, compiled for bots and studies]
    #[arg(long, value_enum)]
    engine: Option<EngineName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    Rhai,
    Compiled,
}

impl EngineFlag {
    pub fn apply(&self) {
        match self.engine {
            Some(EngineName::Rhai) => Engine::Rhai.demand(),
            Some(EngineName::Compiled) => Engine::Compiled.demand(),
            None => {}
        }
    }
}

/// Who sits in a seat. A person is `None`.
#[derive(Clone, Copy)]
pub(super) struct Sitter(pub Option<Bot>);

impl FromStr for Sitter {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if name.trim() == "human" { Ok(Self(None)) } else { name.trim().parse().map(Some).map(Self) }
    }
}

#[derive(Args, Clone)]
pub(super) struct TableFlags {
    /// Who plays each seat, which also says how many play: random, greedy, mcts, mcts:ITERATIONS, one of the game's own bots or, at a table, human
    #[arg(long, value_name = "PLAYERS", value_delimiter = ',')]
    pub seats: Vec<Sitter>,
    /// How many play, where the usual players will do
    #[arg(long, value_name = "N", conflicts_with = "seats")]
    pub players: Option<usize>,
    /// Fix every shuffle and roll
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub decks: DeckFlags,
}

#[derive(Args, Clone)]
pub(super) struct DeckFlags {
    /// Let a seat bring its own deck list; repeat for several
    #[arg(long = "deck", value_name = "SEAT=FILE", value_parser = seat_and_file)]
    pub lists: Vec<(String, PathBuf)>,
}

/// A file alone is the first seat's.
fn seat_and_file(text: &str) -> Result<(String, PathBuf), String> {
    match text.split_once('=').unwrap_or(("p1", text)) {
        (_, "") => Err("name a file, as in `p1=my-deck.txt`".into()),
        (seat, file) => Ok((seat.trim().to_lowercase(), file.into())),
    }
}

impl DeckFlags {
    pub fn warnings(&self, rules: &Ruleset) -> Vec<Diagnostic> {
        let lists = self.lists.iter().filter_map(|(_, file)| Location::disk(file).source().ok());
        lists.flat_map(|list| decks::warnings(rules, &list)).collect()
    }

    /// Every list is read, so that the faults of all are told at once.
    pub fn bring(&self, rules: &Ruleset, mut setup: Setup) -> Result<Setup, Error> {
        let bring = |(seat, file): &(String, PathBuf)| setup.bring(rules, seat, &Location::disk(file).source()?);
        let faults: Vec<_> = self.lists.iter().map(bring).filter_map(Result::err).flat_map(|error| error.0).collect();
        if faults.is_empty() { Ok(setup) } else { Err(Error(faults)) }
    }
}

impl TableFlags {
    /// How many play, if the flags say.
    pub fn players_named(&self) -> Option<usize> {
        if self.seats.is_empty() { self.players } else { Some(self.seats.len()) }
    }

    /// `seed` is for when the flag is not given. With deck lists, the result holds for these rules only.
    pub fn setup(&self, rules: &Ruleset, seed: u64) -> Result<Setup, Error> {
        let setup = Setup { players: self.players_named(), seed: self.seed.unwrap_or(seed), ..Setup::default() };
        output::report(&self.decks.warnings(rules));
        self.decks.bring(rules, setup)
    }
}
