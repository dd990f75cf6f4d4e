//! The state of a game: plain data, cheap to clone, with its generator inside. It knows no rules and no Rhai.
//!
//! Its fields are private. Each way of changing it keeps the lists in step with the pieces, and notes which
//! [`aspects`] have changed, so that no caller can leave a cached result stale.

pub(crate) mod aspects;
mod board;
mod chance;
pub(crate) mod geometry;
pub(crate) mod ids;
mod pieces;
pub(crate) mod rng;
mod turns;
mod variables;

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexSet;

use crate::value::Value;
use aspects::Aspects;
use board::BoardState;
use ids::{CardId, Seat, Seats, Thing};
pub(crate) use pieces::{Piece, Place};
use rng::Rng;
pub(crate) use turns::{Ending, Phase};
pub(crate) use variables::Note;

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pieces: Vec<Piece>,
    /// Top first.
    zones: Vec<Vec<CardId>>,
    boards: Vec<BoardState>,
    /// In order of arrival.
    attached: Vec<CardId>,
    /// Oldest first.
    in_play: Vec<CardId>,
    active: Vec<CardId>,
    /// Counts arrivals and shuffles.
    clock: u32,

    /// Variables that hold one value, and those that hold a list.
    scalars: Vec<Value>,
    lists: Vec<Vec<Value>>,
    items_in_lists: usize,
    notes: BTreeMap<Note, Value>,
    texts: IndexSet<Arc<str>>,

    rng: Rng,
    /// The next one last.
    fixed_rolls: Vec<Value>,
    samples: Vec<Arc<[CardId]>>,
    deck_lists: Arc<[Vec<CardId>]>,

    players: usize,
    phase: Phase,
    turn: u32,
    decisions: u32,
    active_seat: Seat,
    /// Who plays after this turn, if not the next seat.
    next_seat: Option<Seat>,
    out: Seats,
    ending: Ending,

    changed: Aspects,
}

/// How many of each thing a ruleset's table has.
#[derive(Clone, Copy, Default)]
pub(crate) struct TableSize {
    pub zones: usize,
    pub boards: usize,
    pub scalars: usize,
    pub lists: usize,
}

impl Table {
    pub fn new(size: TableSize, players: usize, seed: u64, deck_lists: Arc<[Vec<CardId>]>) -> Self {
        Self {
            pieces: Vec::new(),
            zones: vec![Vec::new(); size.zones],
            boards: vec![BoardState::default(); size.boards],
            attached: Vec::new(),
            in_play: Vec::new(),
            active: Vec::new(),
            clock: 0,
            scalars: vec![0; size.scalars],
            lists: vec![Vec::new(); size.lists],
            items_in_lists: 0,
            notes: BTreeMap::new(),
            texts: IndexSet::new(),
            rng: Rng::new(seed),
            fixed_rolls: Vec::new(),
            samples: Vec::new(),
            deck_lists,
            players,
            phase: Phase::Opening,
            turn: 0,
            decisions: 0,
            active_seat: Seat::at(0),
            next_seat: None,
            out: Seats::NOBODY,
            ending: Ending::default(),
            changed: 0,
        }
    }

    /// What has changed since this was last asked.
    #[inline]
    pub fn take_changes(&mut self) -> Aspects {
        std::mem::take(&mut self.changed)
    }

    /// Whether the cards, the variables, the generator and the winners are the same.
    pub fn is_same_game_as(&self, other: &Self) -> bool {
        (&self.pieces, &self.zones) == (&other.pieces, &other.zones)
            && (&self.scalars, &self.lists, &self.notes) == (&other.scalars, &other.lists, &other.notes)
            && (&self.rng, self.ending.winners) == (&other.rng, other.ending.winners)
    }
}
