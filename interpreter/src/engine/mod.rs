//! Running a ruleset's scripts against a table. A [`Run`] holds all that this needs, and each file here
//! gives it one ability. A run goes on for as long as its [`Player`] answers questions.

pub(crate) mod api;
mod arithmetic;
mod builtins;
mod cache;
mod call;
mod flow;
pub(crate) mod log;
mod marks;
mod modifiers;
pub(crate) mod moves;
mod questions;
mod redeal;
pub(crate) mod referee;
pub(crate) mod show;
mod signals;
mod variables;
pub(crate) mod verbs;

use std::cell::RefCell;

use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::rules::{Card, POOL_BASE, Ruleset};
use crate::table::aspects::{self, Aspects};
use crate::table::{Piece, Table};
use crate::value::{Heap, Items, NONE, Value};
use moves::{Move, Question};

/// Why scripts stopped running.
#[derive(Debug)]
pub(crate) enum Stop {
    /// The player has no answer yet.
    Asked,
    Finished,
    Fault(Box<Diagnostic>),
}

pub(crate) type Outcome<T = Value> = Result<T, Stop>;

impl From<Diagnostic> for Stop {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Fault(Box::new(diagnostic))
    }
}

impl Stop {
    /// Adds a link to the chain of calls and cards that led to a fault. A circle is told once.
    fn through(mut self, link: impl FnOnce() -> String) -> Self {
        const LINKS_SHOWN: usize = 12;
        if let Self::Fault(fault) = &mut self
            && fault.notes.len() < LINKS_SHOWN
        {
            let link = link();
            if !fault.notes.contains(&link) {
                fault.notes.push(link);
            }
        }
        self
    }
}

/// A script did something that cannot be done. The caller adds its line.
#[cold]
pub(crate) fn fault(message: impl Into<String>, help: impl Into<String>) -> Stop {
    Diagnostic::error("script-failed", message).help(help).into()
}

#[cold]
fn over_limit(message: String, help: &str) -> Stop {
    Diagnostic::error("limit", message).help(help).into()
}

#[cold]
fn too_many_steps() -> Stop {
    let message = format!("the scripts took over {} steps without asking for a move", limits::STEPS);
    over_limit(message, "look for a loop that never ends, or a turn that asks nothing")
}

#[cold]
fn too_many_items() -> Stop {
    let (one, all) = (limits::LIST_ITEMS, limits::HEAP_ITEMS);
    let message = format!("a list may hold {one} items, and a running script's lists {all} in all");
    over_limit(message, "look for a list that grows in a loop")
}

/// Whoever answers for the seats: a bot, a replay, or a front end that stops the run to ask a person.
pub(crate) trait Player {
    /// One of `run.legal_moves(question)`, or an unlisted move.
    fn decide(&mut self, run: &mut Run, question: &Question) -> Outcome<Move>;
}

impl<F: FnMut(&mut Run, &Question) -> Outcome<Move>> Player for F {
    fn decide(&mut self, run: &mut Run, question: &Question) -> Outcome<Move> {
        self(run, question)
    }
}

/// What happened to cards and scripts, for reports. Each pair is a seat and a face.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tally {
    pub drawn: Vec<(Value, u32)>,
    pub played: Vec<(Value, u32)>,
}

pub(crate) struct Run<'a> {
    pub rules: &'a Ruleset,
    pub table: Table,
    pub heap: Heap,
    /// `None` in a playout, which builds no text.
    pub log: Option<log::Log>,
    pub tally: Option<Tally>,
    /// Cards whose modifiers are left out, to find which one forbids a move.
    muted: Vec<Value>,
    player: Option<&'a mut dyn Player>,
    scratch: Scratch,
    /// What the scripts being cached have read so far.
    read: Aspects,
    steps: i64,
    depth: usize,
    levels: usize,
    /// The seat whose move is being carried out, and the card whose script is running.
    mover: Value,
    cause: Value,
    /// For each signal being raised, whether it has been cancelled.
    cancelled: Vec<bool>,
    /// Simultaneous choices made and not yet shown.
    sealed: Vec<(Question, Move)>,
    /// Cards sampled from the pool and not yet created, each with its lot.
    sampled: Vec<(Value, u16)>,
}

/// What a thread keeps from one run of a ruleset to the next.
#[derive(Default)]
struct Scratch {
    uid: u64,
    heap: Heap,
    buffer: Vec<Value>,
    marks: marks::Marks,
    cells: marks::CellSet,
    cache: cache::Cache,
    referee: referee::Referee,
}

impl Scratch {
    /// Leaves the cells in the buffer, each once and in reading order.
    #[inline]
    fn in_order(&mut self, cells: impl Iterator<Item = Value>, steps: &mut i64) {
        self.buffer.clear();
        *steps -= self.cells.order(cells, &mut self.buffer) as i64;
    }
}

