//! What a move showed and took away again before anybody could look: a trick that its last card completed, hands that
//! were compared and dealt afresh, dice that were lifted and rolled. It is read from the log, so no game declares it.

use std::ops::Range;

use super::{LineKind, StoryLine, View, ZoneRole};
use crate::engine::log::{Deed, Entry, SeenCard};
use crate::table::Place;
use crate::table::ids::{CardId, Seat, Seats, ZoneId};

/// More cards than this are a pile being moved, and nothing that a person would read.
const MOST_CARDS: usize = 26;

#[derive(Debug, PartialEq)]
pub(crate) struct Showing {
    /// In the order in which they were played or shown.
    pub cards: Vec<ShownCard>,
    /// Those that tell of revealed variables.
    pub lines: Vec<StoryLine>,
    /// Whether it comes of the last move that the viewer knows of.
    pub is_new: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct ShownCard {
    /// An index of `rules.cards`.
    pub face: usize,
    /// Whose it was at the time.
    pub owner: Option<Seat>,
}

impl From<SeenCard> for ShownCard {
    fn from(seen: SeenCard) -> Self {
        Self { face: seen.face, owner: seen.owner }
    }
}

impl View<'_> {
    /// The latest one. It lasts until the viewer's next move, or for a spectator until each seat could have moved.
    pub fn showing(self) -> Option<Showing> {
        let log = &self.game.log;
        let is_known_move = |&index: &usize| log[index].kind == LineKind::Move && log[index].is_for(self.viewer);
        let moves_kept = if self.seat().is_some() { usize::MAX } else { self.seats().len() };
        let mut end = log.len();
        for start in (0..log.len()).rev().filter(is_known_move).take(moves_kept) {
            if let Some(showing) = self.showing_of_move(start..end) {
                return Some(showing);
            }
            if self.seat().is_some_and(|me| log[start].deed == Some(Deed::Answered(me))) {
                break;
            }
            end = start;
        }
        None
    }

    fn showing_of_move(self, entries: Range<usize>) -> Option<Showing> {
        let log = &self.game.log;
        let (mut cleared, mut turned_up, mut lines) = (Vec::new(), Vec::<SeenCard>::new(), Vec::new());
        for index in entries.clone().filter(|&index| log[index].is_for(self.viewer)) {
            match log[index].deed {
                Some(Deed::Moved { emptied: Some(zone), .. }) => {
                    cleared.extend(self.cleared_unseen(zone, entries.start..index));
                }
                Some(Deed::Showed(seen)) if log[index].shows(self.viewer, seen.card) => {
                    // Each seat that sees a card may have a line of its own.
                    let is_repeated = turned_up.last() == Some(&seen);
                    if !is_repeated && self.has_gone(seen, &log[index..entries.end]) {
                        turned_up.push(seen);
                    }
                }
                Some(Deed::Revealed) => lines.extend(self.story_between(index..index + 1)),
                _ => {}
            }
        }
        cleared.sort_by_key(|&(arrival, _)| arrival);
        let mut cards = Vec::from_iter(cleared.into_iter().map(|(_, card)| card));
        let others = Vec::from_iter(turned_up.into_iter().map(ShownCard::from).filter(|card| !cards.contains(card)));
        cards.extend(others);
        if cards.len() > MOST_CARDS {
            cards.clear();
        }
        let is_new = entries.end == log.len();
        (!cards.is_empty() || !lines.is_empty()).then_some(Showing { cards, lines, is_new })
    }

    /// The cards that an open zone held before it was emptied, each with the index of its arrival. There are none
    /// unless one came in the same move, which has `entries` before the one that empties the zone.
    fn cleared_unseen(self, zone: ZoneId, entries: Range<usize>) -> Vec<(usize, ShownCard)> {
        let (log, declared) = (&self.game.log, zone.declared(self.rules()));
        if declared.viewers() != Seats::EVERYONE || declared.only_top || zone.role(self.rules()) != ZoneRole::Other {
            return Vec::new();
        }
        let mut held = Vec::new();
        let mut accounted_for = Vec::<CardId>::new();
        for (index, entry) in log[..entries.end].iter().enumerate().rev() {
            let Some(Deed::Moved { seen, to, emptied }) = entry.deed else { continue };
            if emptied == Some(zone) {
                break;
            }
            if !entry.shows(self.viewer, seen.card) || accounted_for.contains(&seen.card) {
                continue;
            }
            if to == Place::Zone(zone) {
                held.push((index, seen.into()));
            }
            if to == Place::Zone(zone) || index < entries.start {
                accounted_for.push(seen.card);
            }
        }
        let has_newcomer = held.iter().any(|(arrival, _)| entries.contains(arrival));
        if has_newcomer { held } else { Vec::new() }
    }

    /// Whether the viewer can tell that a card is no longer where it was shown.
    fn has_gone(self, shown: SeenCard, later: &[Entry]) -> bool {
        let table = &self.game.table;
        let moves_it =
            |entry: &Entry| matches!(entry.deed, Some(Deed::Moved { .. })) && entry.shows(self.viewer, shown.card);
        let is_known_copy =
            |card: CardId| self.rules().face_of(table, card) == shown.face && self.viewer.is_among(table.knowers(card));
        later.iter().any(moves_it) || !table.cards().any(is_known_copy)
    }
}
