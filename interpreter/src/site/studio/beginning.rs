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

/// Writes the project's files. Gives anything that the user should know of how they were made, in words.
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
        if is_wanted(&path)
            && let Some(contents) = files.get(&path)
        {
            all.push((path.clone(), contents));
        }
        files.set(&path, None);
    }
    if let [(path, contents)] = all.as_slice()
        && path.to_lowercase().ends_with(".zip")
    {
        all = archive::unpack(contents, is_wanted)?;
    }
    let mut brought = MemoryFiles::default();
    for (path, contents) in all {
        brought.insert(path, contents);
    }
    Ok(brought)
}

fn adopt(brought: &MemoryFiles, name: &str, here: &Location) -> Result<Json> {
    let top = here.among(Arc::new(brought.clone()));
    // The shallowest first, as a project may hold others as examples.
    let mut files = Vec::from_iter(brought.all().map(|(path, _)| top.join(path)));
    files.sort_by_key(|file| file.path.components().count());
    let called = |folder: &Location| {
        let names = [folder.name(), joined(name, "-"), "game".into()];
        names.into_iter().find(|name| !name.is_empty()).unwrap_or_default()
    };
    let holder_of = |name: &str| files.iter().find(|file| file.name() == name).map(Location::parent);

    let (from, to) = if let Some(project) = files.iter().find_map(project_around) {
        (project, here.clone())
    } else if let Some(game) = holder_of(RULESET_FILE) {
        let to = here.join("rulesets").join(called(&game));
        (game, to)
    } else if let Some(folder) = holder_of(MOD_FILE) {
        let to = here.join("mods").join(called(&folder));
        (folder, to)
    } else if let Some(file) = files.iter().find(|file| says_what_it_is_for(file)) {
        (file.parent(), here.join("mods"))
    } else {
        let sheets = Vec::from_iter(files.iter().filter(|file| is_sheet(file) && !file.name().starts_with(['.', '~'])));
        return adopt_sheet(&sheets, here);
    };
    let mut left_out = Vec::new();
    for (path, contents) in brought.all() {
        match Path::new(path).strip_prefix(&from.path) {
            Ok(within) => to.join(within).write(contents)?,
            Err(_) => left_out.push(path),
        }
    }
    if left_out.is_empty() {
        return Ok(Json::Null);
    }
    let advice = "To keep them, lay the folder out as a project, with `rulesets`, `cards` and `mods` in it.";
    Ok(format!("The project is made of `{from}`. This leaves out {}.\n{advice}", listing(&left_out, 6)).into())
}

/// The project in which this file is a game's, a mod's or a scenario's.
fn project_around(file: &Location) -> Option<Location> {
    if !project::holds_cards(file) {
        return None;
    }
    let mut above = file.path.ancestors().skip(1).map(|folder| file.own(folder));
    let project = above.find(|folder| ["rulesets", "mods", "snapshots"].contains(&folder.name().as_str()))?.parent();
    // One game or one mod may have scenarios of its own.
    let is_one_layer = project.join(RULESET_FILE).is_file() || project.join(MOD_FILE).is_file();
    if is_one_layer { None } else { Some(project) }
}

/// The text decides, so that a mod with a slip is still taken for one.
fn says_what_it_is_for(file: &Location) -> bool {
    file.is_yaml() && file.source().is_ok_and(|source| source.text.lines().any(|line| line.starts_with("for:")))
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
    let advice = "If a column was misread, head it Name, Type, Copies, Text or Picture in your sheet, and start again from that.\n\
        To bring in later changes, drop the sheet on this page. Print makes a PDF of all the cards.";
    let mut summary = format!("{}\n\n{advice}", draft.summary);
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
