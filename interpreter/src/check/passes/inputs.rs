//! Which of the values around it a term uses or changes.

use crate::rules::tree::{LocalId, Op, Term};

pub(in crate::check) fn uses_me(body: &Term) -> bool {
    body.all().any(|term| matches!(*term.op, Op::Me))
}

/// The positions of those that are read, among the first `count` locals.
pub(super) fn used_parameters(body: &Term, count: usize) -> Vec<usize> {
    let mut is_used = vec![false; count];
    for term in body.all() {
        if let Op::Local(LocalId(position)) = *term.op
            && position < count
        {
            is_used[position] = true;
        }
    }
    (0..count).filter(|&position| is_used[position]).collect()
}

/// Whether working out `term` may give the variable another value.
pub(in crate::check) fn sets(term: &Term, local: LocalId) -> bool {
    term.all().any(|term| matches!(*term.op, Op::Set(target, _) if target == local))
}
