//! Who sees what. Views, logs, scores, undo and bots all ask here.

use super::{Role, Ruleset};
use crate::content::spec::{Per, SeenBy};
use crate::table::ids::{CardId, Cell, Seat, Seats, Thing};
use crate::table::{Clue, Learnt, Place, Table};
use crate::value::Value;

/// Which sorts of secret a game has, beside whole cards in zones. A game pays only for those.
#[derive(Debug, Default)]
pub(crate) struct Secrecy {
    /// Who knows a card, and how much of it, does not follow from its zone alone.
    pub of_single_cards: bool,
    pub of_variables: bool,
    pub of_answers: bool,
    /// A script may ask a question while it holds something that came of a roll or of a hidden card.
    pub held_by_scripts: bool,
    /// Chance or a secret may decide which card is made in a hidden place.
    pub picks_cards: bool,
}

impl Secrecy {
    /// Whether something that happened before this turn may be secret, and not be undone by dealing afresh.
    pub fn outlasts_turn(&self) -> bool {
        self.of_variables || self.of_answers || self.picks_cards
    }

    /// Whether a game may still hold a secret once its hidden cards are dealt afresh.
    pub fn survives_a_deal(&self) -> bool {
        self.outlasts_turn() || self.held_by_scripts
    }

    /// Whether the game hides more than the faces of cards in zones.
    pub fn goes_beyond_zones(&self) -> bool {
        self.of_single_cards || self.of_variables || self.of_answers
    }
}

impl SeenBy {
    /// `holders` have the zone, board or variable, and `owner` the card.
    #[inline]
    pub(crate) fn viewers(self, holders: Seats, owner: Option<Seat>) -> Seats {
        match self {
            Self::All => Seats::EVERYONE,
            Self::Holder => holders,
            Self::Others => !holders,
            Self::Nobody => Seats::NOBODY,
            Self::Owner => Seats::from_iter(owner),
        }
    }
}

impl Ruleset {
    /// Whether people who share a screen must take turns to look at it.
    pub(crate) fn hides_anything(&self) -> bool {
        self.zones.iter().any(|zone| zone.seen_by != SeenBy::All) || self.secrecy.goes_beyond_zones()
    }

    /// Who sees a card where it lies. Others may know it from before.
    pub(crate) fn viewers_of(&self, table: &Table, card: CardId) -> Seats {
        let viewers = match table.ground(card) {
            Place::Zone(zone) => {
                let declared = zone.declared(self);
                let is_buried = declared.only_top && table.in_zone(zone).first() != Some(&card);
                if is_buried { Seats::NOBODY } else { declared.seen_by.viewers(declared.holders, table.owner(card)) }
            }
            Place::Cell(cell) => {
                let board = cell.board().declared(self);
                board.seen_by.viewers(Seats::from_iter(board.holder), table.owner(card))
            }
            Place::On(_) | Place::Nowhere => Seats::NOBODY,
        };
        viewers & !table.veiled_from(card)
    }

    /// Who knows what one field of a card holds.
    pub(crate) fn knowers_of_field(&self, table: &Table, card: CardId, field: usize) -> Seats {
        let mut knowers = table.seen_by(card);
        if self.fields[field].role == Role::Printed {
            if let Some((covered, zone)) = table.covering(card)
                && zone.declared(self).covers.contains(&field)
            {
                knowers &= !covered;
            }
            for clue in table.clues(card) {
                if clue.field == field && matches!(clue.learnt, Learnt::Is(_)) {
                    knowers |= clue.told;
                }
            }
        }
        table.with_spectators(knowers)
    }

    /// `holder` is a seat or a cell, or 0 for the game.
    pub(crate) fn knowers_of_var(&self, table: &Table, var: usize, holder: Value) -> Seats {
        let declared = &self.vars[var];
        if declared.seen_by == SeenBy::All {
            return Seats::EVERYONE;
        }
        let holders = match declared.per {
            Per::Seat => Seats::only(Seat::of(holder)),
            Per::Team => self.partners(Seat::of(holder)),
            Per::Cell => Seats::from_iter(Cell::of(holder).board().holder(self)),
            Per::Game | Per::Card => Seats::NOBODY,
        };
        table.with_spectators(declared.seen_by.viewers(holders, None) | table.revealed_to(var, holder))
    }

    /// Whether a card with this printed value could have given the clue.
    pub(crate) fn bears_out(&self, printed: Option<Value>, clue: &Clue) -> bool {
        let is_list = self.fields[clue.field].ty.item().is_some();
        let has = |item: Value| {
            printed.is_some_and(|own| if is_list { self.constants.get(&own).contains(&item) } else { own == item })
        };
        match (clue.learnt, printed) {
            (Learnt::Is(Some(told)), Some(own)) if is_list => self.constants.get(&told) == self.constants.get(&own),
            (Learnt::Is(told), own) => told == own,
            (Learnt::Has(item), _) => has(item),
            (Learnt::Lacks(item), _) => !has(item),
        }
    }
}
