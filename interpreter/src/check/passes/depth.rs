//! How deeply a script nests, which says how much stack it needs.

use crate::rules::tree::{Op, Term};

pub(super) fn of(body: &Term) -> usize {
    let (mut waiting, mut deepest) = (vec![(body, 1)], 0);
    while let Some((term, level)) = waiting.pop() {
        deepest = deepest.max(level);
        for (index, part) in term.parts().into_iter().enumerate() {
            let deeper = match &*term.op {
                Op::As(_) => 0,
                // Each condition and its branch are inside the `else` of those before.
                Op::If { .. } => 1 + index / 2,
                _ => 1,
            };
            waiting.push((part, level + deeper));
        }
    }
    deepest
}
