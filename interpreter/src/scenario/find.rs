//! Which files `test` runs.

use super::snapshot;
use crate::content::files::Location;
use crate::content::project;
use crate::diagnostic::Result;

#[derive(Default)]
pub(crate) struct Found {
    pub scenarios: Vec<Location>,
    /// Snapshots that have no scenario beside them.
    pub orphans: Vec<Location>,
    /// The games that the scenarios should cover, whether or not any names them.
    pub games: Vec<Location>,
}

impl Found {
    /// A scenario or its snapshot, a folder of them, a project, or a game. A path leads from `here`.
    pub fn named(target: &str, here: &Location) -> Result<Self> {
        let (path, mut found) = (here.join(target), Self::default());
        if path.is_file() && path.name() != project::RULESET_FILE {
            let scenario = if path.extension() == snapshot::EXTENSION { scenario_of(&path) } else { None };
            found.scenarios.push(scenario.unwrap_or(path));
        } else if path.is_folder() && !path.join(project::RULESET_FILE).is_file() {
            found.search(&path);
        } else {
            let game = project::find_game(target, here).map_err(|unknown| {
                if path.path.components().count() > 1 || path.is_yaml() {
                    path.bytes().err().unwrap_or(unknown)
                } else {
                    unknown
                }
            })?;
            let own = project::workspace_of(here).filter(|_| game.bundled);
            for project in own.into_iter().chain([game.parent().parent()]) {
                if found.scenarios.is_empty() {
                    found.search(&project.join("snapshots").join(game.name()));
                }
            }
            found.games.push(game);
        }
        Ok(found)
    }

    /// Those of the project that a folder is in.
    pub fn around(here: &Location) -> Self {
        let (here, mut found) = (here.join("."), Self::default());
        match project::workspace_of(&here) {
            Some(project) => found.search(&project),
            None => found.search_project(&here),
        }
        found
    }

    pub fn built_in() -> Self {
        let mut found = Self::default();
        ["snapshots", "examples/snapshots"].iter().for_each(|folder| found.search(&Location::bundled(folder)));
        found
    }

    fn search_project(&mut self, project: &Location) {
        self.games.extend(project::games_in(project));
        ["snapshots", "mods", "examples"].iter().for_each(|name| self.search(&project.join(name)));
    }

    fn search(&mut self, folder: &Location) {
        if folder.join("rulesets").is_folder() {
            return self.search_project(folder);
        }
        for child in folder.children() {
            if child.is_folder() {
                // A link may lead round in a circle.
                if !child.is_link() {
                    self.search(&child);
                }
            } else if child.is_yaml() && is_scenario(&child) {
                self.scenarios.push(child);
            } else if child.extension() == snapshot::EXTENSION && scenario_of(&child).is_none() {
                self.orphans.push(child);
            }
        }
    }
}

fn scenario_of(snapshot: &Location) -> Option<Location> {
    let beside = |extension| snapshot.with_extension(extension);
    ["yaml", "yml"].map(beside).into_iter().find(Location::is_file)
}

/// Mods, cards and saves may lie among scenarios. The text decides, so that a scenario which is not valid
/// YAML fails and is not passed over.
pub(crate) fn is_scenario(file: &Location) -> bool {
    let Ok(source) = file.source() else { return true };
    let has = |key: &str| {
        source.text.lines().any(|line| line.strip_prefix(key).is_some_and(|rest| rest.trim_start().starts_with(':')))
    };
    let is_json = source.text.trim_start().starts_with('{') && source.text.contains("\"steps\"");
    let is_save = has("moves") || has("content");
    has("steps") || is_json || (has("game") && !is_save) || snapshot::beside(file).is_file()
}
