//! Turning the true game into one that a seat cannot tell from it, for a search to play on.
//!
//! Hidden cards are mixed within their *pack*: those made in one face-down pile, with any that have since been
//! shuffled in with them. So one seat's deck keeps its own cards, and two piles of unlike cards stay unlike. A card that
//! was drawn from the pool by chance is drawn afresh from its *sample*: all that it might have been.

use crate::engine::moves::{Choice, Move};
use crate::engine::show::DONE;
use crate::engine::{ListOf, Outcome, Run};
use crate::limits;
use crate::rules::Ruleset;
use crate::table::ids::{CardId, Seat, Thing, ZoneId};
use crate::table::rng::Rng;
use crate::table::{Place, Table};
use crate::value::Value;

/// Of samples that a table remembers. A later one is taken to be known.
const MOST_SAMPLES: usize = 256;

/// Other faces for the cards that a seat has not seen, and the generator after dealing them.
pub(crate) struct FreshDeal {
    seat: Seat,
    faces: Vec<(CardId, usize, Option<u16>)>,
    rng: Rng,
}

impl FreshDeal {
    /// It depends only on what the seat knows and on `rng`.
    pub fn new(run: &Run, seat: Seat, mut rng: Rng) -> Self {
        Self { seat, faces: fresh_faces(run.rules, &run.table, seat, &mut rng), rng }
    }
}

impl Run<'_> {
    /// Deals afresh every face that `seat` has not seen, and reseeds the game.
    pub fn redeal(&mut self, seat: Seat, rng: Rng) -> Outcome<()> {
        self.take_deal(&FreshDeal::new(self, seat, rng))
    }

    /// The deal must be one of this table. Pieces stay where they are, so running scripts keep their hold on them.
    pub fn take_deal(&mut self, deal: &FreshDeal) -> Outcome<()> {
        let (rules, seat, mut rng) = (self.rules, deal.seat, deal.rng.clone());
        self.table.set_faces(&deal.faces, |face| rules.cards[face].is_active());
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
    pub(super) fn pack_for(&self, owner: Option<Seat>, place: Place) -> Option<ZoneId> {
        match place {
            Place::Zone(zone) if zone.declared(self.rules).viewers().is_empty() => Some(zone),
            _ => Some(self.rules.known_zones.deck?.of_seat(self.rules, owner.unwrap_or(Seat::at(0)))),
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
        let sample = is_remembered.then(|| self.table.add_sample(items.iter().map(|&card| CardId::of(card)).collect()));
        self.table.rng_mut().sample(&mut items, count);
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
    // In the order of their places: the order of their making would tell where each was shuffled to.
    let placed = table.in_zones().flat_map(|(_, cards)| cards).chain(table.attached()).copied();
    let gone = table.cards().filter(|&card| table.place(card) == Place::Nowhere);
    let mut unseen: Vec<_> = placed.chain(gone).filter(|&card| !piece(card).seen.contains(seat)).collect();
    unseen.sort_by_key(|&card| piece(card).pack);

    // For each sample, the faces that have neither been seen nor dealt afresh.
    let mut spares: Vec<Option<Vec<usize>>> = vec![None; table.samples().len()];
    let mut dealt = Vec::with_capacity(unseen.len());
    for pack in unseen.chunk_by(|&a, &b| piece(a).pack == piece(b).pack) {
        let mut faces: Vec<_> = pack.iter().map(|&card| (piece(card).sample, piece(card).face)).collect();
        faces.sort_unstable();
        for (sample, face) in &mut faces {
            let Some(sample) = *sample else { continue };
            let all = &table.samples()[usize::from(sample)];
            let spare = spares[usize::from(sample)].get_or_insert_with(|| unseen_of_sample(rules, table, seat, sample));
            *face = match spare.len() {
                0 => rules.face_of(table, all[rng.below(all.len())]),
                count => spare.swap_remove(rng.below(count)),
            };
        }
        rng.shuffle(&mut faces);
        dealt.extend(pack.iter().zip(faces).map(|(&card, (sample, face))| (card, face, sample)));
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
