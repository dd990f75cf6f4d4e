//! The state of a game: plain data, cheap to clone, with its generator inside. It knows no rules and no Rhai.
//!
//! Its fields are private. Each way of changing it keeps the lists in step with the pieces, and notes which
//! [`aspects`] have changed, so that no caller can leave a cached result stale.

pub(crate) mod aspects;
pub(crate) mod bits;
mod board;
mod chance;
pub(crate) mod geometry;
pub(crate) mod ids;
mod lore;
pub(crate) mod network;
mod pieces;
pub(crate) mod planes;
pub(crate) mod rng;
mod turns;
mod variables;
pub(crate) mod window;

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxHashMap;

use crate::value::Value;
use aspects::Aspects;
use board::BoardState;
use geometry::Shape;
use ids::{CardId, Seat, Seats, Thing};
use lore::Lore;
pub(crate) use lore::{BorrowedField, Clue, Learnt};
pub(crate) use pieces::{Pack, Piece, Place};
use planes::Planes;
use rng::Rng;
pub(crate) use turns::{Ending, Phase};
pub(crate) use variables::Note;
use window::CellWindow;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    plan: Arc<TablePlan>,
    pieces: Vec<Piece>,
    /// Top first.
    zones: Vec<Vec<CardId>>,
    boards: Vec<BoardState>,
    planes: Planes,
    /// In order of arrival.
    attached: Vec<CardId>,
    /// Oldest first.
    in_play: Vec<CardId>,
    /// Those of them that have triggers or modifiers.
    active: Vec<CardId>,
    /// Counts arrivals and shuffles.
    clock: u32,

    /// Variables that hold one value, and those that hold a list.
    scalars: Vec<Value>,
    lists: Vec<Vec<Value>>,
    items_in_lists: usize,
    /// By the key of a [`Note`].
    notes: FxHashMap<u64, Value>,
    /// Those that any card has had a note for, in order.
    noted_fields: Vec<usize>,
    texts: IndexSet<Arc<str>>,
    lore: Lore,

    rng: Rng,
    /// The next one last.
    fixed_rolls: Vec<Value>,
    samples: Vec<Arc<[CardId]>>,
    deck_lists: Arc<[Vec<CardId>]>,

    players: usize,
    phase: Phase,
    turn: u32,
    round: u32,
    had_turn_in_round: Seats,
    /// A hash of how each turn has left the table, if the rules ask for repetitions.
    positions: Vec<u64>,
    decisions: u32,
    active_seat: Seat,
    /// Who plays after this turn, if not the next seat.
    next_seat: Option<Seat>,
    out: Seats,
    ending: Ending,

    changed: Aspects,
}

/// What a table must know of its ruleset.
#[derive(Debug, Default)]
pub(crate) struct TablePlan {
    /// The most that there could be.
    pub seats: usize,
    pub zones: usize,
    /// By board.
    pub shapes: Vec<Arc<Shape>>,
    pub scalars: usize,
    pub lists: usize,
    pub kinds: usize,
    pub kind_of_face: Vec<usize>,
}

impl Default for Table {
    fn default() -> Self {
        Self::blank(TablePlan::default())
    }
}

impl Table {
    /// With no players and no cards. Games begin on copies of it.
    pub fn blank(plan: TablePlan) -> Self {
        let window = CellWindow::showing(&plan.shapes, |_| Default::default());
        Self {
            pieces: Vec::new(),
            zones: vec![Vec::new(); plan.zones],
            boards: plan.shapes.iter().map(|shape| BoardState::new(shape)).collect(),
            planes: Planes::new(Arc::new(window), &plan),
            attached: Vec::new(),
            in_play: Vec::new(),
            active: Vec::new(),
            clock: 0,
            scalars: vec![0; plan.scalars],
            lists: vec![Vec::new(); plan.lists],
            items_in_lists: 0,
            notes: FxHashMap::default(),
            noted_fields: Vec::new(),
            texts: IndexSet::new(),
            lore: Lore::default(),
            rng: Rng::new(0),
            fixed_rolls: Vec::new(),
            samples: Vec::new(),
            deck_lists: Arc::default(),
            players: 0,
            phase: Phase::Opening,
            turn: 0,
            round: 0,
            had_turn_in_round: Seats::NOBODY,
            positions: Vec::new(),
            decisions: 0,
            active_seat: Seat::at(0),
            next_seat: None,
            out: Seats::NOBODY,
            ending: Ending::default(),
            changed: 0,
            plan: Arc::new(plan),
        }
    }

