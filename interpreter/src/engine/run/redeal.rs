//! Turning the true game into one that a seat cannot tell from it, for a search to play on.
//!
//! Hidden cards are mixed within their *pack*: those made in one face-down pile, with any that have since been
//! shuffled in with them. So one seat's deck keeps its own cards, and two piles of unlike cards stay unlike. A card that
//! was drawn from the pool by chance is drawn afresh from its *sample*: all that it might have been. Each card gets a
//! face that fits the fields which the seat has learnt of it.

use super::fitting::{DealtFace, Fitting};
use crate::content::spec::SeenBy;
use crate::engine::moves::{Choice, Move};
use crate::engine::show::DONE;
use crate::engine::{ListOf, Outcome, Run};
use crate::limits;
use crate::rules::{Card, Ruleset};
use crate::table::ids::{CardId, Seat, Thing};
use crate::table::rng::Rng;
use crate::table::{BorrowedField, Clue, Pack, Place, Table};
use crate::value::Value;

/// Of samples that a table remembers. A later one is taken to be known.
const MOST_SAMPLES: usize = 256;

/// Other faces for the cards that a seat has not seen, and the generator after dealing them.
pub(crate) struct FreshDeal {
    seat: Seat,
    /// Each card with its face and its sample.
    pub faces: Vec<(CardId, usize, Option<u16>)>,
    borrowed: Vec<BorrowedField>,
    rng: Rng,
}

impl FreshDeal {
    /// It depends only on what the seat knows and on `rng`.
    pub fn new(rules: &Ruleset, table: &Table, seat: Seat, mut rng: Rng) -> Self {
        let faces = fresh_faces(rules, table, seat, &mut rng);
        Self { seat, faces, borrowed: borrowed_fields(rules, table, seat, &mut rng), rng }
    }

    /// For a game whose hidden cards have been imagined already.
    pub fn keeping_faces(self) -> Self {
        Self { faces: Vec::new(), ..self }
    }

    /// The deal must be one of this table.
    pub fn lay_on(&self, rules: &Ruleset, table: &mut Table) {
        table.set_faces(&self.faces, |face| rules.cards[face].is_active());
        table.borrow_fields(&self.borrowed);
    }
}

impl Run<'_> {
    /// Deals afresh every face that `seat` has not seen, and reseeds the game.
    #[cfg(test)]
    pub fn redeal(&mut self, seat: Seat, rng: Rng) -> Outcome<()> {
        self.take_deal(&FreshDeal::new(self.rules, &self.table, seat, rng))
    }

    /// The deal must be one of this table. Pieces stay where they are, so running scripts keep their hold on them.
    pub fn take_deal(&mut self, deal: &FreshDeal) -> Outcome<()> {
        let seat = deal.seat;
        let mut rng = deal.rng.clone();
        deal.lay_on(self.rules, &mut self.table);
        self.tape = None;
        *self.table.rng_mut() = rng.split();
        self.table.fix_rolls(std::iter::empty());

        for index in 0..self.sealed.len() {
            let question = self.sealed[index].0.clone();
            if question.seat == seat {
                continue;
            }
            let mut moves = self.read(|reader| reader.some_moves(&question, limits::LEGAL_MOVES))?;
            // An earlier move of the same round may have left it none.
            if moves.is_empty() {
                moves.push(Move::bare(Choice::Decline, DONE));
            }
            let mut guess = moves.swap_remove(rng.below(moves.len()));
            self.keep_texts_of(&mut guess)?;
            self.sealed[index].1 = guess;
        }
        Ok(())
    }

    /// That of the face-down pile that a new card is made in, or else that of its owner's deck.
    pub(super) fn pack_for(&self, owner: Option<Seat>, place: Place) -> Pack {
        match (place, self.rules.known_zones.deck) {
            (Place::Zone(zone), _) if zone.declared(self.rules).seen_by == SeenBy::Nobody => Pack::Pile(zone),
            (Place::Cell(_), _) if self.rules.secrecy.of_single_cards => Pack::Owner(owner),
            (_, Some(deck)) => Pack::Pile(deck.of_seat(self.rules, owner.unwrap_or(Seat::at(0)))),
            (_, None) => Pack::Owner(owner),
        }
    }

    /// Some items at random. Cards of the pool are remembered as a sample.
    pub(in crate::engine) fn sample(&mut self, list: ListOf, count: Value) -> Outcome<ListOf> {
        let mut items = self.work.copy(list);
        let count = items.len().min(count.max(0) as usize);
        let is_in_pool =
            |&item: &Value| u32::try_from(item).is_ok() && self.rules.face_in_pool(CardId::of(item)).is_some();
        let is_remembered =
            self.table.samples().len() < MOST_SAMPLES && count < items.len() && items.iter().all(is_in_pool);
        let mut sample = None;
        if is_remembered {
            sample = Some(self.table.add_sample(items.iter().map(|&card| CardId::of(card)).collect()));
            self.glance_at_chance();
            self.table.rng_mut().sample(&mut items, count);
        } else {
            // As `Rng::sample`, but with each draw on the tape.
            for place in 0..count.min(items.len().saturating_sub(1)) {
                let left = items.len() - place;
                let outcome = self.table.rng_mut().below(left);
                items.swap(place, place + self.drawn(outcome, left));
            }
        }
        self.work.budget.spend(count / 4);
        if let Some(sample) = sample {
            self.sampled.extend(items[..count].iter().map(|&card| (CardId::of(card), sample)));
        }
        self.work.list_of(&items[..count])
    }

    /// Marks cards that were laid by hand as ones that, to a seat which has not seen them, could be any of the pool.
    pub fn take_as_drawn_from_pool(&mut self, cards: &[CardId]) {
        let pool = ListOf::of(self.rules.pool);
        if !cards.is_empty() && self.work.len(pool) > 0 {
            let sample = self.table.add_sample(self.work.each(&pool).collect());
            cards.iter().for_each(|&card| self.table.set_sample(card, Some(sample)));
        }
    }
}

