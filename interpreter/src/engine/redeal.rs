//! Turning the true game into one that a seat cannot tell from it, for a search to play on.
//!
//! Hidden cards are mixed within their *pack*: those made in one face-down pile, with any that have since been
//! shuffled in with them. So one seat's deck keeps its own cards, and two piles of unlike cards stay unlike.

use super::moves::{Choice, Move};
use super::show::DONE;
use super::{Outcome, Run, face_of};
use crate::limits;
use crate::table::rng::Rng;
use crate::table::{Piece, Place, only};
use crate::value::{NONE, Value};

impl Run<'_> {
    /// Deals afresh every face that `seat` has not seen, and reseeds the game. The result depends only on
    /// what the seat knows and on `rng`. Pieces stay where they are, so running scripts keep their hold on them.
    pub fn redeal(&mut self, seat: Value, rng: &mut Rng) -> Outcome<()> {
        let (rules, table) = (self.rules, &mut self.table);
        let is_unseen = |piece: &Piece| piece.seen & only(seat) == 0;
        // In the order of their places: the order of their making would tell where each was shuffled to.
        let placed = table.zones.iter().flatten().chain(&table.attached).map(|&card| card as usize);
        let gone = (0..table.pieces.len()).filter(|&card| table.pieces[card].place == Place::Nowhere);
        let mut unseen: Vec<usize> = placed.chain(gone).filter(|&card| is_unseen(&table.pieces[card])).collect();
        unseen.sort_by_key(|&card| table.pieces[card].pack);
        let packs: Vec<_> = unseen.chunk_by(|&a, &b| table.pieces[a].pack == table.pieces[b].pack).collect();

        // For each random draw from the pool, the faces that have neither been seen nor dealt afresh.
        let mut spare: Vec<Option<Vec<u32>>> = vec![None; table.lots.len()];
        for pack in packs {
            let mut faces: Vec<_> =
                pack.iter().map(|&card| (table.pieces[card].lot, table.pieces[card].face)).collect();
            faces.sort_unstable();
            for (lot, face) in faces.iter_mut().filter_map(|(lot, face)| Some(((*lot)?, face))) {
                let all = &table.lots[lot as usize];
                let spare = spare[lot as usize].get_or_insert_with(|| {
                    let mut spare: Vec<_> = all.iter().map(|&card| face_of(rules, table, card) as u32).collect();
                    for seen in table.pieces.iter().filter(|piece| piece.lot == Some(lot) && !is_unseen(piece)) {
                        spare.iter().position(|&face| face == seen.face).map(|index| spare.remove(index));
                    }
                    spare
                });
                *face = match spare.len() {
                    0 => face_of(rules, table, all[rng.below(all.len())]) as u32,
                    count => spare.swap_remove(rng.below(count)),
                };
            }
            rng.shuffle(&mut faces);
            for (&card, (lot, face)) in pack.iter().zip(faces) {
                (table.pieces[card].lot, table.pieces[card].face) = (lot, face);
            }
        }
        if unseen.iter().any(|&card| table.pieces[card].in_play) {
            let acts = |&card: &Value| {
                let face = &rules.cards[table.pieces[card as usize].face as usize];
                !face.triggers.is_empty() || !face.modifiers.is_empty()
            };
            table.active = table.in_play.iter().copied().filter(acts).collect();
        }
        table.rng = rng.split();
        table.fixed_rolls.clear();
        table.changed |= crate::table::aspects::PLAY;

        for index in 0..self.sealed.len() {
            let question = self.sealed[index].0.clone();
            if question.seat != seat {
                let mut moves = self.some_moves(&question, limits::LEGAL_MOVES)?;
                // An earlier move of the same round may have left it none.
                moves.extend(moves.is_empty().then(|| Move::bare(Choice::Decline, DONE)));
                self.sealed[index].1 = moves.swap_remove(rng.below(moves.len()));
            }
        }
        Ok(())
    }

    /// Puts a new card in the pack of the face-down pile that it is made in, or else in that of its owner's deck.
    pub fn join_pack(&mut self, card: Value, place: Place) {
        let (rules, piece) = (self.rules, &mut self.table.pieces[card as usize]);
        piece.pack = match (place, rules.known_zones.deck) {
            (Place::Zone(zone), _) if rules.zones[zone as usize].viewers() == 0 => zone,
            (_, Some(deck)) => rules.zone_of(deck, piece.owner.max(0)),
            _ => NONE,
        };
    }

    /// Makes one pack of all that have a card in a zone which is being shuffled.
    pub(super) fn merge_packs(&mut self, zone: Value) {
        let table = &mut self.table;
        let mut packs: Vec<_> =
            table.zones[zone as usize].iter().map(|&card| table.pieces[card as usize].pack).collect();
        packs.sort_unstable();
        packs.dedup();
        if let [first, others @ ..] = packs.as_slice()
            && !others.is_empty()
        {
            table.pieces.iter_mut().filter(|piece| others.contains(&piece.pack)).for_each(|piece| piece.pack = *first);
        }
    }

    /// Marks cards that were laid by hand as ones that, to a seat which has not seen them, could be any of the pool.
    pub fn draw_from_pool(&mut self, cards: &[Value]) {
        let pool = self.heap.get(&self.rules.pool);
        if !cards.is_empty() && !pool.is_empty() {
            let lot = Some(self.table.lots.len() as u16);
            self.table.lots.push(pool.into());
            cards.iter().for_each(|&card| self.table.pieces[card as usize].lot = lot);
        }
    }
}
