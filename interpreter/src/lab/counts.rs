//! What is kept of the games played. It can be added up in any order, and does not grow with their number.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::choices::{ActionCounts, WayCounts};
use super::course::CourseCounts;
use super::lift::Draws;
use super::skill::SkillCounts;
use crate::limits;
use crate::value::Value;

pub(crate) trait Absorb {
    fn absorb(&mut self, other: &Self);
}

pub(super) fn sum<'a, T: Absorb + Default + 'a>(parts: impl IntoIterator<Item = &'a T>) -> T {
    let mut total = T::default();
    parts.into_iter().for_each(|part| total.absorb(part));
    total
}

/// Merges a struct field by field. Naming them in a pattern means that none can be forgotten.
macro_rules! merge_fields {
    ($name:ident { $($field:ident),* }) => {
        impl Absorb for $name {
            fn absorb(&mut self, $name { $($field),* }: &Self) {
                $(self.$field.absorb($field);)*
            }
        }
    };
}
pub(super) use merge_fields;

impl Absorb for u64 {
    fn absorb(&mut self, other: &Self) {
        *self = self.saturating_add(*other);
    }
}

impl Absorb for i128 {
    fn absorb(&mut self, other: &Self) {
        *self = self.saturating_add(*other);
    }
}

impl<T: Absorb + Default> Absorb for Vec<T> {
    fn absorb(&mut self, other: &Self) {
        other.iter().enumerate().for_each(|(index, more)| slot(self, index).absorb(more));
    }
}

impl<K: Ord + Clone, V: Absorb + Default> Absorb for BTreeMap<K, V> {
    fn absorb(&mut self, other: &Self) {
        other.iter().for_each(|(key, more)| self.entry(key.clone()).or_default().absorb(more));
    }
}

/// What is not written to a shard. Those made before a count was kept then still match their checksums.
pub(super) fn is_unused<T: Default + PartialEq>(count: &T) -> bool {
    *count == T::default()
}

/// An item of a list that grows to hold it.
pub(super) fn slot<T: Default>(items: &mut Vec<T>, index: usize) -> &mut T {
    if items.len() <= index {
        items.resize_with(index + 1, T::default);
    }
    &mut items[index]
}

/// Seats, decks and score parts go by their index, and cards by their face. Only `games`, `errors` and
/// `faults` count the games that failed.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeriesCounts {
    pub games: u64,
    pub errors: u64,
    pub draws: u64,
    pub decisions: Moments,
    pub turns: Spread,
    pub seats: Vec<SeatCounts>,
    pub deck_wins: Vec<u64>,
    pub endings: Endings,
    pub cards: BTreeMap<u32, CardCounts>,
    pub hands: Draws,
    /// By code and place.
    pub faults: BTreeMap<String, FailedGames>,
    /// The ruleset's teams, and then each seat for the games in which it was in none.
    #[serde(default, skip_serializing_if = "is_unused")]
    pub sides: Vec<SideCounts>,
    /// The games that rivals won together, by the winners: p1 is the lowest bit.
    #[serde(default, skip_serializing_if = "is_unused")]
    pub shared_wins: BTreeMap<u32, u64>,
    #[serde(default, skip_serializing_if = "is_unused")]
    pub actions: Vec<ActionCounts>,
    /// By `choices::way_index`.
    #[serde(default, skip_serializing_if = "is_unused")]
    pub ways: Vec<WayCounts>,
    /// By face, the cards that came to a seat with no move naming them.
    #[serde(default, skip_serializing_if = "is_unused")]
    pub awarded: BTreeMap<u32, u64>,
    /// As `hands`, for the cards that were taken.
    #[serde(default, skip_serializing_if = "is_unused")]
    pub takers: Draws,
    #[serde(default, skip_serializing_if = "is_unused")]
    pub course: CourseCounts,
    #[serde(default, skip_serializing_if = "is_unused")]
    pub skill: SkillCounts,
}
merge_fields!(SeriesCounts {
    games,
    errors,
    draws,
    decisions,
    turns,
    seats,
    deck_wins,
    endings,
    cards,
    hands,
    faults,
    sides,
    shared_wins,
    actions,
    ways,
    awarded,
    takers,
    course,
    skill
});

