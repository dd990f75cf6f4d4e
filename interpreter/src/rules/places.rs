//! What the rules say of each zone, board and cell. All of it is public.

use super::{Board, Ruleset, Zone};
use crate::diagnostic::Diagnostic;
use crate::table::geometry::Shape;
use crate::table::ids::{BoardId, Cell, Seat, Thing, ZoneId};
use crate::table::{Place, Table};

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

pub(crate) fn seat_named(players: usize, name: &str) -> Result<Seat, Diagnostic> {
    let seats = || (0..players).map(Seat::at);
    seats().find(|seat| seat.to_string() == name).ok_or_else(|| {
        let seats = Vec::from_iter(seats().map(|seat| seat.to_string()));
        Diagnostic::error("unknown-seat", format!("there is no seat `{name}`"))
            .help(format!("the seats are {}", seats.join(", ")))
    })
}

impl Ruleset {
    pub(crate) fn zone_ids(&self) -> impl Iterator<Item = ZoneId> + Clone + use<> {
        (0..self.zones.len()).map(ZoneId::at)
    }

    pub(crate) fn board_ids(&self) -> impl DoubleEndedIterator<Item = BoardId> + use<> {
        (0..self.boards.len()).map(BoardId::at)
    }

    /// The seat whose zone or board a place is in.
    pub(crate) fn holder_of(&self, table: &Table, place: Place) -> Option<Seat> {
        match place {
            Place::Zone(zone) => zone.holder(self),
            Place::Cell(cell) => cell.board().holder(self),
            Place::On(host) => self.holder_of(table, table.ground(host)),
            Place::Nowhere => None,
        }
    }

    /// The reverse of [`Cell::name`].
    pub(crate) fn cell_named(&self, name: &str) -> Option<Cell> {
        let (board, bare) = match name.rsplit_once('.') {
            Some((board, bare)) => (self.board_ids().find(|known| known.name(self) == board)?, bare),
            None if self.has_one_board() => (BoardId::at(0), name),
            None => return None,
        };
        board.cell_named(self, bare)
    }
}

impl ZoneId {
    /// `None` in a game with no hands.
    pub(crate) fn hand_of(rules: &Ruleset, seat: Seat) -> Option<Self> {
        Some(rules.known_zones.hand?.of_seat(rules, seat))
    }

    /// A seat's own zone of the name that starts at this one, or this one if it is shared.
    #[inline]
    pub(crate) fn of_seat(self, rules: &Ruleset, seat: Seat) -> Self {
        match self.declared(rules) {
            Zone { holder: None, .. } => self,
            Zone { is_per_team: true, .. } => Self::at(self.index() + rules.captain(seat).index()),
            _ => Self::at(self.index() + seat.index()),
        }
    }

    /// Whether a table with so many players has it.
    pub(crate) fn is_in_use(self, rules: &Ruleset, players: usize) -> bool {
        let zone = self.declared(rules);
        zone.holder.is_none_or(|seat| seat.index() < players && zone.holders.lowest() == Some(seat))
    }

    #[inline]
    pub(crate) fn declared(self, rules: &Ruleset) -> &Zone {
        &rules.zones[self.index()]
    }

    #[inline]
    pub(crate) fn holder(self, rules: &Ruleset) -> Option<Seat> {
        self.declared(rules).holder
    }

    /// `p1.hand`, or `pot`.
    pub(crate) fn name(self, rules: &Ruleset) -> String {
        held_by(self.holder(rules), &self.declared(rules).name)
    }

    /// "p1's hand", or "the pot".
    pub(crate) fn phrase(self, rules: &Ruleset) -> String {
        let name = self.declared(rules).name.replace('_', " ");
        match self.holder(rules) {
            Some(seat) if self.declared(rules).is_per_team => format!("{}'s {name}", rules.team_name(seat)),
            Some(seat) => format!("{seat}'s {name}"),
            None => format!("the {name}"),
        }
    }

    pub(crate) fn role(self, rules: &Ruleset) -> ZoneRole {
        let known = &rules.known_zones;
        let first = Self::at(self.index() - self.holder(rules).map_or(0, Seat::index));
        if Some(first) == known.hand {
            ZoneRole::Hand
        } else if Some(first) == known.deck {
            ZoneRole::Deck
        } else if Some(first) == known.discard {
            ZoneRole::Discard
        } else if first == known.pending {
            ZoneRole::Pending
        } else {
            ZoneRole::Other
        }
    }
}

impl BoardId {
    #[inline]
    pub(crate) fn declared(self, rules: &Ruleset) -> &Board {
        &rules.boards[self.index()]
    }

    #[inline]
    pub(crate) fn holder(self, rules: &Ruleset) -> Option<Seat> {
        self.declared(rules).holder
    }

    pub(crate) fn name(self, rules: &Ruleset) -> String {
        held_by(self.holder(rules), &self.declared(rules).name)
    }

    /// In reading order. An open board lists none.
    #[inline]
    pub(crate) fn cells(self, rules: &Ruleset) -> impl ExactSizeIterator<Item = Cell> {
        self.declared(rules).shape.cells.iter().map(move |cell| cell.on(self))
    }

    /// As scripts count.
    #[inline(always)]
    pub(crate) fn cell_numbered(self, rules: &Ruleset, column: i64, row: i64) -> Option<Cell> {
        self.declared(rules).shape.numbered(self, column, row)
    }

    #[inline]
    pub(crate) fn cell_at(self, rules: &Ruleset, x: i64, y: i64) -> Option<Cell> {
        self.declared(rules).shape.cell(self, x, y)
    }
}

impl Cell {
    /// Of its board.
    #[inline]
    pub(crate) fn shape(self, rules: &Ruleset) -> &Shape {
        &self.board().declared(rules).shape
    }

    /// As scripts count.
    #[inline]
    pub(crate) fn column(self, rules: &Ruleset) -> i64 {
        self.shape(rules).numbers(self).0
    }

    #[inline]
    pub(crate) fn row(self, rules: &Ruleset) -> i64 {
        self.shape(rules).numbers(self).1
    }

    /// With its board, if the game has several.
    pub(crate) fn name(self, rules: &Ruleset) -> String {
        let bare = self.name_on_its_board(rules);
        if rules.has_one_board() { bare } else { format!("{}.{bare}", self.board().main(rules).name(rules)) }
    }

    pub(crate) fn name_on_its_board(self, rules: &Ruleset) -> String {
        self.shape(rules).name(self)
    }

    /// What the board's map says of it.
    pub(crate) fn mark(self, rules: &Ruleset) -> Option<&str> {
        let mark = self.shape(rules).mark(self)?;
        Some(&rules.texts[mark as usize])
    }

    #[inline]
    pub(crate) fn neighbours(self, rules: &Ruleset) -> impl Iterator<Item = Self> {
        self.shape(rules).neighbours(self)
    }
}
