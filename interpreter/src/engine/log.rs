//! What happened, in sentences. An entry is written once, and each card in it carries the seats that may read its
//! name, so that every seat's log comes from the one record.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::words::{Filling, OpenWords, Retelling, Sentence};
use crate::limits;
use crate::rules::ScriptId;
use crate::table::ids::{CardId, Seat, Seats, ZoneId};
use crate::table::{Place, Table};

#[derive(Debug, Default)]
pub(crate) struct Log {
    /// What seats may read.
    pub entries: Vec<Entry>,
    /// The trace and `debug` lines, each with the number of entries that came before it.
    asides: Vec<(usize, Entry)>,
    pub is_tracing: bool,
    /// For coverage.
    pub scripts_run: FxHashSet<ScriptId>,
    /// The lines that are not to be traced again until the next move.
    traced: FxHashSet<String>,
    /// The author's words on the calls that are running, the outermost first, and those on `finish`.
    pub(super) open_words: Vec<OpenWords>,
    pub(super) last_words: Option<Arc<Retelling>>,
    /// Since the last move.
    pub(super) steps_for_words: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineKind {
    Turn,
    Move,
    Effect,
    /// For the designer alone, like `Debug`.
    Trace,
    Debug,
}

/// Whose knowledge something is shown with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Viewer {
    Referee,
    Seat(Seat),
    /// Knows what every seat knows.
    Spectator,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub kind: LineKind,
    pub(super) audience: Seats,
    pub sentence: Sentence,
    /// The card whose script did it.
    pub(super) cause: Option<Filling>,
    pub voice: Voice,
    /// What players read in its place. All the entries of one call share it.
    pub retelling: Option<Arc<Retelling>>,
    pub deed: Option<Deed>,
}

/// What an entry tells of, for a view that draws it. It is not cut to any viewer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Deed {
    Answered(Seat),
    Moved {
        seen: SeenCard,
        to: Place,
        /// The zone that it left, if it was the last card there.
        emptied: Option<ZoneId>,
    },
    Showed(SeenCard),
    /// A secret variable.
    Revealed,
}

/// A card as it was when an entry was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SeenCard {
    pub card: CardId,
    pub face: usize,
    pub owner: Option<Seat>,
}

/// Whose words an entry has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Voice {
    Engine,
    /// A script's `say`.
    Said,
    /// A script has chosen who reads it, and so means whatever it gives away.
    Told,
}

impl Log {
    #[inline(never)]
    pub fn note_script(&mut self, script: ScriptId) {
        self.scripts_run.insert(script);
    }

    pub fn new(is_tracing: bool) -> Self {
        Self { is_tracing, ..Self::default() }
    }

    pub(super) fn add_aside(&mut self, kind: LineKind, line: String) {
        if self.asides.len() < limits::TRACE_LINES {
            let entry = Entry {
                kind,
                audience: Seats::NOBODY,
                sentence: Sentence::of(Filling::Verbatim(line)),
                cause: None,
                voice: Voice::Engine,
                retelling: None,
                deed: None,
            };
            self.asides.push((self.entries.len(), entry));
        }
    }

    pub(super) fn trace_once(&mut self, line: String) {
        if self.asides.len() < limits::TRACE_LINES && self.traced.insert(line.clone()) {
            self.add_aside(LineKind::Trace, line);
        }
    }

    pub(super) fn allow_traces_again(&mut self) {
        self.traced.clear();
    }

    /// The trace and `debug` lines since they were last taken, each with the number of entries before it.
    pub fn take_asides(&mut self) -> Vec<(usize, Entry)> {
        std::mem::take(&mut self.asides)
    }
}

impl Viewer {
    pub fn is_among(self, seats: Seats) -> bool {
        match self {
            Self::Referee => true,
            Self::Seat(seat) => seats.contains(seat),
            Self::Spectator => seats == Seats::EVERYONE,
        }
    }
}

impl Entry {
    pub fn is_for(&self, viewer: Viewer) -> bool {
        viewer.is_among(self.audience)
    }

    /// As the transcript has it. `None` if the viewer is not to know of it. Only the referee gets traces and `debug` lines.
    pub fn read(&self, viewer: Viewer) -> Option<String> {
        if !self.is_for(viewer) {
            return None;
        }
        let line = self.sentence.transcribed(Some(viewer));
        Some(match self.cause(viewer) {
            Some(cause) => format!("{line} ({})", Sentence::of(cause.clone()).transcribed(Some(viewer))),
            None => line,
        })
    }

    /// The card whose script did it, if the viewer knows that card.
    pub fn cause(&self, viewer: Viewer) -> Option<&Filling> {
        self.cause.as_ref().filter(|cause| matches!(cause, Filling::Card(_, seen, _) if viewer.is_among(*seen)))
    }

    /// The cards that it names to the viewer, in the transcript's words for them.
    pub fn cards(&self, viewer: Viewer) -> impl Iterator<Item = String> {
        self.sentence
            .transcribed_cards()
            .filter_map(move |(seen, words)| viewer.is_among(self.audience & seen).then_some(words))
    }

    /// What the viewer reads of an effect, less the cards that the engine names and would hide.
    pub fn own_words(&self, viewer: Viewer) -> Option<String> {
        (self.kind == LineKind::Effect && self.voice != Voice::Told && self.is_for(viewer))
            .then(|| self.sentence.transcribed(None))
    }

    /// Whether it names this card to the viewer.
    pub fn shows(&self, viewer: Viewer, card: CardId) -> bool {
        self.is_for(viewer) && self.sentence.cards().any(|(named, seen)| named == card && viewer.is_among(seen))
    }

    /// Lets it name each of its cards to whoever knows that card by now.
    pub(super) fn reveal(&mut self, table: &Table) {
        self.sentence.reveal(&|card| table.knowers(card));
    }
}
