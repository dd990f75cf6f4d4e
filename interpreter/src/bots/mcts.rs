//! Information-set Monte Carlo tree search, made for budgets that are small beside the number of moves.
//!
//! The first move is chosen by sequential halving: the moves that look best one step ahead meet the same
//! deals, and the worse half is dropped, round after round. Below each grows a tree of moves as they read,
//! shared by all deals and walked by UCB1. A playout that would be long is cut at a fixed turn and scored there.

use smallvec::SmallVec;

use super::greedy::{self, Ranking};

use super::trial::{Payoff, Payoffs, Trials};
use crate::engine::moves::{Move, Question};
use crate::engine::{Outcome, Run, Stop};
use crate::limits;
use crate::table::ids::{Seat, Thing};
use crate::table::rng::Rng;
use crate::value::Value;

/// What a lead of one standard deviation is worth, where a win is worth 1.
const LEAD_WEIGHT: f64 = 0.5;
const EXPLORATION: f64 = 0.5;
const HEAD_START: f64 = 3.0;
/// Playouts that measure the game before the search.
const PROBES: usize = 3;
/// Bounds on the iterations of plain `mcts`.
const FEWEST: i64 = 16;
const MOST: i64 = 20_000;

/// A seat, and the identity of its move.
type MoveKey = (Seat, SmallVec<[Value; 4]>);

#[derive(Default)]
struct SearchNode {
    /// Who made the move that leads here, and the sum of that seat's payoffs.
    seat: usize,
    total: Payoff,
    visits: u32,
    /// How often the move was legal when its parent was reached.
    offered: u32,
    /// Sorted by key.
    children: Vec<(MoveKey, usize)>,
}

struct Search {
    nodes: Vec<SearchNode>,
    /// The turn at whose first decision a playout is cut, and the steps after which it is cut anyway.
    horizon: u32,
    most_steps: i64,
    /// The count, sum and sum of squares of the searcher's leads, which put any game's scores on one scale.
    leads: (f64, f64, f64),
}

/// The index of the move to make.
pub(super) fn search(trials: &mut Trials, iterations: Option<u32>, rng: &mut Rng) -> usize {
    let ranking = greedy::ranked(trials, rng);
    let (mut moves, head_starts) =
        (Vec::from_iter(ranking.moves.iter().map(|&(index, _)| index)), head_starts(&ranking));
    // Without a score, only the end of a game says anything.
    let allowance = limits::PLAYOUT_STEPS * if trials.situation.rules.flow.score.is_empty() { 20 } else { 1 };
    let (horizon, cost) = probe(trials, moves[0], allowance, rng);
    let (iterations, most_work) = match iterations {
        Some(count) => (count as usize, trials.work + i64::from(count) * allowance * 8),
        None => {
            let affordable = (limits::SEARCH_STEPS - trials.work) / cost;
            (affordable.clamp(FEWEST, MOST.min(500 * moves.len() as i64)) as usize, limits::SEARCH_STEPS * 3 / 2)
        }
    };
    moves.truncate((iterations / 8).max(2));

    let nodes = moves.iter().map(|_| SearchNode { seat: trials.seat(), ..SearchNode::default() }).collect();
    let mut search = Search { nodes, horizon, most_steps: allowance * 4, leads: (0.0, 0.0, 0.0) };
    let (mut rivals, mut left) = (Vec::from_iter(0..moves.len()), iterations);
    while rivals.len() > 1 && left >= rivals.len() {
        let rounds = rivals.len().next_power_of_two().ilog2() as usize;
        for _ in 0..(left / rounds / rivals.len()).max(1) {
            let (deal, luck) = (rng.split(), rng.split());
            for &root in &rivals {
                if trials.work <= most_work && !trials.situation.is_stopped() {
                    search.iterate(trials, root, moves[root], deal.clone(), luck.clone());
                }
            }
            left -= rivals.len();
        }
        let scale = search.scale();
        let worth = |root: usize| {
            let node = &search.nodes[root];
            node.worth(scale) + head_starts[root] / f64::from(node.visits.max(1)).sqrt()
        };
        rivals.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
        rivals.truncate(rivals.len().div_ceil(2));
    }
    moves[rivals[0]]
}

