//! What running a script takes, whatever the game: room for its lists and texts, a budget of steps, and an engine.

pub(super) mod arithmetic;
mod budget;
mod builtins;
mod cache;
mod call;
pub(super) mod compiled;
mod lists;
mod marks;
pub(super) mod referee;

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use indexmap::IndexSet;

use super::Engine;
use super::reader::{Listing, SecretWatch};
use crate::limits;
use crate::rules::Ruleset;
use crate::table::Table;
use crate::table::ids::CardId;
use crate::value::Heap;
use budget::Budget;
use cache::Cache;
pub(super) use call::Caller;
use compiled::Routines;
pub(crate) use lists::ListOf;
pub(super) use lists::{Few, Item};
use marks::{CellSet, Marks};
use referee::Referee;

/// The working memory of one ruleset's scripts. Nothing in it is a part of the game.
pub(crate) struct Workspace {
    pub(super) engine: Engine,
    pub(super) heap: Heap,
    /// Texts that scripts have built and the table does not hold, numbered on from those that it does.
    pub(super) new_texts: IndexSet<Arc<str>>,
    pub(super) budget: Budget,
    pub(super) cache: Cache,
    pub(super) marks: Marks,
    /// Cards whose modifiers are left out.
    pub(super) muted: Vec<CardId>,
    pub(super) watch: Option<Box<SecretWatch>>,
    /// How many `supposing` its table is inside.
    pub(super) suppositions: usize,
    /// Memory to be used again.
    #[expect(clippy::vec_box, reason = "one is moved at every decision")]
    pub(super) idle_listings: Vec<Box<Listing>>,
    pub(super) idle_table: Option<Box<Table>>,
    cell_set: CellSet,
    referee: Referee,
    routines: Routines,
    ruleset: u64,
    /// How much of the heap the ruleset's own lists take, and how long it may get.
    constants: usize,
    heap_limit: usize,
}

/// A workspace is dear to make, so a thread keeps a few to lend out.
pub(crate) struct LentWorkspace(Option<Box<Workspace>>);

thread_local! {
    #[expect(clippy::vec_box, reason = "a workspace is large, and is lent out for every playout")]
    static SPARES: RefCell<Vec<Box<Workspace>>> = const { RefCell::new(Vec::new()) };
}

impl Workspace {
    /// It is as good as new, and may be used for one table.
    pub fn lend(rules: &Ruleset, engine: Engine) -> LentWorkspace {
        let kept = SPARES.with_borrow_mut(|spares| {
            let position = spares.iter().rposition(|spare| (spare.ruleset, spare.engine) == (rules.uid, engine))?;
            Some(spares.remove(position))
        });
        LentWorkspace(Some(kept.unwrap_or_else(|| Box::new(Self::new(rules, engine)))))
    }

    fn new(rules: &Ruleset, engine: Engine) -> Self {
        let heap_items = match engine {
            Engine::Rhai => limits::HEAP_ITEMS,
            // The rest is for the lists that the referee would have made, where compiled code has bits.
            Engine::Compiled => limits::HEAP_ITEMS / 4,
        };
        Self {
            engine,
            heap: rules.constants.clone(),
            new_texts: IndexSet::new(),
            budget: Budget::new(engine),
            cache: Cache::new(rules, engine),
            marks: Marks::default(),
            muted: Vec::new(),
            watch: None,
            suppositions: 0,
            idle_listings: Vec::new(),
            idle_table: None,
            cell_set: CellSet::default(),
            referee: Referee::default(),
            routines: Routines::default(),
            ruleset: rules.uid,
            constants: rules.constants.len(),
            heap_limit: rules.constants.len() + heap_items,
        }
    }

    fn reset(&mut self) {
        self.heap.truncate(self.constants);
        self.new_texts.clear();
        self.budget = Budget::new(self.engine);
        self.cache.reset();
        self.muted.clear();
        self.watch = None;
        self.suppositions = 0;
    }
}

impl Deref for LentWorkspace {
    type Target = Workspace;

    #[inline]
    fn deref(&self) -> &Workspace {
        self.0.as_ref().expect("it is given back only when dropped")
    }
}

impl DerefMut for LentWorkspace {
    #[inline]
    fn deref_mut(&mut self) -> &mut Workspace {
        self.0.as_mut().expect("it is given back only when dropped")
    }
}

impl Drop for LentWorkspace {
    fn drop(&mut self) {
        const MOST_SPARES: usize = 12;
        let Some(mut work) = self.0.take() else { return };
        work.reset();
        SPARES.with_borrow_mut(|spares| {
            if spares.len() == MOST_SPARES {
                spares.remove(0);
            }
            spares.push(work);
        });
    }
}
