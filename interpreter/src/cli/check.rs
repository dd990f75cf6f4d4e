//! `cardwright check`

use clap::Args;
use rustc_hash::FxHashSet;

use super::flags::{DeckFlags, VariantFlags};
use super::output::{print, report};
use super::{Done, Failure};
use crate::content::files::Location;
use crate::content::{mods, project, sheet};
use crate::diagnostic::{Diagnostic, Result, counted, printable};
use crate::engine;
use crate::game::Setup;
use crate::render::Look;
use crate::rules::Ruleset;

/// Find every mistake that can be found without playing.
#[derive(Args)]
#[command(after_help = "Examples:\n  cardwright check\n  cardwright check phylogenome --mod mods/quick-start.yaml")]
pub(super) struct Check {
    /// A game, a project, a mod, or any file of a project [default: the project here, or else the built-in games]
    #[arg(value_name = "PATH or GAME")]
    target: Option<String>,
    #[command(flatten)]
    variant: VariantFlags,
    #[command(flatten)]
    decks: DeckFlags,
    /// Print one object a line for each error and warning
    #[arg(long)]
    json: bool,
    /// Check again whenever a file is saved
    #[arg(long)]
    watch: bool,
}

/// A game's folder, and the mods to lay over it before those of the flags.
type Subject = (Location, Vec<Location>);

impl Check {
    pub fn run(self) -> Done {
        let here = Location::disk("");
        if !self.watch {
            return self.run_once(&here);
        }
        let games = self.subjects(&here).into_iter().flatten().map(|(folder, _)| folder);
        let named = self.target.iter().map(Location::disk).chain(self.variant.mods.iter().map(Location::disk));
        let named = named.chain(self.decks.lists.iter().map(|(_, file)| Location::disk(file)));
        super::keep_running(&Vec::from_iter(games.chain(named)), |here| self.run_once(here))
    }

    fn run_once(&self, here: &Location) -> Done {
        let name = |(game, mods): &Subject| mods.iter().fold(game.name(), |all, m| format!("{all} with {}", m.stem()));
        let (names, faults) = match self.subjects(here) {
            Ok(subjects) => (subjects.iter().map(name).collect(), self.faults_of(subjects, here)),
            Err(error) => (Vec::new(), error.0),
        };
        let errors = faults.iter().filter(|fault| fault.is_error()).count();
        if self.json {
            faults.iter().try_for_each(|fault| print(fault.to_json()))?;
        } else {
            report(&faults);
            let found = format!("{}, {}", counted(errors, "error"), counted(faults.len() - errors, "warning"));
            let games = if names.len() > 3 { counted(names.len(), "game") } else { printable(&names.join(", ")) };
            if !names.is_empty() {
                print(format_args!("Checked {games}: {found}."))?;
            }
        }
        if errors == 0 { Ok(()) } else { Err(Failure::Reported) }
    }

    fn subjects(&self, here: &Location) -> Result<Vec<Subject>> {
        let plain = |games: Vec<Location>| games.into_iter().map(|game| (game, Vec::new())).collect();
        let Some(target) = &self.target else {
            let Some(found) = project::project_of(here) else { return Ok(plain(project::games_in_reach(here))) };
            let mut subjects: Vec<_> = plain(project::games_in(&found));
            if self.variant.is_empty() && self.decks.lists.is_empty() {
                for path in found.join("mods").children() {
                    subjects.extend(games_of_mod(&path)?.into_iter().flatten());
                }
            }
            return Ok(subjects);
        };
        let (path, not_a_game) = match project::find_game(target, here) {
            Ok(game) => return Ok(plain(vec![game])),
            Err(error) => (here.own(target), error),
        };
        if let Some(subjects) = games_of_mod(&path)? {
            return Ok(subjects);
        }
        if let Some(fault) = file_of_no_game(&path) {
            return Err(fault.into());
        }
        let folder = if path.is_file() { path.parent() } else { path.clone() };
        let games = match project::project_of(&folder) {
            _ if folder.join(project::RULESET_FILE).is_file() => folder.ancestors().into_iter().take(1).collect(),
            Some(found) if path.is_file() || path.is_folder() => project::games_in(&found),
            _ => Vec::new(),
        };
        if games.is_empty() { Err(not_a_game) } else { Ok(plain(games)) }
    }

    /// A fault in a file that several games share is told once.
    fn faults_of(&self, subjects: Vec<Subject>, here: &Location) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        for (folder, mut mods) in subjects {
            let variant = self.variant.variant();
            mods.extend(variant.mods.iter().map(|path| here.own(path)));
            match Ruleset::load_folder(&folder, mods, variant.options) {
                Err(error) => faults.extend(error.0),
                Ok(rules) => {
                    faults.extend(rules.warnings.iter().cloned());
                    faults.extend(Look::load(&rules).map_or_else(|error| error.0, |look| look.warnings));
                    faults.extend(rules.scripts.iter().filter_map(|script| engine::verify(script).err()));
                    faults.extend(self.decks.warnings(&rules));
                    // Set-up asks nothing, so what goes wrong in it can be found now.
                    let setup = self.decks.bring(&rules, Setup::default()).and_then(|setup| {
                        let players = Some(setup.deck_lists.len().max(rules.players.least));
                        Setup { players, ..setup }.table(&rules)
                    });
                    faults.extend(setup.err().into_iter().flat_map(|error| error.0));
                }
            }
        }
        let mut seen = FxHashSet::default();
        faults.retain(|fault| {
            seen.insert((fault.span.as_ref().map(|span| (span.source.name.clone(), span.start)), fault.message.clone()))
        });
        faults
    }
}

/// Neither a deck list nor a sheet outside a card set says which game it is for.
fn file_of_no_game(path: &Location) -> Option<Diagnostic> {
    if !path.is_file() {
        return None;
    }
    let fault = Diagnostic::error("unknown-game", format!("nothing says which game `{path}` is for"));
    let is_in_set = path.parent().ancestors().iter().take(2).any(|folder| folder.name() == "cards");
    if sheet::is_sheet(path) && !is_in_set {
        let fault = fault.help(format!("run `cardwright check GAME --mod {path}`"));
        Some(fault.note(format!("if it has no game yet, run `cardwright new NAME --from {path}`")))
    } else if path.extension() == "txt" {
        Some(fault.help(format!("run `cardwright check GAME --deck p1={path}`")))
    } else {
        None
    }
}

/// Each game that a mod is `for`, with that mod; `None` if this is no such mod.
fn games_of_mod(path: &Location) -> Result<Option<Vec<Subject>>> {
    Ok(mods::games_for(path)?.map(|games| games.into_iter().map(|game| (game, vec![path.clone()])).collect()))
}
