//! What seats know beyond the faces that they have seen: single fields of cards, and variables that were revealed.
//! It stays empty in a game that shows and hides only whole cards.

use smallvec::SmallVec;

use super::ids::{CardId, Seats, Thing, ZoneId};
use super::{Table, aspects};
use crate::value::Value;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Lore {
    /// By card, as far as the last one that has any.
    cards: Vec<CardLore>,
    /// In the order of their variables, and then of their holders.
    revealed: Vec<RevealedValue>,
    borrowed: Vec<BorrowedField>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct RevealedValue {
    var: usize,
    holder: Value,
    shown_to: Seats,
}

/// In a game that a bot imagines: what a covered field is taken to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BorrowedField {
    pub card: CardId,
    pub field: usize,
    pub value: Value,
}

#[derive(Clone, Debug, Default, PartialEq)]
struct CardLore {
    /// For whom it is face down wherever it lies.
    veiled: Seats,
    /// Who has seen it only with some fields covered, and the zone that last covered them.
    covered: Option<(Seats, ZoneId)>,
    clues: SmallVec<[Clue; 2]>,
}

/// Something that is known of one printed field of a card.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Clue {
    pub field: usize,
    pub learnt: Learnt,
    pub told: Seats,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Learnt {
    /// `None` if the card has no such field.
    Is(Option<Value>),
    /// Of a field that holds a list.
    Has(Value),
    Lacks(Value),
}

impl Lore {
    #[inline]
    pub fn copy_from(&mut self, other: &Self) {
        if !(self.is_empty() && other.is_empty()) {
            self.cards.clone_from(&other.cards);
            self.revealed.clone_from(&other.revealed);
            self.borrowed.clone_from(&other.borrowed);
        }
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.cards.is_empty() && self.revealed.is_empty() && self.borrowed.is_empty()
    }

    fn of(&mut self, card: CardId) -> &mut CardLore {
        if self.cards.len() <= card.index() {
            self.cards.resize_with(card.index() + 1, CardLore::default);
        }
        &mut self.cards[card.index()]
    }
}

impl Table {
    /// What all of several seats know is known to spectators too.
    pub fn with_spectators(&self, seats: Seats) -> Seats {
        let all_know = self.players > 1 && seats.includes(self.seated());
        if all_know { Seats::EVERYONE } else { seats }
    }

    pub fn veiled_from(&self, card: CardId) -> Seats {
        self.lore.cards.get(card.index()).map_or(Seats::NOBODY, |lore| lore.veiled)
    }

    pub fn veil(&mut self, card: CardId, seats: Seats) {
        self.lore.of(card).veiled |= seats;
        self.changed |= aspects::PLAY;
    }

    pub fn unveil(&mut self, card: CardId, seats: Seats) {
        if let Some(lore) = self.lore.cards.get_mut(card.index()).filter(|lore| !lore.veiled.is_empty()) {
            lore.veiled &= !seats;
            self.changed |= aspects::PLAY;
        }
    }

    /// Who has seen the card only with some fields covered, and the zone that says which.
    pub fn covering(&self, card: CardId) -> Option<(Seats, ZoneId)> {
        self.lore.cards.get(card.index())?.covered
    }

    /// Shows a card with none of its fields covered.
    pub fn show_whole(&mut self, card: CardId, seats: Seats) {
        self.show(card, seats);
        if let Some((covered, zone)) = self.covering(card) {
            self.lore.of(card).covered = Some((covered & !seats, zone));
        }
    }

    /// Shows a card but for the fields that a zone covers. Whoever knew them still does.
    pub fn show_covered(&mut self, card: CardId, seats: Seats, zone: ZoneId) {
        let covered = self.covering(card).map_or(Seats::NOBODY, |(covered, _)| covered);
        self.lore.of(card).covered = Some((covered | (seats & !self.seen_by(card)), zone));
        self.show(card, seats);
    }

    pub fn clues(&self, card: CardId) -> &[Clue] {
        self.lore.cards.get(card.index()).map_or(&[], |lore| &lore.clues)
    }

    pub fn add_clue(&mut self, card: CardId, clue: Clue) {
        let clues = &mut self.lore.of(card).clues;
        match clues.iter_mut().find(|known| (known.field, known.learnt) == (clue.field, clue.learnt)) {
            Some(known) => known.told |= clue.told,
            None => clues.push(clue),
        }
    }

    /// The seats know nothing of the card any more.
    pub fn forget(&mut self, card: CardId, seats: Seats) {
        self.set_seen(card, self.seen_by(card) & !seats);
        let Some(lore) = self.lore.cards.get_mut(card.index()) else { return };
        lore.covered = lore.covered.map(|(covered, zone)| (covered & !seats, zone));
        lore.clues.retain(|clue| {
            clue.told &= !seats;
            !clue.told.is_empty()
        });
    }

    pub fn revealed_to(&self, var: usize, holder: Value) -> Seats {
        self.place_of_revealed(var, holder).map_or(Seats::NOBODY, |place| self.lore.revealed[place].shown_to)
    }

    /// The holders whose value of a variable has been revealed to anyone.
    pub fn revealed_holders(&self, var: usize) -> impl Iterator<Item = Value> {
        self.lore.revealed.iter().filter(move |revealed| revealed.var == var).map(|revealed| revealed.holder)
    }

    pub fn reveal_var(&mut self, var: usize, holder: Value, seats: Seats) {
        match self.place_of_revealed(var, holder) {
            Ok(place) => self.lore.revealed[place].shown_to |= seats,
            Err(place) => self.lore.revealed.insert(place, RevealedValue { var, holder, shown_to: seats }),
        }
    }

    /// Takes back what was revealed of some variables, each given with its holder.
    pub fn conceal_vars(&mut self, is_concealed: impl Fn(usize, Value) -> bool) {
        self.lore.revealed.retain(|revealed| !is_concealed(revealed.var, revealed.holder));
    }

    fn place_of_revealed(&self, var: usize, holder: Value) -> Result<usize, usize> {
        self.lore.revealed.binary_search_by_key(&(var, holder), |revealed| (revealed.var, revealed.holder))
    }

    pub fn borrowed(&self, card: CardId, field: usize) -> Option<Value> {
        let borrowed = self.lore.borrowed.iter().find(|borrowed| borrowed.card == card && borrowed.field == field)?;
        Some(borrowed.value)
    }

    /// Lets covered fields hold other values than are printed.
    pub fn borrow_fields(&mut self, borrowed: &[BorrowedField]) {
        super::copy_items(&mut self.lore.borrowed, borrowed);
        self.changed |= aspects::PLAY;
    }
}
