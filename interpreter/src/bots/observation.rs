//! A number for all that one seat has been shown. Two games with the same one cannot be told apart from that seat.

use std::hash::{DefaultHasher, Hash, Hasher};

use crate::engine::log::Viewer;
use crate::engine::moves::Move;
use crate::engine::show::spell;
use crate::engine::{Reader, Run};
use crate::game::readings::{VarHolder, readings};
use crate::game::view::Datum;
use crate::table::ids::{CardId, Seat, Thing};

pub(super) struct Observation {
    seat: Seat,
    /// Only ever compared within one run of the program.
    hasher: DefaultHasher,
}

impl Observation {
    pub fn of(seat: Seat) -> Self {
        Self { seat, hasher: DefaultHasher::new() }
    }

    pub fn add_question(&mut self, run: &mut Run, moves: &[Move]) {
        moves.iter().for_each(|legal| spell(run.rules, &run.table, legal).hash(&mut self.hasher));
        run.read(|reader| self.add_table(reader));
    }

    /// With the run's log, and its table as it now stands.
    pub fn finish(mut self, run: &mut Run) -> u64 {
        let entries = run.log.iter().flat_map(|log| &log.entries);
        entries.filter_map(|entry| entry.read(Viewer::Seat(self.seat))).for_each(|line| line.hash(&mut self.hasher));
        run.read(|reader| self.add_table(reader));
        self.hasher.finish()
    }

    fn add_table(&mut self, reader: &mut Reader) {
        let (rules, table, viewer) = (reader.rules, reader.table, Viewer::Seat(self.seat));
        table.in_zones().for_each(|(_, cards)| cards.len().hash(&mut self.hasher));
        table.cards_by_place().for_each(|card| self.add_card(reader, card));
        for reading in readings(reader) {
            if reading.is_known_to(reader, viewer) {
                let cell = if let VarHolder::Cell(cell) = reading.holder { Some(cell.value()) } else { None };
                (reading.var, cell, Datum::seen(reader, viewer, reading.value, &rules.vars[reading.var].ty))
                    .hash(&mut self.hasher);
            }
        }
    }

    fn add_card(&mut self, reader: &Reader, card: CardId) {
        let (rules, table, viewer) = (reader.rules, reader.table, Viewer::Seat(self.seat));
        let is_seen = table.seen_by(card).contains(self.seat);
        (is_seen, table.cell_of(card).map(|cell| (cell.value(), table.owner(card)))).hash(&mut self.hasher);
        if is_seen {
            (rules.face_of(table, card), table.owner(card)).hash(&mut self.hasher);
            for (field, value) in table.card_notes(card) {
                Datum::seen(reader, viewer, value, &rules.fields[field].ty).hash(&mut self.hasher);
            }
        }
        for clue in table.clues(card).iter().filter(|clue| clue.told.contains(self.seat)) {
            (clue.field, clue.learnt).hash(&mut self.hasher);
        }
    }
}