    /// Makes a blank table ready for set-up.
    pub fn seat(&mut self, players: usize, seed: u64, deck_lists: &Arc<[Vec<CardId>]>) {
        self.players = players;
        self.rng = Rng::new(seed);
        if !deck_lists.is_empty() {
            self.deck_lists = deck_lists.clone();
        }
    }

    /// As `clone`, but into the memory that this table has.
    pub fn copy_from(&mut self, other: &Self) {
        let Self {
            plan,
            pieces,
            zones,
            boards,
            planes,
            attached,
            in_play,
            active,
            clock,
            scalars,
            lists,
            items_in_lists,
            notes,
            noted_fields,
            texts,
            lore,
            rng,
            fixed_rolls,
            samples,
            deck_lists,
            players,
            phase,
            turn,
            round,
            had_turn_in_round,
            positions,
            decisions,
            active_seat,
            next_seat,
            out,
            ending,
            changed,
        } = other;
        share(&mut self.plan, plan);
        copy_items(&mut self.pieces, pieces);
        copy_lists(&mut self.zones, zones);
        self.boards.clone_from(boards);
        self.planes.copy_from(planes);
        copy_items(&mut self.attached, attached);
        copy_items(&mut self.in_play, in_play);
        copy_items(&mut self.active, active);
        self.clock = *clock;
        copy_items(&mut self.scalars, scalars);
        copy_lists(&mut self.lists, lists);
        self.items_in_lists = *items_in_lists;
        if notes.is_empty() {
            self.notes.clear()
        } else {
            self.notes.clone_from(notes)
        }
        copy_items(&mut self.noted_fields, noted_fields);
        if texts.is_empty() {
            self.texts.clear()
        } else {
            self.texts.clone_from(texts)
        }
        self.lore.copy_from(lore);
        self.rng = rng.clone();
        copy_items(&mut self.fixed_rolls, fixed_rolls);
        copy_items(&mut self.samples, samples);
        share(&mut self.deck_lists, deck_lists);
        self.players = *players;
        self.phase = *phase;
        self.turn = *turn;
        self.round = *round;
        self.had_turn_in_round = *had_turn_in_round;
        copy_items(&mut self.positions, positions);
        self.decisions = *decisions;
        self.active_seat = *active_seat;
        self.next_seat = *next_seat;
        self.out = *out;
        self.ending = *ending;
        self.changed = *changed;
    }

    /// About how many items a copy of it takes.
    pub fn bulk(&self) -> usize {
        let of_play = self.pieces.len() + self.notes.len() + self.texts.len() + self.positions.len() / 8;
        of_play + self.zones.len() + self.scalars.len() / 4 + self.items_in_lists / 4 + 16 * self.boards.len()
    }

    /// Gives it other luck than the game will have, and always the same.
    pub fn forget_chance(&mut self) {
        self.rng = Rng::new(0);
        self.fixed_rolls.clear();
    }

    /// What has changed since this was last asked.
    #[inline]
    pub fn take_changes(&mut self) -> Aspects {
        std::mem::take(&mut self.changed)
    }

    /// Whether the cards, the variables, the generator and the winners are the same.
    pub fn is_same_game_as(&self, other: &Self) -> bool {
        self.pieces == other.pieces
            && self.zones == other.zones
            && self.scalars == other.scalars
            && self.lists == other.lists
            && self.notes == other.notes
            && self.rng == other.rng
            && self.ending.winners == other.ending.winners
    }
}

/// Leaves the count alone where it can, as threads would fight over it.
#[inline]
fn share<T: ?Sized>(own: &mut Arc<T>, other: &Arc<T>) {
    if !Arc::ptr_eq(own, other) {
        *own = other.clone();
    }
}

/// Most lists of a new table are empty, and on some processors copying nothing is slower than copying something.
#[inline]
fn copy_items<T: Clone>(own: &mut Vec<T>, other: &[T]) {
    own.clear();
    if !other.is_empty() {
        own.extend_from_slice(other);
    }
}

fn copy_lists<T: Clone>(own: &mut Vec<Vec<T>>, other: &[Vec<T>]) {
    own.resize_with(other.len(), Vec::new);
    own.iter_mut().zip(other).for_each(|(own, other)| copy_items(own, other));
}
