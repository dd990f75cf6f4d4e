//! A card's lift: how much more often the seats that drew it won than the seats that did not.
//!
//! The same is measured of taking a card. A team counts as one seat, as it wins as one.
//!
//! A seat is compared only with those of its *stratum*: the same seat, the same deck list and as many cards
//! drawn. The differences are pooled by Mantel and Haenszel's weights. The seats of one game are not
//! independent (one's win is another's loss, and they may draw from one pile), so the variance is scaled by
//! how the card and the win each go together within a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::counts::{Absorb, Moments, is_unused, merge_fields};
use super::stats::{Interval, Z95};
use crate::limits;
use crate::table::ids::{Seat, Seats, Thing};
use crate::value::Value;

/// A stratum, packed by [`stratum`].
type StratumKey = u32;

/// One seat's part in one game.
pub(super) struct Hand {
    pub stratum: StratumKey,
    pub won: bool,
    /// Less the mean of its rivals'. `None` in a game with no score.
    pub score: Option<Value>,
}

/// Above 64 cards, counts within 3% of each other go together.
pub(super) fn stratum(seat: usize, deck: usize, drawn: usize) -> StratumKey {
    let coarseness = drawn.max(1).ilog2().saturating_sub(5);
    let count_class = coarseness * 64 + (drawn >> coarseness) as u32;
    (count_class << 12) | ((deck as u32) << 8) | seat.min(255) as u32
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draws {
    seats: BTreeMap<StratumKey, u64>,
    /// Each two seats of a game, by their strata, one in each half of the key.
    pairs: BTreeMap<u64, u64>,
    winners: Group,
    cards: BTreeMap<u32, Group>,
    #[serde(default, skip_serializing_if = "is_unused")]
    scores: BTreeMap<StratumKey, Moments>,
}
merge_fields!(Draws { seats, pairs, winners, cards, scores });

/// The seats that drew one card, or those that won.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Group {
    members: BTreeMap<StratumKey, u64>,
    /// For the seats of each stratum, how many of their opponents were members.
    opposite: BTreeMap<StratumKey, u64>,
    /// Ordered pairs of members in one game.
    together: u64,
    wins: u64,
    #[serde(default, skip_serializing_if = "is_unused")]
    score: i128,
}
merge_fields!(Group { members, opposite, together, wins, score });

#[derive(Clone, Copy)]
pub(super) struct Lift {
    pub estimate: f64,
    pub error: f64,
    /// About how many seats were on the rarer side of the comparison.
    pub weight: f64,
}

impl Lift {
    /// A card with nothing to be compared to could have any lift.
    pub fn interval(lift: Option<Self>) -> Interval {
        let Some(Self { estimate, error, .. }) = lift else { return Interval::around(0.0, 1.0) };
        Interval::around(estimate, Z95 * error).within(1.0)
    }

    pub fn of_score(self) -> Interval {
        Interval::around(self.estimate, Z95 * self.error)
    }
}

impl Group {
    fn add(&mut self, hands: &[Hand], members: Seats) {
        let count = members.len() as u64;
        self.together += count * count.saturating_sub(1);
        for (seat, hand) in hands.iter().enumerate() {
            let is_member = members.contains(Seat::at(seat));
            if is_member {
                *self.members.entry(hand.stratum).or_default() += 1;
                self.wins += u64::from(hand.won);
                self.score +=
                    i128::from(hand.score.unwrap_or(0).clamp(-limits::REPORTED_SCORE, limits::REPORTED_SCORE));
            }
            if count > u64::from(is_member) {
                *self.opposite.entry(hand.stratum).or_default() += count - u64::from(is_member);
            }
        }
    }
}

impl Draws {
    /// `hands` are by seat. `drawn` has a seat and a face for each card, sorted by face.
    pub(super) fn add(&mut self, hands: &[Hand], drawn: &[(Seat, usize)]) {
        for (index, hand) in hands.iter().enumerate() {
            *self.seats.entry(hand.stratum).or_default() += 1;
            if let Some(score) = hand.score {
                self.scores.entry(hand.stratum).or_default().add(score);
            }
            for earlier in &hands[..index] {
                *self.pairs.entry(u64::from(earlier.stratum) << 32 | u64::from(hand.stratum)).or_default() += 1;
            }
        }
        for same in drawn.chunk_by(|a, b| a.1 == b.1) {
            self.cards.entry(same[0].1 as u32).or_default().add(hands, same.iter().map(|&(seat, _)| seat).collect());
        }
        self.winners.add(hands, (0..hands.len()).filter(|&seat| hands[seat].won).map(Seat::at).collect());
    }

    /// How many seats had a card, and how many of them won.
    pub(super) fn holders(&self, face: u32) -> (u64, u64) {
        self.cards.get(&face).map_or((0, 0), |card| (card.members.values().sum(), card.wins))
    }

    /// About how many seats had the rarer result of their stratum. With none, no card can be seen to matter.
    pub(super) fn upsets(&self) -> f64 {
        let of_stratum = |(&stratum, &seats): (&StratumKey, &u64)| {
            let won = self.share(&self.winners, stratum);
            seats as f64 * won * (1.0 - won)
        };
        self.seats.iter().map(of_stratum).sum()
    }

