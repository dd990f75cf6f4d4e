//! Sets that are the same in every round of a loop, such as `board.owned_by(me)`, are worked out once before it.
//!
//! They are moved only out of loops that change nothing, and only if they can neither fail nor run a script.

use super::{Lowering, Taken};
use crate::engine::interpreter::compiled::code::{Instruction, Register, SetRegister};

/// So many set registers, after the empty one, are kept for them.
pub(super) const HOISTED_SETS: usize = 15;

/// What is to be done before a loop.
pub(super) struct Prelude {
    /// Registers that were taken before it, and are no variables, keep their values all through it.
    pub before: Taken,
    pub instructions: Vec<Instruction>,
}

impl Lowering<'_> {
    /// Whether a register may hold another value in the next round of the innermost loop.
    pub(super) fn varies_in_loop(&self, register: Register) -> bool {
        let is_from_before = |prelude: &Prelude| usize::from(register) < prelude.before.values;
        let is_fixed = self.preludes.last().and_then(Option::as_ref).is_some_and(is_from_before);
        self.known_value(register).is_none() && (!is_fixed || self.variables.contains(&register))
    }

    /// Gives the register of the set, if it could be hoisted out of the innermost loop.
    pub(super) fn hoist(&mut self, instruction: &impl Fn(SetRegister) -> Instruction) -> Option<SetRegister> {
        use Instruction::*;
        let before = self.preludes.last()?.as_ref()?.before;
        let is_known = |value: Register| self.known_value(value).is_some_and(|value| value >= 0);

        let keeps_set = |set: SetRegister| usize::from(set) < before.sets && !self.set_variables.contains(&set);
        let to = 1 + self.hoisted as SetRegister;
        let is_invariant = match instruction(to) {
            BoardCells { board, .. } | BoardEmpty { board, .. } | BoardFilled { board, .. } => is_known(board),
            OwnedBy { cards, seats, .. } => keeps_set(cards) && !self.varies_in_loop(seats),
            Empty { cells: set, .. } | Filled { cells: set, .. } | OfKind { cards: set, .. } => keeps_set(set),
            Union { left, right, .. } | Intersect { left, right, .. } | Without { left, right, .. } => {
                keeps_set(left) && keeps_set(right)
            }
            _ => false,
        };
        if !is_invariant || self.hoisted == HOISTED_SETS {
            return None;
        }
        self.hoisted += 1;
        self.preludes.last_mut()?.as_mut()?.instructions.push(instruction(to));
        Some(to)
    }
}
