//! What happened, in plain sentences. An entry is written once, and each of its parts carries the seats
//! that may read it, so that every seat's log comes from the one record.

use rustc_hash::FxHashSet;

use crate::limits;
use crate::rules::{Ruleset, ScriptId};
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
    pub(super) parts: Vec<Phrase>,
    /// The card whose script did it.
    pub(super) cause: Option<Phrase>,
    pub voice: Voice,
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

/// A part of an entry.
#[derive(Clone, Debug)]
pub(super) struct Phrase {
    pub text: String,
    pub seen: Seats,
    /// The card that it gives away.
    pub card: Option<CardId>,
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
                parts: vec![line.into()],
                cause: None,
                voice: Voice::Engine,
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

impl<T: Into<String>> From<T> for Phrase {
    fn from(text: T) -> Self {
        Self { text: text.into(), seen: Seats::EVERYONE, card: None }
    }
}

impl Phrase {
    /// A card's name, for those who know it.
    pub fn naming(rules: &Ruleset, table: &Table, card: CardId) -> Self {
        Self::about(table, card, rules.printed(table, card).name.to_string())
    }

    /// Words that give a card away.
    pub fn about(table: &Table, card: CardId, text: String) -> Self {
        Self { text, seen: table.knowers(card), card: Some(card) }
    }
}

impl Entry {
    pub fn is_for(&self, viewer: Viewer) -> bool {
        viewer.is_among(self.audience)
    }

    /// `None` if the viewer is not to know of it. Only the referee gets traces and `debug` lines.
    pub fn read(&self, viewer: Viewer) -> Option<String> {
        if !viewer.is_among(self.audience) {
            return None;
        }
        let mut line = String::new();
        for (index, part) in self.parts.iter().enumerate() {
            line += match index {
                _ if viewer.is_among(part.seen) => &part.text,
                0 => "A card",
                _ => "a card",
            };
        }
        if let Some(cause) = self.cause.as_ref().filter(|cause| viewer.is_among(cause.seen)) {
            line += &format!(" ({})", cause.text);
        }
        Some(line)
    }

    /// The cards that it names to the viewer, in its own words for them.
    pub fn cards(&self, viewer: Viewer) -> impl Iterator<Item = &str> {
        let is_read = move |part: &&Phrase| part.card.is_some() && viewer.is_among(self.audience & part.seen);
        self.parts.iter().filter(is_read).map(|part| part.text.as_str())
    }

    /// What the viewer reads of an effect, less the cards that the engine names and would hide.
    pub fn own_words(&self, viewer: Viewer) -> Option<String> {
        let words = self.parts.iter().filter(|part| part.card.is_none()).map(|part| &*part.text);
        (self.kind == LineKind::Effect && self.voice != Voice::Told && viewer.is_among(self.audience))
            .then(|| words.collect())
    }

    /// Whether it names this card to the viewer.
    pub fn shows(&self, viewer: Viewer, card: CardId) -> bool {
        let names_it = |part: &Phrase| part.card == Some(card) && viewer.is_among(part.seen);
        viewer.is_among(self.audience) && self.parts.iter().any(names_it)
    }

    /// Lets it name each of its cards to whoever knows that card by now.
    pub(super) fn reveal(&mut self, table: &Table) {
        for part in &mut self.parts {
            if let Some(card) = part.card {
                part.seen = part.seen | table.knowers(card);
            }
        }
    }
}