impl SeriesCounts {
    pub fn finished(&self) -> u64 {
        self.games.saturating_sub(self.errors)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SideCounts {
    pub games: u64,
    pub wins: u64,
}
merge_fields!(SideCounts { games, wins });

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatCounts {
    pub wins: u64,
    pub score: Spread,
    pub parts: Vec<Moments>,
}
merge_fields!(SeatCounts { wins, score, parts });

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct CardCounts {
    pub drawn: Uses,
    pub played: Uses,
}
merge_fields!(CardCounts { drawn, played });

/// How many times, and in how many games.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Uses {
    pub times: u64,
    pub games: u64,
}
merge_fields!(Uses { times, games });

/// Enough for a mean and its interval.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Moments {
    pub count: u64,
    pub sum: i128,
    pub squares: i128,
}
merge_fields!(Moments { count, sum, squares });

impl Moments {
    pub fn add(&mut self, value: Value) {
        let value = i128::from(value.clamp(-limits::REPORTED_SCORE, limits::REPORTED_SCORE));
        self.absorb(&Self { count: 1, sum: value, squares: value * value });
    }

    pub fn mean(&self) -> f64 {
        self.sum as f64 / self.count.max(1) as f64
    }

    /// Of the population that the values were drawn from.
    pub fn variance(&self) -> f64 {
        (self.squares as f64 - self.sum as f64 * self.mean()).max(0.0) / (self.count.max(2) - 1) as f64
    }
}

/// Moments, and how often each value came up, cut to three figures.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Spread {
    pub moments: Moments,
    pub values: BTreeMap<Value, u64>,
}
merge_fields!(Spread { moments, values });

impl Spread {
    pub fn add(&mut self, value: Value) {
        self.moments.add(value);
        let digits = value.unsigned_abs().max(1).ilog10() + 1;
        let unit = 10_i64.pow(digits.saturating_sub(3));
        *self.values.entry(if unit == 1 { value } else { value / unit * unit }).or_default() += 1;
    }
}

/// Games by the reason that they ended. Scripts can make up reasons without end, so only the first in the
/// alphabet are kept, which does not depend on the order of the games.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Endings(pub BTreeMap<String, u64>);

impl Endings {
    pub fn add(&mut self, reason: &str, games: u64) {
        // No reason is the commonest, and on some processors comparing two empty texts is slow.
        let known = match reason {
            "" => self.0.iter_mut().next().filter(|(first, _)| first.is_empty()).map(|(_, count)| count),
            _ => self.0.get_mut(reason),
        };
        match known {
            Some(count) => count.absorb(&games),
            None => _ = self.0.insert(reason.into(), games),
        }
        if self.0.len() > limits::REPORTED_ENDINGS {
            self.0.pop_last();
        }
    }
}

impl Absorb for Endings {
    fn absorb(&mut self, other: &Self) {
        other.0.iter().for_each(|(reason, &games)| self.add(reason, games));
    }
}

/// The games that failed in one way. The texts are those of the first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FailedGames {
    pub count: u64,
    /// The first few, by number.
    pub games: Vec<u64>,
    pub summary: String,
    pub rendered: String,
}

impl Absorb for FailedGames {
    fn absorb(&mut self, other: &Self) {
        if self.games.is_empty() || other.games.first().is_some_and(|first| *first < self.games[0]) {
            self.summary.clone_from(&other.summary);
            self.rendered.clone_from(&other.rendered);
        }
        self.count.absorb(&other.count);
        self.games.extend(&other.games);
        self.games.sort_unstable();
        self.games.truncate(limits::REPORTED_SEEDS);
    }
}
