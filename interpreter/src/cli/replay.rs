//! `cardwright replay`

use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{print, remark, report};
use super::{Done, Failure};
use crate::content::files::Location;
use crate::diagnostic::counted;
use crate::game::record::Witness;
use crate::game::save::{Loaded, Seating, WhichRules};
use crate::load::Variant;
use crate::scenario::Scenario;
use crate::scenario::editions::{self, HeldTo};
use crate::scenario::transcript::Transcript;

/// Print a saved game move by move, with every secret shown.
#[derive(Args)]
#[command(after_help = "Example:\n  cardwright replay friday.yaml")]
pub(super) struct ReplayCommand {
    /// A save, or a scenario
    file: PathBuf,
    /// Show each signal, trigger and modifier
    #[arg(long)]
    trace: bool,
    /// Play a save under the rules that it was saved with, whatever has become of their files
    #[arg(long)]
    as_saved: bool,
}

impl ReplayCommand {
    pub fn run(self) -> Done {
        let (mut transcript, which) = (Transcript::default(), WhichRules::from_flag(self.as_saved));
        let loaded = open(&self.file, which, None, self.trace, Some(&mut |game| transcript.record(game)))?;
        if !self.trace {
            transcript.debug_lines().for_each(remark);
        }
        print(transcript.whole(&loaded.game, self.trace).trim_end())?;
        tell_changes(&loaded);
        if loaded.stopped.is_none() { Ok(()) } else { Err(Failure::Reported) }
    }
}

/// Opens a save, or a scenario after so many `steps`.
pub(super) fn open(
    path: &Path,
    which: WhichRules,
    steps: Option<usize>,
    trace: bool,
    witness: Witness,
) -> Result<Loaded, Failure> {
    let file = Location::disk(path);
    let source = file.source()?;
    let is_scenario = crate::content::yaml::parse(&source).is_ok_and(|document| document.get("steps").is_some());
    if !is_scenario {
        if steps.is_some() {
            return Err(Failure::Usage("`--step` is for a scenario; in a saved game, go back with `undo`".into()));
        }
        return Loaded::open(&source, &file.parent(), which, trace, witness).map_err(Failure::Files);
    }
    if which == WhichRules::AsSaved {
        return Err(Failure::Usage("`--as-saved` is for a saved game; a scenario keeps no rules".into()));
    }
    let scenario = Scenario::read(&in_edition_that_passes(&file)).map_err(Failure::Files)?;
    if steps.is_some_and(|steps| steps > scenario.steps.len()) {
        return Err(Failure::Usage(format!("`{file}` has only {}", counted(scenario.steps.len(), "step"))));
    }
    let (game, stopped) = scenario.open(steps.unwrap_or(usize::MAX), trace, witness).map_err(Failure::Files)?;
    let seating = Seating { people: Some(game.seats().map(|seat| seat.to_string()).collect()), seconds_left: None };
    Ok(Loaded { game, seating, changed: None, stopped })
}

/// A scenario opens under the built-in files that `test` would pass it under.
fn in_edition_that_passes(file: &Location) -> Location {
    let (files, variant) = (std::slice::from_ref(file), Variant::default());
    let played = editions::play_in_any(files, &variant, false, HeldTo::AssertionsAndSnapshot).remove(0);
    let Some(edition) = played.fell_back_to else { return file.clone() };
    report(&[editions::note(file, edition)]);
    file.in_edition(edition)
}

pub(super) fn tell_changes(loaded: &Loaded) {
    match (&loaded.stopped, &loaded.changed) {
        (Some(error), _) => report(&error.0),
        (None, Some(warning)) => report(&[warning.clone().note("every move still turns out as it did")]),
        (None, None) => {}
    }
}
