//! How the seats move in a playout. The habits are learnt during one search, from its own playouts.
//!
//! A verb is picked first, so that one `challenge` is not lost among fifty bids. Then three things make a move likelier:
//! it has done well so far; its verb leaves the seat more to do in its turn; and it is seldom on offer, as a dear card is.

use rustc_hash::FxHashMap;

use super::trial::{Payoff, rating_of_move};
use crate::engine::moves::{Move, Question};
use crate::engine::{Outcome, Run};
use crate::rules::strategy::Strategy;
use crate::table::ids::{Seat, Thing};
use crate::table::rng::Rng;
use crate::value::Value;

/// Of each verb, so many moves are weighed.
const WEIGHED: usize = 12;
const ADVANTAGE_WEIGHT: f64 = 3.0;
/// Keeps a verb that ends the turn from never being picked.
const LEAST_OPEN: f64 = 0.15;
/// A guide is followed in all but one of so many moves.
const GUIDE_LAPSES: usize = 8;

/// The same for moves of one seat that read the same.
pub(super) type MoveKey = u64;

pub(super) fn key_of(run: &Run, seat: Seat, known: &Move) -> MoveKey {
    let words = known.words.iter().map(|word| word.identity(run.rules, &run.table));
    words.fold(Rng::mix((known.verb as u64) << 4 | seat.index() as u64), |key, word| Rng::mix(key ^ word as u64))
}

#[derive(Clone, Copy, Default)]
struct Average {
    count: f64,
    sum: f64,
}

impl Average {
    fn add(&mut self, value: f64) {
        self.count += 1.0;
        self.sum += value;
    }

    /// As if it had also seen so many zeros.
    fn mean(self, zeros: f64) -> f64 {
        self.sum / (self.count + zeros)
    }
}

/// `powi` may differ in its last bit from one machine to another.
fn squared(number: f64) -> f64 {
    number * number
}

#[derive(Clone, Copy, Default)]
struct VerbHabit {
    offered: f64,
    /// The share of its moves that a seat still has after it, in the same turn.
    left_open: Average,
}

#[derive(Clone, Copy, Default)]
struct MoveHabit {
    offered: f64,
    /// How much better than usual the playouts with it went.
    advantage: Average,
}

/// The latest move of a playout, and how many it was chosen among.
#[derive(Clone, Copy)]
struct LatestMove {
    seat: Seat,
    turn: u32,
    verb: Value,
    among: usize,
}

pub(super) struct Habits<'s> {
    guide: Option<&'s Strategy>,
    verbs: FxHashMap<Value, VerbHabit>,
    moves: FxHashMap<MoveKey, MoveHabit>,
    /// By seat, its wins and its leads.
    usual: Vec<[Average; 2]>,
    /// Of the playout that is under way.
    made: Vec<(usize, MoveKey)>,
    latest: Option<LatestMove>,
    drawn: Vec<(Move, usize)>,
    weights: Vec<f64>,
}

impl<'s> Habits<'s> {
    pub fn new(players: usize, guide: Option<&'s Strategy>) -> Self {
        let (verbs, moves, usual) =
            (FxHashMap::default(), FxHashMap::default(), vec![[Average::default(); 2]; players]);
        Self { guide, verbs, moves, usual, made: Vec::new(), latest: None, drawn: Vec::new(), weights: Vec::new() }
    }

    pub fn pick(&mut self, run: &mut Run, question: &Question, luck: &mut Rng) -> Outcome<Move> {
        let mut drawn = std::mem::take(&mut self.drawn);
        drawn.clear();
        let among = run.read(|reader| reader.moves_of_each_verb(question, WEIGHED, luck, &mut drawn))?;
        let index = self.pick_among(run, question.seat, &drawn, luck)?;
        let (chosen, _) = drawn.swap_remove(index);
        self.drawn = drawn;
        self.note(run, question.seat, &chosen, among);
        Ok(chosen)
    }

