//! Recording what chance decided, and playing it back with other outcomes, as a bot does to imagine another game.

use crate::engine::Run;
use crate::table::ids::{CardId, Seat, Seats, Thing, ZoneId};
use crate::table::rng::Rng;

/// The outcomes of a shuffle: 0 is the order that the table's generator gave, and any other seeds a further shuffle.
const SHUFFLES: usize = 1 << 30;

/// One roll of a die, one item of a sample, or one shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Draw {
    /// Below `outcomes`.
    pub outcome: usize,
    pub outcomes: usize,
}

impl Draw {
    pub fn is_shuffle(self) -> bool {
        self.outcomes == SHUFFLES
    }
}

/// A run with a tape takes its draws from it for as long as they last, and adds those that it makes after.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tape {
    pub draws: Vec<Draw>,
    pub played: usize,
    /// Other faces for cards that are yet to be made, in the order of the cards.
    pub faces: Vec<(CardId, usize)>,
    /// The secret variables in `given` that this seat does not see are left as set-up made them.
    pub doubts_given: Option<Seat>,
    /// Each time that some seats have seen every secret variable.
    pub clearings: Vec<Clearing>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Clearing {
    pub seats: Seats,
    /// How many of the tape's draws, and of the game's decisions, came before it.
    pub draws: usize,
    pub decisions: u32,
}

impl Tape {
    fn play(&mut self, fresh: Draw) -> usize {
        match self.draws.get_mut(self.played) {
            Some(recorded) if recorded.outcomes == fresh.outcomes => {}
            Some(recorded) => *recorded = fresh,
            None => self.draws.push(fresh),
        }
        self.played += 1;
        self.draws[self.played - 1].outcome
    }

    pub(super) fn face_for(&self, card: usize) -> Option<usize> {
        let place = self.faces.binary_search_by_key(&card, |(card, _)| card.index()).ok()?;
        Some(self.faces[place].1)
    }
}

impl Run<'_> {
    /// After the table's generator has shuffled a zone.
    #[inline]
    pub(super) fn shuffle_by_tape(&mut self, zone: ZoneId) {
        let Some(tape) = &mut self.tape else { return };
        let seed = tape.play(Draw { outcome: 0, outcomes: SHUFFLES });
        if seed > 0 {
            self.table.reorder(zone, &mut Rng::new(seed as u64));
        }
    }

    /// What comes of a draw that the table's generator has made.
    #[inline]
    pub(in crate::engine) fn drawn(&mut self, outcome: usize, outcomes: usize) -> usize {
        self.glance_at_chance();
        self.tape.as_mut().map_or(outcome, |tape| tape.play(Draw { outcome, outcomes }))
    }
}
