//! What it costs to go through some terms once. Each round of a loop is charged by itself.

use crate::rules::tree::{Cost, Op, Term};

/// Starting a script, or a round of a loop.
const ENTRY_STEPS: usize = 2;
const TERMS_IN_A_STEP: usize = 10;

/// Every branch is counted, taken or not, so that the charge can be made in advance.
pub(in crate::check) fn of(terms: &[&Term]) -> Cost {
    let (mut waiting, mut count, mut calls) = (terms.to_vec(), 0, 0);
    while let Some(term) = waiting.pop() {
        match &*term.op {
            Op::As(inner) => {
                waiting.push(inner);
                continue;
            }
            Op::While { .. } => {}
            Op::ForNumbers { from, to, .. } => waiting.extend([from, to]),
            Op::ForItems { list, .. } | Op::Each { list, .. } => waiting.push(list),
            _ => waiting.extend(term.parts()),
        }
        count += 1;
        calls += usize::from(matches!(*term.op, Op::Call { .. }));
    }
    let steps = ENTRY_STEPS + count / TERMS_IN_A_STEP;
    Cost { steps, effort: steps + calls }
}
