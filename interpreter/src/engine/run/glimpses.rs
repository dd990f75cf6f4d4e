//! What others still know of a hidden zone once its holder has picked a card there.
//!
//! Say that p2 has seen the Ace and the King go into p1's hand, and p1 now plays a card face down. p2 cannot tell which
//! is left, and so forgets both. If the card turns out to be the Ace, p2 knows of the King again.

use crate::engine::Run;
use crate::engine::log::Entry;
use crate::engine::moves::Move;
use crate::table::ids::{CardId, Seat, Seats, Thing};
use crate::table::{Piece, Place, Table};

/// A move whose effect is running.
pub(super) struct OpenMove {
    /// Its line of the log, if there is one.
    pub entry: Option<usize>,
    pub glimpses: Vec<Glimpse>,
}

/// A hidden card that other seats knew before its holder chose among the cards around it.
pub(super) struct Glimpse {
    card: CardId,
    seen: Seats,
    arrived: u32,
    chosen: CardId,
}

impl Run<'_> {
    /// Those who cannot see into a zone lose track of it when `seat` picks a card there. Gives what they knew.
    #[inline(always)]
    pub(super) fn lose_track(&mut self, seat: Seat, answer: &Move) -> Vec<Glimpse> {
        let names_card = answer.words.iter().any(|word| word.card().is_some());
        if names_card { self.lose_track_of_zones(seat, answer) } else { Vec::new() }
    }

    fn lose_track_of_zones(&mut self, seat: Seat, answer: &Move) -> Vec<Glimpse> {
        let mut glimpses = Vec::new();
        for chosen in answer.words.iter().filter_map(|word| word.card()) {
            let Place::Zone(zone) = self.table.place(chosen) else { continue };
            let viewers = self.rules.viewers_of(&self.table, chosen);
            if !viewers.contains(seat) {
                continue;
            }
            for position in 0..self.table.in_zone(zone).len() {
                let card = self.table.in_zone(zone)[position];
                let Piece { seen, arrived, .. } = self.table.pieces()[card.index()];
                if seen == viewers {
                    continue;
                }
                let keepers = seen & (viewers | self.rules.viewers_of(&self.table, card));
                if keepers != seen {
                    glimpses.push(Glimpse { card, seen, arrived, chosen });
                    self.table.set_seen(card, keepers);
                }
            }
        }
        glimpses
    }

    /// Once a move's effect is over, its line names the cards that it has turned up, and seats regain what they can.
    #[inline]
    pub(super) fn close_move(&mut self) {
        let open = self.open_moves.pop().expect("a move is open");
        if let (Some(log), Some(entry)) = (&mut self.log, open.entry) {
            log.entries[entry].reveal(&self.table);
        }
        if !open.glimpses.is_empty() {
            regain(&mut self.table, &open.glimpses);
        }
    }

    /// The table as seats see it at a question, which is as if the effects that are running were over. With it come
    /// the lines of those moves as they then read, each with its index in the log.
    pub fn as_it_stands(&self) -> (Table, Vec<(usize, Entry)>) {
        let mut table = Table::clone(&self.table);
        let mut lines = Vec::new();
        for open in self.open_moves.iter().rev() {
            if let (Some(log), Some(index)) = (&self.log, open.entry) {
                let mut entry = log.entries[index].clone();
                entry.reveal(&table);
                lines.push((index, entry));
            }
            regain(&mut table, &open.glimpses);
        }
        (table, lines)
    }
}

/// Whoever has since seen the chosen card knows the others again, if they have not moved.
fn regain(table: &mut Table, glimpses: &[Glimpse]) {
    let of_chosen = glimpses.iter().filter(|glimpse| glimpse.card == glimpse.chosen);
    let others = glimpses.iter().filter(|glimpse| glimpse.card != glimpse.chosen);
    // A seat that knew a copy of the chosen card must take it to be that one, unless it knew this card itself too.
    let mut has_accounted_for_it = of_chosen.fold(Seats::NOBODY, |seats, glimpse| seats | glimpse.seen);
    for glimpse in others {
        let (chosen, piece) = (&table.pieces()[glimpse.chosen.index()], &table.pieces()[glimpse.card.index()]);
        let knew_both = glimpse.seen & chosen.seen;
        let mut regained = knew_both;
        if piece.face == chosen.face {
            regained = knew_both & has_accounted_for_it;
            has_accounted_for_it |= knew_both;
        }
        if piece.arrived == glimpse.arrived {
            table.show(glimpse.card, regained);
        }
    }
}