/// For each card that the seat has not seen, another face and the sample that it comes of.
fn fresh_faces(rules: &Ruleset, table: &Table, seat: Seat, rng: &mut Rng) -> Vec<(CardId, usize, Option<u16>)> {
    let piece = |card: CardId| &table.pieces()[card.index()];
    let mut unseen = Vec::from_iter(table.cards_by_place().filter(|&card| !piece(card).seen.contains(seat)));
    unseen.sort_by_key(|&card| piece(card).pack);

    // For each sample, the faces that have neither been seen nor dealt afresh.
    let mut spares: Vec<Option<Vec<usize>>> = vec![None; table.samples().len()];
    let mut dealt = Vec::with_capacity(unseen.len());
    for pack in unseen.chunk_by(|&a, &b| piece(a).pack == piece(b).pack) {
        let mut faces: Vec<_> =
            pack.iter().map(|&card| DealtFace { sample: piece(card).sample, face: piece(card).face }).collect();
        // The deal must owe nothing to the order in which they truly lie.
        faces.sort_unstable();
        for DealtFace { sample, face } in &mut faces {
            let Some(sample) = *sample else { continue };
            let all = &table.samples()[usize::from(sample)];
            let spare = spares[usize::from(sample)].get_or_insert_with(|| unseen_of_sample(rules, table, seat, sample));
            *face = match spare.len() {
                0 => rules.face_of(table, all[rng.below(all.len())]),
                count => spare.swap_remove(rng.below(count)),
            };
        }
        rng.shuffle(&mut faces);
        if rules.secrecy.of_single_cards {
            Fitting::new(rules, table, seat, pack).arrange(&mut faces, rng);
        }
        dealt.extend(pack.iter().zip(faces).map(|(&card, DealtFace { sample, face })| (card, face, sample)));
    }
    dealt
}

/// The faces that a sample was drawn from, less those of it that the seat has seen.
fn unseen_of_sample(rules: &Ruleset, table: &Table, seat: Seat, sample: u16) -> Vec<usize> {
    let mut faces = Vec::from_iter(table.samples()[usize::from(sample)].iter().map(|&card| rules.face_of(table, card)));
    for seen in table.pieces().iter().filter(|piece| piece.sample == Some(sample) && piece.seen.contains(seat)) {
        if let Some(index) = faces.iter().position(|&face| face == seen.face) {
            faces.remove(index);
        }
    }
    faces
}

/// For each covered field of a card that the seat has seen, that of another card of its kind.
fn borrowed_fields(rules: &Ruleset, table: &Table, seat: Seat, rng: &mut Rng) -> Vec<BorrowedField> {
    let mut borrowed = Vec::new();
    if !rules.secrecy.of_single_cards {
        return borrowed;
    }
    for card in table.cards_by_place().filter(|&card| table.seen_by(card).contains(seat)) {
        let Some((_, zone)) = table.covering(card).filter(|(covered, _)| covered.contains(seat)) else { continue };
        let clues = || table.clues(card).iter().filter(|clue| clue.told.contains(seat));
        let covered = &zone.declared(rules).covers;
        let could_lend = |lender: &&Card| {
            let fits = |clue: &Clue| !covered.contains(&clue.field) || rules.bears_out(lender.value(clue.field), clue);
            lender.kind == rules.kind_of(table, card) && clues().all(fits)
        };
        let lenders = Vec::from_iter(rules.cards.values().filter(could_lend));
        let lender = lenders[rng.below(lenders.len())];
        for &field in covered {
            if let Some(value) = lender.value(field) {
                borrowed.push(BorrowedField { card, field, value });
            }
        }
    }
    borrowed
}
