//! How much work scripts may still do before the next decision, how much they have done, and how deep they are.
//!
//! A **step** is about one call of the API under Rhai, or a tenth of a microsecond. Whatever takes longer for a longer
//! list, a longer text or a fuller table charges in proportion, so that no runaway outlasts a plain `loop {}` by much.
//! Compiled code skips much of that work. It charges the most that the referee could have, and stops well short of the
//! limit.
//!
//! **Effort** is what bots budget by, so it must be the same under both engines, and with a cache or without. It is
//! counted on the tree. Of the charges for size it has only the bulky ones, as compiled code takes no short cut there.

use crate::engine::Engine;
use crate::engine::stop::{Outcome, Stop, over_limit};
use crate::limits;
use crate::rules::tree::Cost;

const COMPILED_STEPS: usize = limits::STEPS / 2;
const BULKY_STEPS: usize = 300;
/// No list operation makes a bulky charge for so many items, so compiled code may have its own way with them.
pub(super) const SHORT_LIST: usize = 512;

pub(in crate::engine) struct Budget {
    taken: u64,
    most: u64,
    effort: u64,
    /// The scripts that are running inside one another, and the levels of their trees added up.
    calls: usize,
    levels: usize,
}

/// A reading of both counts, or the difference between two.
#[derive(Clone, Copy)]
pub(super) struct Spent {
    pub steps: u64,
    pub effort: u64,
}

impl Budget {
    pub(super) fn new(engine: Engine) -> Self {
        let most = match engine {
            Engine::Rhai => limits::STEPS,
            Engine::Compiled => COMPILED_STEPS,
        };
        Self { taken: 0, most: most as u64, effort: 0, calls: 0, levels: 0 }
    }

    #[inline]
    pub fn charge(&mut self, steps: usize) -> Outcome<()> {
        self.spend(steps);
        self.check()
    }

    /// For work that is bounded anyway. The next `charge` notices if it was too much.
    #[inline]
    pub fn spend(&mut self, steps: usize) {
        self.taken += steps as u64;
        if steps >= BULKY_STEPS {
            self.effort += steps as u64;
        }
    }

    /// For work that one engine may do and the other not, which is therefore no effort.
    #[inline]
    pub fn spend_aside(&mut self, steps: usize) {
        self.taken += steps as u64;
    }

    /// For the work of the rules themselves, which both engines share.
    #[inline]
    pub fn exert(&mut self, steps: usize) {
        self.taken += steps as u64;
        self.effort += steps as u64;
    }

    #[inline]
    pub fn add_effort(&mut self, effort: usize) {
        self.effort += effort as u64;
    }

    /// For going through a script, or the body of a loop, so many times.
    #[inline]
    pub(super) fn charge_for(&mut self, cost: Cost, times: usize) -> Outcome<()> {
        self.spend_for(cost, times);
        self.check()
    }

    #[inline]
    pub(super) fn spend_for(&mut self, cost: Cost, times: usize) {
        self.taken += cost.steps as u64 * times as u64;
        self.effort += cost.effort as u64 * times as u64;
    }

    #[inline]
    pub fn check(&self) -> Outcome<()> {
        if self.taken <= self.most { Ok(()) } else { Err(too_many_steps()) }
    }

    /// Whether three quarters of compiled code's steps are gone.
    #[inline]
    pub(super) fn is_running_low(&self) -> bool {
        self.taken > COMPILED_STEPS as u64 / 4 * 3
    }

    /// Steps since the last `renew`, and effort since the start.
    #[inline]
    pub(super) fn spent(&self) -> Spent {
        Spent { steps: self.taken, effort: self.effort }
    }

    /// Capped far above what compiled code gets to, as results that are cached can add up without end.
    #[inline]
    pub(super) fn since(&self, before: Spent) -> Spent {
        let capped = |count: u64| count.min(limits::STEPS as u64);
        Spent { steps: capped(self.taken - before.steps), effort: capped(self.effort - before.effort) }
    }

    /// For a cached result.
    #[inline]
    pub(super) fn spend_again(&mut self, spent: Spent) {
        self.taken += spent.steps;
        self.effort += spent.effort;
    }

    /// Forgets work that is about to be done in another way.
    pub(super) fn go_back_to(&mut self, before: Spent) {
        self.taken = before.steps;
        self.effort = before.effort;
    }

    pub fn taken(&self) -> u64 {
        self.taken
    }

    /// How many scripts are running inside one another.
    #[inline]
    pub(super) fn calls(&self) -> usize {
        self.calls
    }

    pub fn effort(&self) -> u64 {
        self.effort
    }

    /// Starts a count of its own, of up to so many steps, and gives this one for `take_up`.
    pub fn set_aside(&mut self, most: u64) -> Self {
        std::mem::replace(self, Self { taken: 0, most, effort: 0, ..*self })
    }

    /// Gives the steps that were taken meanwhile.
    pub fn take_up(&mut self, earlier: Self) -> u64 {
        std::mem::replace(self, earlier).taken
    }

    pub fn renew(&mut self) {
        self.taken = 0;
    }

    /// Compiled code enters the functions that are inlined in a script together with it.
    #[inline]
    pub(super) fn enter(&mut self, calls: usize, levels: usize) -> Outcome<()> {
        if self.calls + calls > limits::CALL_DEPTH || self.levels > limits::CALL_LEVELS {
            return Err(self.too_deep());
        }
        self.calls += calls;
        self.levels += levels;
        Ok(())
    }

    #[inline]
    pub(super) fn leave(&mut self, calls: usize, levels: usize) {
        self.calls -= calls;
        self.levels -= levels;
    }

    #[cold]
    fn too_deep(&self) -> Stop {
        let mut message = format!("scripts ran inside one another {} deep", self.calls);
        if self.calls < limits::CALL_DEPTH {
            message += &format!(", with over {} levels in all", limits::CALL_LEVELS);
        }
        over_limit(message, "look for a function, or cards, that set each other off in a circle")
    }
}

#[cold]
fn too_many_steps() -> Stop {
    let message = format!("the scripts took over {} steps without asking for a move", limits::STEPS);
    over_limit(message, "look for a loop that never ends, or a turn that asks nothing")
}
