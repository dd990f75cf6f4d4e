//! Giving each hidden card a face that fits the fields which a seat has learnt of it.

use crate::rules::Ruleset;
use crate::table::ids::{CardId, Seat};
use crate::table::rng::Rng;
use crate::table::{Clue, Table};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct DealtFace {
    /// The one that it comes of, if it was drawn from the pool by chance.
    pub sample: Option<u16>,
    pub face: usize,
}

pub(super) struct Fitting<'a> {
    rules: &'a Ruleset,
    table: &'a Table,
    /// What the seat has learnt of each card of a pack.
    clues: Vec<Vec<Clue>>,
    /// For each face, the card that has taken it.
    takers: Vec<Option<usize>>,
}

impl<'a> Fitting<'a> {
    pub fn new(rules: &'a Ruleset, table: &'a Table, seat: Seat, pack: &[CardId]) -> Self {
        let learnt =
            |&card: &CardId| table.clues(card).iter().filter(|clue| clue.told.contains(seat)).copied().collect();
        Self { rules, table, clues: pack.iter().map(learnt).collect(), takers: vec![None; pack.len()] }
    }

    /// Puts shuffled faces in an order in which each fits the card in its place.
    pub fn arrange(mut self, faces: &mut [DealtFace], rng: &mut Rng) {
        let mut with_clues = Vec::from_iter((0..faces.len()).filter(|&card| !self.clues[card].is_empty()));
        if with_clues.is_empty() {
            return;
        }
        rng.shuffle(&mut with_clues);
        for &card in &with_clues {
            if !self.find_face(card, faces, &mut vec![false; faces.len()]) {
                self.draw_face(card, faces, rng);
            }
        }
        let taken = Vec::from_iter(faces.iter().copied().zip(self.takers));
        // Those that were passed over are alike in not fitting, so they are mixed again.
        let mut rest = Vec::from_iter(taken.iter().filter(|(_, taker)| taker.is_none()).map(|&(face, _)| face));
        rng.shuffle(&mut rest);
        let without_clues = (0..faces.len()).filter(|&card| self.clues[card].is_empty());
        let fitted = taken.iter().filter_map(|&(face, taker)| Some((taker?, face)));
        for (card, face) in without_clues.zip(rest).chain(fitted) {
            faces[card] = face;
        }
    }

    fn fits(&self, card: usize, face: usize) -> bool {
        self.clues[card].iter().all(|clue| self.rules.bears_out(self.rules.cards[face].value(clue.field), clue))
    }

    /// Takes a free face, or one whose taker can take another in turn.
    fn find_face(&mut self, card: usize, faces: &[DealtFace], tried: &mut [bool]) -> bool {
        let is_free = |&place: &usize| self.takers[place].is_none() && self.fits(card, faces[place].face);
        if let Some(place) = (0..faces.len()).find(is_free) {
            self.takers[place] = Some(card);
            return true;
        }
        for place in 0..faces.len() {
            if !tried[place] && self.fits(card, faces[place].face) {
                tried[place] = true;
                let Some(taker) = self.takers[place] else { continue };
                if crate::stack::with_room(16 << 10, || self.find_face(taker, faces, tried)) {
                    self.takers[place] = Some(card);
                    return true;
                }
            }
        }
        false
    }

    /// The faces that were drawn afresh from a sample need not hold one that fits, so one is drawn again.
    fn draw_face(&mut self, card: usize, faces: &mut [DealtFace], rng: &mut Rng) {
        let free = (0..faces.len()).filter(|&place| self.takers[place].is_none());
        let place = free.max_by_key(|&place| faces[place].sample).expect("there is a face for each card");
        let sample = faces[place].sample.map_or(&[][..], |sample| &self.table.samples()[usize::from(sample)]);
        let mut fitting = Vec::from_iter(sample.iter().map(|&model| self.rules.face_of(self.table, model)));
        fitting.retain(|&face| self.fits(card, face));
        if fitting.is_empty() {
            fitting.extend((0..self.rules.cards.len()).filter(|&face| self.fits(card, face)));
        }
        if !fitting.is_empty() {
            faces[place].face = fitting[rng.below(fitting.len())];
        }
        self.takers[place] = Some(card);
    }
}
