//! Where things lie, and what the rules say of each zone, board and cell. All of it is public.

use crate::rules::{Board, Ruleset, Zone};
use crate::table::geometry::{CELLS_PER_BOARD, board_of, position};
use crate::table::ids::{BoardId, Cell, Seat, Thing, ZoneId};
use crate::value::Value;

/// Where a card lies, which tells nothing of what it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Spot {
    pub ground: Ground,
    /// From 0: the top of a zone, or the oldest card in a cell.
    pub position: usize,
    /// `[1, 0]` is the first card on the second card that is attached to the one at `position`.
    pub attachments: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Zone(ZoneId),
    Cell(Cell),
}

/// What the engine's own verbs use a zone for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ZoneRole {
    Hand,
    Deck,
    Discard,
    Pending,
    Other,
}

/// The name of something that a seat may hold: `p1.light`.
pub(crate) fn held_by(holder: Option<Seat>, name: &str) -> String {
    match holder {
        Some(seat) => format!("{seat}.{name}"),
        None => name.into(),
    }
}

impl Spot {
    pub(super) fn new(ground: Ground, position: usize) -> Self {
        Self { ground, position, attachments: Vec::new() }
    }

    pub(super) fn attachment(&self, index: usize) -> Self {
        let mut spot = self.clone();
        spot.attachments.push(index);
        spot
    }

    /// Of another card in the same zone, in the same cell or on the same card.
    pub(super) fn beside(&self, position: usize) -> Self {
        match self.host() {
            Some(host) => host.attachment(position),
            None => Self::new(self.ground, position),
        }
    }

    /// Of the card that this one is attached to.
    pub fn host(&self) -> Option<Self> {
        let mut host = self.clone();
        host.attachments.pop()?;
        Some(host)
    }

    pub fn is_attached(&self) -> bool {
        !self.attachments.is_empty()
    }
}

impl Ground {
    pub fn holder(self, rules: &Ruleset) -> Option<Seat> {
        match self {
            Self::Zone(zone) => zone.holder(rules),
            Self::Cell(cell) => cell.board().holder(rules),
        }
    }
}

impl ZoneId {
    /// `None` in a game with no hands.
    pub(crate) fn hand_of(rules: &Ruleset, seat: Seat) -> Option<Self> {
        Some(Self::of(rules.zone_of(rules.known_zones.hand?, seat.value())))
    }

    pub(crate) fn declared(self, rules: &Ruleset) -> &Zone {
        &rules.zones[self.index()]
    }

    pub(crate) fn holder(self, rules: &Ruleset) -> Option<Seat> {
        Seat::present(self.declared(rules).holder)
    }

    /// `p1.hand`, or `pot`.
    pub(crate) fn name(self, rules: &Ruleset) -> String {
        rules.zone_name(self.value())
    }

    pub(crate) fn role(self, rules: &Ruleset) -> ZoneRole {
        let (name, known) = (&self.declared(rules).name, &rules.known_zones);
        let is = |first: Option<Value>| first.is_some_and(|first| Self::of(first).declared(rules).name == *name);
        if is(known.hand) {
            ZoneRole::Hand
        } else if is(known.deck) {
            ZoneRole::Deck
        } else if is(known.discard) {
            ZoneRole::Discard
        } else if self.value() == known.pending {
            ZoneRole::Pending
        } else {
            ZoneRole::Other
        }
    }
}

impl BoardId {
    pub(crate) fn declared(self, rules: &Ruleset) -> &Board {
        &rules.boards[self.index()]
    }

    pub(crate) fn holder(self, rules: &Ruleset) -> Option<Seat> {
        Seat::present(self.declared(rules).holder)
    }

    pub(crate) fn name(self, rules: &Ruleset) -> String {
        rules.board_name(self.index())
    }

    /// In reading order. An open board lists none.
    pub(crate) fn cells(self, rules: &Ruleset) -> impl Iterator<Item = Cell> {
        self.declared(rules).shape.cells.iter().map(move |&cell| Cell::of(cell + self.value() * CELLS_PER_BOARD))
    }

    pub(crate) fn cell_at(self, rules: &Ruleset, x: i64, y: i64) -> Option<Cell> {
        self.declared(rules).shape.cell(self.index(), x, y).map(Cell::of)
    }
}

impl Cell {
    pub(crate) fn board(self) -> BoardId {
        BoardId::at(board_of(self.value()))
    }

    /// The column and the row, from 0.
    pub(crate) fn position(self) -> (i64, i64) {
        position(self.value())
    }

    /// With its board, if the game has several.
    pub(crate) fn name(self, rules: &Ruleset) -> String {
        rules.cell_name(self.value())
    }

    pub(crate) fn name_on_its_board(self, rules: &Ruleset) -> String {
        rules.shape(self.value()).name(self.value())
    }

    /// What the board's map says of it.
    pub(crate) fn mark(self, rules: &Ruleset) -> Option<&str> {
        let mark = rules.shape(self.value()).mark(self.value())?;
        Some(&rules.texts[mark as usize])
    }

    pub(crate) fn neighbours(self, rules: &Ruleset) -> impl Iterator<Item = Self> {
        rules.shape(self.value()).neighbours(self.value()).map(Self::of)
    }
}