thread_local! {
    static SCRATCH: RefCell<Vec<Scratch>> = const { RefCell::new(Vec::new()) };
}

impl<'a> Run<'a> {
    pub fn new(rules: &'a Ruleset, table: Table) -> Self {
        let kept = SCRATCH.with_borrow_mut(|all| Some(all.remove(all.iter().rposition(|s| s.uid == rules.uid)?)));
        let fresh = || Scratch { uid: rules.uid, heap: rules.constants.clone(), ..Scratch::default() };
        let mut scratch = kept.unwrap_or_else(fresh);
        scratch.cache.clear();
        Self {
            rules,
            table,
            heap: std::mem::take(&mut scratch.heap),
            log: None,
            tally: None,
            muted: Vec::new(),
            player: None,
            scratch,
            read: 0,
            steps: limits::STEPS,
            depth: 0,
            levels: 0,
            mover: NONE,
            cause: NONE,
            cancelled: Vec::new(),
            sealed: Vec::new(),
            sampled: Vec::new(),
        }
    }

    pub fn with_player(mut self, player: &'a mut dyn Player) -> Self {
        self.player = Some(player);
        self
    }

    pub fn into_table(mut self) -> Table {
        std::mem::replace(&mut self.table, Table::new(0, 0, 0, 0))
    }

    /// Leaves out these cards' modifiers from now on.
    pub fn mute(&mut self, cards: Vec<Value>) {
        self.muted = cards;
        self.table.changed |= aspects::PLAY;
        self.steps = limits::STEPS;
    }

    /// The work done since the last decision.
    pub fn steps_taken(&self) -> i64 {
        limits::STEPS - self.steps
    }

    #[inline]
    fn charge(&mut self, steps: usize) -> Outcome<()> {
        self.steps -= steps as i64;
        if self.steps >= 0 { Ok(()) } else { Err(too_many_steps()) }
    }

    /// The items of a list, copied so that scripts may run while they are used.
    pub fn items(&mut self, list: Value) -> Items {
        let items = Items::from_slice(self.heap.get(&list));
        self.steps -= items.len() as i64 / 4;
        items
    }

    pub fn list(&mut self, items: &[Value]) -> Outcome {
        let list = self.heap.put(&items[..items.len().min(limits::LIST_ITEMS + 1)]);
        self.bounded(list)
    }

    /// Builds a list without allocating. `fill` gives the steps that it took.
    #[inline]
    fn gather(&mut self, fill: impl FnOnce(&Self, &mut Vec<Value>) -> usize) -> Outcome {
        let mut items = std::mem::take(&mut self.scratch.buffer);
        items.clear();
        self.steps -= fill(self, &mut items) as i64;
        self.scratch.buffer = items;
        self.buffered()
    }

    /// What is in the buffer, as a list.
    #[inline]
    fn buffered(&mut self) -> Outcome {
        let items = &self.scratch.buffer;
        let list = self.heap.put(&items[..items.len().min(limits::LIST_ITEMS + 1)]);
        self.bounded(list)
    }

    #[inline]
    fn bounded(&mut self, list: Value) -> Outcome {
        let length = self.heap.get(&list).len();
        if length > limits::LIST_ITEMS || self.heap.len() > self.rules.constants.len() + limits::HEAP_ITEMS {
            return Err(too_many_items());
        }
        Ok(list)
    }

    #[inline]
    pub fn face(&self, card: Value) -> &'a Card {
        &self.rules.cards[face_of(self.rules, &self.table, card)]
    }

    /// Fails for a card of the pool.
    fn piece(&mut self, card: Value) -> Outcome<&mut Piece> {
        if card >= POOL_BASE {
            let message = format!("this {} is in the pool, and not on the table", self.face(card).name);
            return Err(fault(message, "put a copy on the table with `create`"));
        }
        Ok(&mut self.table.pieces[card as usize])
    }

    /// Who `me` is in a card's triggers and modifiers.
    fn controller(&mut self, card: Value) -> Value {
        let owner = self.table.pieces.get(card as usize).map_or(NONE, |piece| piece.owner);
        self.read |= if owner == NONE { aspects::TURN } else { 0 };
        if owner == NONE { self.table.active_seat } else { owner }
    }
}

#[inline]
pub(crate) fn face_of(rules: &Ruleset, table: &Table, card: Value) -> usize {
    match table.pieces.get(card as usize) {
        Some(piece) => piece.face as usize,
        None => rules.pool_faces[(card - POOL_BASE) as usize] as usize,
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        const RULESETS_KEPT: usize = 8;
        let mut scratch = std::mem::take(&mut self.scratch);
        scratch.heap = std::mem::take(&mut self.heap);
        scratch.heap.truncate(self.rules.constants.len());
        SCRATCH.with_borrow_mut(|all| {
            all.push(scratch);
            all.drain(..all.len().saturating_sub(RULESETS_KEPT));
        });
    }
}
