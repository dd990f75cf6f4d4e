//! Telling whether the table has been as it is before. Only what everyone sees counts, so the answer keeps secrets.

use crate::content::spec::SeenBy;
use crate::engine::Reader;
use crate::rules::types::Type;
use crate::table::ids::{CardId, Seat, Seats, Thing};
use crate::table::rng::Rng;
use crate::table::{Note, Place};
use crate::value::{NONE, Value, entries_of};

/// What a part of a position is about. Each part's hash starts with it, so that two sorts cannot be taken for each other.
#[derive(Clone, Copy)]
enum PositionPart {
    Mover,
    Variable,
    CellVariable,
    CardInZone,
    CardInCell,
    AttachedCard,
    CardNowhere,
}

impl PositionPart {
    /// The same on every machine.
    fn hash(self, values: impl IntoIterator<Item = Value>) -> u64 {
        std::iter::once(self as Value).chain(values).fold(1, |hash, value| Rng::mix(hash ^ value as u64))
    }
}

impl Reader<'_> {
    pub(in crate::engine) fn repetitions(&mut self) -> usize {
        let now = self.position_after(self.table.active_seat());
        let earlier = self.table.positions();
        self.work.budget.spend(earlier.len() / 32);
        1 + earlier.iter().filter(|&&then| then == now).count()
    }

    /// A hash of the table, as left by this seat. Two like cards may have changed places.
    pub(in crate::engine) fn position_after(&mut self, mover: Seat) -> u64 {
        let (rules, table) = (self.rules, self.table);
        self.work.budget.spend(table.bulk() / 2);
        let mut parts = vec![PositionPart::Mover.hash([mover.value()])];
        for card in table.on_boards().chain(table.attached().iter().copied()) {
            parts.push(self.hash_of_card(card, 0));
        }
        for (_, cards) in table.in_zones() {
            parts.extend((0..).zip(cards).map(|(depth, &card)| self.hash_of_card(card, depth)));
        }
        let counts = |var: usize| rules.vars[var].in_position && rules.vars[var].seen_by == SeenBy::All;
        for (index, var) in rules.vars.values().enumerate().filter(|&(index, _)| counts(index)) {
            for slot in rules.slots_of(var) {
                let name = [index as Value, slot as Value];
                let hash = |values: &[Value]| PositionPart::Variable.hash(name.iter().chain(values).copied());
                match var.ty {
                    Type::List(_) => parts.push(hash(table.list(slot))),
                    // An entry that holds the default, which is stored first, is as good as none.
                    Type::Table(_) => {
                        let stored = table.list(slot);
                        let set = entries_of(stored).filter(|&(_, value)| value != stored[0]);
                        parts.extend(set.map(|(key, value)| hash(&[key, value])));
                    }
                    _ => parts.push(hash(&[table.scalar(slot)])),
                }
            }
        }
        for note in table.notes() {
            let (Note::Cell { cell, var }, Some(value)) = (note, table.note(note)) else { continue };
            if counts(var) && value != rules.vars[var].start {
                parts.push(PositionPart::CellVariable.hash([cell.value(), var as Value, value]));
            }
        }
        // A sum, so that their order does not count.
        parts.into_iter().fold(0, u64::wrapping_add)
    }

    fn hash_of_card(&self, card: CardId, depth: Value) -> u64 {
        let table = self.table;
        let owner = table.owner(card).map_or(NONE, Seat::value);
        let (part, place) = match table.place(card) {
            Place::Zone(zone) => (PositionPart::CardInZone, [zone.value(), depth]),
            Place::Cell(cell) => (PositionPart::CardInCell, [cell.value(), owner]),
            Place::On(host) => (PositionPart::AttachedCard, [self.hash_of_card(host, 0) as Value, owner]),
            Place::Nowhere => (PositionPart::CardNowhere, [0, 0]),
        };
        if table.knowers(card) != Seats::EVERYONE {
            return part.hash(place);
        }
        let set = table.card_notes(card).filter(|&(field, value)| self.face(card).value(field) != Some(value));
        let face = self.rules.face_of(table, card) as Value;
        part.hash(place.into_iter().chain([face]).chain(set.flat_map(|(field, value)| [field as Value, value])))
    }
}
