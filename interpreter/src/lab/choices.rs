//! What bots chose of what they could: how often each action is used, and each card taken.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::counts::{Absorb, Moments, SeriesCounts, merge_fields, slot};
use super::findings::Finding;
use super::page::{ReportRow, Section, Unit};
use super::stats::Interval;
use super::study::Study;
use crate::diagnostic::names;
use crate::engine::{Tally, Way};
use crate::value::Value;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ActionCounts {
    /// Decisions.
    possible: u64,
    /// In each game.
    used: Moments,
}
merge_fields!(ActionCounts { possible, used });

/// The cards that moves named in one way, by face.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct WayCounts {
    /// How many, taken or not.
    named: u64,
    offered: BTreeMap<u32, u64>,
    /// Of those offers.
    accepted: BTreeMap<u32, u64>,
    /// Also where there was no choice.
    taken: BTreeMap<u32, u64>,
}
merge_fields!(WayCounts { named, offered, accepted, taken });

impl WayCounts {
    fn times_taken(&self) -> u64 {
        self.taken.values().sum()
    }

    /// Playing cards is no way of taking them, though one in fifty may come back to its player.
    fn is_for_taking(&self) -> bool {
        self.named > 0 && 4 * self.times_taken() >= self.named
    }
}

/// `choose` has the first two places, and each action the next two.
fn way_index(way: Way) -> usize {
    2 * way.action.map_or(0, |action| action + 1) + usize::from(way.is_held)
}

/// `None` for `choose`.
fn action_of_way(index: usize) -> Option<usize> {
    (index / 2).checked_sub(1)
}

impl SeriesCounts {
    pub(super) fn add_choices(&mut self, tally: &Tally) {
        for (action, (&possible, &used)) in tally.possible.iter().zip(&tally.used).enumerate() {
            let counts = slot(&mut self.actions, action);
            counts.possible += possible;
            counts.used.add(used as Value);
        }
        for &(way, face) in &tally.offered {
            *slot(&mut self.ways, way_index(way)).offered.entry(face as u32).or_default() += 1;
        }
        for &way in &tally.chosen {
            slot(&mut self.ways, way_index(way)).named += 1;
        }
        for &(_, face) in &tally.awarded {
            *self.awarded.entry(face as u32).or_default() += 1;
        }
        for named in tally.taken() {
            let (counts, face) = (slot(&mut self.ways, way_index(named.way)), named.face as u32);
            *counts.taken.entry(face).or_default() += 1;
            *counts.accepted.entry(face).or_default() += u64::from(named.was_offered);
        }
    }
}

#[derive(Serialize)]
pub(crate) struct ActionReport {
    pub used: u64,
    /// The decisions in which it was legal.
    pub possible: u64,
    pub per_game: Interval,
    /// Of the times that it was possible.
    pub rate: Option<Interval>,
}

/// Those that a bot can be offered.
pub(super) fn actions(study: &Study, counts: &SeriesCounts) -> IndexMap<String, ActionReport> {
    let report = |(index, (name, _)): (usize, &(String, bool))| {
        let ActionCounts { possible, used } = counts.actions.get(index).cloned().unwrap_or_default();
        // A game with no decision has added nothing.
        let per_game = Interval::mean(&Moments { count: counts.finished(), ..used });
        let rate = (possible > 0).then(|| Interval::share(used.sum as u64, possible));
        (name.clone(), ActionReport { used: used.sum as u64, possible, per_game, rate })
    };
    study.actions.iter().enumerate().filter(|(_, (_, is_listed))| *is_listed).map(report).collect()
}

pub(super) fn action_section(actions: &IndexMap<String, ActionReport>) -> Section {
    let row = |(name, action): (&String, &ActionReport)| {
        let cells = [name.clone(), Unit::Number.with_margin(action.per_game)];
        match action.rate {
            Some(rate) => ReportRow::measuring(cells, rate, Unit::Share),
            None => ReportRow::plain(cells.into_iter().chain(["never possible".into()])),
        }
    };
    let rows = actions.iter().filter(|_| actions.len() > 1).map(row);
    Section::new(["Actions", "in a game", "when possible", "95% interval"], rows)
}

pub(super) fn unused_actions(actions: &IndexMap<String, ActionReport>) -> Vec<Finding> {
    let mut found = Vec::new();
    for (kind, what, was_possible) in [("never-possible", "never possible", false), ("never-used", "never used", true)]
    {
        let idle = actions.iter().filter(|(_, action)| action.used == 0 && (action.possible > 0) == was_possible);
        let idle = Vec::from_iter(idle.map(|(name, _)| format!("`{name}`")));
        if !idle.is_empty() {
            let subject = if idle.len() == 1 { "An action was" } else { "Some actions were" };
            found.push(Finding::new(kind, format!("{subject} {what}: {}.", names(idle))));
        }
    }
    found
}

/// How often one card was taken.
pub(super) struct Takings {
    pub times: u64,
    /// The action by which it mostly was, or `choose`. The offers are those of that action.
    /// `None` for a card that is only awarded.
    pub by: Option<String>,
    pub offered: u64,
    pub accepted: u64,
}

/// By face, for the cards that were taken, or were offered in a way in which others were.
pub(super) fn takings(study: &Study, counts: &SeriesCounts) -> BTreeMap<u32, Takings> {
    let mut ways = Vec::from_iter(counts.ways.iter().enumerate().filter(|(_, way)| way.is_for_taking()));
    ways.sort_by_cached_key(|(_, way)| way.times_taken());
    let of_card = |face: u32| {
        let count = |counts: &BTreeMap<u32, u64>| counts.get(&face).copied().unwrap_or(0);
        let open = ways.iter().filter(|(_, way)| count(&way.offered) + count(&way.taken) > 0);
        let times = count(&counts.awarded) + ways.iter().map(|(_, way)| count(&way.taken)).sum::<u64>();
        let Some((index, way)) = open.max_by_key(|(_, way)| count(&way.taken)) else {
            return (times > 0).then_some((face, Takings { times, by: None, offered: 0, accepted: 0 }));
        };
        let action = action_of_way(*index).and_then(|action| study.actions.get(action));
        let by = Some(action.map_or("choose", |(name, _)| name).into());
        Some((face, Takings { times, by, offered: count(&way.offered), accepted: count(&way.accepted) }))
    };
    (0..study.cards.len() as u32).filter_map(of_card).collect()
}
