//! A table's generator, and what it remembers of the draws that were made.

use std::sync::Arc;

use super::ids::{CardId, Seat, Seats, Thing, ZoneId};
use super::rng::Rng;
use super::{Table, aspects};
use crate::value::Value;

impl Table {
    pub fn rng(&self) -> &Rng {
        &self.rng
    }

    /// A script that draws is never cached, so this makes nothing stale.
    pub fn rng_mut(&mut self) -> &mut Rng {
        &mut self.rng
    }

    /// Sets what the next dice show, the first one first.
    pub fn fix_rolls(&mut self, rolls: impl DoubleEndedIterator<Item = Value>) {
        self.fixed_rolls = rolls.rev().collect();
    }

    pub fn take_fixed_roll(&mut self) -> Option<Value> {
        self.fixed_rolls.pop()
    }

    /// As cards of the pool. Empty if the seat brought none.
    pub fn deck_list(&self, seat: Seat) -> &[CardId] {
        self.deck_lists.get(seat.index()).map_or(&[], Vec::as_slice)
    }

    /// For each random draw from the pool, all that it was drawn from.
    pub fn samples(&self) -> &[Arc<[CardId]>] {
        &self.samples
    }

    /// Returns its number.
    pub fn add_sample(&mut self, drawn_from: Arc<[CardId]>) -> u16 {
        self.samples.push(drawn_from);
        self.samples.len() as u16 - 1
    }

    pub fn set_sample(&mut self, card: CardId, sample: Option<u16>) {
        self.pieces[card.index()].sample = sample;
    }

    /// Afterwards only `viewers` know its cards, which all arrive at once.
    pub fn shuffle(&mut self, zone: ZoneId, viewers: Seats) {
        self.rng.shuffle(&mut self.zones[zone.index()]);
        self.clock = self.clock.wrapping_add(1);
        for card in &self.zones[zone.index()] {
            let piece = &mut self.pieces[card.index()];
            piece.seen = viewers;
            piece.arrived = self.clock;
        }
        self.changed |= aspects::zone(zone);
    }

    /// Gives a zone that has just been shuffled another order, which owes nothing to the first.
    pub fn reorder(&mut self, zone: ZoneId, rng: &mut Rng) {
        let cards = &mut self.zones[zone.index()];
        let pieces = &self.pieces;
        cards.sort_unstable_by_key(|card| (pieces[card.index()].face, *card));
        rng.shuffle(cards);
    }

    /// Makes one pack of all that have a card in the zone. Returns whether there were several.
    pub fn merge_packs(&mut self, zone: ZoneId) -> bool {
        let packs = self.in_zone(zone).iter().map(|card| self.pieces[card.index()].pack);
        let are_all_alike = packs.clone().is_sorted_by(|earlier, later| earlier == later);
        if are_all_alike {
            return false;
        }
        let mut packs = Vec::from_iter(packs);
        packs.sort_unstable();
        packs.dedup();
        for piece in self.pieces.iter_mut().filter(|piece| packs.binary_search(&piece.pack).is_ok()) {
            piece.pack = packs[0];
        }
        true
    }
}