    /// Each move comes with how many its verb has, and those of one verb are together.
    pub fn pick_among(&mut self, run: &mut Run, seat: Seat, moves: &[(Move, usize)], luck: &mut Rng) -> Outcome<usize> {
        if moves.len() == 1 {
            return Ok(0);
        }
        self.weigh(run, seat, moves);
        if let Some(guide) = self.guide.filter(|_| luck.below(GUIDE_LAPSES) > 0) {
            let ratings =
                moves.iter().map(|(known, _)| rating_of_move(run, guide, seat, known)).collect::<Outcome<Vec<_>>>()?;
            let best = ratings.iter().copied().fold(f64::MIN, f64::max);
            self.weights
                .iter_mut()
                .zip(ratings)
                .filter(|(_, rating)| *rating < best)
                .for_each(|(weight, _)| *weight = 0.0);
        }
        let mut left = self.weights.iter().sum::<f64>() * luck.below(1 << 24) as f64 / f64::from(1 << 24);
        let is_it = |weight: &f64| {
            left -= weight;
            left < 0.0
        };
        Ok(self.weights.iter().position(is_it).unwrap_or(0))
    }

    fn weigh(&mut self, run: &Run, seat: Seat, moves: &[(Move, usize)]) {
        self.weights.clear();
        for of_verb in moves.chunk_by(|(one, _), (next, _)| one.verb == next.verb) {
            let (verb, first) = (self.verbs.entry(of_verb[0].0.verb).or_default(), self.weights.len());
            verb.offered += 1.0;
            let left_open = verb.left_open.mean(0.01);
            // Rarity shows only where all the moves are weighed.
            let minds_rarity = of_verb.len() == of_verb[0].1 && left_open > 0.0;
            let mut all_merit = 0.0;
            for (known, _) in of_verb {
                let habit = self.moves.entry(key_of(run, seat, known)).or_default();
                habit.offered += 1.0;
                let merit = squared((1.0 + ADVANTAGE_WEIGHT * habit.advantage.mean(8.0)).max(0.2));
                let rarity = ((verb.offered + 4.0) / (habit.offered + 4.0)).clamp(1.0, 50.0);
                self.weights.push(if minds_rarity { merit * rarity } else { merit });
                all_merit += merit;
            }
            let of_the_verb = squared(LEAST_OPEN + left_open) * all_merit / of_verb.len() as f64;
            let factor = of_the_verb / self.weights[first..].iter().sum::<f64>();
            self.weights[first..].iter_mut().for_each(|weight| *weight *= factor);
        }
    }

    /// Of every move of a playout, whoever picked it.
    pub fn note(&mut self, run: &Run, seat: Seat, chosen: &Move, among: usize) {
        let turn = run.table.turn();
        if let Some(before) = self.latest.replace(LatestMove { seat, turn, verb: chosen.verb, among }) {
            let goes_on = (before.seat, before.turn) == (seat, turn);
            let left_open = if goes_on { (among as f64 / before.among as f64).min(1.0) } else { 0.0 };
            self.verbs.entry(before.verb).or_default().left_open.add(left_open);
        }
        self.made.push((seat.index(), key_of(run, seat, chosen)));
    }

    /// Ends a playout. `scale` is what one point of lead is worth.
    pub fn learn(&mut self, payoffs: &[Payoff], scale: f64) {
        for ([wins, leads], payoff) in self.usual.iter_mut().zip(payoffs) {
            wins.add(payoff.win);
            leads.add(payoff.lead);
        }
        for &(seat, key) in &self.made {
            let [win, lead] = self.usual[seat].map(|usual| usual.mean(0.0));
            let advantage = payoffs[seat].win - win + (payoffs[seat].lead - lead) * scale;
            self.moves.entry(key).or_default().advantage.add(advantage);
        }
        self.end_playout();
    }

    pub fn end_playout(&mut self) {
        self.made.clear();
        self.latest = None;
    }
}
