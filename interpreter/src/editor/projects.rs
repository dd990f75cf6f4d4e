//! Which files are ours, and which game each belongs to.

use std::collections::{BTreeMap, BTreeSet};

use super::Editor;
use super::checks::Topic;
use super::document::{Document, FileSort};
use super::files::Treatment;
use super::study::StudiedGame;
use crate::content::de;
use crate::content::files::Location;
use crate::content::mods::{self, MOD_FILE};
use crate::content::node::Node;
use crate::content::project::{self, GamePlaces, RULESET_FILE};
use crate::diagnostic::Result;
use crate::game::header::Header;
use crate::scenario::find::Found;

/// A set may lie this far below its game or its mod, as `cards/SET/FILE`.
const FOLDERS_ABOVE: usize = 3;

fn sort_of(file: &Location) -> Option<FileSort> {
    if !file.is_yaml() || !file.is_file() {
        return None;
    }
    FileSort::told_by(file, &file.source().ok()?.text)
}

/// A game's folder, or a mod.
fn is_layer(path: &Location) -> bool {
    sort_of(&path.join(RULESET_FILE)).is_some()
        || sort_of(&path.join(MOD_FILE)).is_some()
        || (sort_of(path) == Some(FileSort::Mod) && path.name() != MOD_FILE)
}

/// A layer's own YAML file.
pub(super) fn main_file(layer: &Location) -> Location {
    [RULESET_FILE, MOD_FILE].map(|name| layer.join(name)).into_iter().find(Location::is_file).unwrap_or(layer.clone())
}

/// A game, or each game that a mod is for. A mod that does not say is tried on its project's game, if there is just one.
pub(super) fn games_of(layer: &Location) -> Result<Vec<GamePlaces>> {
    if layer.join(RULESET_FILE).is_file() {
        return Ok(vec![GamePlaces { game: layer.clone(), mods: Vec::new() }]);
    }
    let only_game = || project::project_of(layer).map(|own| project::games_in(&own)).filter(|games| games.len() == 1);
    let games = mods::games_for(layer)?.or_else(only_game).unwrap_or_default();
    Ok(games.into_iter().map(|game| GamePlaces { game, mods: vec![layer.clone()] }).collect())
}

/// Reads nothing but `game` and `mods`, so that a slip elsewhere in the scenario does not matter.
pub(super) fn game_of_scenario(file: &Location, scenario: &Document) -> Option<GamePlaces> {
    let keys = ["game", "mods"].into_iter().filter_map(|key| Some((key.into(), scenario.root.get(key)?.clone())));
    let header: Header = de::read(&Node::map(keys.collect(), &scenario.root.span)).ok()?;
    Some(GamePlaces { game: header.find_game(&file.parent()).ok()?, mods: header.find_mods(&file.parent()).ok()? })
}

/// The games, mods and scenarios that have been found, by name.
#[derive(Default)]
struct Inventory {
    projects: BTreeSet<String>,
    games: BTreeSet<String>,
    mods: BTreeSet<String>,
    /// By their folder.
    scenarios: BTreeMap<String, BTreeSet<String>>,
}

impl Inventory {
    fn add_layer(&mut self, path: &Location) -> bool {
        let is_layer = is_layer(path);
        if is_layer {
            let list = if path.join(RULESET_FILE).is_file() { &mut self.games } else { &mut self.mods };
            list.insert(path.to_string());
        }
        is_layer
    }

    fn add_scenario(&mut self, file: &Location) -> bool {
        let is_scenario = sort_of(file) == Some(FileSort::Scenario);
        if is_scenario {
            self.scenarios.entry(file.parent().to_string()).or_default().insert(file.to_string());
        }
        is_scenario
    }

