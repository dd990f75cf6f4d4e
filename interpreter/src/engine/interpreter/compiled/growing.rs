//! A list of things that a loop adds to one at a time, as with `cells += cell`.
//!
//! A union must leave out repeats, so it looks at every item. The result of the last one is known to have none.

use crate::engine::interpreter::budget::SHORT_LIST;
use crate::engine::{ListOf, Outcome, Workspace};
use crate::value::{NONE, Value};

/// It is good for one run of a script, in which no list is freed.
#[derive(Clone, Copy)]
pub(super) struct GrowingList {
    list: Value,
    /// No item of it is greater, if that is known.
    greatest: Option<Value>,
}

impl GrowingList {
    pub const EMPTY: Self = Self { list: NONE, greatest: Some(NONE) };

    #[inline]
    pub fn union(&mut self, work: &mut Workspace, list: Value, more: Value) -> Outcome {
        let has_at_most_one = list >= NONE;
        if has_at_most_one {
            *self = Self { list, greatest: Some(list) };
        }
        let items = work.heap.get(&list);
        let adds_one_item = more >= 0;
        if list != self.list || !adds_one_item || items.len() > SHORT_LIST {
            *self = Self { list: work.union::<Value>(ListOf::of(list), ListOf::of(more))?.0, greatest: None };
            return Ok(self.list);
        }
        let is_new = self.greatest.is_some_and(|greatest| more > greatest) || !items.contains(&more);
        // The referee makes a copy each time, and may run out of room for them.
        work.budget.spend_aside(items.len() / 2);
        if is_new {
            self.list = if list == NONE { more } else { work.heap.extend(list, &[more]) };
            self.greatest = self.greatest.map(|greatest| greatest.max(more));
        }
        work.allow_heap().map(|()| self.list)
    }
}
