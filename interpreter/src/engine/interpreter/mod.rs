//! What running a script takes, whatever the game: room for its lists and texts, a budget of steps, and Rhai.

pub(super) mod arithmetic;
mod budget;
mod builtins;
mod cache;
mod call;
mod lists;
mod marks;
pub(super) mod referee;

use std::cell::RefCell;
use std::mem::take;
use std::sync::Arc;

use indexmap::IndexSet;

use crate::rules::Ruleset;
use crate::table::ids::CardId;
use crate::value::Heap;
use budget::Budget;
use cache::Cache;
pub(crate) use lists::ListOf;
pub(super) use lists::{Few, Item};
use marks::{CellSet, Marks};
use referee::Referee;

/// The working memory of one ruleset's scripts. Nothing in it is a part of the game.
pub(crate) struct Workspace {
    pub(super) heap: Heap,
    /// Texts that scripts have built and the table does not hold, numbered on from those that it does.
    pub(super) new_texts: IndexSet<Arc<str>>,
    pub(super) budget: Budget,
    pub(super) cache: Cache,
    pub(super) marks: Marks,
    /// Cards whose modifiers are left out.
    pub(super) muted: Vec<CardId>,
    cell_set: CellSet,
    referee: Referee,
    ruleset: u64,
    /// How much of the heap the ruleset's own lists take.
    constants: usize,
}

/// The parts of a workspace that are dear to make, which a thread keeps for the next one.
#[derive(Default)]
struct Spare {
    ruleset: u64,
    heap: Heap,
    cache: Cache,
    marks: Marks,
    cell_set: CellSet,
    referee: Referee,
}

thread_local! {
    static SPARES: RefCell<Vec<Spare>> = const { RefCell::new(Vec::new()) };
}

impl Workspace {
    pub fn new(rules: &Ruleset) -> Self {
        let kept = SPARES.with_borrow_mut(|spares| {
            let position = spares.iter().rposition(|spare| spare.ruleset == rules.uid)?;
            Some(spares.remove(position))
        });
        let fresh = || Spare { ruleset: rules.uid, heap: rules.constants.clone(), ..Spare::default() };
        let Spare { ruleset, heap, cache, marks, cell_set, referee } = kept.unwrap_or_else(fresh);
        Self {
            constants: heap.len(),
            heap,
            new_texts: IndexSet::new(),
            budget: Budget::default(),
            cache,
            marks,
            muted: Vec::new(),
            cell_set,
            referee,
            ruleset,
        }
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        const MOST_SPARES: usize = 8;
        self.heap.truncate(self.constants);
        self.cache.reset();
        let spare = Spare {
            ruleset: self.ruleset,
            heap: take(&mut self.heap),
            cache: take(&mut self.cache),
            marks: take(&mut self.marks),
            cell_set: take(&mut self.cell_set),
            referee: take(&mut self.referee),
        };
        SPARES.with_borrow_mut(|spares| {
            if spares.len() == MOST_SPARES {
                spares.remove(0);
            }
            spares.push(spare);
        });
    }
}
