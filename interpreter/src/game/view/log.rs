//! What has happened, as the transcript has it and as far as one viewer may read it. Players read `story`.

use indexmap::IndexSet;

use super::{LineKind, View, Viewer};
use crate::engine::log::Entry;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LogLine {
    pub kind: LineKind,
    pub text: String,
}

impl LogLine {
    /// Leaves out the entries that the viewer is not to know of.
    pub fn read_all(entries: &[Entry], viewer: Viewer) -> Vec<Self> {
        let read = |entry: &Entry| Some(Self { kind: entry.kind, text: entry.read(viewer)? });
        entries.iter().filter_map(read).collect()
    }

    /// Whether it is a trace or a `debug` line, which only the referee gets.
    pub fn is_for_designer(&self) -> bool {
        matches!(self.kind, LineKind::Trace | LineKind::Debug)
    }
}

impl View<'_> {
    pub fn log(self) -> Vec<LogLine> {
        LogLine::read_all(&self.game.log, self.viewer)
    }

    /// What the last move caused.
    pub fn news(self) -> Vec<LogLine> {
        LogLine::read_all(&self.game.news, self.viewer)
    }

    /// The faces of the cards that the last move turned up or moved, which may be out of sight again by now.
    pub fn recent_cards(self) -> impl Iterator<Item = usize> {
        let log = &self.game.log;
        let is_known_move = |entry: &Entry| entry.kind == LineKind::Move && entry.read(self.viewer).is_some();
        let last_move = log.iter().rposition(is_known_move).unwrap_or(log.len());
        let since = log[last_move..].iter().take_while(|entry| entry.kind != LineKind::Turn);
        let names = IndexSet::<_>::from_iter(since.flat_map(|entry| entry.cards(self.viewer)));
        names.into_iter().filter_map(move |name| self.rules().cards.values().position(|card| *card.name == name))
    }
}
