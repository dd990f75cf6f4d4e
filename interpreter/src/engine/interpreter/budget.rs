//! How much work scripts may still do before the next decision, and how deep they are.
//!
//! A step is about one call of the API, or a tenth of a microsecond. Whatever takes longer for a longer list, a longer
//! text or a fuller table charges in proportion, so that no runaway outlasts a plain `loop {}` by much.

use crate::engine::stop::{Outcome, Stop, over_limit};
use crate::limits;

#[derive(Default)]
pub(in crate::engine) struct Budget {
    taken: usize,
    /// The scripts that are running inside one another, and the levels of their trees added up.
    calls: usize,
    levels: usize,
}

impl Budget {
    #[inline]
    pub fn charge(&mut self, steps: usize) -> Outcome<()> {
        self.spend(steps);
        if self.taken <= limits::STEPS { Ok(()) } else { Err(too_many_steps()) }
    }

    /// For work that is bounded anyway. The next `charge` notices if it was too much.
    #[inline]
    pub fn spend(&mut self, steps: usize) {
        self.taken = self.taken.saturating_add(steps);
    }

    /// Since the last `renew`.
    pub fn taken(&self) -> usize {
        self.taken
    }

    pub fn renew(&mut self) {
        self.taken = 0;
    }

    #[inline]
    pub(super) fn enter(&mut self, levels: usize) -> Outcome<()> {
        if self.calls == limits::CALL_DEPTH || self.levels > limits::CALL_LEVELS {
            return Err(self.too_deep());
        }
        self.calls += 1;
        self.levels += levels;
        Ok(())
    }

    #[inline]
    pub(super) fn leave(&mut self, levels: usize) {
        self.calls -= 1;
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
