//! Opening a save: its moves are made again, and what has changed since is told.

use std::sync::Arc;

use super::Seating;
use super::read::SaveFile;
use crate::content::changes;
use crate::content::files::Location;
use crate::content::memory::MemoryFiles;
use crate::diagnostic::{Diagnostic, Error, Result, Source};
use crate::game::record::{Halt, Witness};
use crate::game::{Game, Setup};
use crate::rules::Ruleset;

const OFFER: &str = "to play it under the rules that it was saved with, add `--as-saved` (over RPC, `as_saved`)";

/// Which of the user's own files a save is played under. The built-in ones are always those that it was played with.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum WhichRules {
    OfToday,
    AsSaved,
}

impl WhichRules {
    pub fn from_flag(as_saved: bool) -> Self {
        if as_saved { Self::AsSaved } else { Self::OfToday }
    }
}

/// As much of a saved game as still holds.
pub(crate) struct Loaded {
    pub game: Game,
    pub seating: Seating,
    /// A warning, if the rules or cards are not those that it was played with.
    pub changed: Option<Diagnostic>,
    /// The first move that no longer holds. The game stands just before it.
    pub stopped: Option<Error>,
}

impl Loaded {
    /// A save that is in no file, and must hold to its end. Its paths start from `folder`.
    pub fn from_text(save: &str, folder: &Location, which: WhichRules) -> Result<Self> {
        let mut loaded = Self::open(&Source::new("save", save), folder, which, false, None)?;
        loaded.stopped.take().map_or(Ok(loaded), Err)
    }

    /// Replays a save that lies in `folder`.
    pub fn open(
        source: &Arc<Source>,
        folder: &Location,
        which: WhichRules,
        trace: bool,
        witness: Witness,
    ) -> Result<Self> {
        let save = SaveFile::read(source)?;
        let can_offer = which == WhichRules::OfToday && save.kept_rules().is_some();
        let rules = match which {
            WhichRules::OfToday => save.rules_of_today(folder),
            WhichRules::AsSaved => save.rules_as_saved(folder),
        };
        let rules = rules.map_err(|error| with_notes(save.header.blame(error), can_offer.then(|| OFFER.into())))?;
        let change = RuleChange::find(&save, &rules, folder, can_offer);

        // A save holds its deck lists. One that names a file for them instead is not to reach it through kept rules.
        let deck_folder = match which {
            WhichRules::OfToday => folder.clone(),
            WhichRules::AsSaved => folder.among(Arc::new(MemoryFiles::default())),
        };
        let setup = save.header.setup(&rules, &deck_folder);
        let started = setup.and_then(|setup| Game::new(rules.clone(), Setup { trace, ..setup }));
        let notes = change.iter().flat_map(RuleChange::notes);
        let mut game = started.map_err(|error| with_notes(save.header.blame(error), notes))?;

        let stopped = match game.replay(&save.record, witness) {
            Ok(()) => None,
            Err(halt @ Halt::SetUpDiffers) => return Err(fault_of(&halt, &save, change.as_ref())),
            Err(halt) => Some(fault_of(&halt, &save, change.as_ref())),
        };
        let changed = change.map(|change| {
            let message = format!("the rules or cards of {} have changed since this game was saved", rules.title);
            change.tell(Diagnostic::warning("rules-changed", message).at(&save.body.content.span))
        });
        Ok(Self { game, seating: save.seating(), changed, stopped })
    }
}

/// The rules in use are not those that the save was played under.
struct RuleChange {
    /// In words, if the save holds the rules as they were.
    what: Option<String>,
    can_offer: bool,
}

impl RuleChange {
    fn find(save: &SaveFile, rules: &Ruleset, folder: &Location, can_offer: bool) -> Option<Self> {
        let now = &rules.origin.content;
        if save.was_played_under(now) {
            return None;
        }
        let then = save.kept_rules().filter(|_| can_offer).and_then(|kept| kept.read(folder).ok());
        Some(Self { what: then.map(|then| changes::in_words(&then, now)), can_offer })
    }

    /// Adds to a message that says that the rules have changed.
    fn tell(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        if let Some(what) = &self.what {
            diagnostic.message = format!("{}: {what}", diagnostic.message);
        }
        if self.can_offer { diagnostic.help(OFFER) } else { diagnostic }
    }

    /// For a fault that has a message and a help of its own.
    fn notes(&self) -> impl Iterator<Item = String> {
        let what = self.what.iter().map(|what| format!("the rules or cards have changed: {what}"));
        what.chain(self.can_offer.then(|| OFFER.into()))
    }
}

/// Adds to the last fault only, so that the notes are read once.
fn with_notes(mut error: Error, notes: impl IntoIterator<Item = String>) -> Error {
    if let Some(last) = error.0.last_mut() {
        last.notes.extend(notes);
    }
    error
}

fn fault_of(halt: &Halt, save: &SaveFile, change: Option<&RuleChange>) -> Error {
    let (what_happens, cause) = halt.explain(&save.record);
    let mut fault = match change {
        Some(change) => change.tell(
            Diagnostic::error("save-differs", format!("{what_happens}, as the rules or cards have changed"))
                .help("to have the whole game back, open it with the files as they were"),
        ),
        None => Diagnostic::error("damaged-save", format!("this save has been edited: {what_happens}"))
            .help("undo the edit, or open it with the Cardwright that wrote it"),
    };
    fault.notes.extend(cause.map(Error::summary));
    match halt {
        Halt::SetUpDiffers => fault.at(&save.header.game.span).into(),
        Halt::At(index, _) => fault.at(&save.body.moves[*index].span).into(),
    }
}
