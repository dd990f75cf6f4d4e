//! What a search has found out about the moves that follow the first.
//!
//! Each seat has a tree of its own, which branches only on the moves that it sees. So a rival cannot answer a sealed or
//! a secret move as if it knew it. A node is found by a hash of those moves.

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use super::habits::{Habits, MoveKey, key_of};
use super::trial::{Payoff, Payoffs};
use crate::engine::moves::{Asks, Move, Question};
use crate::engine::{Outcome, Run};
use crate::table::ids::{Seat, Thing};
use crate::table::rng::Rng;

const EXPLORATION: f64 = 0.5;
/// So many moves are all tried before any is tried again, as one of them may win at once.
const FEW_MOVES: usize = 8;
/// Stands for any move that a seat does not see.
const UNSEEN: MoveKey = MoveKey::MAX;

/// One seat's move, after what that seat had seen.
#[derive(Clone, Copy, Default)]
pub(super) struct SearchNode {
    /// The sum of that seat's payoffs.
    total: Payoff,
    pub visits: u32,
    /// How often the move was legal.
    offered: u32,
    /// How often it won the game there and then.
    wins_at_once: u32,
}

impl SearchNode {
    pub fn add(&mut self, payoff: Payoff) {
        self.visits += 1;
        self.total += payoff;
    }

    /// `scale` is what one point of lead is worth.
    pub fn worth(&self, scale: f64) -> f64 {
        if self.visits == 0 { f64::MIN } else { (self.total.win + self.total.lead * scale) / f64::from(self.visits) }
    }

    fn is_decisive(&self) -> bool {
        self.visits > 0 && self.wins_at_once == self.visits
    }

    /// The logarithm is a whole number, as `ln` may differ in its last bit from one machine to another.
    fn promise(&self, scale: f64) -> f64 {
        self.worth(scale) + EXPLORATION * (f64::from(self.offered.ilog2()) / f64::from(self.visits)).sqrt()
    }
}

#[derive(Default)]
pub(super) struct SearchTrees {
    nodes: FxHashMap<u64, SearchNode>,
}

/// One walk down the trees.
pub(super) struct Descent {
    /// By seat, a hash of the moves that it has seen.
    seen: SmallVec<[u64; 4]>,
    /// The same of the moves that are still sealed.
    sealed: u64,
    /// Each node, with the seat whose it is.
    path: Vec<(u64, usize)>,
    /// It has made a move that had not been tried.
    pub has_left_the_trees: bool,
    /// The game went on after the last move of the path.
    pub has_played_on: bool,
}

impl Descent {
    pub fn new(players: usize) -> Self {
        Self {
            seen: smallvec![0; players],
            sealed: 0,
            path: Vec::new(),
            has_left_the_trees: false,
            has_played_on: false,
        }
    }

    /// Lets each seat see what it would of a move.
    pub fn observe(&mut self, mover: Seat, key: MoveKey, is_sealed: bool, is_secret: bool) {
        self.sealed = if is_sealed && !is_secret { Rng::mix(self.sealed ^ key) } else { self.sealed };
        for (seat, seen) in self.seen.iter_mut().enumerate() {
            let sees_it = seat == mover.index() || !(is_sealed || is_secret);
            *seen = Rng::mix(*seen ^ if sees_it { key } else { UNSEEN });
        }
    }
}

pub(super) fn is_sealed(question: &Question) -> bool {
    matches!(question.asks, Asks::Action { sealed: Some(_), .. })
}

impl SearchTrees {
    /// A move that wins at once, or else the most promising. Now and then, one that has not been tried here.
    pub fn descend(
        &mut self,
        descent: &mut Descent,
        (run, question): (&mut Run, &Question),
        (habits, luck): (&mut Habits, &mut Rng),
        scale: f64,
    ) -> Outcome<Move> {
        if !run.has_sealed_moves() && descent.sealed != 0 {
            let shown = std::mem::take(&mut descent.sealed);
            descent.seen.iter_mut().for_each(|seen| *seen = Rng::mix(*seen ^ shown));
        }
        let (seat, moves) = (question.seat, run.legal_moves(question)?);
        let (here, among) = (descent.seen[seat.index()], moves.len());
        let (mut untried, mut best, mut visits) = (Vec::new(), None, 0);
        for known in moves {
            let Some(node) = self.nodes.get_mut(&Rng::mix(here ^ key_of(run, seat, &known))) else {
                untried.push((known, among));
                continue;
            };
            node.offered += 1;
            visits += node.visits;
            let promise = if node.is_decisive() { f64::INFINITY } else { node.promise(scale) };
            best = best.filter(|(most, _)| *most >= promise).or(Some((promise, known)));
        }
        // With few visits, trying every move first would make the seat a random one.
        let is_wide_enough = among > FEW_MOVES && (among - untried.len()) as f64 >= 1.0 + f64::from(visits).sqrt();
        let chosen = match best {
            Some((promise, known)) if untried.is_empty() || promise == f64::INFINITY || is_wide_enough => known,
            _ => {
                descent.has_left_the_trees = true;
                let index = habits.pick_among(run, seat, &untried, luck)?;
                untried.swap_remove(index).0
            }
        };
        let key = key_of(run, seat, &chosen);
        descent.path.push((Rng::mix(here ^ key), seat.index()));
        descent.observe(seat, key, is_sealed(question), question.hides(run.rules, &chosen));
        habits.note(run, seat, &chosen, among);
        Ok(chosen)
    }

    pub fn learn(&mut self, descent: &Descent, payoffs: &Payoffs) {
        for (depth, &(key, seat)) in descent.path.iter().enumerate() {
            let node = self.nodes.entry(key).or_insert(SearchNode { offered: 1, ..SearchNode::default() });
            node.add(payoffs[seat]);
            let is_last = depth + 1 == descent.path.len() && !descent.has_played_on;
            node.wins_at_once += u32::from(is_last && payoffs[seat].win == 1.0);
        }
    }
}