    /// As `lifts`, in points of the score.
    pub(super) fn score_lifts(&self) -> BTreeMap<u32, Lift> {
        let lift = |(&face, card): (&u32, &Group)| {
            let (mut expected, mut weight, mut variance) = (0.0, 0.0, 0.0);
            for &stratum in card.members.keys() {
                let (scores, drew) = (self.scores.get(&stratum)?, self.share(card, stratum));
                let seats = scores.count as f64;
                expected += seats * drew * scores.mean();
                weight += seats * drew * (1.0 - drew);
                variance += seats * drew * (1.0 - drew) * scores.variance();
            }
            // The margins of one game add up to nothing, which fixes how they go together.
            let clustering = (1.0 - self.correlation(card)).max(0.25);
            let (estimate, error) = ((card.score as f64 - expected) / weight, (variance * clustering).sqrt() / weight);
            (variance > 0.0).then_some((face, Lift { estimate, error, weight }))
        };
        self.cards.iter().filter_map(lift).collect()
    }

    /// By face, for the cards that some seats drew and comparable seats did not.
    pub(super) fn lifts(&self) -> BTreeMap<u32, Lift> {
        if self.upsets() == 0.0 {
            return BTreeMap::new();
        }
        let of_wins = self.correlation(&self.winners);
        let (seats, pairs) = (self.seats.values().sum::<u64>(), self.pairs.values().sum::<u64>());
        let opponents = 2.0 * pairs as f64 / seats.max(1) as f64;
        let lift = |(&face, card): (&u32, &Group)| {
            // Half a game's worth of doubt, so that a few games which all went one way prove nothing.
            let (mut expected, mut weight, mut variance) = (0.0, 0.0, 0.125);
            for &stratum in card.members.keys() {
                let seats = self.seats.get(&stratum).map_or(1.0, |&seats| seats as f64);
                let (drew, won) = (self.share(card, stratum), self.share(&self.winners, stratum));
                expected += seats * drew * won;
                weight += seats * drew * (1.0 - drew);
                variance += seats * drew * (1.0 - drew) * won * (1.0 - won) * seats / (seats - 1.0).max(1.0);
            }
            let clustering = (1.0 + opponents * of_wins * self.correlation(card)).max(0.25);
            let (estimate, error) = ((card.wins as f64 - expected) / weight, (variance * clustering).sqrt() / weight);
            (weight > 0.0).then_some((face, Lift { estimate, error, weight }))
        };
        self.cards.iter().filter_map(lift).collect()
    }

    fn share(&self, group: &Group, stratum: StratumKey) -> f64 {
        let members = group.members.get(&stratum).zip(self.seats.get(&stratum));
        members.map_or(0.0, |(&members, &seats)| members as f64 / seats as f64)
    }

    /// Between two seats of one game, of being in the group, beyond what their strata explain.
    fn correlation(&self, group: &Group) -> f64 {
        let share = |stratum| self.share(group, stratum);
        let by_chance = |(&key, &count): (&u64, &u64)| count as f64 * share((key >> 32) as u32) * share(key as u32);
        let facing = |(&stratum, &count): (&StratumKey, &u64)| count as f64 * share(stratum);
        let products = group.together as f64 - 2.0 * group.opposite.iter().map(facing).sum::<f64>()
            + 2.0 * self.pairs.iter().map(by_chance).sum::<f64>();
        let squares: f64 = group.members.iter().map(|(&stratum, &count)| count as f64 * (1.0 - share(stratum))).sum();
        let (seats, pairs) = (self.seats.values().sum::<u64>() as f64, self.pairs.values().sum::<u64>() as f64);
        if squares * pairs > 0.0 { (products / (2.0 * pairs) / (squares / seats)).clamp(-1.0, 1.0) } else { 0.0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::rng::Rng;

    /// The share of intervals that miss zero when no card matters, but the seat with more cards tends to win.
    fn misses(shared_pile: bool) -> f64 {
        let (mut rng, mut draws) = (Rng::new(1), Draws::default());
        let mut pile = Vec::from_iter(0..400);
        for _ in 0..400 {
            let counts = [150 + 25 * rng.below(3), 150 + 25 * rng.below(3)];
            let winner = usize::from(counts[1] + rng.below(101) > counts[0] + 50);
            let mut drawn = Vec::new();
            let hand = |seat: usize| {
                if seat == 0 || !shared_pile {
                    rng.shuffle(&mut pile);
                }
                drawn.extend(pile[seat * 200..][..counts[seat]].iter().map(|&face| (Seat::at(seat), face as usize)));
                Hand { stratum: stratum(seat, 0, counts[seat]), won: seat == winner, score: None }
            };
            let hands = [0, 1].map(hand);
            drawn.sort_unstable_by_key(|&(_, face)| face);
            draws.add(&hands, &drawn);
        }
        let lifts = draws.lifts();
        lifts.values().filter(|lift| lift.estimate.abs() > Z95 * lift.error).count() as f64 / lifts.len() as f64
    }

    #[test]
    fn one_interval_in_twenty_misses_whether_or_not_the_seats_share_a_pile() {
        for shared_pile in [false, true] {
            let share = misses(shared_pile);
            assert!((0.025..0.08).contains(&share), "{share}");
        }
    }
}
