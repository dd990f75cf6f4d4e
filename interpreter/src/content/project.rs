//! Finding games and card sets by path or by name.

use super::files::Location;
use super::sheet;
use crate::diagnostic::{Diagnostic, Result};

pub(crate) const RULESET_FILE: &str = "ruleset.yaml";

/// Where the files of a game lie.
#[derive(Clone, Debug)]
pub(crate) struct GamePlaces {
    pub game: Location,
    pub mods: Vec<Location>,
}

/// In the edition that goes with `place`.
fn bundled_projects(place: &Location) -> [Location; 2] {
    [place.built_in(""), place.built_in("examples")]
}

/// The nearest folder at or above `start` that has rulesets.
pub(crate) fn project_of(start: &Location) -> Option<Location> {
    start.ancestors().into_iter().find(|folder| folder.join("rulesets").is_folder())
}

/// As `project_of`, but scenarios of built-in games are enough to make one.
pub(crate) fn workspace_of(start: &Location) -> Option<Location> {
    start.ancestors().into_iter().find(|folder| ["rulesets", "snapshots"].iter().any(|n| folder.join(n).is_folder()))
}

pub(crate) fn games_in(project: &Location) -> Vec<Location> {
    let mut games = project.join("rulesets").children();
    games.retain(|folder| folder.join(RULESET_FILE).is_file());
    games
}

/// The games that a name may stand for from `start`: its project's, then the built-in ones.
pub(crate) fn games_in_reach(start: &Location) -> Vec<Location> {
    let mut games: Vec<Location> = Vec::new();
    for game in project_of(start).iter().chain(&bundled_projects(start)).flat_map(games_in) {
        if games.iter().all(|known| known.name() != game.name()) {
            games.push(game);
        }
    }
    games
}

/// The folder of a game given by name, or by a path from `start`.
pub(crate) fn find_game(game: &str, start: &Location) -> Result<Location> {
    let mut in_reach = games_in_reach(start);
    let named = in_reach.iter().position(|folder| folder.name() == game);
    let path = start.join(game);
    if path.join(RULESET_FILE).is_file() {
        return Ok(path.ancestors().swap_remove(0));
    } else if path.is_file() && path.name() == RULESET_FILE {
        return Ok(path.parent().ancestors().swap_remove(0));
    } else if let Some(index) = named {
        return Ok(in_reach.swap_remove(index));
    } else if let [only] = games_in(&path).as_slice() {
        return Ok(only.clone());
    } else if let Some([only]) = project_of(start).filter(|own| own.name() == game).map(|own| games_in(&own)).as_deref()
    {
        return Ok(only.clone());
    }
    let fault = if path.is_folder() {
        Diagnostic::error("missing-file", format!("the folder `{path}` has no `{RULESET_FILE}`"))
            .help("name a ruleset's folder, or one of the games of `cardwright list`")
    } else {
        Diagnostic::error("unknown-game", format!("there is no game `{game}`"))
            .suggest(game, in_reach.iter().map(Location::name))
    };
    Err(fault.into())
}

/// The mod of this name in the nearest `mods` at or above `start`.
pub(crate) fn find_mod(name: &str, start: &Location) -> Option<Location> {
    let folder = start.ancestors().into_iter().map(|above| above.join("mods")).find(Location::is_folder)?;
    let named = folder.children().into_iter().filter(|known| known.stem() == name || known.name() == name);
    // A mod's scripts and sheets may well share its name.
    named.min_by_key(|known| !(known.is_folder() || known.is_yaml()))
}

/// The game that the one in `folder` extends. A game may extend the built-in one of its own name.
pub(crate) fn find_base(name: &str, folder: &Location) -> Result<Location> {
    let sibling = folder.parent().join(name);
    if name != folder.name() && sibling.join(RULESET_FILE).is_file() {
        return Ok(sibling);
    }
    let beside = folder.parent().children().into_iter().map(|game| game.name());
    find_game(name, &folder.built_in("")).map_err(|error| {
        let known = beside.chain(games_in_reach(&folder.built_in("")).into_iter().map(|g| g.name()));
        let known: Vec<_> = known.collect();
        error.map(|fault| fault.suggest(name, &known))
    })
}

pub(crate) fn holds_cards(file: &Location) -> bool {
    file.is_yaml() || sheet::is_sheet(file)
}

/// The folder or file of a card set, in the project of the ruleset in `folder` or else built in.
pub(crate) fn find_set(name: &str, folder: &Location) -> Result<Location> {
    let own = folder.ancestors().into_iter().take(3).filter(|above| above.join("cards").is_folder());
    set_among(name, own.chain(bundled_projects(folder)).flat_map(|p| p.join("cards").children()).collect())
}

/// A mod's set lies in its own folder, or under `cards` there, or else is built in.
pub(crate) fn find_set_of_mod(name: &str, folder: &Location) -> Result<Location> {
    let path = folder.inside(name)?;
    if path.is_folder() || (path.is_file() && holds_cards(&path)) {
        return Ok(path);
    }
    let mut sets = folder.join("cards").children();
    // A mod of one YAML file may well be called after the set that it adds.
    sets.extend(folder.children().into_iter().filter(|file| !file.is_yaml()));
    sets.extend(bundled_projects(folder).iter().flat_map(|project| project.join("cards").children()));
    let found = set_among(name, sets)?;
    match found.path.strip_prefix(&folder.path) {
        Ok(within) if !found.bundled => folder.inside(&within.to_string_lossy()),
        _ => Ok(found),
    }
}

fn set_among(name: &str, mut sets: Vec<Location>) -> Result<Location> {
    sets.retain(|set| set.is_folder() || holds_cards(set));
    sets.iter().find(|set| set.name() == name || set.stem() == name).cloned().ok_or_else(|| {
        Diagnostic::error("missing-file", format!("there is no card set `cards/{name}`"))
            .suggest(name, sets.iter().map(Location::stem))
            .into()
    })
}