/// Where a move is a gamble, luck drowns the playouts, and its mean result one step ahead is the surer guide.
/// That is added to its worth, and fades as the noise of the playouts does.
fn head_starts(ranking: &Ranking) -> Vec<f64> {
    let leads = || ranking.moves.iter().map(|(_, payoff)| payoff.lead);
    let (least, most) = (leads().fold(f64::MAX, f64::min), leads().fold(f64::MIN, f64::max));
    let weight = if ranking.is_gamble && most > least { HEAD_START / (most - least) } else { 0.0 };
    leads().map(|lead| (lead - least) * weight).collect()
}

/// The turn that playouts can afford to reach, and the steps that one takes to get there.
fn probe(trials: &mut Trials, first: usize, allowance: i64, rng: &mut Rng) -> (u32, i64) {
    let (now, before) = (trials.situation.turn, trials.work);
    let mut cuts = Vec::new();
    for _ in 0..PROBES {
        trials.run(first, rng.split(), &mut |run, question, steps| {
            if steps > allowance && (run.table.turn() > now || steps > allowance * 4) {
                cuts.push(run.table.turn());
                return Err(Stop::Asked);
            }
            run.random_move(question, rng)
        });
    }
    let horizon = if cuts.len() * 2 > PROBES { cuts.iter().sum::<u32>() / cuts.len() as u32 } else { u32::MAX };
    (horizon.max(now + 1), (trials.work - before) / PROBES as i64)
}

impl Search {
    fn iterate(&mut self, trials: &mut Trials, root: usize, first: usize, deal: Rng, mut luck: Rng) {
        let (mut path, scale) = (vec![root], self.scale());
        let payoffs: Payoffs = trials.run(first, deal, &mut |run, question, steps| {
            let node = path[path.len() - 1];
            if run.table.turn() >= self.horizon || steps > self.most_steps {
                Err(Stop::Asked)
            } else if self.nodes[node].visits == 0 {
                run.random_move(question, &mut luck)
            } else {
                let (child, chosen) = self.descend(node, run, question, scale, &mut luck)?;
                path.push(child);
                Ok(chosen)
            }
        });
        for node in path {
            let node = &mut self.nodes[node];
            node.visits += 1;
            node.total += payoffs[node.seat];
        }
        let lead = payoffs[trials.seat()].lead;
        self.leads = (self.leads.0 + 1.0, self.leads.1 + lead, self.leads.2 + lead * lead);
    }

    /// A move that has not been tried here, or else the most promising of those that are legal in this deal.
    fn descend(
        &mut self,
        parent: usize,
        run: &mut Run,
        question: &Question,
        scale: f64,
        luck: &mut Rng,
    ) -> Outcome<(usize, Move)> {
        let mut moves = run.legal_moves(question)?;
        let key = |known: &Move| (question.seat, known.identity(run.rules, &run.table));
        let (mut untried, mut best) = (Vec::new(), (f64::MIN, 0, 0));
        for (index, known) in moves.iter().enumerate() {
            let (key, children) = (key(known), &self.nodes[parent].children);
            match children.binary_search_by(|(other, _)| other.cmp(&key)).map(|at| children[at].1) {
                Err(at) => untried.push((index, at)),
                Ok(child) => {
                    self.nodes[child].offered += 1;
                    let promise = self.nodes[child].promise(scale);
                    best = if promise > best.0 { (promise, child, index) } else { best };
                }
            }
        }
        if untried.is_empty() {
            return Ok((best.1, moves.swap_remove(best.2)));
        }
        let ((index, at), child) = (untried[luck.below(untried.len())], self.nodes.len());
        self.nodes[parent].children.insert(at, (key(&moves[index]), child));
        self.nodes.push(SearchNode { seat: question.seat.index(), offered: 1, ..SearchNode::default() });
        Ok((child, moves.swap_remove(index)))
    }

    /// What one point of lead is worth.
    fn scale(&self) -> f64 {
        let (count, sum, squares) = self.leads;
        let variance = (squares - sum * sum / count.max(1.0)) / count.max(1.0);
        LEAD_WEIGHT / variance.max(0.25).sqrt()
    }
}

impl SearchNode {
    fn worth(&self, scale: f64) -> f64 {
        if self.visits == 0 { f64::MIN } else { (self.total.win + self.total.lead * scale) / f64::from(self.visits) }
    }

    /// The logarithm is a whole number, as `ln` may differ in its last bit from one machine to another.
    fn promise(&self, scale: f64) -> f64 {
        self.worth(scale) + EXPLORATION * (f64::from(self.offered.ilog2()) / f64::from(self.visits)).sqrt()
    }
}
