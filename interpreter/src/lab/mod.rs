//! Many games between bots, and what they add up to. Only whole numbers are kept while games are played, so
//! the result is the same however the games are shared between threads and machines.

mod cards;
mod choices;
pub(crate) mod compare;
mod counting;
pub(crate) mod counts;
mod course;
pub(crate) mod csv;
pub(crate) mod findings;
pub(crate) mod fuzz;
pub(crate) mod html;
mod lift;
pub(crate) mod page;
pub(crate) mod report;
mod sections;
pub(crate) mod series;
pub(crate) mod shard;
mod skill;
mod stats;
pub(crate) mod study;
mod wins;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use counts::Absorb;

/// The threads that play games.
pub(crate) struct Workers<'a> {
    /// With none, the games are played on the calling thread.
    pub pool: Option<rayon::ThreadPool>,
    /// Once it is set, no game is begun and those in progress are dropped.
    pub stop: &'a AtomicBool,
    /// Once it is true, no game is begun but those in progress are finished. So the games played are the first so many.
    pub is_time_up: Option<&'a (dyn Fn() -> bool + Sync)>,
    /// Called after each game.
    pub tick: &'a (dyn Fn() + Sync),
}

impl Workers<'_> {
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// Whatever `work` does in parallel, it does on these threads.
    fn in_pool<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Does `work` once for each number below `count`. Each thread adds to a total of its own.
    fn total<T: Absorb + Default + Send>(&self, count: u64, work: impl Fn(&mut T, u64) + Sync) -> T {
        let next = AtomicU64::new(0);
        // Threads would fight over the counter for games that take a microsecond.
        let batch = if self.is_time_up.is_some() { 1 } else { (count / 2_000).clamp(1, 64) };
        let share_of_a_thread = || {
            let mut total = T::default();
            let batches = std::iter::repeat_with(|| next.fetch_add(batch, Relaxed));
            for number in batches.flat_map(|first| first..first + batch) {
                if number >= count || self.is_stopped() {
                    break;
                }
                work(&mut total, number);
                (self.tick)();
                if self.is_time_up.is_some_and(|is_time_up| is_time_up()) {
                    break;
                }
            }
            total
        };
        match &self.pool {
            Some(pool) => counts::sum(&pool.broadcast(|_| share_of_a_thread())),
            None => share_of_a_thread(),
        }
    }
}

/// The first game has the seed itself, so any game can be played alone. The others are far apart, so that
/// studies with the seeds 1 and 2 share no game.
fn seed_of(seed: u64, game: u64) -> u64 {
    seed.wrapping_add(game.wrapping_mul(1_000_003))
}
