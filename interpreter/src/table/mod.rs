//! The state of a game: plain data, cheap to clone, with its generator inside. It knows no rules and
//! no Rhai, and keeps one invariant: a piece's `place` agrees with the list that holds it.

pub(crate) mod aspects;
pub(crate) mod geometry;
pub(crate) mod ids;
pub(crate) mod rng;

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexSet;

use crate::value::{NONE, Value};
use geometry::{board_of, position};
use rng::Rng;

/// One bit for each seat.
pub(crate) type Seats = u16;
pub(crate) const EVERYONE: Seats = Seats::MAX;

pub(crate) fn only(seat: Value) -> Seats {
    if seat == NONE { 0 } else { 1 << seat }
}

pub(crate) fn seat_name(seat: Value) -> String {
    format!("p{}", seat + 1)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Place {
    /// Not yet placed, or out of the game.
    Nowhere,
    Zone(Value),
    Cell(Value),
    /// Attached to this card.
    On(Value),
}

/// One card on the table.
#[derive(Clone, Debug)]
pub(crate) struct Piece {
    /// Which of the ruleset's cards it is.
    pub face: u32,
    pub owner: Value,
    /// Shared by the cards that could be taken for one another when face down; see `engine/redeal.rs`.
    pub pack: Value,
    pub place: Place,
    /// Who knows its face.
    pub seen: Seats,
    pub in_play: bool,
    /// When it reached its place.
    pub arrived: u32,
    /// The random draw from the pool that it came out of, as an index of `Table::lots`.
    pub lot: Option<u16>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct BoardState {
    /// The cards in its cells, in order of arrival.
    pub cards: Vec<Value>,
    /// For each cell of a window that grows to hold every card: its oldest card plus 1, or 0.
    occupants: Vec<u16>,
    corner: (i64, i64),
    size: (i64, i64),
}

impl BoardState {
    #[inline]
    fn index(&self, cell: Value) -> Option<usize> {
        let (x, y) = position(cell);
        let (x, y) = ((x - self.corner.0) as usize, (y - self.corner.1) as usize);
        (x < self.size.0 as usize && y < self.size.1 as usize).then(|| y * self.size.0 as usize + x)
    }

    #[inline]
    pub fn occupant(&self, cell: Value) -> Option<Value> {
        self.occupants[self.index(cell)?].checked_sub(1).map(Value::from)
    }

    fn occupy(&mut self, cell: Value, card: Value, pieces: &[Piece]) {
        if let Some(index) = self.index(cell) {
            let occupant = &mut self.occupants[index];
            *occupant = if *occupant == 0 { card as u16 + 1 } else { *occupant };
            return;
        }
        const MARGIN: i64 = 6;
        let ((x, y), (left, top)) = (position(cell), self.corner);
        self.corner = (left.min(x - MARGIN), top.min(y - MARGIN));
        let far = ((left + self.size.0).max(x + MARGIN), (top + self.size.1).max(y + MARGIN));
        self.size = (far.0 - self.corner.0, far.1 - self.corner.1);
        self.occupants = vec![0; (self.size.0 * self.size.1) as usize];
        for card in self.cards.clone() {
            if let Place::Cell(cell) = pieces[card as usize].place {
                self.occupy(cell, card, pieces);
            }
        }
    }
}

/// What a stored value belongs to, beside the game and the seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Note {
    Card { card: Value, field: usize },
    Cell { cell: Value, var: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Opening,
    Turns,
    Over,
}

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub pieces: Vec<Piece>,
    /// Top first.
    pub zones: Vec<Vec<Value>>,
    pub boards: Vec<BoardState>,
    /// Every attached card, in order of arrival.
    pub attached: Vec<Value>,
    /// The cards in play, oldest first.
    pub in_play: Vec<Value>,
    /// Those of them that have triggers or modifiers.
    pub active: Vec<Value>,
    /// Variables that hold one value, and those that hold a list.
    pub scalars: Vec<Value>,
    pub lists: Vec<Vec<Value>>,
    pub notes: BTreeMap<Note, Value>,
    /// Texts that scripts have built.
    pub texts: IndexSet<Arc<str>>,
    /// What each random draw from the pool was drawn from.
    pub lots: Vec<Arc<[Value]>>,
    /// Each seat's deck list, as cards of the pool.
    pub deck_lists: Arc<[Vec<Value>]>,
    pub rng: Rng,
    /// Rolls fixed in advance, the next one last.
    pub fixed_rolls: Vec<Value>,

    pub players: usize,
    pub phase: Phase,
    /// Turns begun.
    pub turn: u32,
    pub decisions: u32,
    pub active_seat: Value,
    /// Who plays after this turn, if not the next seat.
    pub next_seat: Value,
    pub out: Seats,
    /// Set by `finish`; the scores decide if it named nobody.
    pub winners: Option<Seats>,
    /// The text that `finish` gave as its reason.
    pub reason: Value,

    pub clock: u32,
    /// What has changed since cached results were last looked at. Whoever writes to the table says so here.
    pub changed: aspects::Aspects,
}

impl Table {
    pub fn new(players: usize, seed: u64, zones: usize, boards: usize) -> Self {
        Self {
            pieces: Vec::new(),
            zones: vec![Vec::new(); zones],
            boards: vec![BoardState::default(); boards],
            attached: Vec::new(),
            in_play: Vec::new(),
            active: Vec::new(),
            scalars: Vec::new(),
            lists: Vec::new(),
            notes: BTreeMap::new(),
            texts: IndexSet::new(),
            lots: Vec::new(),
            deck_lists: Arc::default(),
            rng: Rng::new(seed),
            fixed_rolls: Vec::new(),
            players,
            phase: Phase::Opening,
            turn: 0,
            decisions: 0,
            active_seat: 0,
            next_seat: NONE,
            out: 0,
            winners: None,
            reason: NONE,
            clock: 0,
            changed: 0,
        }
    }

    pub fn seats(&self) -> std::ops::Range<Value> {
        0..self.players as Value
    }

    pub fn is_playing(&self, seat: Value) -> bool {
        self.out & only(seat) == 0
    }

    pub fn playing(&self) -> impl Iterator<Item = Value> {
        self.seats().filter(|&seat| self.is_playing(seat))
    }

    /// The seats still playing, going round from `first`.
    pub fn playing_from(&self, first: Value) -> impl DoubleEndedIterator<Item = Value> + use<> {
        let (players, out) = (self.players as Value, self.out);
        (first..first + players).map(move |seat| seat % players).filter(move |&seat| out & only(seat) == 0)
    }

    /// A card of the pool is nowhere.
    pub fn place(&self, card: Value) -> Place {
        self.pieces.get(card as usize).map_or(Place::Nowhere, |piece| piece.place)
    }

    /// Where a card lies, or the card that it is attached to.
    pub fn ground(&self, card: Value) -> Place {
        let mut place = self.place(card);
        while let Place::On(host) = place {
            place = self.place(host);
        }
        place
    }

    pub fn cell_of(&self, card: Value) -> Option<Value> {
        if let Place::Cell(cell) = self.ground(card) { Some(cell) } else { None }
    }

    /// The oldest card in a cell.
    #[inline]
    pub fn occupant(&self, cell: Value) -> Option<Value> {
        self.boards[board_of(cell)].occupant(cell)
    }

    pub fn cards_in(&self, cell: Value) -> impl Iterator<Item = Value> {
        self.boards[board_of(cell)].cards.iter().copied().filter(move |&card| self.place(card) == Place::Cell(cell))
    }

    pub fn attached_to(&self, host: Value) -> impl Iterator<Item = Value> {
        self.attached.iter().copied().filter(move |&card| self.place(card) == Place::On(host))
    }

    /// Moves a card and nothing else. In a zone it goes `depth` cards down, or to the bottom.
    pub fn put(&mut self, card: Value, to: Place, depth: usize) {
        self.clock = self.clock.wrapping_add(1);
        let piece = &mut self.pieces[card as usize];
        let from = std::mem::replace(&mut piece.place, Place::Nowhere);
        piece.arrived = self.clock;
        for place in [from, to] {
            self.changed |= match place {
                Place::Nowhere => 0,
                Place::Zone(zone) => aspects::zone(zone),
                Place::Cell(_) | Place::On(_) => aspects::PLAY,
            };
        }
        if let Some(cards) = self.holder_of(from) {
            remove(cards, card);
        }
        if let Place::Cell(cell) = from {
            let next = self.cards_in(cell).next().map_or(0, |card| card as u16 + 1);
            let board = &mut self.boards[board_of(cell)];
            if let Some(index) = board.index(cell) {
                board.occupants[index] = next;
            }
        }
        self.pieces[card as usize].place = to;
        if let Some(cards) = self.holder_of(to) {
            cards.insert(if matches!(to, Place::Zone(_)) { depth.min(cards.len()) } else { cards.len() }, card);
        }
        if let Place::Cell(cell) = to {
            self.boards[board_of(cell)].occupy(cell, card, &self.pieces);
        }
    }

    fn holder_of(&mut self, place: Place) -> Option<&mut Vec<Value>> {
        match place {
            Place::Nowhere => None,
            Place::Zone(zone) => Some(&mut self.zones[zone as usize]),
            Place::Cell(cell) => Some(&mut self.boards[board_of(cell)].cards),
            Place::On(_) => Some(&mut self.attached),
        }
    }
}

pub(crate) fn remove(items: &mut Vec<Value>, item: Value) {
    if let Some(index) = items.iter().position(|&other| other == item) {
        items.remove(index);
    }
}
