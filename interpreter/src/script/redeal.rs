//! Turning the true game into one that a seat cannot tell from it, for a search to play on.

use super::{Outcome, Run, face_of};
use crate::table::rng::Rng;
use crate::table::{Piece, Place, only};
use crate::value::Value;

impl Run<'_> {
    /// Deals afresh every face that `seat` has not seen, and reseeds the game. The result depends only on
    /// what the seat knows and on `rng`. Pieces stay where they are, so running scripts keep their hold on them.
    pub fn redeal(&mut self, seat: Value, rng: &mut Rng) -> Outcome<()> {
        let (rules, table) = (self.rules, &mut self.table);
        let is_unseen = |piece: &Piece| piece.seen & only(seat) == 0 && !piece.in_play;
        // In the order of their places: the order of their making would tell where each was shuffled to.
        let in_zones = table.zones.iter().flatten().chain(&table.attached).map(|&card| card as usize);
        let gone = (0..table.pieces.len()).filter(|&card| table.pieces[card].place == Place::Nowhere);
        let unseen: Vec<usize> = in_zones.chain(gone).filter(|&card| is_unseen(&table.pieces[card])).collect();

        // Cards are mixed only with those made for the same seat, as a seat's deck holds its own cards.
        let mut makers: Vec<Value> = unseen.iter().map(|&card| table.pieces[card].made_for).collect();
        makers.sort_unstable();
        makers.dedup();
        for maker in makers {
            let cards: Vec<usize> =
                unseen.iter().copied().filter(|&card| table.pieces[card].made_for == maker).collect();
            let mut faces: Vec<_> =
                cards.iter().map(|&card| (table.pieces[card].lot, table.pieces[card].face)).collect();
            faces.sort_unstable();
            for drawn in faces.chunk_by_mut(|a, b| a.0 == b.0) {
                let Some(lot) = drawn[0].0 else { continue };
                let mut could_be: Vec<_> =
                    table.lots[lot as usize].iter().map(|&c| face_of(rules, table, c) as u32).collect();
                for seen in table.pieces.iter().filter(|piece| piece.lot == Some(lot) && !is_unseen(piece)) {
                    could_be.iter().position(|&face| face == seen.face).map(|index| could_be.remove(index));
                }
                rng.sample(&mut could_be, drawn.len());
                drawn.iter_mut().zip(could_be).for_each(|((_, face), fresh)| *face = fresh);
            }
            rng.shuffle(&mut faces);
            for (card, (lot, face)) in cards.into_iter().zip(faces) {
                (table.pieces[card].lot, table.pieces[card].face) = (lot, face);
            }
        }
        table.rng = Rng::new(rng.below(u32::MAX as usize) as u64);
        table.fixed_rolls.clear();
        table.version += 1;

        for index in 0..self.sealed.len() {
            let question = self.sealed[index].0.clone();
            if question.seat != seat {
                let mut moves = self.legal_moves(&question)?;
                self.sealed[index].1 = moves.swap_remove(rng.below(moves.len()));
            }
        }
        Ok(())
    }
}
