//! The ways in which a project begins, and what can be played of one.

use std::path::Path;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::archive;
use crate::content::files::Location;
use crate::content::memory::MemoryFiles;
use crate::content::mods::{self, MOD_FILE};
use crate::content::names::joined;
use crate::content::project::{self, RULESET_FILE};
use crate::content::sheet::is_sheet;
use crate::diagnostic::{Diagnostic, Result, listing};
use crate::load::Variant;
use crate::rules::Ruleset;
use crate::site::files::SiteFiles;
use crate::starting;

/// What other programs leave in a folder or a zip.
const LITTER: [&str; 6] = ["__MACOSX", ".DS_Store", "Thumbs.db", ".git", ".cardwright", "node_modules"];

#[derive(Deserialize)]
#[serde(tag = "from", rename_all = "lowercase")]
pub(super) enum Beginning {
    Starter {
        name: String,
    },
    Copy {
        game: String,
    },
    /// The files that the page has handed in: a project, a part of one, a spreadsheet, or a zip of any of those.
    Files {
        name: String,
    },
}

/// Writes the project's files. Gives what was made of a spreadsheet, in words.
pub(super) fn begin(beginning: Beginning, files: &Arc<SiteFiles>) -> Result<Json> {
    let here = files.top();
    match beginning {
        Beginning::Starter { name } => starting::starter(&name).write(&here)?,
        Beginning::Copy { game } => {
            starting::copy_of(&*Ruleset::load_named(&game, &Variant::default(), &here)?)?.write(&here)?;
        }
        Beginning::Files { name } => return adopt(&take_brought(files)?, &name, &here),
    }
    Ok(Json::Null)
}

/// Leaves the engine with no files.
fn take_brought(files: &SiteFiles) -> Result<MemoryFiles> {
    let is_wanted = |path: &str| !path.split('/').any(|name| LITTER.contains(&name));
    let mut all = Vec::new();
    for path in files.paths() {
        all.extend(files.get(&path).filter(|_| is_wanted(&path)).map(|contents| (path.clone(), contents)));
        files.set(&path, None);
    }
    if let [(path, contents)] = all.as_slice()
        && path.to_lowercase().ends_with(".zip")
    {
        all = archive::unpack(contents, is_wanted)?;
    }
    let mut brought = MemoryFiles::default();
    all.into_iter().for_each(|(path, contents)| brought.insert(path, contents));
    Ok(brought)
}

fn adopt(brought: &MemoryFiles, name: &str, here: &Location) -> Result<Json> {
    let top = here.among(Arc::new(brought.clone()));
    // The shallowest first, as a project may hold others as examples.
    let mut files = Vec::from_iter(brought.all().map(|(path, _)| top.join(path)));
    files.sort_by_key(|file| file.path.components().count());
    let copy = |from: &Location, to: &Location| {
        brought.all().try_for_each(|(path, contents)| match Path::new(path).strip_prefix(&from.path) {
            Ok(within) => to.join(within).write(contents),
            Err(_) => Ok(()),
        })
    };
    let called = |folder: &Location| {
        let names = [folder.name(), joined(name, "-"), "game".into()];
        names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
    };
    let holder_of = |name: &str| files.iter().find(|file| file.name() == name).map(Location::parent);
    let is_mod =
        |file: &&Location| mods::games_for(file).is_err() || mods::games_for(file).is_ok_and(|games| games.is_some());

    if let Some(project) = files.iter().find_map(project_around) {
        copy(&project, here)?;
    } else if let Some(game) = holder_of(RULESET_FILE) {
        copy(&game, &here.join("rulesets").join(called(&game)))?;
    } else if let Some(folder) = holder_of(MOD_FILE) {
        copy(&folder, &here.join("mods").join(called(&folder)))?;
    } else if let Some(file) = files.iter().find(is_mod) {
        copy(&file.parent(), &here.join("mods"))?;
    } else {
        let sheets = Vec::from_iter(files.iter().filter(|file| is_sheet(file) && !file.name().starts_with(['.', '~'])));
        return adopt_sheet(&sheets, here);
    }
    Ok(Json::Null)
}

/// The project in which this file is a game's, a mod's or a scenario's.
fn project_around(file: &Location) -> Option<Location> {
    let parts = file.path.ancestors().skip(1).map(|above| file.own(above));
    let mut parts = parts.filter(|part| ["rulesets", "mods", "snapshots"].contains(&part.name().as_str()));
    parts.next().filter(|_| project::holds_cards(file)).map(|part| part.parent())
}

fn adopt_sheet(sheets: &[&Location], here: &Location) -> Result<Json> {
    let Some((sheet, others)) = sheets.split_first() else {
        let fault = Diagnostic::error("missing-file", "there is no game, mod or spreadsheet among these files");
        let help =
            "bring a spreadsheet (CSV, XLSX or ODS), a project's folder or zip, or a mod that says what it is `for`";
        return Err(fault.help(help).into());
    };
    let draft = starting::draft_from(sheet, &sheet.stem())?;
    draft.load(Vec::new(), Default::default())?;
    let mut summary = draft.summary.clone();
    if !others.is_empty() {
        let names = Vec::from_iter(others.iter().map(|other| other.name()));
        summary.push_str(&format!("\nOne spreadsheet makes a project, so this leaves out {}.", listing(&names, 6)));
    }
    starting::from_draft(draft)?.write(here)?;
    Ok(summary.into())
}

/// The project's own games, and its mods with the games that each is for.
pub(super) fn contents(here: &Location) -> Json {
    let shelf = here.join("mods").children();
    let has_own_yaml = |sheet: &Location| shelf.iter().any(|other| other.is_yaml() && other.stem() == sheet.stem());
    let is_mod = |place: &&Location| {
        place.is_yaml() || place.join(MOD_FILE).is_file() || (is_sheet(place) && !has_own_yaml(place))
    };
    let described = |place: &Location| {
        let games = mods::games_for(place).ok().flatten().map(|games| Vec::from_iter(games.iter().map(Location::name)));
        json!({ "path": place.to_string(), "name": place.stem(), "games": games })
    };
    json!({
        "own_games": Vec::from_iter(project::games_in(here).iter().map(Location::name)),
        "games": Vec::from_iter(project::games_in_reach(here).iter().map(Location::name)),
        "mods": Json::from_iter(shelf.iter().filter(is_mod).map(described)),
    })
}