    /// `is_ours` if a file of ours is known to lie in it. Other people's folders may be huge, and are not searched.
    fn add_project_around(&mut self, folder: &Location, mut is_ours: bool) {
        let has_parts = |above: &Location| ["rulesets", "snapshots"].iter().any(|part| above.join(part).is_folder());
        let has_mods = |above: &Location| above.join("mods").is_folder();
        let above = folder.ancestors();
        let Some(project) = above.iter().find(|&f| has_parts(f)).or(above.iter().find(|&f| has_mods(f))) else {
            return;
        };
        if self.projects.contains(&project.to_string()) {
            return;
        }
        for layer in project::games_in(project).iter().chain(&project.join("mods").children()) {
            is_ours |= self.add_layer(layer);
        }
        if is_ours {
            self.projects.insert(project.to_string());
            let found = Found::around(project);
            found.games.iter().for_each(|game| _ = self.add_layer(game));
            found.scenarios.iter().for_each(|file| _ = self.add_scenario(file));
        }
    }

    fn add_around_file(&mut self, file: &Location) {
        let mut is_ours = self.add_scenario(file) || self.add_layer(file);
        for folder in file.parent().ancestors().iter().take(FOLDERS_ABOVE) {
            is_ours |= self.add_layer(folder);
        }
        if !file.is_yaml() {
            // The script of a mod that is one file.
            file.parent().children().iter().filter(|file| file.is_yaml()).for_each(|file| _ = self.add_layer(file));
        }
        self.add_project_around(&file.parent(), is_ours);
    }
}

impl Editor {
    /// All that there is to check: games before mods, and rules before what is slower.
    pub(super) fn topics(&self) -> Vec<Topic> {
        let mut found = Inventory::default();
        for folder in self.folders.iter().map(|folder| self.location(folder)) {
            let is_ours = found.add_layer(&folder);
            found.add_project_around(&folder, is_ours);
        }
        self.open.keys().for_each(|file| found.add_around_file(&self.location(file)));
        let layers = found.games.iter().chain(&found.mods).cloned();
        let scenarios = found.scenarios.into_values().map(|files| Topic::Scenarios(Vec::from_iter(files)));
        layers.clone().map(Topic::Rules).chain(layers.map(Topic::LookAndSetUp)).chain(scenarios).collect()
    }

    /// What a file is, and its game if that can be found. `None` if it is not ours.
    pub(super) fn identify(&self, name: &str) -> Option<(FileSort, Option<GamePlaces>)> {
        let (source, file) = (self.source(name)?, self.files(Treatment::mending()).location(name));
        let first_game = |layer: &Location| games_of(layer).ok()?.into_iter().next();
        let sort = FileSort::in_game(&file, &source.text);
        let game = match FileSort::told_by(&file, &source.text) {
            Some(FileSort::Scenario) => game_of_scenario(&file, &Document::of(&source, sort)),
            Some(FileSort::Mod) if file.name() != MOD_FILE => first_game(&file),
            Some(FileSort::Look) if !is_layer(&file.parent()) => return None,
            Some(_) => first_game(&file.parent()),
            None if file.bundled => {
                let game = project::find_game(&file.parent().name(), &file.built_in("")).ok();
                game.map(|game| GamePlaces { game, mods: Vec::new() })
            }
            None => Some(self.game_that_reads(name)?),
        };
        Some((sort, game))
    }

    fn game_that_reads(&self, name: &str) -> Option<GamePlaces> {
        let files = self.files(Treatment::mending());
        let layers = self.checks.iter().filter_map(|check| match &check.topic {
            Topic::Rules(layer) => Some((check, layer)),
            _ => None,
        });
        // The file's own folder comes first, as the games that extend it read the file too.
        let mut layers = Vec::from_iter(layers);
        layers.sort_by_key(|(_, layer)| !std::path::Path::new(name).starts_with(layer));
        let first_game = |layer: &str| games_of(&files.location(layer)).ok()?.into_iter().next();
        if let Some((_, layer)) = layers.iter().find(|(check, _)| check.files_read.contains(name)) {
            return first_game(layer);
        }
        let unread = layers.iter().filter(|(check, _)| check.is_stale() || check.card_ids.is_none());
        unread.filter_map(|(_, layer)| first_game(layer)).find(|game| {
            let files = self.files(Treatment { abridgement: self.abridgement_of(game, None), ..Treatment::mending() });
            StudiedGame::read(game, &files);
            files.files_read().contains(name)
        })
    }
}
