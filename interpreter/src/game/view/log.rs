//! What has happened, in the words that one viewer may read.

use std::ops::Range;

use indexmap::IndexSet;

use super::{LineKind, View, Viewer};
use crate::engine::log::{Entry, Voice};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LogLine {
    pub kind: LineKind,
    pub text: String,
    /// It is in a script's own words.
    pub is_said: bool,
}

impl LogLine {
    /// Leaves out the entries that the viewer is not to know of.
    pub fn read_all(entries: &[Entry], viewer: Viewer) -> Vec<Self> {
        let read = |entry: &Entry| {
            Some(Self { kind: entry.kind, text: entry.read(viewer)?, is_said: entry.voice != Voice::Engine })
        };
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

    /// What was logged between two readings of `Game::log_length`.
    pub fn log_between(self, lengths: Range<usize>) -> Vec<LogLine> {
        LogLine::read_all(&self.game.log[lengths], self.viewer)
    }

    /// The line that says who won, once the game is over.
    pub fn verdict(self) -> Option<String> {
        self.game.log.last().filter(|_| self.game.is_over())?.read(self.viewer)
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
        names.into_iter().filter_map(move |name| self.rules().cards.values().position(|card| &*card.name == name))
    }
}
