//! Telling whether the table has been as it is before. Only what everyone sees counts, so the answer keeps secrets.

use crate::content::spec::SeenBy;
use crate::engine::Reader;
use crate::table::ids::{CardId, Seat, Seats, Thing};
use crate::table::rng::Rng;
use crate::table::{Note, Place};
use crate::value::{NONE, Value, entries_of};

/// The same on every machine.
fn mixed(parts: impl IntoIterator<Item = Value>) -> u64 {
    parts.into_iter().fold(1, |hash, part| Rng::mix(hash ^ part as u64))
}

impl Reader<'_> {
    pub(in crate::engine) fn repetitions(&mut self) -> usize {
        let (now, earlier) = (self.position_after(self.table.active_seat()), self.table.positions());
        self.work.budget.spend(earlier.len() / 32);
        1 + earlier.iter().filter(|&&then| then == now).count()
    }

    /// A hash of the table, as left by this seat. Two like cards may have changed places.
    pub(in crate::engine) fn position_after(&mut self, mover: Seat) -> u64 {
        let (rules, table) = (self.rules, self.table);
        self.work.budget.spend(table.bulk() / 2);
        let mut parts = vec![mixed([0, mover.value()])];
        let of_cards = table.on_boards().chain(table.attached().iter().copied()).map(|card| (card, 0));
        let of_zones = table.in_zones().flat_map(|(_, cards)| cards.iter().copied().zip(0..));
        parts.extend(of_cards.chain(of_zones).map(|(card, depth)| self.hash_of_card(card, depth)));
        let counts = |var: usize| rules.vars[var].in_position && rules.vars[var].seen_by == SeenBy::All;
        for (index, var) in rules.vars.values().enumerate().filter(|&(index, _)| counts(index)) {
            for slot in rules.slots_of(var) {
                let name = [1, index as Value, slot as Value];
                match var.ty.item() {
                    _ if !var.is_list() => parts.push(mixed(name.into_iter().chain([table.scalar(slot)]))),
                    Some(_) => parts.push(mixed(name.into_iter().chain(table.list(slot).iter().copied()))),
                    None => {
                        let set = entries_of(table.list(slot)).filter(|&(_, value)| value != table.list(slot)[0]);
                        parts.extend(set.map(|(key, value)| mixed(name.into_iter().chain([key, value]))));
                    }
                }
            }
        }
        for note in table.notes() {
            let (Note::Cell { cell, var }, Some(value)) = (note, table.note(note)) else { continue };
            let is_set = counts(var) && value != rules.vars[var].start;
            parts.extend(is_set.then(|| mixed([2, cell.value(), var as Value, value])));
        }
        parts.into_iter().fold(0, u64::wrapping_add)
    }

    fn hash_of_card(&self, card: CardId, depth: Value) -> u64 {
        let table = self.table;
        let place = match table.place(card) {
            Place::Zone(zone) => [3, zone.value(), depth],
            Place::Cell(cell) => [4, cell.value(), table.owner(card).map_or(NONE, Seat::value)],
            Place::On(host) => [5, self.hash_of_card(host, 0) as Value, table.owner(card).map_or(NONE, Seat::value)],
            Place::Nowhere => [6, 0, 0],
        };
        if table.knowers(card) != Seats::EVERYONE {
            return mixed(place);
        }
        let set = table.card_notes(card).filter(|&(field, value)| self.face(card).value(field) != Some(value));
        let face = self.rules.face_of(table, card) as Value;
        mixed(place.into_iter().chain([face]).chain(set.flat_map(|(field, value)| [field as Value, value])))
    }
}
