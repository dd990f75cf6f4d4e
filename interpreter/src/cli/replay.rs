//! `cardwright replay`

use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{print, remark, report};
use super::{Done, Failure};
use crate::content::files::Location;
use crate::diagnostic::counted;
use crate::game::Game;
use crate::game::save::{Loaded, Sitting};
use crate::scenario::Scenario;
use crate::scenario::transcript::Transcript;

/// Print a saved game move by move, with every secret shown.
#[derive(Args)]
#[command(after_help = "Example:\n  cardwright replay friday.yaml")]
pub(super) struct Replay {
    /// A save, or a scenario
    file: PathBuf,
    /// Show each signal, trigger and modifier
    #[arg(long)]
    trace: bool,
}

impl Replay {
    pub fn run(self) -> Done {
        let mut transcript = Transcript::default();
        let loaded = open(&self.file, None, self.trace, &mut |game| transcript.record(game))?;
        transcript.debug_lines().filter(|_| !self.trace).for_each(remark);
        print(transcript.whole(&loaded.game, self.trace).trim_end())?;
        tell_changes(&loaded);
        if loaded.stopped.is_none() { Ok(()) } else { Err(Failure::Reported) }
    }
}

/// Opens a save, or a scenario after so many `steps`. `witness` sees the game at its start and after each move.
pub(super) fn open(
    path: &Path,
    steps: Option<usize>,
    trace: bool,
    witness: &mut dyn FnMut(&Game),
) -> Result<Loaded, Failure> {
    let file = Location::disk(path);
    let source = file.source()?;
    let is_scenario = crate::content::yaml::parse(&source).is_ok_and(|document| document.get("steps").is_some());
    if !is_scenario {
        if steps.is_some() {
            return Err(Failure::Usage("`--step` is for a scenario; in a saved game, go back with `undo`".into()));
        }
        return Loaded::open(&source, &file.parent(), trace, witness).map_err(Failure::Files);
    }
    let scenario = Scenario::read(&file).map_err(Failure::Files)?;
    if steps.is_some_and(|steps| steps > scenario.steps.len()) {
        return Err(Failure::Usage(format!("`{file}` has only {}", counted(scenario.steps.len(), "step"))));
    }
    let (game, stopped) = scenario.open(steps.unwrap_or(usize::MAX), trace, witness).map_err(Failure::Files)?;
    let sitting = Sitting { people: Some(game.seats().map(|seat| seat.to_string()).collect()), seconds_left: None };
    Ok(Loaded { game, sitting, changed: None, stopped })
}

pub(super) fn tell_changes(loaded: &Loaded) {
    match (&loaded.stopped, &loaded.changed) {
        (Some(error), _) => report(&error.0),
        (None, Some(warning)) => report(&[warning.clone().note("every move still turns out as it did")]),
        (None, None) => {}
    }
}
